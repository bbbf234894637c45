"""Dead Cells as numbers, for PettingZoo and OpenSpiel."""

from typing import get_args

from bodoge.games.dead_cells import options
from bodoge.games.dead_cells.cards import AREAS, COLOURS, SERENADE, SPACES, STALLS, STATUSES
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.scripts import ACTIONS
from bodoge.games.dead_cells.state import Phase
from bodoge.kit import Option
from bodoge.kit.encoding import NUMBER, SKIP, Counts, Fields, OneOf, Slots, amounts, every

VERSION = 1

SEATS = range(4)
ROUNDS = (1, 2, 3)
FIGHT_ROUNDS = range(5)
STEPS = range(1, 9)
MOST_EQUIPMENT = 8
MOST_LAID = 3
LOOT = ("tooth", "cell", "potion", "key", "equipment", "blueprint", "scroll", *COLOURS)
CONSTRAINTS = ("no potions", "no skills", "brittle shields", "slow start")
TOKENS = (*STATUSES, "shield")


def _heroes(content: Content) -> list[str]:
    return [*content.characters, *content.sides, SERENADE]


def actions(content: Content) -> list[Option]:
    heroes, lasting = _heroes(content), [*content.mutations, *content.feats]
    # Whatever may give a skill or timed equipment for a while.
    givers = [*content.keywords, *content.givers]
    on_a_hero = (options.HERO, options.POTION, options.EQUIP, options.DECK)
    return [
        options.EQUIPMENT_DECK[()],
        *(option for kind in on_a_hero for option in every(kind, heroes)),
        *every(options.CHARACTER, heroes),
        *every(options.START, content.biomes),
        *every(options.TRANSFER, heroes, content.cards),
        *every(options.RECALL, lasting),
        *every(options.ASIDE, lasting),
        *every(options.MOVE, content.spaces),
        *every(options.DISCARD, content.cards),
        *every(options.LAY, content.cards),
        *every(options.SYMBOL, COLOURS),
        *every(options.ANNOUNCE, ACTIONS, ROUNDS),
        *every(options.COMPANION, heroes, content.equipment),
        *every(options.DROP, heroes, content.equipment),
        *every(options.ENEMY, SPACES),
        *every(options.LOOT, LOOT),
        *every(options.USE, dict.fromkeys([*content.equipment, *lasting, *content.runes, *givers])),
        *every(options.STEP, (*COLOURS, "innate", "track", "power"), STEPS),
        *every(options.SCROLL, heroes, COLOURS),
        *every(options.BUY, content.equipment),
        *every(options.OPEN, (*COLOURS, "well")),
        *every(options.PURGE, [*content.cards, *content.equipment]),
    ]


def asked(content: Content) -> Fields:
    return Fields(
        area=OneOf(AREAS),
        colour=OneOf(COLOURS),
        item=OneOf(LOOT, content.equipment),
        n=NUMBER,
        price=NUMBER,
        status=OneOf(STATUSES),
        unblockable=NUMBER,
        who=OneOf(_heroes(content)),
    )


def view(content: Content) -> Fields:
    equipment = Counts(content.equipment)
    return Fields(
        phase=OneOf(get_args(Phase)),
        talk_timer=SKIP,
        level=SKIP,  # An option, which whoever makes the environment knows.
        traces=SKIP,
        first_player=OneOf(SEATS),
        heroes=Slots(len(SEATS), _hero(content)),
        biome=_biome(content),
        annex=Fields(
            amounts(["monsters", "elites", "blueprints", "equipment"]).shapes,
            equipment_top=equipment,
            monster_discards=Counts(content.foes),
            equipment_discards=equipment,
        ),
        bag=_stash(content),
        collector=equipment,
        market=SKIP,  # Its terms follow from the mutations.
        stall=OneOf(STALLS),
        on_sale=equipment,
        fight=_fight(content),
        boss=OneOf(content.bosses),
        won=NUMBER,
        campaign=Fields(
            runs=NUMBER,
            runes=Counts(content.runes),
            mutations=Counts(content.mutations),
            feats=Counts(content.feats, key="id"),
            aside=Counts(content.mutations, content.feats),
            equipment=equipment,
            unopened=amounts(content.ordered),
            bosses=Counts(content.bosses),
            boss_cell=NUMBER,
            cells=NUMBER,
        ),
    )


_BODY = Fields(
    health=NUMBER, damage=NUMBER, tokens=amounts(TOKENS), frozen=Counts(FIGHT_ROUNDS), dead=NUMBER
)


def _hero(content: Content) -> Fields:
    cards = Counts(content.cards, [None])
    announced = Fields(action=OneOf(ACTIONS), round=OneOf(ROUNDS))
    laid = Fields(card=OneOf(content.cards), announced=announced, lost=NUMBER)
    return Fields(
        _BODY.shapes,
        id=OneOf(_heroes(content)),
        seat=OneOf(SEATS),
        serenade=NUMBER,
        levels=amounts(COLOURS, ["track"]),
        slots=NUMBER,
        equipment=Slots(MOST_EQUIPMENT, Fields(id=OneOf(content.equipment), damage=NUMBER)),
        hand=cards,
        deck=NUMBER,
        discards=cards,
        laid=Slots(MOST_LAID, laid),
        cards=cards,
        worms=NUMBER,
        malaise=NUMBER,
        power=OneOf(COLOURS, STEPS),
    )


def _stash(content: Content) -> Fields:
    equipment = Counts(content.equipment)
    return Fields(tokens=amounts(LOOT), equipment=equipment, blueprints=equipment)


def _biome(content: Content) -> Fields:
    def tiles_for(biome: str) -> OneOf:
        home = content.home[biome]
        return OneOf(tile.id for tile in content.tiles.values() if tile.biome == home)

    return Fields(
        id=OneOf(content.biomes),
        number=NUMBER,
        path=Counts(content.spaces),
        tiles=Fields({space.id: tiles_for(space.biome) for space in content.spaces.values()}),
        curses=Counts(content.tiles),
        lanterns=NUMBER,
        bells=NUMBER,
    )


def _fight(content: Content) -> Fields:
    foe, boss_cards = OneOf(content.foes), Counts(content.boss_cards)
    enemy = Fields(_BODY.shapes, id=foe, action=foe, invisible=NUMBER, shuriken=NUMBER)
    return Fields(
        round=OneOf(FIGHT_ROUNDS),
        revealed=NUMBER,
        enemies=Fields(dict.fromkeys(SPACES, enemy)),
        loot=_stash(content),
        terrain=OneOf(["hole", "wall"]),
        constraint=OneOf(CONSTRAINTS),
        passer=OneOf(SEATS),
        boss=Fields(
            form=NUMBER, turn=NUMBER, actions=NUMBER, discards=boss_cards, passed=Counts(SEATS)
        ),
    )

"""Setting up a fight: its enemies, its loot, its terrain and who leads it."""

from functools import partial

from bodoge.games.dead_cells.cards import Biome, Monster, Tile
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import items, spaces
from bodoge.games.dead_cells.rules.acting import change_first_player
from bodoge.games.dead_cells.rules.decks import draw_monster
from bodoge.games.dead_cells.state import Fight
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim_at_heroes
from bodoge.games.dead_cells.verbs.words import ENEMIES, GOODS, ITEMS, RUN
from bodoge.games.dead_cells.verbs.worth import items_worth
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables, Text

_goods = VOCABULARY.verbs(*GOODS)
_enemies = VOCABULARY.verbs(*ENEMIES)
_run = VOCABULARY.verbs(*RUN)


def _fight(act: Act) -> Fight:
    state = act.table.state
    state.fight = state.fight or Fight()
    return state.fight


async def _meet(act: Act, n: int, elite: bool) -> None:
    """DC-21, DC-42"""
    _fight(act)
    for _ in range(n):
        if card := draw_monster(act.table, elite):
            await spaces.enter(act.table, card)


def _needs_monsters(tables: Tables, row: Row, verb: Phrase) -> str:
    if not isinstance(row, Tile):
        return ""
    home = tables[Biome][row.biome].shares or row.biome
    found = any(card.biome == home and not card.elite for card in tables[Monster].values())
    return "" if found else "no_monsters"


@_enemies(
    "meet {n:count} monster(s)",
    "fight {n} {n:monster|monsters}",
    "モンスター{n}体と戦う",
    aside=Text("call {n} {n:monster|monsters} from the deck", "山札からモンスターを{n}体呼ぶ"),
    tags={Tag.SETS_UP, Tag.DRAWS_FOES},
    facts={"icon": "plus", "short": Text("Call", "増援")},
    worth=lambda verb: -1.5 * verb["n"],
    check=_needs_monsters,
)
async def meet(act: Act, n: int) -> None:
    await _meet(act, n, False)


@_enemies(
    "meet {n:count} elite(s)",
    "fight {n} {n:elite|elites}",
    "エリート{n}体と戦う",
    tags={Tag.SETS_UP, Tag.DRAWS_FOES},
    worth=lambda verb: -3.0 * verb["n"],
)
async def meet_elite(act: Act, n: int) -> None:
    await _meet(act, n, True)


@_enemies(
    "meet monster {card:@monsters}",
    "fight {card}",
    "{card}と戦う",
    tags={Tag.SETS_UP},
    worth=-1.5,
    by_hand=False,
)
async def meet_named(act: Act, card: str) -> None:
    _fight(act)
    await spaces.enter(act.table, card, summoned=True)


@_goods(
    "place {n:count} {item:item}",
    "add {n} {item} to the loot",
    "{item}を{n}つ戦利品に置く",
    tags={Tag.SETS_UP},
    worth=partial(items_worth, share=0.6),
)
def place(act: Act, n: int, item: str) -> None:
    """DC-45"""
    items.stow(act.table, _fight(act).loot, ITEMS[item], n)


def _lies_there(act: Act, n: int, item: str) -> bool:
    fight = act.table.state.fight
    return fight is not None and fight.loot.tokens.get(ITEMS[item], 0) >= n


@_goods(
    "remove {n:count} {item:token} from the loot",
    "remove {n} {item} from the loot",
    "戦利品から{item}を{n}つ取り除く",
    _lies_there,
    tags={Tag.COSTS, Tag.FIGHTS},
    worth=partial(items_worth, share=-0.6),
)
def spoil(act: Act, n: int, item: str) -> None:
    fight = act.table.state.fight
    if fight and (n := min(n, fight.loot.tokens.get(ITEMS[item], 0))):
        items.add(fight.loot, ITEMS[item], -n)
        act.table.log("spoilt", "DC-45", item=ITEMS[item], n=n)


@_enemies("place a {terrain:terrain}", "place a {terrain}", "{terrain}を置く", tags={Tag.SETS_UP})
def place_terrain(act: Act, terrain: str) -> None:
    """DC-46"""
    _fight(act).terrain = terrain


@_enemies(
    "fight with {constraint:constraint}",
    "in this fight, {constraint}",
    "この戦闘に「{constraint}」の制約を課す",
    tags={Tag.SETS_UP},
)
def constrain(act: Act, constraint: str) -> None:
    """DC-168"""
    _fight(act).constraint = constraint


@_run("change first player", "change the First Player", "ファーストプレイヤーを交代する")
def change_first(act: Act) -> None:
    change_first_player(act.table)


@_run(
    "make {targets:targets} first player",
    "make {targets} the First Player",
    "{targets}をファーストプレイヤーにする",
)
async def make_first(act: Act, targets: Phrase) -> None:
    for hero in await aim_at_heroes(act, targets, "choose"):
        act.table.state.first = hero.at
        act.table.log("first_player", "DC-25", who=hero.id)

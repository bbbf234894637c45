"""What effects do with combat cards and equipment, the card itself included."""

from copy import copy

from bodoge.games.dead_cells.cards import CombatCard, Equipment, Tile, Upgrade
from bodoge.games.dead_cells.options import DISCARD
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Act, fighters
from bodoge.games.dead_cells.rules import actions, decks, items, upgrades
from bodoge.games.dead_cells.state import Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim, anyone
from bodoge.games.dead_cells.verbs.words import CARDS
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Step, Tables, Text, only, take

_verb = VOCABULARY.verbs(*CARDS)


@_verb(
    "disarm {targets:targets}",
    "make {targets} discard their played card",
    "{targets}の出したカードを捨てさせる",
    anyone,
    tags={Tag.HARMS},
    facts={"icon": "cross", "short": Text("Disarm", "カード破棄")},
    worth=-1.0,
)
async def disarm(act: Act, targets: Phrase) -> None:
    """DC-55: only the first of two cards. It lies spent until the cards are put away."""
    for hero in await aim(act, targets, "disarm"):
        if isinstance(hero, Hero) and hero.laid and not hero.laid[0].lost:
            hero.laid[0].lost = True
            act.table.log("disarmed", "DC-55", who=hero.id, at=hero.at)


@_verb(
    "draw {n:count} card(s)",
    "draw {n} combat {n:card|cards}",
    "戦闘カードを{n}枚引く",
    facts={"icon": "cards", "own": True, "numbers": range(1, 4)},
    worth=lambda verb: 0.2 * verb["n"],
)
def draw(act: Act, n: int) -> None:
    hero = act.actor
    if isinstance(hero, Hero) and not hero.is_serenade:
        drawn = (decks.draw_card(act.table, hero, only(hero.seat)) for _ in range(n))
        cards = [card for card in drawn if card]
        hero.hand += cards
        act.table.log("drew", "DC-39", who=hero.id, n=len(cards))


def _holds(act: Act, n: int) -> bool:
    return isinstance(act.actor, Hero) and len(act.actor.hand) >= n


@_verb(
    "discard {n:count} card(s)",
    "discard {n} {n:card|cards} from hand",
    "手札を{n}枚捨てる",
    _holds,
    tags={Tag.COSTS},
    facts={"icon": "cards", "own": True, "numbers": range(1, 4)},
    worth=lambda verb: -0.2 * verb["n"],
    secret=True,
)
async def discard(act: Act, n: int) -> None:
    """Outside a fight the hand is filled again at once, as after a check."""
    table, hero = act.table, act.actor
    if not isinstance(hero, Hero):
        return
    for _ in range(min(n, len(hero.hand))):
        held = [DISCARD[face] for face in sorted({card.face for card in hero.hand})]
        face = (await table.ask(hero.seat, "discard", held, card=act.card)).arg
        hero.discards.append(table.show(take(hero.hand, face)))
        table.log("discarded", "DC-38", who=hero.id, discarded=face)
    if table.state.phase != "round":
        decks.refill(table, hero)


def _is_equipment(row: Row | None) -> bool:
    return isinstance(row, Equipment) or (isinstance(row, Upgrade) and row.kind == "equipment")


def _pile_with(act: Act, card: str) -> list[str] | None:
    state = act.table.state
    piles = state.equipment_top, state.equipment, state.equipment_discards
    return next((pile for pile in piles if card in pile), None)


@_verb(
    "find {card:@equipment|upgrades}",
    "take {card} from the equipment deck or its discards",
    "装備の山札か捨て札から{card}を得る",
    lambda act, card: _pile_with(act, card) is not None,
    worth=1.5,
    check=lambda tables, row, verb: (
        "" if _is_equipment(tables.by_id()[verb["card"]]) else "not_equipment"
    ),
)
async def find(act: Act, card: str) -> None:
    """DC-107: during a fight it waits in the bag."""
    state = act.table.state
    if (pile := _pile_with(act, card)) is not None:
        pile.remove(card)
        state.bag.equipment.append(card)
        act.table.log("gained", "DC-28", item="equipment", n=1)
        if state.fight is None:
            await items.share_out(act.table, fighters(state))


def _wearer(act: Act) -> Hero | None:
    heroes = [act.actor, *act.table.state.heroes]
    return next((h for h in heroes if isinstance(h, Hero) and act.card in h.equipment), None)


@_verb(
    "discard this",
    "discard this",
    "このカードを捨てる",
    lambda act: _wearer(act) is not None,
    tags={Tag.COSTS, Tag.SPENDS},
    facts={"icon": "cross", "short": Text("Discard", "捨てる")},
    worth=-0.5,
    check=lambda tables, row, verb: "" if _is_equipment(row) else "not_worn",
    by_hand=False,
)
async def discard_this(act: Act) -> None:
    if hero := _wearer(act):
        await actions.discard_equipment(act.table, hero, act.card, "DC-95")


def _can_be_purged(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if isinstance(row, Tile | Equipment | CombatCard | Upgrade) else "not_purgeable"


@_verb(
    "purge this",
    "purge this",
    "これを浄化する",
    tags={Tag.COSTS, Tag.SPENDS},
    facts={"icon": "cross", "short": Text("Purge", "浄化")},
    worth=-0.8,
    check=_can_be_purged,
    by_hand=False,
)
def purge_this(act: Act) -> None:
    """DC-147. A combat card stays in its deck until the run is over."""
    table, card, hero = act.table, act.card, act.actor
    state, content = table.state, table.content
    campaign = state.campaign
    if card in content.tiles:
        upgrades.strike_off(table, card, [])
    elif card in campaign.mutations:
        upgrades.strike_off(table, card, campaign.mutations)
    elif wearer := _wearer(act):
        actions.drop(table, wearer, card, "DC-147")
        state.equipment_discards.pop()
        upgrades.strike_off(table, card, campaign.equipment)
    elif isinstance(hero, Hero):
        name = decklists.deck_name(hero)
        deck = decklists.combat_deck(content, campaign, name)
        if card in deck and len(deck) > decklists.smallest_deck(name):  # DC-148
            upgrades.strike_off(table, card, campaign.learnt.get(name, []))


def _line(act: Act, n: int) -> tuple[Step, ...]:
    """No line that is being done again does another."""
    table, body = act.table, act.actor
    fight = table.state.fight
    if body is None or act.when == "again" or not (fight and fight.revealed):
        return ()
    script = (
        actions.first_script(table, body) if isinstance(body, Hero) else table.content.script(body)
    )
    return script.lines[n] if script and n < len(script.lines) else ()


@_verb(
    "repeat your line {line:number}",
    "do your card's action of round {line}",
    "自分のカードのラウンド{line}のアクションを行う",
    lambda act, line: bool(_line(act, line)),
    tags={Tag.FIGHTS},
    facts={"icon": "undo", "short": Text("Again", "再実行")},
    worth=1.0,
    by_hand=False,
)
async def do_again(act: Act, line: int) -> None:
    steps, again = _line(act, line), copy(act)
    again.when = "again"
    for step in steps:
        if act.actor and not act.actor.dead:
            await step.do(again)

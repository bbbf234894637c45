"""Before a fight: the passer, the three cards and their announcements (DC-47 to DC-55)."""

from functools import partial
from itertools import permutations

from bodoge.games.dead_cells.cards import COLOURS
from bodoge.games.dead_cells.options import ANNOUNCE, DISCARD, LAY, SYMBOL
from bodoge.games.dead_cells.position.fighters import Run, fight_of, fighters
from bodoge.games.dead_cells.rules.acting import pick_hero
from bodoge.games.dead_cells.rules.by_hand import ask_or_change
from bodoge.games.dead_cells.rules.card_checks import turn_top_card
from bodoge.games.dead_cells.rules.decks import refill
from bodoge.games.dead_cells.rules.items import advance, can_advance
from bodoge.games.dead_cells.state import Fight, Hero, Laid, State
from bodoge.kit import EVERYONE, PASS, Card, Option, cards_in, deal_again, only, take


def may_talk(table: Run) -> bool:
    """DC-47, DC-48: talk ends with the first card. DC-19: a curse forbids it before fights."""
    state = table.state
    if table.players == 1 or state.phase != "lay":
        return True
    return "silence" not in state.curses and not any(hero.laid for hero in state.heroes)


async def lay_cards(table: Run) -> None:
    """DC-49, DC-50, DC-157: from the First Player on, three cards go down and are revealed."""
    state = table.state
    fight = fight_of(state)
    if table.players == 4:
        await _sit_out(table, fight)
    layers = order_of_laying(table)
    for number, hero in enumerate(layers, 1):
        option = None
        if state.by_hand:
            option = await ask_or_change(table, hero.seat, "lay", partial(_lays, hero), n=number)
        elif options := _lays(hero):
            # Among several players, skipping the question would tell that the cards are alike.
            put = table.ask if table.players > 1 else table.choose
            option = await put(hero.seat, "lay", options, n=number)
        if option is None:
            continue
        hero.laid.append(Laid(take(hero.hand, option.arg)))
        if table.players > 1:
            await _announce(table, hero, last=number == len(layers))
    for hero in fighters(state):
        if hero.is_serenade:
            await _reveal_serenade(table, hero)
        for laid in hero.laid:
            face = table.show(laid.card).face
            table.log("played", "DC-50", who=hero.id, seat=hero.seat, card=face)
    fight.revealed = True
    state.phase = "round"


def _lays(hero: Hero) -> list[Option]:
    return [] if hero.dead else [LAY[face] for face in sorted({card.face for card in hero.hand})]


def order_of_laying(table: Run) -> list[Hero]:
    layers = [hero for hero in fighters(table.state) if not hero.is_serenade]
    return layers[:1] + layers if table.players < 3 else layers


async def _announce(table: Run, hero: Hero, last: bool) -> None:
    """DC-51: a true action and its round. The last card is turned at once, so any will do."""
    laid = hero.laid[-1]
    options = [ANNOUNCE[pair] for pair in table.content.scripts[laid.card.face].announcements]
    if last:
        option = options[0] if options else PASS
    else:
        option = await table.ask(hero.seat, "announce", options or [PASS], card=laid.card.face)
    if option is PASS:
        table.log("announced_nothing", "DC-51", who=hero.id)
    else:
        laid.action, laid.round = option.args
        table.log("announced", "DC-50", who=hero.id, action=laid.action, round=laid.round)


def _may_pass(state: State, fight: Fight) -> list[Hero]:
    """DC-49: never the First Player. DC-129, DC-130: against a boss, each in turn."""
    others = [hero for hero in state.heroes if hero.at != state.first]
    if fight.boss is None:
        return others
    passed = fight.boss.passed
    due = [hero for hero in others if hero.at not in passed and hero.at != fight.passer]
    next_first = state.heroes[(state.first + 1) % len(state.heroes)]
    if len(passed) == 2 and next_first in due:
        return [next_first]
    return due or others


async def _sit_out(table: Run, fight: Fight) -> None:
    """DC-52, DC-53: the passer trains and changes cards instead of fighting."""
    among = _may_pass(table.state, fight)
    fight.passer = None
    hero = await pick_hero(table, "passer", among)
    fight.passer = hero.at
    table.log("passed", "DC-52", who=hero.id)
    if fight.boss is not None:
        fight.boss.passed = [*fight.boss.passed, hero.at] if len(fight.boss.passed) < 3 else []
    elif symbols := [
        colour
        for colour in turn_top_card(table, hero, "DC-53")
        if can_advance(table, hero, COLOURS.index(colour))
    ]:
        advance(table, hero, await table.pick(hero.seat, "train", SYMBOL, dict.fromkeys(symbols)))
    while hero.hand:
        held = [DISCARD[face] for face in sorted({card.face for card in hero.hand})]
        option = await table.ask(hero.seat, "redraw", [PASS, *held])
        if option is PASS:
            break
        hero.discards.append(table.show(take(hero.hand, option.arg)))
        table.log("discarded", "DC-53", who=hero.id, discarded=option.arg)
    refill(table, hero)


async def _reveal_serenade(table: Run, serenade: Hero) -> None:
    """DC-157 to DC-160: its top card, and a power from the player's top discard."""
    if serenade.deck:
        serenade.laid.append(Laid(table.draw(serenade.deck, EVERYONE)))
    else:
        table.log("printed_lines", "DC-160", who=serenade.id)
    discards = table.state.heroes[0].discards
    if discards and (symbols := table.content.cards[discards[-1].face].symbols):
        serenade.power = await table.pick(0, "power", SYMBOL, dict.fromkeys(symbols))
        table.log("power", "DC-158", who=serenade.id, colour=serenade.power)


def deal_unseen(table: Run, seat: int) -> None:
    """Deals again what `seat` has not seen, keeping face-down cards true to their announcements."""
    viewer = only(seat)
    for hero in table.state.heroes:
        cards = cards_in(hero)
        deal_again(cards, seat, table.chance)
        hidden = [laid for laid in hero.laid if not laid.card.seen & viewer]
        for lot in dict.fromkeys(laid.card.lot for laid in hidden):
            _make_true(
                table,
                [laid for laid in hidden if laid.card.lot == lot],
                [card for card in cards if card.lot == lot and not card.seen & viewer],
            )


def _make_true(table: Run, hidden: list[Laid], lot: list[Card]) -> None:
    """Picks evenly among the ways in which the lot could have given these announcements."""
    scripts = table.content.scripts

    def fits(laid: Laid, face: str) -> bool:
        said = scripts[face].announcements
        return (laid.action, laid.round) in said if laid.action else not said

    faces = [card.face for card in lot]
    ways = [way for way in permutations(faces, len(hidden)) if all(map(fits, hidden, way))]
    if not ways:
        return
    for laid, face in zip(hidden, table.chance.pick(ways), strict=True):
        laid.card.face = face
        faces.remove(face)
        lot.remove(laid.card)
    table.chance.shuffle(faces)
    for card, face in zip(lot, faces, strict=True):
        card.face = face

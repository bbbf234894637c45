"""Positions to test from, arranged by card name."""

from functools import cache

import bodoge
from bodoge.engine import new_cards, only
from bodoge.games.buffy import town
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.rules.piles import BACKS
from bodoge.games.buffy.rules.powers import switch_on
from bodoge.games.buffy.state import Attachment, Character, Placed, Player
from bodoge.kit.testing import arrange, asked, offered, pack_with

MAINS = ("mara", "crane", "owen", "hollow")
FILLER = "freshman"  # Nothing can be done with it in a conflict.
ANY_TIME = "prologue,refresh,movement,resource,conflict,end,choose,battle,resolve,discard"


@cache
def action(effect):
    """The starter pack with the action "test", which can be played at any time."""
    row = {"id": "test", "name": "Test", "timing": ANY_TIME, "effect": effect}
    return pack_with("buffy", actions=[row])


@cache
def item(effect):
    """The starter pack with the item "test"."""
    return pack_with("buffy", items=[{"id": "test", "name": "Test", "effect": effect}])


def position(step, *teams, hands=(), destiny=(), mains=MAINS, pack=None, options=None, **more):
    """Turn 1 by day with seat 0 to act, and no essence in force.

    A team is such as "mara@park+oak-stake, ~hank@A1", where "~" is fatigued. `more` may give
    `discards` and `decks` like `hands`, `challenges` ("exam-week@park") for each seat,
    `locations` ("library@A1"), `upcoming` challenges for each seat, and fields of the state.
    """
    players = max(2, len(teams))
    match = bodoge.new_match("buffy", players, seed=1, pack=pack, options=options)
    table = match.table
    with arrange(match) as state:
        state.sources, state.turn, state.step = {}, 1, step
        lists = {
            name: more.pop(name, ()) for name in ("discards", "decks", "challenges", "upcoming")
        }
        for seat in range(players):
            deck = _words(lists["decks"], seat, [FILLER] * 30)
            player = state.players[seat] = Player(
                "",
                f"{mains[seat]}-essence",
                new_cards(deck[::-1], BACKS[seat]),
                new_cards(_words(lists["upcoming"], seat)[::-1], f"c{seat}"),
                [],
                new_cards(["long-night-2", "overdue-2"], f"s{seat}", only(seat)),
                new_cards(_words(hands, seat, [FILLER]), BACKS[seat], only(seat)),
                _words(lists["discards"], seat),
                person=mains[seat],
                side=table.content.cards[mains[seat]].side,
                destiny=destiny[seat] if destiny else 0,
            )
            if player.challenges:
                table.show(player.challenges[-1])
            player.owes = step == "draw" or (step == "prologue" and bool(player.challenges))
            for written in _words(teams, seat):
                _place(table, seat, written)
            for written in _words(lists["challenges"], seat):
                card, space = written.split("@")
                state.challenges[card] = _lay(table, card, seat, space)
        for written in _words([more.pop("locations", "")], 0):
            card, space = written.split("@")
            state.locations[space] = _lay(table, card, town.HOME_OF[space], space)
        for name, value in more.items():
            setattr(state, name, value)
    return match


def _words(lists, seat, default=()):
    return lists[seat].replace(",", " ").split() if seat < len(lists) else list(default)


def _lay(table, card, seat, space):
    placed = Placed(table.state.new_serial(), card, seat, space)
    switch_on(table, card, seat, placed.serial, space=space)
    return placed


def _place(table, seat, written):
    state = table.state
    card, rest = written.lstrip("~").split("@")
    space, *attached = rest.split("+")
    facts, serial = table.content.cards[card], state.new_serial()
    character = state.characters[serial] = Character(
        serial, card, seat, facts.person, space, facts.person == state.players[seat].person
    )
    character.fatigued = written.startswith("~")
    character.under = [facts.person, f"{facts.person}-2"][: facts.level - 1]
    switch_on(table, card, seat, serial, serial)
    for held in attached:
        character.attached.append(Attachment(state.new_serial(), held, seat))
        switch_on(table, held, seat, state.serials, serial)


def who(match, person, seat=0):
    return match.table.state.find(seat, person)


def talents(match, person, seat=0):
    """Butt-Kicking, Smarts, Weirdness and Charm."""
    return list(standing.talents(match.table, who(match, person, seat)).values())


def held(match, person, seat=0):
    return [each.card for each in who(match, person, seat).attached]


def player(match, seat=0):
    return match.table.state.players[seat]


def hand(match, seat=0):
    return sorted(card.face for card in player(match, seat).hand)


def points(match):
    return [each.destiny for each in match.table.state.players]


def refused(match, option_id):
    """The rule by which an option is not on offer."""
    return {option.id: why.rule for option, why in match.refusals().items()}[option_id]


def idle(match, until):
    """Everyone does as little as they may, until `until()` holds or the game ends."""
    for _ in range(5000):
        if match.decision is None or until():
            return match
        options = offered(match)
        lazy = (move for move in ("pass", "keep", f"discard:{FILLER}") if move in options)
        match.play(next(lazy, options[0]))
    raise AssertionError(f"{match} never got there")


def reach(match, prompt, seat=0):
    return idle(match, lambda: asked(match) == (seat, prompt))


def reach_turn(match, turn):
    return idle(match, lambda: match.table.state.turn == turn)


def fight_out(match):
    return idle(match, lambda: match.table.state.conflict is None)


def unanswered(match):
    """Nobody reacts to what has just happened."""
    return idle(match, lambda: match.decision.prompt != "react")


def act(match, *moves):
    """Plays the moves, then has the others pass until it is the same seat's watch again."""
    seat = match.decision.seat
    for move in moves:
        match.play(move)
    return idle(match, lambda: match.decision.seat == seat)

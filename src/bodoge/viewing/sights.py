"""Who may see what. Whatever is shown of a match, and above all of a decision, is settled here."""

from collections.abc import Collection

from bodoge.engine import Decision, Match, only
from bodoge.engine.replay import Stretch
from bodoge.engine.story import Beat, seen_since
from bodoge.ui.screen import screen_of
from bodoge.ui.sight import Sight


def is_asked(waiting_for: int | None, seats: Collection[int | None], bots: Collection[int]) -> bool:
    """Whether the person in these seats is to answer. A seat that a bot has is not theirs to."""
    return waiting_for is not None and waiting_for in seats and waiting_for not in bots


def decision_for(match: Match, seat: int | None, bots: Collection[int] = ()) -> Decision | None:
    """The decision, if it is for the person in that seat to answer."""
    decision = match.decision
    return decision if decision and is_asked(decision.seat, (seat,), bots) else None


def may_talk(match: Match, seat: int | None) -> bool:
    """Whether the rules allow that seat chat, pointing and hints just now."""
    return match.outcome is not None or match.game.rules.may_talk(match.table, seat)


def may_point(match: Match, seat: int | None, bots: Collection[int]) -> bool:
    """Whether the seat is shown a teammate's decision, to point at one of its options."""
    game, decision = match.game, match.decision
    if decision is None or seat in (None, decision.seat) or decision.seat in bots:
        return False
    is_open = game.open_hands or decision.prompt in screen_of(game).open_prompts
    return game.cooperative and is_open and may_talk(match, seat)


def sight_of(match: Match, seat: int | None, bots: frozenset[int] = frozenset()) -> Sight:
    """What the seat may know, with no decision but its own."""
    sight = Sight(seat, match.players, match.view(seat), match.events(only(seat)), bots=bots)
    sight.outcome = match.outcome
    sight.waiting_for = None if match.decision is None else match.decision.seat
    if decision := decision_for(match, seat, bots):
        sight.decision, sight.refusals = decision, match.refusals()
    return sight


def sight_in_company(match: Match, seat: int | None, bots: frozenset[int]) -> Sight:
    """Likewise at a table with others, where it may have a teammate's decision."""
    sight = sight_of(match, seat, bots)
    if may_point(match, seat, bots):
        sight.decision, sight.pointing = match.decision, True
    return sight


def sight_at_beat(match: Match, now: Sight, beat: Beat) -> Sight | None:
    """The same seat's sight at an earlier beat, unless it did not see that event."""
    viewer = only(now.seat)
    if not beat.audience & viewer:
        return None
    events = now.events[: len(now.events) - seen_since(match, beat.told, viewer)]
    view = match.game.rules.view(beat.table(match), now.seat)
    return Sight(now.seat, now.players, view, events, bots=now.bots, since=now.since)


def sight_in_replay(position: Match | Stretch, seat: int | None, revealed: bool) -> Sight:
    """Of a finished game, whose secrets may all be `revealed`. That spoils the position."""
    if isinstance(position, Match):
        match, table, sight = position, position.table, sight_of(position, seat)
    else:
        match, table = position.match, position.table()
        view, events = match.game.rules.view(table, seat), position.events(only(seat))
        sight = Sight(seat, match.players, view, events, outcome=table.outcome)
    if revealed:
        sight.view = match.game.rules.reveal(table, seat)
    return sight

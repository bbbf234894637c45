"""Choices that outlive a game are put to a person, even when the rules ask a bot's seat.

So is a card that a party must carry out by hand.
Only the table knows of this. The match stores the answer, and a copy of it asks as the rules do.
"""

from bodoge.effects.manual import PROMPTS
from bodoge.engine import Match
from bodoge.engine.decisions import Entrusted
from bodoge.hosting.rooms.record import RoomRecord


def _lasts(record: RoomRecord, match: Match) -> bool:
    if match.decision is None or not record.settings.is_for_people:
        return False
    is_by_hand = match.decision.prompt in PROMPTS or match.table.is_manual
    if is_by_hand and match.game.cooperative:
        return True
    return match.game.rules.lasts(match.table, match.decision)


def meant_for(match: Match) -> int | None:
    """The bot's seat, if the open decision is one that was passed on."""
    return match.decision.meant_for if isinstance(match.decision, Entrusted) else None


def entrust(record: RoomRecord, match: Match) -> None:
    """Passes a bot's lasting decision to the deputy, or else the next person round the table."""
    decision, seats = match.decision, record.seats
    if decision is not None and seats[decision.seat].bot and _lasts(record, match):
        around = [*range(decision.seat, len(seats)), *range(decision.seat)]
        people = [seat for seat in around if seats[seat].holders and not seats[seat].bot]
        if people:
            asked = decision.prompt, decision.options, decision.values
            chooser = next((seat for seat in people if seat == record.deputy), people[0])
            match.decision = Entrusted(chooser, *asked, decision.seat)


def entrusted(record: RoomRecord, match: Match) -> Match:
    """Likewise for a match that others may be reading, and whose seats may have changed hands."""
    if not _lasts(record, match):
        return match
    copy = match.clone()
    entrust(record, copy)
    return match if copy.decision == match.decision else copy

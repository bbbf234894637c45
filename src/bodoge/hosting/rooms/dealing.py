"""Dealing a table's match again before its first move: for a new deck, or a new pair of eyes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bodoge.engine import GameInfo, Setting
from bodoge.hosting.errors import Conflict, setting_up
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.runs import shared_options
from bodoge.matches import new_match


def may_deal(room: Room) -> bool:
    record = room.record
    begun = room.finished or room.match.steps or record.run > 1
    return record.options is not None and not begun


def picks_of(game: GameInfo, seats: Collection[int]) -> list[Setting]:
    """The options that these seats choose for themselves, such as a deck."""
    return [setting for setting in game.rules.settings if setting.seat in seats]


def open_picks(room: Room, seats: Collection[int]) -> list[Setting]:
    """Those that they can still choose."""
    return picks_of(room.game, seats) if may_deal(room) else []


def moved_picks(
    game: GameInfo, options: dict[str, Any], order: Sequence[int | None]
) -> dict[str, Any]:
    """The options once seat ``order[n]`` has moved to `n`: a player's own deck goes along."""
    moved = shared_options(game, options)
    for now, before in enumerate(order):
        brought = [] if before is None else picks_of(game, [before])
        for new, old in zip(picks_of(game, [now]), brought, strict=False):
            if old.name in options:
                moved[new.name] = options[old.name]
    return moved


def deal(draft: Draft) -> None:
    """A new match, by the options that the draft now has."""
    old, options = draft.match, draft.record.options
    with setting_up():
        draft.rewind(new_match(old.game.id, old.players, options=options, pack=old.pack), 0)


def pick(draft: Draft, seats: Collection[int], picks: Mapping[str, object]) -> None:
    if not {setting.name for setting in open_picks(draft.before, seats)}.issuperset(picks):
        raise Conflict("cannot_pick")
    draft.record.options = {**(draft.record.options or {}), **picks}
    deal(draft)


def change_hands(draft: Draft, seat: int) -> None:
    """A seat goes to someone else, and whoever had it may have looked. Rivals must not gain."""
    if draft.before.game.cooperative or draft.before.finished:
        return
    if may_deal(draft.before):
        deal(draft)
    else:
        draft.announce("seen", seat)


def begin_if_ready(draft: Draft) -> None:
    """Ends the waiting room once it waits for nobody."""
    room, record = draft.before, draft.record
    if room.gathering and all(s.bot or (s.holders and not s.unready) for s in record.seats):
        record.gathering = False
        # So that nobody gains by changing seats or decks until they like what they were dealt.
        if may_deal(room) and not room.game.cooperative:
            deal(draft)

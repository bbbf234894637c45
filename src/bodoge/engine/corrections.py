"""Whether today's rules still play a stored scene as it was played."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec.msgpack import decode
from msgspec.structs import replace

from bodoge.engine.digests import NONE_ADDED, Added, added_since, of_position, of_scene, without
from bodoge.engine.driver import Driver, encode
from bodoge.engine.events import Event
from bodoge.engine.history import Checkpoint, Past, newest_first
from bodoge.engine.journal import Head

_LOOK_BACK = 8  # Checkpoints, among which nearly every kind of record is seen.


def repeats(match: Driver, scene: Past, end: Checkpoint) -> bool:
    """Whether a finished scene, which led to `end`, goes through the same positions again."""
    if scene.repeats is None:
        is_digested = scene.digest and end.version == match.game.rules.version
        same = _same_digest if is_digested else _same_result
        try:
            shapes = _shapes(match, [scene.checkpoint, end])
            scene.repeats = any(same(match, scene, end, added) for added in shapes)
        except Exception:  # A changed rule may make anything of old answers.
            scene.repeats = False
    return scene.repeats


def stands_as_stored(match: Driver, head: Head) -> bool:
    """Whether giving the open scene's answers again has led to the position that was stored."""
    if head.version != match.game.rules.version:  # No digest outlasts an upgrade.
        told = _alike(head.events or (), match.table.events)
        is_open = match._checkpoint is head.checkpoint
        return is_open and (head.events is None or told == len(head.events))
    recent = [scene.checkpoint for scene in islice(newest_first(match._past), _LOOK_BACK)]
    shapes = _shapes(match, [*reversed(recent), head.checkpoint])
    return any(of_position(match, added) == head.digest for added in shapes)


def _shapes(match: Driver, checkpoints: Sequence[Checkpoint]) -> Iterator[Added]:
    """The state as it is today, and then as it was if it has gained fields since."""
    yield NONE_ADDED
    if added := added_since(match, checkpoints):
        yield added


def _same_digest(match: Driver, scene: Past, end: Checkpoint, added: Added) -> bool:
    again = match._from(scene.checkpoint, None)
    same = of_scene(again, scene, added) == scene.digest
    return same and _alike(scene.events, again.table.events) is not None


def _same_result(match: Driver, scene: Past, end: Checkpoint, added: Added) -> bool:
    """For want of a digest: it tells the same events, and ends with the same state and luck."""
    again = match._from(scene.checkpoint, None, scene.answers)
    if again._past is None:
        for values in [values for key, _, _, values in scene.events if key == "conceded"]:
            again._concede(values["seat"])
    closed = list(newest_first(again._past))
    if not closed:  # A lesson cut it short, and arranged the next by hand.
        return _alike(scene.events, again.table.events) == len(scene.events)
    reached = closed[-2].checkpoint if closed[1:] else again._checkpoint
    ours, theirs = (without(added, match._table_at(each).state) for each in (reached, end))
    return (
        closed[-1].answers == scene.answers
        and _alike(scene.events, closed[-1].events) == len(scene.events)
        and encode(ours) == encode(theirs)
        and replace(reached, state=end.state, version=end.version) == end
    )


def _alike(stored: Sequence[Event], again: Sequence[Event]) -> int | None:
    """How many of the stored events were told again, or None if something else was.

    Later releases may log new kinds of event and new values, so those are no difference.
    """
    kinds = {event[0] for event in stored}
    told: list[Any] = decode(encode([event for event in again if event[0] in kinds]))
    for old, new in zip(stored, told, strict=False):
        if old[0] != new[0] or any(new[3].get(name, was) != was for name, was in old[3].items()):
            return None
    return len(told) if len(told) <= len(stored) else None

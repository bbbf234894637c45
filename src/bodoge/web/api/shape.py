"""A table as the HTTP interface shows it to one seat."""

from typing import Any, NamedTuple

from msgspec import Raw, Struct, json

from bodoge.engine import Outcome
from bodoge.hosting import Room
from bodoge.language import Language
from bodoge.ui.speaker import Speaker
from bodoge.viewing.sights import decision_for


class Shape(Struct, gc=False):
    view: Raw
    log: Raw
    log_start: int
    waiting_for: int | None
    decision: Raw
    outcome: Outcome | None


class Reader(NamedTuple):
    seat: int
    lang: Language
    wants_text: bool


class _Position(NamedTuple):
    version: int
    view: Raw
    decision: Raw


class _Log(NamedTuple):
    version: int = 0
    length: int = 0
    json: bytes = b"[]"


def shape_of(room: Room, reader: Reader, after: int) -> tuple[bytes, int]:
    """The JSON, without the first `after` events, and the length of the whole log."""
    if after or reader.wants_text:
        log, length = json.encode(_events(room, reader, after)), room.log_length(reader.seat)
        start = min(after, length)
    else:
        start, (_, length, log) = 0, _whole_log(room, reader)
    _, view, decision = _position(room, reader)
    shape = Shape(view, Raw(log), start, room.record.waiting_for, decision, room.record.outcome)
    return json.encode(shape), length


def _position(room: Room, reader: Reader) -> _Position:
    """Made once for the answer to a move and for the sockets."""
    known: _Position | None = room.memo.get((_Position, reader))
    if known is None or known.version != room.version:
        parts = room.match.view(reader.seat), _decision(room, reader)
        known = _Position(room.version, *(Raw(json.encode(part)) for part in parts))
        room.memo[_Position, reader] = known
    return known


def _decision(room: Room, reader: Reader) -> dict[str, Any] | None:
    asked = decision_for(room.match, reader.seat, room.bots)
    if asked is None or room.gathering:
        return None
    speaker = Speaker(room.match, reader.lang, room.names)
    options = [{"id": option.id, "label": speaker.label(asked, option)} for option in asked.options]
    prompt = {"prompt": speaker.prompt(asked), "key": asked.prompt, "values": asked.values}
    return {"id": room.record.decision, **prompt, "options": options}


def _whole_log(room: Room, reader: Reader) -> _Log:
    """Only the new events are encoded, so that a late move costs little more than an early one."""
    known: _Log = room.memo.get((_Log, reader.seat), _Log())
    if known.version > room.version:
        known = _Log()
    if known.version < room.version:
        new, text = _events(room, reader, known.length), known.json
        if new:
            text = text[:-1] + b"," * bool(known.length) + json.encode(new)[1:]
        known = room.memo[_Log, reader.seat] = _Log(room.version, known.length + len(new), text)
    return known


def _events(room: Room, reader: Reader, after: int) -> list[dict[str, Any]]:
    new = room.log_length(reader.seat) - after
    events = room.match.log(reader.seat, -new) if new > 0 else []
    if not reader.wants_text:
        return events
    speaker = Speaker(room.match, reader.lang, room.names)
    return [{**event, "text": speaker.line(event)} for event in events]

"""Reading stored records that may be damaged, so that each spoils only itself."""

from collections.abc import Sequence

from msgspec import MsgspecError

from bodoge.engine import SaveError
from bodoge.hosting.rooms.record import Line, RoomRecord, read_line, read_record
from bodoge.hosting.rooms.room import Summary
from bodoge.storage.rooms import Listed
from bodoge.storage.trouble import tell

UNREADABLE = (SaveError, MsgspecError, ValueError)  # The last takes in text that is not UTF-8.


def tell_of(what: str, error: Exception) -> None:
    cause = str(error).rstrip(".")
    tell(f"{what} cannot be opened: {cause}. If it is damaged, a backup may have it whole.")


def record_of(data: bytes) -> RoomRecord:
    record = read_record(data)
    if record.waiting_for not in (None, *range(len(record.seats))):
        raise ValueError("it waits for a seat that it does not have")
    return record


def summary_of(row: Listed) -> Summary:
    """An unreadable table is listed with no seats, so that it can be asked after and deleted."""
    try:
        record = record_of(row.record)
        if record.game != row.game:
            raise ValueError("its record is of another game")
    except UNREADABLE as error:
        tell_of(f"Table {row.id}", error)
        record = RoomRecord(row.game, row.owner, [])
    return Summary(row.id, row.updated, record)


def chat_of(room_id: str, stored: Sequence[bytes]) -> tuple[Line, ...]:
    lines = []
    for data in stored:
        try:
            lines.append(read_line(data))
        except UNREADABLE as error:
            tell_of(f"A line of chat at table {room_id}", error)
    return tuple(lines)

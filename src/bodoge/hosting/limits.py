"""How much one client may ask of a server. Each limit is well above real use."""

from dataclasses import dataclass

MIB = 2**20

NAME_LENGTH = 40
TITLE_LENGTH = 80
CHAT_LENGTH = 500
CHAT_LINES, CHAT_SECONDS = 20, 10
MARKS, MARK_LENGTH = 16, 200
SLOWEST_PACE = 10.0


@dataclass(frozen=True, slots=True)
class Rate:
    """So many in each period of so many seconds."""

    most: int
    seconds: int


@dataclass(frozen=True, slots=True)
class Limits:
    """None is no limit."""

    body: int = MIB // 4
    upload: int = 64 * MIB
    message: int = 16 * 1024
    # For each owner.
    running_tables: int | None = 1000
    documents: int | None = 1000
    document_bytes: int | None = 512 * MIB
    # For each network address.
    sockets: int | None = 2000
    requests: Rate | None = Rate(3000, 5)
    new_tables: Rate | None = Rate(720, 3600)
    uploads: Rate | None = Rate(120, 240)
    passwords: Rate | None = Rate(10, 60)


OWN_COMPUTER = Limits(
    running_tables=None,
    documents=None,
    document_bytes=None,
    sockets=None,
    requests=None,
    new_tables=None,
    uploads=None,
)

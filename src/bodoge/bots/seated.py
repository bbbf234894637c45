"""What a served table asks of a bot in a worker, which need not import the server for it."""

import os
import secrets
from functools import lru_cache
from traceback import format_exception

from bodoge.bots import bot
from bodoge.bots.custom import player
from bodoge.bots.simple import Bot, open_decision
from bodoge.matches import restore

MOST_TABLES = 16  # Whose guests a worker keeps.


def choice(name: str, head: bytes, pack: bytes) -> str:
    return bot(name).choose(restore(head, (), pack)).id


def seat_guest(spec: str, room_id: str) -> int:
    """Makes the host's own bot for a table. Returns the id of the process that holds it."""
    _guest_at(spec, room_id)
    return os.getpid()


def guests_choice(spec: str, room_id: str, head: bytes, pack: bytes) -> str:
    match = restore(head, (), pack)
    try:
        answer = str(_guest_at(spec, room_id).choose(match))
    except BaseException as error:  # Its own kind of error may mean nothing to the server.
        raise RuntimeError("".join(format_exception(error)).rstrip()) from None
    if answer not in (offered := [option.id for option in open_decision(match).options]):
        raise ValueError(f"It answered {answer[:80]!r}, which is not one of {offered}.")
    return answer


@lru_cache(maxsize=MOST_TABLES)
def _guest_at(spec: str, room_id: str) -> Bot:
    return player(spec, secrets.randbits(63))

"""People, and the things they do at the race."""

import asyncio
from contextlib import contextmanager

import pytest

from bodoge.hosting import ME, OPEN, HostingError, Visitor

ANN, BEN, CAT, EVE = (Visitor(name, name) for name in ("ann", "ben", "cat", "eve"))


@contextmanager
def refused(code):
    with pytest.raises(HostingError) as caught:
        yield caught
    assert caught.value.code == code
    assert caught.value.message("en") != caught.value.message("ja")


async def sit(service, *guests, bots=(), **details):
    """Ann's table, at which the guests have claimed the next seats."""
    seats = [ME, *(OPEN for _ in guests), *bots]
    table = await service.lobby.create(ANN, "race", seats, names=["Ann"], **details)
    for seat, guest in enumerate(guests, 1):
        invite, name = table.record.invite, guest.person.title()
        table = await service.seats.claim(table.id, guest, seat, invite, name)
    return table


async def play(service, table, visitor, *options):
    table = await service.lobby.open(table.id, visitor)
    for option in options:
        table = await service.play.move(table.id, visitor, table.record.decision, option)
    return table


async def until(service, table, condition, visitor=ANN):
    async with asyncio.timeout(30), service.lobby.watch(table.id, visitor) as changes:
        while not condition(table := await anext(changes)):
            pass
    return table


async def reloaded(service, table, visitor=ANN):
    """The table as the database alone has it."""
    service.keeper.evict((), idle_seconds=0)
    return await service.lobby.open(table.id, visitor)


def places(table):
    return table.match.view(None)["places"]

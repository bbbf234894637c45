"""An uploaded table or campaign may hold anything."""

from functools import partial

import pytest
from msgspec import Raw, msgpack
from msgspec.structs import replace

import bodoge
from bodoge.engine import RulesError, journal
from bodoge.engine.seal import seal, unseal
from bodoge.hosting import Limits, Service
from bodoge.hosting.library import unpacking
from bodoge.kit.testing import finish
from bodoge.packs import stored_pack
from bodoge.storage.database import Database
from bodoge.vetting import confinement, saves
from tests.hosting.acting import ANN, BEN, refused
from tests.packs.sheets import starter

pytestmark = pytest.mark.anyio


def empty_lists(count):
    return Raw(b"\xdd" + count.to_bytes(4) + b"\x90" * count)


def save_with(game="leviath", pack=None, events=(), **head):
    match = bodoge.new_match(game, seed=1)
    match.concede(0)
    save = unseal("save", match.save(), journal.Save)
    scene = msgpack.decode(save.scenes[0])
    scenes = [scene | {"events": [*scene["events"], *events]}, *save.scenes[1:]]
    content = {"head": msgpack.decode(save.head) | head, "scenes": scenes}
    return seal("save", content | {"pack": pack or save.pack})


def table_with(**fields):
    return seal("table file", {"save": save_with(), **fields})


def campaign_with(**last):
    carried = finish(bodoge.new_match("dead-cells", seed=1)).campaign
    run = {"number": 1, "seats": [{}], "settings": {}, "options": {}, "pack": ""} | last
    return seal("campaign file", {"campaign": carried, "last": run})


def pack_with(game="leviath", **fields):
    return seal("pack", replace(starter(game).source, **fields))


def endless_die():
    tables = starter("warhammer-quest").source.tables
    dice = [face | {"again": "yes"} if face["die"] == "white" else face for face in tables["dice"]]
    return pack_with("warhammer-quest", tables=tables | {"dice": dice})


def event(**values):
    return ["conceded", "", 0, values]


BAD = {
    "many options": ("long_settings", lambda: table_with(options={"a": empty_lists(10**7)})),
    "long extra": ("long_settings", lambda: table_with(settings={"extra": {"a": "x" * 2**21}})),
    "nested option": ("bad_file", lambda: table_with(options={"a": [[]]})),
    "huge run": ("bad_file", lambda: table_with(run=2**63)),
    "long field": ("bad_file", lambda: seal("save", {"x" * 2**20: 1})),
    "huge step": ("bad_file", lambda: save_with(steps=2**62)),
    "long log": ("long_game", lambda: save_with(events=[event()] * saves.MOST_LINES)),
    "heavy log": ("long_game", lambda: save_with(events=[event(a="x" * saves.MOST_HISTORY)])),
    "unknown ending": ("unplayable", lambda: save_with(outcome={"winners": [], "reason": "?"})),
    "long name": ("bad_cards", lambda: save_with(pack=pack_with(name=("x" * 5000, "")))),
    "many seats": ("seat_count", lambda: campaign_with(seats=[{}] * 9)),
    "nested first option": ("bad_file", lambda: campaign_with(first_options={"a": {}})),
}


@pytest.fixture
def unconfined(monkeypatch):
    """A process for each file would only make these slow."""
    monkeypatch.setattr(confinement, "watched", lambda work, *args, **limits: work(*args))


@pytest.mark.parametrize("name", BAD)
async def test_a_well_sealed_file_is_refused_briefly_and_leaves_nothing(service, unconfined, name):
    code, make = BAD[name]
    with refused(code) as caught:
        await service.files.upload(ANN, make())
    assert len(str(caught.value)) < 500
    assert await service.lobby.mine(ANN, finished=True) == await service.campaigns.mine(ANN) == []


async def test_a_die_that_always_rolls_again_is_refused_by_name(service):
    with refused("bad_cards") as caught:
        await service.files.upload(ANN, save_with("warhammer-quest", endless_die()))
    assert "white" in str(caught.value)


def test_no_move_rolls_for_ever():
    match = bodoge.new_match("warhammer-quest", seed=1, pack=stored_pack(endless_die()))
    with pytest.raises(RulesError, match="rolled again and again"):
        finish(match, "quick")


async def test_a_slow_position_is_refused(unconfined, monkeypatch):
    monkeypatch.setattr(saves, "SLOWEST_MOVE", -1)
    with refused("slow_game"):
        await unpacking.unpack(save_with())


@pytest.mark.parametrize("limit", [{"memory": 2**20}, {"seconds": 0}])
async def test_opening_a_file_is_stopped_at_a_limit(monkeypatch, limit):
    monkeypatch.setattr(confinement, "confined", partial(confinement.confined, **limit))
    with refused(f"file_{next(iter(limit))}"):
        await unpacking.unpack(save_with())


async def test_an_uploaded_table_takes_its_owners_room_until_it_is_deleted(url, unconfined):
    data = save_with(events=[event(a="x" * 600_000)])
    async with Service(Database(url), True, Limits(document_bytes=2**20)).running() as service:
        table = await service.files.upload(ANN, data)
        with refused("shelf_full"):
            await service.files.upload(ANN, data)
        with refused("shelf_full"):
            await service.shelf.create(ANN, "deck", "buffy", "Big", bytes(600_000))
        await service.files.upload(BEN, data)
        await service.lobby.delete(table.id, ANN)
        assert (await service.files.upload(ANN, data)).finished

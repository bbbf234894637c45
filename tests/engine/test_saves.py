import zlib
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import bodoge
from bodoge.engine import journal, seal
from bodoge.engine.reopening import read_head
from bodoge.kit.testing import finish, logged, offered, pack_with, play
from bodoge.matches import restore
from tests.engine.test_match import duel


def test_every_flipped_bit_and_every_cut_is_noticed():
    data = duel().save()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]):
            with pytest.raises(bodoge.SaveError):
                bodoge.load(damaged)


@pytest.mark.parametrize("data", [b"", b"hello", "text", None, seal.seal("save", [1, 2])])
def test_other_things_are_no_save(data):
    with pytest.raises(bodoge.SaveError):
        bodoge.load(data)


@pytest.mark.parametrize("more", [-1, 0, 1])
def test_a_large_envelope_is_one_zlib_stream_whatever_it_holds(more):
    content = Random(0).randbytes(2**20) + b"text " * 2**18
    content = content[: 2**21 - 5 + more]  # With its header, just about two pieces.
    data = seal.seal("pack", content)
    assert msgspec.msgpack.decode(zlib.decompress(data[len(b"bodoge pack\n") + 1 : -16])) == content
    assert len(data) < 1.1 * 2**20


def test_another_kind_of_file_is_named():
    with pytest.raises(bodoge.SaveError, match="This is a bodoge campaign file, not a save"):
        bodoge.load(seal.seal("campaign file", {}))


def test_a_save_from_a_newer_release_says_so(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setitem(seal._FORMATS, "save", seal.format_of("save") + 1)
        data = duel().save()
    with pytest.raises(bodoge.SaveError, match="newer"):
        bodoge.load(data)


def test_a_save_brings_its_own_cards():
    pack = pack_with("duel", moves=[{"id": "jab", "effect": "deal 7"}])
    assert play(bodoge.load(duel(pack=pack).save()), "play:jab").view(0)["health"] == [8, 1]


def test_an_unknown_field_is_refused_rather_than_lost():
    match = duel()
    head = read_head(journal.head(match))
    state = msgspec.msgpack.decode(head.checkpoint.state) | {"luck": 1}
    head.checkpoint = replace(head.checkpoint, state=msgspec.msgpack.encode(state))
    with pytest.raises(bodoge.SaveError, match="luck"):
        restore(msgspec.msgpack.encode(head), [], match.pack.data)


@pytest.mark.parametrize("effect", ["deal 1; either: heal 2; or: deal 1", "deal 1"])
def test_when_the_rules_have_changed_the_open_scene_restarts_with_a_notice(effect):
    match = play(duel(["parry"]), "play:parry")
    changed = pack_with("duel", moves=[{"id": "parry", "effect": effect}])
    opened = restore(journal.head(match), journal.scenes(match), changed.data)
    assert offered(opened) == ["play:parry"]
    assert logged(opened.clone(), "restarted") == [{}]


def test_a_finished_match_is_never_replayed():
    match = finish(duel())
    changed = pack_with("duel", moves=[{"id": "jab", "effect": "heal 9"}])
    opened = restore(journal.head(match), journal.scenes(match), changed.data)
    assert (opened.outcome, opened.view(0)) == (match.outcome, match.view(0))

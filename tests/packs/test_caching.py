"""What is kept in memory is bounded by bytes."""

import gc
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from msgspec import structs

import bodoge
from bodoge.kit.testing import finish
from bodoge.packs import caching, stored_pack
from bodoge.packs.building.editing import described
from bodoge.packs.model.limits import MB
from bodoge.packs.opening import open_upload
from bodoge.ui import memo
from bodoge.viewing.alone import render_alone
from bodoge.web.pages.cards import remember
from tests.packs.sheets import GAMES, extension, picture, starter


@pytest.fixture
def retained():
    tracemalloc.start()
    yield lambda: (gc.collect(), tracemalloc.get_traced_memory()[0])[1]
    tracemalloc.stop()


def test_renaming_a_large_pack_again_and_again_keeps_no_more_of_it(retained):
    pack = open_upload(extension() | {"current.png": picture() + bytes(45 * MB)})
    held = []
    for number in range(3):
        pack = remember(stored_pack(described(pack, f"Take {number}").data))
        render_alone(bodoge.new_match("leviath", pack=pack), 0, "en")
        held.append(retained())
    stored_pack.cache_clear()
    assert held[0] > 45 * MB and held[-1] - held[1] < 5 * MB


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_is_only_looked_at_goes_without_a_collection(game):
    content = weakref.ref(described(starter(game), "Mine").content)
    assert content() is None


@pytest.mark.parametrize("game", GAMES)
def test_playing_with_a_pack_does_not_keep_it(game):
    match = bodoge.new_match(game, seed=1, pack=described(starter(game), "Mine"))
    content = weakref.ref(finish(match, "quick").pack.content)
    del match
    gc.collect()
    assert content() is None


def test_playing_and_drawing_leviath_does_not_keep_its_chart():
    match = bodoge.new_match("leviath", seed=1, pack=described(starter("leviath"), "Drawn"))
    render_alone(match, 1, "en")
    chart = weakref.ref(finish(match, "quick").pack.content.chart)
    del match
    gc.collect()
    gc.collect()  # The first frees the content, and with it the caches that hold the chart.
    assert chart() is None


def test_a_pack_larger_than_the_cache_is_kept_alone():
    source = structs.replace(starter().source, pictures={"a.png": bytes(caching.MOST_CACHED // 2)})
    cache = caching.pack_cache()
    cache["small"], cache["large"] = starter(), replace(starter(), source=source)
    assert list(cache) == ["large"]


def test_threads_that_open_one_pack_get_one_pack():
    data = described(starter("dead-cells"), "For threads").data
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(stored_pack, [data] * 4))) == 1


def test_memos_share_one_bound_and_forget_the_oldest(monkeypatch):
    monkeypatch.setattr(memo, "_accounts", memo._Accounts(MB))
    for subject in ("first", "second"):
        for key in range(3):
            memo.memo_of(subject).keep(key, "x" * (MB // 5))
    assert memo.memo_of("second").keep("huge", "x" * MB) == "x" * MB
    assert (list(memo.memo_of("first")), list(memo.memo_of("second"))) == ([2], [0, 1, 2])

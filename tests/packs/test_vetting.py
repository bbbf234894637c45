"""Trial games, and the process that uploads are read in."""

import os
import time

import pytest

import bodoge
from bodoge.bots import trials
from bodoge.kit.testing import pack_with
from bodoge.packs import stored_pack
from bodoge.packs.model.limits import MB
from bodoge.packs.opening import open_upload
from bodoge.vetting.confinement import confined
from bodoge.vetting.uploads import vet_upload
from tests.packs.sheets import GAMES, extension, starter

LOOP = extension(awakenings_csv="id,effect\nsurge,repeat 999: repeat 999: gain 1 energy")


@pytest.mark.parametrize("game", GAMES)
def test_each_starter_pack_passes_its_trials(game):
    players = bodoge.catalog()[game].players
    assert trials.try_out(starter(game), len(players) + 1) == []


def test_a_game_that_does_not_end_is_reported(monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 3)
    with pytest.raises(bodoge.PackError, match="had not ended after 3 decisions"):
        trials.try_out(open_upload(extension()))


def test_an_upload_comes_back_as_a_stored_pack():
    vetted = confined(vet_upload, extension("id,cost\ncurrent,5", Shopping_csv="dice"), {})
    assert stored_pack(vetted.data).rows["current"].cost == 5
    assert [notice.key for notice in vetted.notices] == ["table.skipped"]


def test_an_effect_loop_is_cut_off_and_its_card_named():
    with pytest.raises(bodoge.PackError) as caught:
        confined(vet_upload, LOOP, {})
    assert str(caught.value).startswith(
        "awakenings.csv, row 2, column effect: The effect of “Surge”"
    )


@pytest.mark.parametrize(
    ("call", "limit", "words"),
    [
        ((time.sleep, 60), {"memory": MB}, "more than 1 MB of memory"),
        ((time.sleep, 60), {"seconds": 0.05}, "more than 0.05 seconds"),
        ((os._exit, 3), {}, "exit code 3"),
        ((int, "x"), {}, "ValueError"),
    ],
)
def test_a_confined_process_is_stopped_and_explained(call, limit, words):
    with pytest.raises(bodoge.PackError, match=words):
        confined(*call, **limit)


def test_a_new_card_is_dealt_into_a_deck_for_its_trial():
    action = {"id": "echo", "name": "Echo", "timing": "resource"}
    pack = pack_with("buffy", actions=[action | {"effect": "repeat 999: repeat 999: draw 0"}])
    with pytest.raises(bodoge.PackError, match="The effect of “Echo”"):
        trials.try_out(pack, 6)

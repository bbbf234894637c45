"""The files that each release wrote, opened from Python and the command line."""

import json
import shutil

import pytest

import bodoge
from bodoge.engine.game import find_game
from bodoge.kit.testing import keys
from bodoge.packs import starter_pack
from bodoge.packs.building.merging import together
from bodoge.packs.model.source import rows_of
from bodoge.packs.ownership import own_rows
from bodoge.packs.writing.files import own_rows_of
from bodoge.printing.choosing import own_pieces
from bodoge.ui.faces import Faces
from tests.releases import checks
from tests.releases.release import FIXTURES, RELEASES, every
from tests.releases.showing import assert_holds, digest, outline
from tests.server import run_bodoge


def test_every_game_has_been_recorded_running_and_finished():
    for kind in ("saves", "tables"):
        found = [record["standing"] for record in RELEASES[0].records(kind)]
        for over in (False, True):
            games = {each["game"] for each in found if bool(each["outcome"]) == over}
            assert games == {"leviath", "dead-cells", "warhammer-quest", "too-many-bones", "buffy"}


def test_a_view_may_gain_keys_but_neither_lose_nor_change_them():
    then = {"hand": [{"id": "sonar"}], "day": 1}
    gained = {"hand": [{"id": "sonar", "day": 2}], "day": 1, "tide": 0}
    tree = outline([then])
    assert_holds(gained, then, "view")
    assert digest(gained, tree) == digest(then, tree)
    for changed in (then | {"day": 2}, then | {"hand": []}, then | {"hand": [{}]}, {"day": 1}):
        assert digest(changed, tree) != digest(then, tree)
        with pytest.raises(AssertionError):
            assert_holds(changed, then, "view")


@every("saves")
def test_a_save_opens_as_it_was_and_plays_on(release, record):
    match = bodoge.load(release.read(record["name"]))
    checks.check_unchanged(match, record)
    checks.check_unchanged(bodoge.load(match.save()), record)
    checks.check_undo(match.clone(), record)
    if match.decision:
        checks.check_plays_on(match)


@pytest.mark.parametrize("game", sorted({each["game"] for each in RELEASES[0].records("packs")}))
def test_what_the_starter_has_changed_since_is_not_taken_for_the_owners(game):
    then = bodoge.load(RELEASES[0].read(f"saves/{game}-finished.bodoge")).pack
    assert own_rows(then) == own_pieces(Faces(find_game(game), then, "en")) == []
    own = bodoge.load(RELEASES[0].read(f"saves/{game}-own-pack.bodoge")).pack
    assert own_rows(own) == own.rows_unlike(then) != []
    starter = starter_pack(find_game(game))
    assert list(rows_of(own_rows_of(own, starter).source)) == own_rows(own)
    assert together(starter, [then, own]).rows_unlike(starter) == own_rows(own)


@every("campaigns")
def test_a_campaign_starts_its_next_run(release, record):
    match = bodoge.new_match(record["game"], seed=1, campaign=release.read(record["name"]))
    checks.check_next_run(match, record)


@every("packs")
def test_an_exported_pack_still_plays(release, record):
    games = [
        bodoge.new_match(record["game"], seed=1, pack=release.folder / name)
        for name in record["exports"].values()
    ]
    for match in games:
        checks.check_plays_on(match)
    assert games[0].log(None) == games[1].log(None)


@every("batches")
def test_a_stopped_batch_resumes(release, record, tmp_path):
    saves = shutil.copytree(release.folder / record["name"], tmp_path / "saves")
    where = "--pack", release.folder / record["pack"], "--saves", saves
    done = run_bodoge("simulate", *record["flags"], *where, "--resume", "--json")
    assert done.returncode == 0, done.stderr
    totals = json.loads(done.stdout)
    assert totals["games"] == sum(totals["reasons"].values()) == record["games"]
    assert totals["decisions"] > record["so_far"]["decisions"]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("saves/*/*")), ids=lambda path: path.name)
def test_a_file_of_each_format_opens_and_plays_on(path):
    if path.suffix == ".campaign":
        match = bodoge.new_match(path.stem, seed=1, campaign=path.read_bytes())
    else:
        match = bodoge.load(path.read_bytes())
        assert match.steps > 0
        assert "restarted" not in keys(match)
    checks.check_plays_on(match)

"""Tests that test_corrected.py runs in a later release, beside sitecustomize.py."""

import json
import os
from pathlib import Path

import pytest

import bodoge
from bodoge.engine import only, replay
from bodoge.kit.testing import keys
from tests.releases import checks, page_checks
from tests.releases.release import RELEASES, every
from tests.releases.test_server import server, servers  # noqa: F401
from tests.releases.visiting import campaigns_of, get, log_on, post, upload

every_release = pytest.mark.parametrize("release", RELEASES, ids=str)


def is_finished(record):
    return record["standing"]["outcome"]


@every("saves", lambda record: not is_finished(record))
def test_a_save_opens_and_plays_on(release, record):
    match = bodoge.load(release.read(record["name"]))
    if keys(match, "restarted"):
        assert match.steps <= record["standing"]["steps"]
    else:
        assert match.steps == record["standing"]["steps"]
    while match.can_undo:
        match.undo()
    checks.check_plays_on(match)


@every_release
def test_some_open_scene_restarts_and_some_does_not(release):
    running = [record for record in release.records("saves") if not is_finished(record)]
    restarted = {bool(keys(bodoge.load(release.read(r["name"])), "restarted")) for r in running}
    assert restarted == {True, False}


@every_release
def test_a_replay_of_a_released_game_shows_positions_that_happened(release):
    exact, corrected, untrue = set(), set(), set()
    for record in filter(is_finished, release.records("saves")):
        match = bodoge.load(release.read(record["name"]))
        checks.check_unchanged(match, record)
        log = match.events(only(None))
        for step in range(record["first_step"], match.steps):
            position = replay.at(match, step)
            if isinstance(position, bodoge.Match):
                exact.add(match.game.id)
                if step not in checks.steps_of(position.view(None), record):
                    untrue.add((match.game.id, position.decision.prompt))
            else:
                corrected.add(match.game.id)
                told = position.events(only(None))
                assert told == log[: len(told)]
    assert exact == corrected == {r["standing"]["game"] for r in release.records("tables")}
    # Format 1 has no digests, and a step that was allowed but not taken leaves no other trace.
    assert untrue == ({("leviath", "drag")} if str(release) == "1" else set())


@pytest.mark.parametrize("game", bodoge.catalog())
def test_a_replay_of_a_game_stored_today_shows_only_positions_that_happened(game):
    played = Path(os.environ["PLAYED"], game)
    match = bodoge.load(played.with_suffix(".bodoge").read_bytes())
    views = json.loads(played.with_suffix(".json").read_bytes())
    positions = [replay.at(match, step) for step in range(match.steps)]
    shown = {p.steps: p.view(0) for p in positions if isinstance(p, bodoge.Match)}
    assert 0 < len(shown) < len(views)
    forecasts = dict.fromkeys(("odds", "ways"))  # Of what today's rules would do next.
    assert [s for s, view in shown.items() if view | forecasts != views[s] | forecasts] == []


@every("tables")
def test_a_stored_table_is_drawn_and_replayed_or_played_on(server, release, record):  # noqa: F811
    table = record["name"]
    page_checks.check_table_page(server, table, record)
    if not is_finished(record):
        page_checks.check_table_plays_on(server, table)
        return
    lines = log_on(get(server, table).text).values()
    assert sum("[…]" in line for line in lines) > len(lines) / 2
    match = bodoge.load(get(server, f"{table}/download").content)
    steps = range(match.steps)
    changed = [step for step in steps if not isinstance(replay.at(match, step), bodoge.Match)]
    for step in {*changed[:1], *changed[-1:], 0, match.steps // 2}:
        for page in page_checks.pages(server, f"{table}/replay", step=step).values():
            assert ('id="corrected"' in page) == (step in changed)
            assert ("data-option" in page) != (step in changed)
    for step in changed[:1]:
        branch = get(server, post(server, f"{table}/branch", {"step": step}))
        assert 'class="prompt yours"' in branch.text


@every_release
def test_a_review_says_what_it_could_not_judge(server, release):  # noqa: F811
    finished = filter(is_finished, release.records("tables"))
    table = min(finished, key=lambda record: record["standing"]["steps"])["name"]
    page_checks.check_review(server, table)
    assert all('id="corrected"' in p for p in page_checks.pages(server, f"{table}/review").values())


@every("kept_campaigns")
def test_a_campaign_goes_on(server, release, record):  # noqa: F811
    table = post(server, f"/games/{record['game']}/new", {"campaign": record["name"]})
    page_checks.assert_says(get(server, table).text, *record["names"])
    checks.check_plays_on(bodoge.load(get(server, f"{table}/download").content))


@every_release
def test_downloads_are_taken_back(server, release):  # noqa: F811
    for record in release.records("saves"):
        if "names" in record:
            table = upload(server, release.read(record["name"]))
            page_checks.check_table_page(server, table, record)
    for record in release.records("campaigns"):
        if "names" in record:
            before = campaigns_of(server)
            upload(server, release.read(record["name"]))
            assert len(campaigns_of(server)) == len(before) + 1


@every_release
def test_stored_documents_open_though_no_new_pack_would_pass(server, release):  # noqa: F811
    for record in release.records("packs"):
        page_checks.check_pack(server, release, record)
    export = release.read(record["exports"]["csv"])
    assert server.http.post("/packs", files={"files": ("cards.zip", export)}).status_code == 422
    for record in release.records("decks"):
        page_checks.check_deck(server, record)
    for record in release.records("notebooks"):
        page_checks.check_notebook(server, record)

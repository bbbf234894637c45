import re
from importlib.resources import files
from random import Random

import pytest

import bodoge
from bodoge.kit.testing import pack_with
from bodoge.language import LANGUAGES
from bodoge.simulation.batch import Played, Run, plan
from bodoge.simulation.comparing import Totals, compare_packs
from bodoge.simulation.labels import Labels
from bodoge.simulation.report import report
from bodoge.simulation.running import run
from bodoge.simulation.stats import Rate
from bodoge.simulation.tally import Tally
from tests.simulation.commands import simulate, totals

DEPTH_CHARGES = "lay up to 4 mines anywhere"


def planted(**cells):
    """The commonest early card becomes a killer."""
    return pack_with("leviath", actions=[{"id": "sonar", "effect": DEPTH_CHARGES} | cells])


def tallied(batch):
    found = Totals.empty(batch)
    for played in run(batch):
        found.add(played, batch)
    return found


def test_a_planted_card_is_beyond_noise():
    starter, steps = pack_with("leviath"), []
    found = compare_packs(starter.data, planted().data, 60, progress=lambda *at: steps.append(at))
    humans = next(line for line in found.differences if (line.kind, line.key) == ("seat", "1"))
    assert humans.clear
    assert 0 < humans.low < humans.change < humans.high
    assert [row.id for row in found.changed] == ["sonar"]
    assert "beyond noise. Wins" in Labels(starter).verdict(found)
    assert steps[-1] == (60, 60)


def test_a_pack_against_itself_shows_no_difference():
    found = totals(
        "leviath", "--games", 10, "--jobs", 1, "--compare", files("bodoge.games.leviath") / "pack"
    )
    assert found["compared"]["wins"] == found["wins"]
    assert found["differences"]
    assert all(d["before"] == d["after"] and not d["clear"] for d in found["differences"])


def test_pure_noise_is_marked_in_under_one_comparison_in_twenty():
    batch, chance, alarms = plan("leviath", rival=pack_with("leviath")), Random(0), 0

    def any_run():
        ending = chance.choice(["capture", "capture", "flood", "time", "wipeout"])
        return [Run(0, 2, (int(ending == "capture"),), ending, chance.randrange(50, 150))]

    for _ in range(200):
        found = Totals.empty(batch)
        for number in range(60):
            found.add(Played(number, any_run(), any_run()), batch)
        alarms += any(line.clear for line in found.comparison(batch).differences)
    assert alarms <= 10


def test_the_median_campaign_counts_those_that_never_got_there():
    tally = Tally(cooperative=True)
    for runs in (1, 2, 5):
        tally.add([Run(0, 1)] * (runs - 1) + [Run(0, 1, (0,), milestone="boss")] * 2)
    tally.add([Run(0, 1, milestone="rare")])
    tally.add([Run(0, 1)])
    assert tally.reached("boss") == (Rate(3, 5), 5)
    assert tally.reached("rare") == (Rate(1, 5), None)
    assert tally.by_run[1] == Rate(1, 5)


def test_wilsons_interval():
    assert Rate(8, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert Rate(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_report_stands_alone_and_keeps_names_as_text(lang):
    ping = next(r for r in pack_with("leviath").source.tables["actions"] if r["id"] == "ping")
    name = "<script>x</script>"
    ghost = ping | {"id": "ghost", "name": name, "name_ja": name, "day3": ""}
    pack = pack_with("leviath", actions=[ghost])
    batch = plan("leviath", players=[2, 3], games=6, pack=pack, rival=planted())
    page = report(batch, tallied(batch), lang)
    sections = re.findall(r'<section id="(\w+)"', page)
    assert {"comparison", "wins", "roles", "endings", "length", "cards", "unused"} <= set(sections)
    assert "&lt;script&gt;x" in page.partition('id="unused"')[2]
    assert 'data-card="mine"' in page
    assert not re.search(r"<script|<link|src=|url\(|https?:", page)


@pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)
def test_every_game_is_reported(game, tmp_path):
    flags = ("--games", 3, "--jobs", 1, "--bots", "random", "--report", tmp_path / "a.html")
    assert simulate(game.id, *flags).exit_code == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert 'id="cards"' in page
    assert 'id="failures"' not in page
    assert ('id="deaths"' in page) == game.cooperative


def test_a_campaign_is_reported_run_by_run(tmp_path, monkeypatch):
    monkeypatch.setattr("bodoge.simulation.playing.MOST_RUNS", 3)
    flags = ("--games", 2, "--jobs", 1, "--bots", "random", "--report", tmp_path / "a.html")
    found = totals("dead-cells", "--campaign", *flags)
    assert found["games"] == 2
    assert [run["played"] for run in found["runs"]] == [2, 2, 2]
    assert 'id="runs"' in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_mirror_match_is_no_win_for_its_deck():
    tally = Tally(cooperative=False)
    tally.add([Run(0, 2, (0,), roles=("good+a", "good+a"), cards={"stake": [1]})])
    assert tally.roles == {}
    tally.add([Run(0, 2, (1,), roles=("good+a", "good+b"))])
    assert tally.roles == {"a": Rate(0, 1), "b": Rate(1, 1)}


def test_a_report_tells_namesakes_apart():
    batch = plan("leviath", games=1, rival=planted(name="Mine"))
    page = report(batch, tallied(batch))
    assert "Starter against Starter" not in page
    assert "Mine (sonar)" in page

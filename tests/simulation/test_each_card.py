"""Which card is too strong, and what only one of two packs has."""

import json
import re
from random import Random

import pytest

import bodoge
from bodoge.kit.testing import pack_with
from bodoge.packs import stored_pack
from bodoge.packs.writing.export import export
from bodoge.simulation.batch import begun_at, plan
from bodoge.simulation.each_card import EachCard
from bodoge.simulation.labels import Labels
from bodoge.simulation.report import report
from bodoge.simulation.stand_ins import stand_ins, with_stand_in
from bodoge.simulation.standing import Course, standings
from bodoge.simulation.studies import for_a_while
from tests.simulation.commands import simulate, totals
from tests.simulation.test_balance import planted, tallied

FANG = {"id": "fang", "name": "Fang", "stage": 1, "cost": 0, "effect": "gain 7 energy"}
MINE = "lay a mine near a ship"


def test_a_planted_card_comes_first_and_a_renamed_one_does_nothing(tmp_path):
    killer = {"id": "sonar", "effect": "repeat 4: lay up to 4 mines anywhere"}
    export(pack_with("leviath", actions=[killer, {"id": "mine", "name": "Pot"}]), tmp_path / "p")
    flags = ("--pack", tmp_path / "p", "--each-card", "--games", 16, "--jobs", 1)
    first, second = totals("leviath", *flags)["cards"]
    assert (first["id"], first["clear"], first["low"] > 0) == ("sonar", True, True)
    assert (second["id"], second["effect"], second["seeds"]) == ("mine", 0, 8)


def test_an_added_row_has_several_stand_ins_the_most_alike_first():
    pack = pack_with("leviath", evolutions=[FANG])
    first, *others = stand_ins(pack, "fang")
    assert (first, len(others) >= 3) == ("current", True)
    stand_in = with_stand_in(pack, "fang", others[0]).rows["fang"]
    assert (stand_in.name.en, stand_in.stage) == ("Fang", 1)
    assert stand_in.effect == pack.rows[others[0]].effect


def test_the_number_of_copies_is_kept_and_does_not_choose_the_stand_ins():
    pack = pack_with("leviath", actions=[{"id": "net", "name": "Net", "day1": 6, "effect": MINE}])
    found = stand_ins(pack, "net")
    assert found.keys() == pack_with("leviath").content.actions.keys()
    assert {(cells["day1"], cells.get("day4")) for cells in found.values()} == {("6", None)}


def imagined(pack, standing, batch=None):
    """A study in which `standing(id)` takes the place of each game."""
    batch, study = batch or plan("leviath", pack=pack), EachCard.of(pack)
    while tasks := study.tasks(batch):
        for task in tasks:
            rivals, own = task.rivals or ["current"], standing(task.row)
            study.add(batch, task, {each: ((standing(each), own), (0, 0)) for each in rivals})
    assert len(set(study.progress(batch))) == 1
    return study.findings(batch)


@pytest.mark.parametrize(
    ("own", "like"), [(0.55, ""), (0.8, "lunge"), (0.99, ""), (0.25, "drift"), (0.01, "")]
)
def test_an_added_row_stands_out_only_beyond_all_of_its_kind(own, like):
    pack = pack_with("leviath", evolutions=[FANG | {"stage": 2}])
    (found,) = imagined(pack, lambda row: {"fang": own, "lunge": 0.8, "drift": 0.2}.get(row, 0.5))
    assert (found.clear, found.like) == (not 0.2 <= own <= 0.8, like)
    assert (pack.name_of(like)("ja") in Labels(pack, "ja").remark(found)) or not like


def test_a_buffy_card_is_measured_from_an_even_position():
    match = begun_at(pack_with("buffy"), "outwit", 0).match
    assert "outwit" in [card.face for card in match.table.state.players[0].hand]
    assert 0.35 < match.game.part("quick").evaluate(match.table, 0) < 0.65


def test_loot_is_measured_from_the_same_position_whatever_it_does():
    pack = pack_with("too-many-bones")
    cards = "trail-mix", "bent-hairpin", "phoenix-pepper"
    matches = [begun_at(pack, card, 0).match for card in cards]
    assert {(m.players, m.table.state.stage == "recovery") for m in matches} == {(1, False)}


def test_a_stand_in_that_is_not_checked_again_makes_the_same_pack():
    pack = pack_with("leviath", evolutions=[FANG])
    quick = with_stand_in(pack, "fang", "current")
    assert quick.content.evolutions["fang"].effect == pack.rows["current"].effect
    assert repr(quick.rows) == repr(stored_pack(quick.data).rows)
    assert list(quick.content.cards) == list(pack.content.cards)


def test_a_sooner_win_and_a_later_loss_stand_better():
    soon, late = standings(Course([0.5] * 5, 1), Course([0.5] * 9, 1))
    assert soon > late
    short, long = standings(Course([0.5] * 5, 0), Course([0.5] * 9, 0))
    assert short < long


def test_noise_stands_out_in_under_one_study_in_twenty_and_takes_few_seeds():
    rows = [FANG | {"id": f"fang-{n}"} for n in range(11)]
    pack = pack_with("leviath", evolutions=rows)
    batch, chance, alarms, seeds = plan("leviath", pack=pack), Random(0), 0, 0
    for _ in range(60):
        findings = imagined(pack, lambda _: chance.random(), batch)
        alarms += any(each.clear or each.like for each in findings)
        seeds += sum(each.seeds for each in findings)
    assert alarms <= 3
    assert seeds < 60 * len(rows) * batch.games / 2


def test_a_study_comes_to_the_same_however_often_it_is_stopped():
    batch = plan("leviath", games=3, pack=planted())
    whole, pieces = for_a_while(EachCard.of(planted()), batch, 999), EachCard.of(planted())
    while pieces.tasks(batch):
        for_a_while(pieces, batch, 0)
    assert pieces == whole
    page = report(batch, tallied(batch), "ja", whole)
    assert page.index('id="answer"') < page.index('id="each_card"') < page.index('id="own_cards"')


def test_a_quest_that_only_one_pack_has_is_played_and_may_be_named():
    starter = pack_with("warhammer-quest")
    quest = next(row for row in starter.source.tables["quests"] if row["id"] == "the-delve")
    pack = pack_with("warhammer-quest", quests=[quest | {"id": "my-delve"}])
    for options in ({"mode": "delve"}, {"mode": "delve", "quest": "my-delve"}):
        batch = plan("warhammer-quest", games=2, bots=["random"], options=options, rival=pack)
        found = tallied(batch)
        assert "my-delve" in found.rival.places
        assert ("added", "my-delve") in [d[:2] for d in found.comparison(batch).differences]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--each-card",), "needs a --pack"),
        (("--option", "aid=no", "--option", "aid=yes"), "given twice"),
        (("--compare", "mine.dek"), "is a deck list"),
    ],
)
def test_what_cannot_be_meant_is_refused(flags, words):
    result = simulate("leviath", *flags)
    assert (result.exit_code, words in result.output) == (1, True)


def test_a_batch_begins_at_a_given_biome_or_run(tmp_path):
    flags = ("dead-cells", "--games", 2, "--jobs", 1, "--bots", "random")
    assert "prison" not in totals(*flags, "--at", "salt-mine")["places"]
    totals(*flags, "--from-run", 3, "--out", tmp_path / "rows.jsonl")
    rows = (tmp_path / "rows.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(row)["run"] for row in rows] == [3, 3]


def test_a_report_says_what_a_card_did_and_where_and_when_parties_die():
    blast = {"id": "righteous-fury", "effect": "deal 3 to each enemy | attack 2"}
    pack = pack_with("warhammer-quest", actions=[blast])
    options = {"party": "warrior-priest,fen-scout"}
    batch = plan("warhammer-quest", games=3, bots=["random"], pack=pack, options=options)
    page = report(batch, tallied(batch))
    assert "wounds dealt" in page.partition('id="own_cards"')[2].partition("</section>")[0]
    assert "Harrow Mill · " in page.partition('id="deaths"')[2]
    assert "Round " in page.partition('id="death_times"')[2]


@pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)
def test_what_is_counted_of_cards_is_an_event_of_the_game(game):
    keys = game.messages.texts
    counted = [key.removeprefix("balance.did.") for key in keys if key.startswith("balance.did.")]
    assert counted
    assert all(f"log.{key}" in keys for key in counted)


def test_the_answer_and_the_totals_are_printed_in_the_language_asked_for(tmp_path):
    export(pack_with("leviath", actions=[{"id": "mine", "name": "Pot"}]), tmp_path / "p")
    flags = ("--pack", tmp_path / "p", "--each-card", "--games", 1, "--jobs", 1, "--lang", "ja")
    printed = simulate("leviath", *flags, "--compare", tmp_path / "p").stdout
    assert printed.startswith("はっきり強すぎる")
    without_ids = re.sub(r"[(（][a-z_-]+[)）]", "", printed)
    assert set(re.findall("[A-Za-z]+", without_ids)) <= {"leviath", "Pot"}

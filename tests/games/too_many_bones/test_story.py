"""What the table foretells and tells: intents, previews, the recap, results and the ending."""

import re
from html import unescape

import pytest

import bodoge
from bodoge.games.too_many_bones.lesson import LESSON
from bodoge.games.too_many_bones.screen import SCREEN, cues, forecast
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.games.too_many_bones.screen.stage import Stage
from bodoge.games.too_many_bones.splice import NEIGHBOURS
from bodoge.kit import QUIET, Board
from bodoge.kit.testing import logged, positions
from bodoge.ui.telling import brief, tell
from bodoge.viewing.sights import sight_of
from tests.games.too_many_bones.positions import (
    BONES,
    GAME,
    at,
    baddie,
    board_of,
    fight,
    foe,
    guard,
    hit,
    meet,
    roll,
    start,
)
from tests.viewing.person import Person
from tests.viewing.recaps import digest_of


def plain(markup):
    return unescape(re.sub("<[^>]+>", "", str(markup)))


def recap(match):
    board = board_of(match)
    told = [(entry, SCREEN.cue(board, entry)) for entry in board.log]
    return [plain(brief(board, entry, cue)) for entry, cue in told if cue.weight > QUIET]


def log(match, lang="en"):
    return plain(tell(board_of(match, lang=lang), SCREEN, 60).log)


def test_every_event_has_a_cue():
    keys = set(bodoge.catalog()[GAME].messages.texts) - {"log.conceded", "log.restarted"}
    assert set(cues.CUES) == {key.removeprefix("log.") for key in keys if key.startswith("log.")}


@pytest.mark.parametrize("players", [2, 4])
def test_a_baddie_does_what_its_arrow_said(players):
    checked = set()
    for seed in range(4):
        for match in positions(bodoge.new_match(GAME, players, seed=seed), "quick", seed):
            battle = match.decision.prompt == "resolve" and match.view(0)["battle"]
            if not battle or battle["turn"]["rolled"] or battle["meter"][-1] == battle["acting"]:
                continue
            intent, *_ = [*forecast.intents(Stage(board_of(match))), None]
            after = battle["meter"][battle["meter"].index(battle["acting"]) + 1]
            if intent is None or intent.baddie["key"] != after or intent.is_tied:
                continue
            twin, known = match.clone(), len(match.log(0))
            Person(twin, range(players), orders=["route"]).press("end")
            key, told = next(
                (entry["key"], entry["values"])
                for entry in [*twin.log(0, known), {"key": "defeated", "values": {}}]
                if entry["key"].startswith(("app", "stays", "shoots", "no_", "stunned", "defeated"))
                or entry["values"].get("at", "")[:1] == "g"
            )
            if "priority" in told:
                targets = told.get("targets") or [told["target"]]
                assert set(targets) <= {each["id"] for each in intent.targets}
                assert told.get("cell", intent.baddie["cell"]) == intent.stop
                checked.add(intent.deed)
            elif key.startswith(("no_", "stunned")):
                assert intent.deed in ("waits", "stunned")
    assert checked >= {"shoots", "stays", "steps"}


def test_a_terrified_baddie_goes_for_another():
    match = fight(foe(), party=[{"hp": 1}, {}], trick="give target terrify", dice=[0])
    assert forecast.intents(Stage(board_of(match)))[0].targets[0]["id"] == "ann"
    roll(match, "trick").play("rolled:1")
    assert forecast.intents(Stage(board_of(match)))[0].targets[0]["id"] == "bob"


@pytest.mark.parametrize("skills", ["", "thick skin 2", "hardy"])
@pytest.mark.parametrize(
    "trick", ["deal 2 to target", "deal 2 true to target", "deal 2 to adjacent foes"]
)
def test_the_preview_is_what_the_dice_then_do(skills, trick):
    target = foe(hp=9, skills=skills, now={"active": guard(1), "buff": 2})
    match = roll(fight(target, trick=trick, dice=[1, 2, 0]), "attack", "attack", "trick")
    foreseen = set()
    while match.decision.prompt == "resolve":
        foreseen.add(forecast.hp_after_roll(Stage(board_of(match))))
        match.play("rolled:1")
    assert foreseen == {(baddie(match)["hp"], baddie(match)["buff_hp"])}


def test_the_preview_shows_buff_hp_taking_the_damage():
    match = roll(fight(foe(hp=9, now={"buff": 3}), dice=[2]), "attack")
    page = plain(Person(match).page())
    assert "→9+1" in page
    assert "9+3→" not in page  # That would overflow its square.
    assert "Buff HP takes it, and falls to 1." in page


def test_the_odds_of_a_kill():
    """Three dice fall short of 3 in 64 of their 216 rolls."""
    assert "70%" in SCREEN.notes(board_of(fight(foe(hp=3), hero={"attack": 3})))["baddie:1"]


def test_a_baddie_that_walks_without_arriving_says_why():
    match = Person(fight(foe(11, form="melee"), party=[{"cell": 44}], order="b1 g0")).match
    assert plain(Stage(board_of(match)).why(baddie(match))) == "Moved to the nearest: ann."
    assert recap(match)[-1] == "foe1 closes in on ann, the nearest."


def test_a_turn_is_one_line_of_who_did_what_to_whom_and_why():
    match = roll(fight(foe(hp=9, attack=2), dice=[1, 2, 1, 1]), "attack", "attack")
    match.play("all")
    assert recap(match)[-2:] == ["ann hits foe1 for 3.", "foe1 hits ann for 2."]
    match = fight(foe(attack=2), party=[{}, {"hp": 3}], order="b1 g0 g1", dice=[1, 1])
    assert recap(match)[-1] == "foe1 hits bob (weakest) for 2."


@pytest.mark.parametrize("buff", [2, 5])
def test_a_blow_counts_the_buff_hp_that_it_took(buff):
    match = fight(foe(attack=2), party=[{"buff": buff}], order="b1 g0", dice=[2, 1])
    assert recap(match)[-1] == "foe1 hits ann for 3."


def test_an_innate_is_offered_and_told_as_one():
    innate = "at battle end: gain 1 counter | use in battle: heal self by 2"
    match = fight(foe(), hero={"innate": innate}, party=[{"hp": 1}])
    board = board_of(match)
    assert board.label(*board.options("use")) == "Use the innate"
    assert SCREEN.notes(board)["use:ann"] == "Use on your turn: Heal self by 2."
    assert board.words(board.row("ann").innate).startswith("After a battle")
    match.play("use:ann")
    assert "Innate: ann heals 2 (now 3)." in recap(match)


def test_a_knock_out_says_how_hard_the_blow_was():
    match = fight(foe(attack=2), party=[{}, {"hp": 3}], order="b1 g0 g1", dice=[2, 1])
    assert recap(match)[-1] == "foe1 hits for 3: bob is out!"


def test_a_signal_and_what_it_calls_are_one_line():
    match = fight(foe(skills="signal 1"), order="b1 g0")
    assert [line for line in recap(match) if "baddie" in line or "signal" in line] == [
        "foe1 calls in a 1 pt baddie."
    ]


def test_each_of_two_baddies_remembers_its_own_last_blow():
    match = fight(foe(11, attack=1), foe(21, attack=1), order="b1 b2 g0", dice=[2, BONES])
    stage = Stage(board_of(match))
    assert [stage.harm(each) for each in stage.baddies] == [{"ann": 2}, {"ann": 0}]


def test_swords_mark_the_cells_to_strike_from_with_dex_to_spare():
    match = fight(foe(11), party=[{"cell": 14}], hero={"dex": 3, "form": "melee"})
    swords = r'id="cell-(\d+)"[^>]*>\s*<span class="strike"'
    assert re.findall(swords, Person(match).page()) == ["12"]
    match.play("cell:12")
    assert not re.findall(swords, Person(match).page())


def test_every_splice_has_a_result_with_the_baddies_that_each_die_read():
    kinds = set()
    for match in positions(bodoge.new_match(GAME, 1, seed=1), "quick", 1):
        view = match.view(0)
        if view["phase"] == "recovery" and view["day"] > 1:
            *_, sheet = tell(board_of(match), SCREEN, 60).results.values()
            dice = [plain(die) for die in sheet.split("<li>")[1:]]
            for die, pair in zip(dice, NEIGHBOURS, strict=True):
                beside = filter(None, (view["lab"]["spliced"][slot] for slot in pair))
                assert all(board_of(match).name(card) in die for card in beside)
            is_battle = match.table.content.choices[view["choice"]].battle
            assert ("With no battle" in sheet) != is_battle
            kinds.add(is_battle)
    assert kinds == {True, False}


def test_the_lesson_shows_the_lab_while_it_speaks_of_the_splice():
    number = [step.key for step in LESSON.steps].index("splice")
    match = LESSON.at(number)
    sight = sight_of(match, 0, frozenset()).offering([])
    assert Stage(Board(bodoge.catalog()[GAME], match.pack, "en", sight)).scene == "lab"


def test_the_log_says_what_a_face_and_a_bones_skill_do():
    stinger = foe(hp=9, attack=1, skills="on 1 bones: poison 2")
    match = roll(fight(stinger, trick="deal 3 to target", dice=[2, BONES]), "trick")
    match.play("rolled:1")
    assert "face 3. Deal 3 damage to the target." in log(match)
    assert "sets off a skill. Poison 2" in log(match)


def test_lock_dice_are_logged_in_words():
    match = meet(start(effect="pick locks 1 1 1: succeed"), "walk", dice=["1f", "2l", "1t"])
    assert "フォース1、レバー2、トリップ1" in log(match, "ja")


def test_a_battle_has_a_result():
    match = roll(fight(foe(hp=2), dice=[2]), "attack")
    match.table.log("battle", "TMB-78", points=1)
    match.play("rolled:1")
    result, *_ = tell(board_of(match), SCREEN, 60).results.values()
    assert re.findall(r"<td>(\d+)</td>", result) == ["2", "1", "0"]
    assert "ann defeats foe1." in recap(match)


def test_a_battle_that_nobody_can_enter_says_so():
    match = meet(start(), "fight", party=[{"hp": 0}])
    assert "Lost unfought: everyone is at 0 HP." in recap(match)


def test_the_ending_tells_a_defeat_by_the_tyrant_from_a_lack_of_progress():
    def cause(progress):
        match = at(start(), "encounter", day=8, progress=progress, party=[{"hp": 0}])
        for _ in positions(match, "quick"):
            pass
        return SCREEN.ending(board_of(match)).cause

    assert cause(6).startswith("The tyrant won the battle on day 8")
    assert cause(0).startswith("By the end of day 7 the party had 0 of the 6")


def test_the_ending_adds_up():
    match = bodoge.new_match(GAME, 2, seed=1)
    for _ in positions(match, "quick", 1):
        pass
    ending, view = SCREEN.ending(board_of(match)), match.view(0)
    might = sum(view["tyrant"][stat] for stat in ("hp", "attack", "defence"))
    assert (len(ending.curve), ending.curve[-1], len(ending.moments)) == (view["day"], might, 3)
    marked = [moment.point for moment in ending.moments if moment.point is not None]
    assert len(set(marked)) == len(marked) > 0
    for player, gearloc in zip(ending.players, view["party"], strict=True):
        told = [entry["values"] for entry in match.log(0) if entry["key"].endswith("damage")]
        assert player.values[2] == sum(
            blow["lost"] for blow in told if blow["unit"] == gearloc["id"]
        )


def test_an_effect_is_told_with_the_baddie_that_gave_it():
    match = fight(foe(name="Spitter", skills="poison 2"), order="b1 g0")
    assert "Spitter gives ann Poison 2." in recap(match)
    assert "Gave ann Poison." in plain(Person(match).page())


def using(trick, *foes, dice=(), **how):
    match = roll(fight(*(foes or [foe()]), trick=trick, dice=[0, *dice], **how), "trick")
    match.play("rolled:1")
    return match


def attacking(target, *faces):
    match = roll(fight(target, dice=faces), *["attack"] * len(faces))
    match.play("all")
    return match


def suffering(*foes, **how):
    return fight(*foes, order=" ".join([*(f"b{n + 1}" for n in range(len(foes))), "g0"]), **how)


CAUSES = {
    "trick: ann heals 2 (now 3).": lambda: using("heal self by 2", party=[{"hp": 1}]),
    "trick: ann hits foe1 for 2.": lambda: using("deal 2 to target"),
    "ann's trick: foe1 gets Poison 2.": lambda: using("give target poison 2"),
    "ann's trick: foe1 moves to (2,1).": lambda: using("push target", foe(22), foe(12), foe(32)),
    "ann's trick: Active. Blocks 2 damage.": lambda: using("active; block 2"),
    "ann hits foe1 for 2. Def stopped 1.": lambda: attacking(foe(now={"active": guard(1)}), 2, 1),
    "foe1 blocks ann with Thick Skin.": lambda: attacking(foe(skills="thick skin 2"), 1, 1),
    "ann hits foe1 for 1. Hardy stopped 2.": lambda: attacking(foe(skills="hardy"), 2, 1),
    "Lashback: foe1 hits ann for 1.": lambda: attacking(foe(skills="lashback 1"), 1, 1),
    "walk: no Recovery today.": lambda: meet(start(effect="skip recovery"), "walk"),
    "walk: ann takes 1.": lambda: meet(start(effect="deal 1 to all gearlocs"), "walk"),
    "foe1 rolls Def 3.": lambda: suffering(foe(defence=2), dice=[2, 1]),
    "Recover: foe1 heals 1 (now 3).": lambda: suffering(foe(skills="recover 1", now={"hp": 2})),
    "Flight: foe1 gets Untargetable.": lambda: suffering(foe(skills="flight")),
    "foe1 steps up and hits ann for 2.": lambda: suffering(
        foe(21, form="melee", attack=1), dice=[2]
    ),
    "Mischief: ann loses 1 Active die.": lambda: suffering(
        foe(skills="mischief 1"), party=[{"active": guard(1)}]
    ),
    "On bones: foe1 gives ann Weaken 1.": lambda: suffering(
        foe(attack=1, skills="on 1 bones: weaken 1"), dice=[BONES]
    ),
    "foe1's bones: no effect.": lambda: suffering(
        foe(attack=1, skills="on 1 bones: mischief 1"), dice=[BONES]
    ),
}


@pytest.mark.parametrize("line", CAUSES)
def test_a_change_is_told_with_its_cause(line):
    assert line in recap(CAUSES[line]())


@pytest.mark.parametrize(
    ("day", "effect", "is_told"), [(2, "", True), (1, "", False), (1, "scout 1", True)]
)
def test_the_baddies_drawn_for_the_lab_are_named_where_they_matter(day, effect, is_told):
    match = meet(start(effect=effect), "walk", day=day)
    while not (drawn := logged(match, "to_lab")):
        match.play(match.decision.options[0].id)
    lines = [line for line in recap(match) if line.startswith("With no battle")]
    name = board_of(match).name(drawn[-1]["card"])
    assert [name in line for line in lines] == [True] * is_told


def test_counters_that_rise_blow_by_blow_are_told_once():
    hero = {"innate": "when damaged: gain 1 counter", "counter": "Fury"}
    match = suffering(foe(11, attack=1), foe(21, attack=1), hero=hero, dice=[1, 1])
    assert [line for line in recap(match) if "Innate" in line] == ["Innate: ann now has Fury 2."]


def test_the_digest_of_a_lost_battle_keeps_the_blows_that_lost_it():
    match = suffering(foe(11, attack=1), foe(21, attack=1), party=[{"hp": 3}], dice=[2, 1])
    board = board_of(match)
    gists = [SCREEN.gist(board, entry) for entry in board.log]
    deeds = [(gist.by, gist.key, gist.values["n"]) for gist in gists if gist and gist.key]
    assert deeds == [("foe1", "hits", 2), ("foe2", "knocked_out", 1)]


def with_twins(match):
    """An arranged battle has no word of their entering."""
    board = board_of(match)
    board.sight.events = [*[("enters", "TMB-84", None, {"card": "foe1"})] * 2, *board.sight.events]
    return board


def test_baddies_of_one_name_are_told_apart_by_their_lane_markers():
    board = with_twins(suffering(foe(22, attack=1), foe(24, {"id": "foe1"}), dice=[2, 1]))
    assert digest_of(board)[1:] == ["foe1 #1 hits ann for 2", "foe1 #2 hits ann for 1"]


@pytest.mark.parametrize(("hp", "deed"), [(9, "hits foe1 #2 for 1"), (1, "defeats foe1 #2")])
def test_so_are_victims(hp, deed):
    board = with_twins(hit(fight(foe(22), foe(24, {"id": "foe1", "hp": hp}), dice=[1]), 2))
    assert digest_of(board)[1:] == [f"ann {deed}"]
    lines = [brief(board, entry, SCREEN.cue(board, entry)).striptags() for entry in board.log]
    assert f"ann {deed}." in lines


@pytest.mark.parametrize(
    ("row", "note"),
    [("ketta", "Counters are Fury."), ("seethe", "Counters are Fury."), ("red-mist", "")],
)
def test_a_card_that_speaks_of_counters_gives_the_word_on_the_mat(row, note):
    assert Looks(board_of(LESSON.at(0))).counters_are(row) == note


def test_the_preview_owns_to_damage_that_it_cannot_count():
    match = roll(fight(foe(), trick="deal 1 to a foe", dice=[2, 0]), "attack", "trick")
    assert plain(SCREEN.detail(board_of(match))) == "foe1 will have 3 HP left, or less."

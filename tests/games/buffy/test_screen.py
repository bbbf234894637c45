"""What the page says and offers, short of a browser."""

import html
import json
import re

import pytest

import bodoge
from bodoge.engine import story
from bodoge.games.buffy import GAME
from bodoge.games.buffy.screen import SCREEN
from bodoge.games.buffy.screen.cues import CUES
from bodoge.games.buffy.screen.hand import cards_of
from bodoge.kit import BIG, QUIET
from bodoge.kit.testing import arrange, asked, pack_with, play, positions
from bodoge.ui.board import Board
from bodoge.ui.breaking import breakable
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.alone import render_alone
from bodoge.viewing.sights import sight_at_beat, sight_of
from tests.games.buffy.positions import fight_out, hand, position, reach
from tests.viewing.person import Person

BY_HAND = pack_with("buffy", actions=[{"id": "shortcut", "effect": "", "text": "Run."}])


def board_of(match, seat=0):
    return Board(match.game, match.pack, "en", sight_of(match, seat))


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", str(markup))).split())


def text_of(match, seat=0):
    return words(render_alone(match, seat, "en"))


def recap(match, seat):
    board = board_of(match, seat)
    cues = [SCREEN.cue(board, entry) for entry in board.log if entry["key"] != "revealed"]
    return [words(cue.says) for cue in cues if cue.weight > QUIET and cue.says]


def fight(hands=("", ""), **more):
    match = position("conflict", "mara@park", "crane@park", hands=hands, **more)
    return play(match, "fight:mara")


def exam(hands=("freshman",), **more):
    """Mara, with Smarts 1, faces her opponent's goal of 7."""
    match = position(
        "conflict", "mara@A1", "crane@B1", hands=hands, challenges=["", "exam-week@A1"], **more
    )
    return reach(play(match, "face:exam-week"), "battle")


# Only real decisions


def test_against_bots_nobody_is_asked_just_to_pass():
    match = position("prologue", hands=["pia"])
    assert asked(match) == (0, "prologue")
    person = Person(match)
    assert asked(match) == (0, "keep")
    person.press("keep")
    assert asked(match) == (0, "resource")


def test_the_order_tells_of_a_hand_so_it_is_off_among_people():
    (order,) = SCREEN.orders
    assert (order.standing, order.tells) == (True, True)


def test_with_manual_controls_the_order_stops_only_where_a_card_needs_them():
    match = position("refresh", "", "", hands=["shortcut pia"], pack=BY_HAND, manual=True)
    person = Person(match)
    assert asked(match) == (0, "movement")
    person.press("play:shortcut")
    person.press("done")
    assert asked(match) == (0, "movement")
    assert "by_hand" in [option.id for option in match.decision.options]
    person.press("pass")
    person.press("place:pia")
    person.press("space:A1")
    assert asked(match) == (0, "end")


def test_pass_is_the_one_button_and_the_others_are_in_its_menu():
    person = Person(position("movement", "mara@A1", "crane@B1"))
    classes = {each["data-option"]: each["class"] for each in person.controls("option")}
    assert "main" in classes["pass"]
    assert {classes[each] for each in ("until:step", "until:turn")} == {"lesser"}
    assert "auto:on" not in classes


def test_forecasts_count_the_bonuses_that_apply_only_in_the_conflict():
    def note(match, option):
        return words(SCREEN.notes(board_of(match, match.decision.seat))[option])

    teams = "mara@park+oak-stake", "roadie@park+stand-firm, knuckles@park+stand-firm"
    match = position("conflict", *teams)
    assert note(match, "fight:mara") == "Butt-Kicking 5 v 4~6"
    assert note(play(match, "fight:mara"), "who:1>roadie") == "Butt-Kicking 5 v 4"
    assert note(play(match, "who:1>roadie", "pass"), "double:knuckles") == "Butt-Kicking 5 v 5"
    match = position("conflict", "hank@A1+hunters-oath", challenges=["alley-brawl@A1"])
    assert note(match, "face:alley-brawl").endswith("3/7")


def test_the_recap_says_that_a_skill_fatigued_its_holder():
    match = play(position("resource", "mara@A1", hands=["brawling"]), "attach:brawling")
    assert recap(match, 1) == [
        f"A Mara Voss is fatigued to learn Brawling: {match.pack.text_of('brawling', 'en')}"
    ]


def test_cards_are_marked_and_discarded_by_one_answer():
    match = position("draw", "mara@A1", "crane@B1", hands=["pia pia hank uppercut"])
    person = Person(match)
    marks = [each for each in person.controls("pick") if "pia" in each["data-pick"]]
    person.press(person.controls("commit")[0], marks)
    assert hand(match) == ["freshman"] * 3 + ["hank", "uppercut"]
    assert person.answers.total() == 1


def test_a_space_offers_each_character_that_can_step_there():
    person = Person(position("movement", "mara@park hank@A1", "crane@B1"))
    plans = [json.loads(each["data-plan"]) for each in person.controls("plan")]
    assert {space for who, space in plans if who == "move:hank"} == {
        *("space:park", "space:A2", "space:B4")
    }
    assert words(person.page()).count("Mara VossArrives fatigued") == 4


# What will happen


@pytest.mark.parametrize(("attacker", "leader"), [("mara", 1), ("pia", 2)])
def test_the_verdict_names_whoever_is_winning_the_fight(attacker, leader):
    """BV-106"""
    match = play(position("conflict", f"{attacker}@park", "crane@park"), f"fight:{attacker}")
    assert f"As it stands, Player {leader} wins: 0 → 1 DP" in text_of(match, None)


@pytest.mark.parametrize(("points", "said"), [(0, ", with no DP to lose"), (4, ": 4 → 3 DP")])
def test_a_failure_is_said_to_cost_only_what_there_is_to_lose(points, said):
    assert f"Player 1 fails{said}" in text_of(exam(destiny=(points, 0)))


def test_each_answer_says_what_it_would_come_to():
    match = position("conflict", "mara@A1 owen@A1", "crane@A1", challenges=["exam-week@A1"])
    notes = SCREEN.notes(board_of(match))
    assert words(notes["fight:mara"]) == "Butt-Kicking 3 v 2"
    assert words(notes["face:exam-week"]) == "4/7"
    assert words(SCREEN.notes(board_of(exam(["cram"])))["stack:cram>smarts"]) == "4/7"


def test_a_joiner_is_read_as_it_stands_with_what_the_group_would_have():
    match = position("conflict", "mara@A1+tyre-iron hank@A1", challenges=["alley-brawl@A1"])
    play(match, "face:alley-brawl", "who:0>hank")
    assert words(SCREEN.notes(board_of(match))["who:0>mara"]) == "6/7"
    sum_of = "Butt-Kicking 4 = 3 (Mara Voss) +1 (Tyre Iron)"
    assert text_of(match).count(sum_of) == 2  # In the town, and in the row below.


@pytest.mark.parametrize(("points", "note"), [(0, "1/7"), (2, "1/7 · −1 DP if you fail")])
def test_a_challenge_out_of_reach_names_the_price_of_failing(points, note):
    match = position("conflict", "mara@A1", challenges=["exam-week@A1"], destiny=(points, 0))
    assert words(SCREEN.notes(board_of(match))["face:exam-week"]) == note


@pytest.mark.parametrize(
    ("seat", "totals", "talent"),
    [
        (0, {"smarts": (3, 4), "charm": (2, 5)}, "charm"),
        (0, {"smarts": (13, 7), "charm": (7, 6)}, "charm"),
        (1, {"smarts": (10, 8), "charm": (6, 6)}, "charm"),
        (1, {"smarts": (2, 4), "charm": (5, 5)}, "smarts"),
    ],
)
def test_a_card_shows_the_stack_that_does_most_for_the_result(seat, totals, talent):
    match = position("conflict", "mara@A1", hands=["moped"] * 2, challenges=["parents-evening@A1"])
    reach(play(match, "face:parents-evening"), "battle")
    board = board_of(play(match, *["pass"] * seat), seat)
    clash = SCREEN.present(board)["clash"]._replace(totals=totals)
    assert cards_of(board, clash)[0].best.id == f"stack:moped>{talent}"


@pytest.mark.parametrize(
    ("held", "said"), [(5, "Mark them, then draw up to 5."), (7, "At least 2:")]
)
def test_the_draw_step_says_how_many_cards_must_go(held, said):
    assert SCREEN.detail(board_of(position("draw", hands=["pia " * held]))).startswith(said)


def test_a_main_character_is_read_with_its_essence():
    match = position("movement", "mara@A1 hank@A1")
    essence = f"Essence {match.pack.text_of('mara-essence', 'en')}"
    assert text_of(match).count(essence) == 1


@pytest.mark.parametrize(
    ("step", "option", "marked"), [("movement", "move:mara", 0), ("resource", "place:pia", 1)]
)
def test_a_card_in_hand_is_marked_only_if_the_question_is_about_it(step, option, marked):
    match = play(position(step, "mara@A1", hands=["mara pia"]), option)
    assert render_alone(match, 0, "en").count('is-character asked"') == marked


def test_a_location_s_skyline_goes_by_its_icon():
    match = position("movement", locations="library@A1 chapel@A2 cannery@A3")
    drawn = {space.id: space.skyline for space in SCREEN.present(board_of(match))["spaces"]}
    assert [drawn[f"A{n}"] for n in (1, 2, 3, 4)] == ["hall", "church", "works", "lamp"]


def test_only_a_main_character_is_said_to_start_in_its_space():
    match = bodoge.new_match("buffy", seed=1)
    assert "Your main character starts here" in text_of(match)
    reach(match, "location").play(match.decision.options[0])
    placed = play(position("resource", "mara@A1", "crane@B1", hands=["pia"]), "place:pia")
    for each in (match, placed):
        assert asked(each) == (0, "home")
        assert "Your main character starts here" not in text_of(each)


@pytest.mark.parametrize(("cards", "is_asked"), [("cram cram", True), ("cram outwit", False)])
def test_a_pass_is_questioned_only_if_the_hand_could_turn_the_battle(cards, is_asked):
    assert ("pass" in SCREEN.losses(board_of(exam([cards])))) == is_asked


@pytest.mark.parametrize(
    ("held", "team", "is_asked"),
    [(5, "mara@A1", True), (4, "mara@A1", False), (5, "mara@A1 hank@park", False)],
)
def test_a_pass_is_questioned_if_it_gives_the_park_its_sixth_turn(held, team, is_asked):
    match = position("movement", team, "crane@park")
    board = board_of(match)
    board.view["players"][1]["park"] = held
    losses = SCREEN.losses(board)
    for option in ("pass", "until:step", "until:turn"):
        assert ("Player 2 wins when this turn ends" in losses.get(option, "")) == is_asked


def test_a_follow_up_says_what_it_does_to_its_piece():
    moving = play(position("movement", "mara@A1", "crane@B1"), "move:mara")
    assert board_of(moving).label("space:park") == "Move to the Park"
    match = position("resource", "mara@A1 hank@A1", "crane@B1", hands=["tyre-iron"])
    giving = play(match, "attach:tyre-iron")
    assert board_of(giving).label("who:0>mara") == "Give it to Mara Voss (Player 1)"


@pytest.mark.parametrize("stage", ["battle", "discard"])
def test_a_fight_names_the_card_that_raised_a_fighter(stage):
    match = reach(play(reach(fight(["flying-kick"]), "battle"), "play:flying-kick"), stage)
    rungs = re.findall(r'<li class="deciding">.*?</li>', render_alone(match, 1, "en"), re.DOTALL)
    assert {words(rung)[-14:] for rung in rungs} == {"3Flying Kick+3"}


def test_a_fighters_own_number_stays_however_many_cards_add_to_it():
    match = position(
        "conflict", "mara@park+tyre-iron+black-belt", "crane@park", hands=["flying-kick", "pia"]
    )
    play(reach(play(match, "fight:mara"), "battle"), "play:flying-kick")
    page = render_alone(match, 1, "en")
    (rung,) = re.findall(r'<li class="deciding">.*?</li>', page, re.DOTALL)
    assert words(rung).endswith(" 3+3Flying Kick+3")
    assert "Tyre Iron +1\nBlack Belt +2" in rung
    assert f"Attacker · hand {len(hand(match, 0))}" in words(page)


def test_a_piece_in_a_gold_space_offers_that_space():
    match = position("resource", "mara@A1", "crane@B1", hands=["hank"], challenges=["exam-week@A1"])
    board = board_of(play(match, "place:hank"))
    render_table(environment(), "table.html", board)
    offering = {key for key, lift in board.lifts.items() if "Place Deputy Hank in" in lift[0]}
    assert offering - {f"space-A{n}" for n in "1234"} == {"who-0-mara", "quest-exam-week"}


def test_a_challenge_that_had_one_space_to_go_to_is_told_to_its_owner():
    match = position("end", "mara@A1", "crane@B1", upcoming=["hold-the-line"])
    told = "A Sets the challenge Hold the Line in the Park: Place in the Park."
    assert told in recap(reach(match, "keep"), 0)


def test_a_hold_on_the_park_is_told_though_it_ends_a_rivals():
    match = position("end", "mara@park", "crane@B1")
    with arrange(match) as state:
        state.players[1].park = 1
    assert recap(reach(match, "keep"), 0)[:2] == [
        "A Alone in the Park: 1 of 6 turns to win",
        "B No longer holds the Park alone: back to 0",
    ]


def test_a_higher_level_is_marked_in_the_hand():
    page = render_alone(position("resource", hands=["mara mara-2"]), 0, "en")
    assert re.findall(r'class="edge[^>]*>(Lv\d)', page) == ["Lv2"]


def test_a_long_name_in_the_hand_breaks_at_a_syllable():
    page = render_alone(position("resource", hands=["groundbreaking complication"]), 0, "en")
    names = re.findall(r'<b class="called">(.*?)</b>', page)
    assert {words(name) for name in names} == {"Ground\xadbreaking", "Compli\xadcation"}


@pytest.mark.parametrize(
    "name",
    ["チーム/ワーク", "アッパー/カット", "トラン/シーバー", "ハンク/保安官補", "銀のロケット"],
)
def test_a_japanese_name_leaves_no_lone_letter_on_its_second_line(name):
    assert words(str(breakable(name.replace("/", ""))).replace("<wbr>", "/")) == name


# The story


def test_a_rival_is_told_what_a_card_does_and_to_whom():
    match = position("movement", "owen@A1", "crane@B1", hands=["roadblock"])
    play(match, "play:roadblock")
    aimed = "A Roadblock targets Alderman Crane"
    text = match.pack.text_of("roadblock", "en")
    assert recap(match, 1) == [f"A Plays Roadblock: {text}", aimed]
    assert recap(match, 0) == ["A Plays Roadblock", aimed]


def test_a_rival_is_told_what_a_trigger_did_if_no_line_shows_it():
    match = position("resource", "crane@A1", "owen@B1", hands=["sharp"])
    play(match, "place:sharp", "space:A1")
    text = match.pack.text_of("sharp", "en")
    assert recap(match, 1)[-1] == f"A Mister Sharp takes effect: {text}"


def test_what_a_rival_s_card_does_to_the_viewer_is_told():
    match = position("refresh", "wren@A1", "crane@B1 gnaw@B1", hands=["sleepless"])
    assert "B Gnaw fatigued" in recap(play(match, "play:sleepless"), 1)


def test_a_trigger_is_told_by_what_it_did():
    effect = "when this enters play: fatigue each opposing character"
    pack = pack_with("buffy", characters=[{"id": "pia", "effect": effect}])
    teams = "mara@A1", "crane@B1 gnaw@B1 granite@B2"
    match = play(position("resource", *teams, hands=["pia"], pack=pack), "place:pia", "space:A1")
    assert recap(match, 1)[1:] == ["Pia: B Alderman Crane, Gnaw and 1 more fatigued"]


@pytest.mark.parametrize(
    ("space", "lines"),
    [
        ("A1", ["A Mara Voss → Gymnasium +1 (Gymnasium)"]),
        ("A2", ["A Mara Voss → A2"]),
        ("B2", ["A Mara Voss → B2", "A Entering a rival's home fatigues Mara Voss"]),
    ],
)
def test_a_move_names_whatever_changes_the_mover_s_number(space, lines):
    match = position("movement", "mara@park", "crane@B1", locations="gym@A1")
    assert recap(play(match, "move:mara", f"space:{space}"), 1) == lines


def test_a_defender_s_stack_is_said_to_raise_the_goal():
    match = play(exam(["cram", "outwit"]), "pass", "stack:outwit>smarts")
    assert recap(match, 0)[-2:] == [
        "A You draw 5 for the conflict",
        "B Stacks Outwit: Smarts goal +2",
    ]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_challenge_that_finds_no_space_says_where_it_had_to_go(seat):
    match = position("prologue", challenges=["exam-week@park"], upcoming=["wake-the-sleeper"])
    assert recap(match, seat) == [
        "A Has no free space for the challenge Wake the Sleeper: Place in the Park."
    ]


def test_a_digest_keeps_the_text_of_a_card_played_until_its_conflict_is_over():
    def gist(match):
        board = board_of(match, 1)
        return SCREEN.gist(board, next(each for each in board.log if each["key"] == "played"))

    match = play(reach(fight(["flying-kick"]), "battle"), "play:flying-kick")
    assert gist(match) is None
    assert gist(fight_out(match)) is not None


def test_a_digest_quotes_a_trigger_whose_effect_does_not_show():
    match = play(position("resource", "mara@A1", hands=["sharp"]), "place:sharp", "space:A1")
    board = board_of(match, 1)
    (entry,) = (each for each in board.log if each["key"] == "triggered")
    assert SCREEN.gist(board, entry) is None
    assert match.pack.text_of("sharp", "en") in words(SCREEN.cue(board, entry).says)


def test_a_lost_point_names_its_cause():
    assert "A −1 DP for failing" in recap(fight_out(exam(destiny=(3, 0))), 1)
    assert "B −1 DP for a dead main character" in recap(fight_out(fight(destiny=(0, 3))), 1)


def test_every_event_has_a_cue():
    logged = {key.removeprefix("log.") for key in GAME.messages.texts if key.startswith("log.")}
    assert logged - CUES.keys() == SCREEN.headings


def test_a_failed_challenge_tells_what_was_missed_and_can_be_reopened():
    match = fight_out(exam())
    assert recap(match, 1) == ["A Fails Exam Week by 6", "A The challenge fatigues Mara Voss"]
    page = render_alone(match, 0, "en")
    assert "Smarts only 1 of 7." in words(page)
    assert re.search(r'id="result-\d+".*goal missed.*6 short', page, re.DOTALL)


def test_a_fight_is_told_with_its_dead_and_is_a_banner_for_those_in_it():
    match = fight_out(fight())
    assert recap(match, 1) == [
        "A Mara Voss beats Alderman Crane 3:2, +1 DP",
        "B Alderman Crane dies, but can respawn",
        "A Attacking fatigues Mara Voss",
    ]
    assert "B Alderman Crane dies" in recap(match, 0)
    assert "Butt-Kicking decided it." in text_of(match)
    for seat, tone in ((0, "good"), (1, "bad")):
        board = board_of(match, seat)
        cues = [SCREEN.cue(board, entry) for entry in board.log]
        assert [cue.tone for cue in cues if cue.weight == BIG] == [tone]


def test_a_result_shows_the_fallen_and_the_totals_as_they_were_compared():
    match = reach(fight(["pia", "pia"]), "excess")
    clash = SCREEN.present(board_of(match))["clash"]
    assert match.view(0)["characters"][0]["talents"]["butt-kicking"] == 2
    assert (clash.totals, clash.defenders) == ({"butt-kicking": [3, 2]}, ["crane"])


def test_a_defeated_challenge_keeps_the_badge_of_its_owner():
    match = position("conflict", "mara-3@A1 hank@A1", "crane@B1", challenges=["alley-brawl@A1"])
    play(match, "face:alley-brawl", "who:0>mara", "who:0>hank")
    clash = SCREEN.present(board_of(reach(match, "excess")))["clash"]
    assert (clash.result, clash.owner, clash.defender) == ("attacker", 0, 1)


def test_moves_to_one_space_are_one_line():
    match = position("movement", "mara@A1 hank@A1", "crane@B1")
    play(match, "move:mara", "space:park", "pass", "move:hank", "space:park")
    assert recap(match, 1) == ["A Mara Voss, Deputy Hank → the Park"]


def test_the_end_of_a_fight_is_a_beat_with_both_fighters_still_standing():
    match, beats = reach(fight(["pia"]), "battle"), []
    while not beats and match.view(0)["conflict"]:
        beats = story.play(match, "pass", SCREEN.beats)
    (beat,) = beats
    view = match.game.rules.view(beat.table(match), 0)
    assert (view["conflict"]["attackers"], view["conflict"]["defenders"]) == (["mara"], ["crane"])
    board = Board(match.game, match.pack, "en", sight_at_beat(match, sight_of(match, 0), beat))
    assert "Player 1 won the fight: +1 DP" in render_table(environment(), "table.html", board)


def test_the_ending_names_the_deed_that_won():
    ending = SCREEN.ending(board_of(fight_out(fight(destiny=(9, 3)))))
    assert ending.cause == "Mara Voss won the fight that took Player 1 to 10 Destiny Points."
    assert [player.values for player in ending.players] == [[10, 1, 0, 0], [2, 0, 0, 0]]
    (moment,) = ending.moments
    assert moment.good and moment.title == "Mara Voss beats Alderman Crane, 3 to 2"


@pytest.mark.parametrize(
    ("team", "held", "is_decisive"),
    [("pia@park", 5, True), ("pia@park", 4, False), ("pia@park, hank@park", 5, False)],
)
def test_a_fight_that_would_give_up_the_park_for_good_says_so(team, held, is_decisive):
    match = position("conflict", team, "crane@park", hands=["uppercut, flying-kick, uppercut"])
    with arrange(match) as state:
        state.players[1].park = held
    reach(play(match, "fight:pia"), "battle")
    assert ("Player 2 wins the game by the Park" in text_of(match)) == is_decisive
    assert ("wins the game" in SCREEN.losses(board_of(match))["pass"]) == is_decisive


@pytest.mark.parametrize("players", [2, 3])
def test_the_page_is_drawn_after_a_concession_at_every_kind_of_prompt(players):
    match, seen = bodoge.new_match("buffy", players, seed=1), set()
    for _ in positions(match, "quick", 1):
        seat, prompt = asked(match)
        if prompt not in seen:
            seen.add(prompt)
            after = match.clone()
            after.concede(seat)
            for viewer in (seat, (seat + 1) % players):
                assert 'class="town' in render_alone(after, viewer, "en")
    assert {"battle", "group", "move", "home"} <= seen


def test_rivals_share_no_marks_and_no_prompts():
    assert not SCREEN.may_mark(board_of(position("end")), "plan", "park")
    assert not SCREEN.open_prompts


def test_two_copies_of_an_item_share_one_named_bonus():
    match = position("conflict", "mara@park+tyre-iron+tyre-iron", "crane@park")
    assert re.search(r"Tyre Iron ?\+2", text_of(play(match, "fight:mara")))

"""What the table tells of a run, and what it answers or asks for a player."""

import re
from collections import Counter

import pytest
from markupsafe import Markup

import bodoge
from bodoge.games.dead_cells.lesson import LESSON
from bodoge.games.dead_cells.screen import SCREEN
from bodoge.games.dead_cells.screen.cues import CUES
from bodoge.games.dead_cells.screen.glyphs import glyphs_of
from bodoge.kit import BIG, QUIET
from bodoge.kit.testing import arrange, finish, logged, play
from bodoge.ui.telling import brief, tell
from bodoge.viewing.alone import render_alone
from bodoge.viewing.orders import answer_by
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    DI,
    GAME,
    board_of,
    fight,
    foe,
    row,
    standing,
    tile,
)
from tests.viewing.person import Person
from tests.viewing.recaps import digest_of

BITE = "round 1: deal 1 to a character"
TIMID = "round 2: if you have no damage: deal 2 to first player"


def told(match):
    board = board_of(match, match.decision.seat if match.decision else 0)
    cues = [(entry, SCREEN.cue(board, entry)) for entry in board.log]
    return {brief(board, e, cue).striptags(): cue for e, cue in cues if cue.weight > QUIET}


def test_every_event_has_a_cue():
    texts = bodoge.catalog()[GAME].messages.texts
    shared = bodoge.language.messages().texts
    assert {key[4:] for key in texts if key.startswith("log.") and key not in shared} == set(CUES)


def test_a_blow_goes_from_its_cause_to_its_target_and_a_fatal_one_is_one_line():
    lines = told(fight("round 1: deal 1 to R2; deal 1 to R1", R1=foe(1), R2=foe(5, BITE)))
    assert list(lines)[-2:] == ["Geode hits R2 for 1.", "Geode kills R1."]
    cue = lines["Geode hits R2 for 1."]
    assert (cue.source, cue.target, cue.number, cue.tone) == (
        "hero-geode",
        "space-R2",
        "−1",
        "good",
    )


@pytest.mark.parametrize(("line", "is_unmet"), [("round 1: deal 1 to R1", True), ("", False)])
def test_an_attack_whose_condition_fails_is_told(line, is_unmet):
    lines = told(fight(line, R1=foe(9, TIMID)))
    assert any(said.startswith("R1 holds back, its condition") for said in lines) == is_unmet


def test_a_death_by_an_enemys_answer_says_so_and_later_misses_go_untold():
    wasp = foe(9, "on damaged: deal 9 to it")
    lines = told(fight("round 1: deal 1 to R1", "round 2: deal 1 to L", R1=wasp))
    assert "R1's ability kills Geode." in lines
    assert not any("nobody in range" in said for said in lines)


def test_a_blow_that_does_nothing_says_why():
    lines = told(fight("round 1: deal 1 to R1", R1=foe(5, "always: -1 damage taken")))
    assert "R1's ability stops the damage." in lines


@pytest.mark.parametrize(
    ("line", "enemy", "said"),
    [
        ("round 1: deal 3 to R2", "on death: gain 2 teeth", "R2 gives gold teeth ×2."),
        ("round 1: deal 1 to R2", "on damaged: deal 1 to it", "R2's ability hits Geode for 1."),
        ("round 1: deal 1 to R1", "round 1: heal 1 on all enemies", "R2 heals R1 by 1."),
        ("round 1: deal 3 to R1", "", "R2 closes the gap, to R1."),
    ],
)
def test_a_change_in_a_fight_names_its_cause(line, enemy, said):
    assert said in told(fight(line, R1=foe(3), R2=foe(3, enemy)))


def marked(state):
    state.fight.spaces[1].tokens = {"mark": 1}


def ailing(state):
    state.heroes[0].damage, state.bag.tokens = 2, {"potion": 1}


def with_a_pet():
    match = fight(gear={"pet": {"effect": "on death: gain 1 tooth", "health": 1}}, R1=foe(9, BITE))
    return play(match, f"companion:{ANN}>pet")


def with_spikes(effect):
    gear = {"spikes": f"on block: {effect}"}
    return fight("round 1: block", gear=gear, R1=foe(2))


def through_a_toll():
    def before(state):
        state.heroes[0].hand[0].face = "toll"

    card = row("toll", "", owner=DI, symbols="tactics")
    way = {"id": "spot-gate", "hand_check": "tactics"}
    return play(standing(before=before, cards=[card], corridors=[way]), "move:gate", "discard:toll")


CAUSES = {
    "Geode hits R1 for 2. Mark added 1.": lambda: fight(
        "round 1: deal 1 to R1", before=marked, R1=foe(9)
    ),
    "Geode's spikes hits R1 for 1.": lambda: with_spikes("deal 1 to R1"),
    "Geode's spikes kills R1.": lambda: with_spikes("deal 2 to R1"),
    "Geode's spikes puts Mark on R1.": lambda: with_spikes("inflict mark on R1"),
    "R1 hits pet for 1.": with_a_pet,
    "pet dies.": with_a_pet,
    "R1 gains shield ×3.": lambda: fight(R1=foe(9, "round 1: block; block; block")),
}


@pytest.mark.parametrize("line", CAUSES)
def test_what_no_line_on_the_board_shows_is_named(line):
    assert line in told(CAUSES[line]())


DEEDS = {
    "R1 hits Geode for 1": lambda: fight(R1=foe(9, "round 4: deal 1 to first player")),
    "Geode hits R1 for 1": lambda: fight("round 1: deal 1 to R1", R1=foe(9)),
    "R1 hits pet for 1": with_a_pet,
    "Geode burns R1 to death": lambda: fight(
        "round 1: inflict burning on R1; inflict burning on R1", R1=foe(9)
    ),
    "R1 blocked by Geode": lambda: fight(
        "round 1: block", R1=foe(9, "round 1: deal 1 to first player"), R2=foe(9, BITE)
    ),
    "Geode stopped by the ability of R1": lambda: fight(
        "round 1: deal 1 to R1", R1=foe(9, "always: -1 damage taken")
    ),
    "Geode has nobody in range": lambda: fight("round 1: deal 1 to L", R1=foe(9)),
    "Geode potion, heals 2": lambda: play(
        fight("round 1: loot", before=ailing, R1=foe(9)), f"potion:{ANN}"
    ),
    "Bramble is First Player (tile)": lambda: tile("gain 1 potion", change_first=True),
    "Geode has no Tactics card": lambda: tile(
        "hand check tactics: gain 1 tooth; else: deal 1 to first player"
    ),
    "Geode learns “Skill: Block.”": lambda: play(
        tile("gain 1 tactics scroll"), f"scroll:{ANN}>tactics"
    ),
    "Geode discards at a corridor": through_a_toll,
    "R1 no attack (condition unmet)": lambda: fight("round 1: deal 1 to R1", R1=foe(9, TIMID)),
    "Geode hits R2 for 1 with nails": lambda: fight(
        gear={"nails": "on enemy reaching R1: deal 1 to it"},
        R2=foe(9, "round 4: deal 1 to a character"),
    ),
    "R2 heals R1 by 1": lambda: fight(
        "round 1: deal 1 to R1",
        R1=foe(9, "round 4: deal 1 to a character"),
        R2=foe(9, "round 2: heal 1 on R1"),
    ),
    "From the fallen gold teeth +1": lambda: fight(
        "round 1: deal 1 to R1",
        R1=foe(1, "on death: gain 1 tooth"),
        R2=foe(9, "round 4: deal 1 to a character"),
    ),
}


def test_every_scroll_of_a_digest_says_what_it_taught():
    match = play(tile("gain 2 tactics scrolls"), f"scroll:{ANN}>tactics", f"scroll:{ANN}>tactics")
    assert " ".join(digest_of(board_of(match))).count("learns “") == 2


def test_a_reaction_that_misses_is_not_laid_to_whoever_is_acting():
    lines = told(fight("round 1: deal 1 to R1", R1=foe(9, "on damaged: deal 1 to L")))
    assert "R1's ability has nobody in range." in lines
    assert "Geode has nobody in range." not in lines


def test_the_branches_of_a_door_are_numbered_where_one_has_several_clauses():
    board = board_of(tile("gain 1 potion"))
    effects = [board.row(door).effect for door in ("prison-door-1", "library-door-3")]
    assert [" ".join(board.words(effect).split()) for effect in effects] == [
        "Choose one: (1) Survival hand check: gain 1 Survival scroll, then gain 1 gold tooth; "
        "or (2) gain 2 gold teeth.",
        "Either light 2 lanterns, or gain 1 potion.",
    ]


@pytest.mark.parametrize("deed", DEEDS)
def test_the_digest_keeps_what_the_board_no_longer_explains(deed):
    board = board_of(DEEDS[deed]())
    gists = [gist for entry in board.log if (gist := SCREEN.gist(board, entry)) and gist.key]
    assert deed in [f"{by} {board.plain(f'gist.{key}', **values)}" for by, key, values in gists]


@pytest.mark.parametrize("is_over", [True, False])
def test_enemies_of_one_name_are_told_apart_by_their_spaces(is_over):
    def alike(state):
        state.fight.spaces[2].id = "r1"

    sting = foe(2, "round 2: deal 1 to first player")
    board = board_of(
        fight("round 1: deal 1 to R2; deal 2 to R1", before=alike, R1=sting, R2=foe(2))
    )
    entered = [("entered", "DC-42", None, {"card": "r1", "space": at}) for at in ("R1", "R2")]
    events = (each for each in board.sight.events if is_over or each[0] != "fight_over")
    board.sight.events = [*entered, *events]
    assert digest_of(board) == [
        "Geode hits R1 R2→R1 for 1 kills R1 R1",
        "R1 R2→R1 hits Geode for 1",
    ]
    (slid,) = (entry for entry in board.log if entry["key"] == "moved")
    assert brief(board, slid, SCREEN.cue(board, slid)).striptags() == "R1 R2 closes the gap, to R1."


def test_the_digest_keeps_what_follows_a_fight_apart_from_it():
    lines = told(fight("round 1: deal 1 to R1", R1=foe(1)))
    assert [line for line, cue in lines.items() if cue.divides] == ["Fight won. ±0"]


@pytest.mark.parametrize(
    ("terrain", "signs"), [("hole", ["4R1"]), ("", ["2R1"]), (None, ["4R1?", "2R1?"])]
)
def test_equipment_shows_the_blow_that_the_terrain_gives(terrain, signs):
    board = board_of(standing())
    glyphs = glyphs_of(board, board.row("hobnail-boot").effect.abilities, terrain)
    assert [glyph.number + glyph.reach for glyph in glyphs] == signs


def test_a_loot_action_with_no_loot_says_why_it_asks():
    match = fight("round 1: loot", before=ailing, R1=foe(9))
    assert "potion" in SCREEN.detail(board_of(match))


def test_a_tile_is_named_as_the_cause_of_its_harm_and_of_its_question():
    assert "Teleporter deals 1 to Geode." in told(tile("deal 1 to first player"))
    assert SCREEN.detail(board_of(tile("deal 1 to a character"))) == "From: Teleporter."


def test_a_corridor_that_asks_is_shown_in_place_of_the_tile_behind():
    way = {"id": "spot-gate", "effect": "deal 1 to a character"}
    match = play(standing(corridors=[way]), "move:gate")
    assert "Corridor Deal 1" in re.sub(r"(<[^>]*>|\s)+", " ", render_alone(match, 0, "en"))


def test_a_fight_leaves_one_banner_and_a_result_round_by_round():
    match = LESSON.at(len(LESSON.steps))
    assert [line for line, cue in told(match).items() if cue.weight == BIG] == [
        "Fight won. ±0 +2 +1",
        "Treasure visited. +1",
    ]
    result, _ = tell(board_of(match), SCREEN, 60).results.values()
    rounds = [Markup(part).striptags() for part in re.split('<div class="retold">', result)]
    assert "Cellblock Rat, Chain Dragger" in rounds[0]
    assert "Bramble kills Cellblock Rat." in rounds[2]
    assert rounds[4].startswith("III")
    assert "Poison kills Chain Dragger." in rounds[4]


def test_a_tile_that_was_left_opens_its_text_and_what_came_of_it():
    _, result = tell(board_of(LESSON.at(len(LESSON.steps))), SCREEN, 60).results.values()
    assert result.striptags().startswith("Treasure Gain 1 equipment.")
    assert result.striptags().endswith("Lamplighter equips Rapier.")


def test_a_scroll_is_told_by_the_step_that_it_unlocks():
    match = finish(bodoge.new_match(GAME, 3, seed=2), "quick", 2)
    board = board_of(match)
    scrolls = [entry for entry in board.log if entry["key"] == "advanced"]
    levels = Counter()
    for entry in scrolls:
        who, colour = track = entry["values"]["who"], entry["values"]["colour"]
        step = getattr(board.row(who), colour).abilities[levels[track]]
        assert board.pack.wording("en").ability(step) in SCREEN.cue(board, entry).says.unescape()
        levels[track] += 1
    assert max(levels.values()) > 1


def test_a_fight_says_how_many_it_left_standing():
    assert "Time is up: 1 enemy left. ±0" in told(fight(R1=foe(9)))


def test_a_forecast_gives_no_card_the_kill_of_an_enemy_that_destroys_itself():
    bomb = foe(9, "round 2: deal 1 to all characters; self-destruct")
    match = fight("round 1: deal 1 to R1", R1=foe(1), R2=bomb, lay=False)
    previews = SCREEN.present(board_of(match))["grid"].previews.values()
    assert {space for each in previews for space in each.killed} == {"R1"}


def test_a_round_in_which_equipment_acts_is_marked():
    grid = SCREEN.present(board_of(LESSON.at(len(LESSON.steps))))["grid"]
    assert grid.geared == [{3}, set(), set()]


def test_the_ending_names_the_death_and_counts_each_character_s_deeds():
    match = fight("round 1: deal 2 to R2", R1=foe(9, "round 2: deal 3 to first player"), R2=foe(2))
    ending = SCREEN.ending(board_of(match))
    assert ending.cause == "Yard: R1 kills Geode."
    assert [player.values for player in ending.players[:2]] == [[2, 1, 0, 0, 3], [0] * 5]
    assert ending.curve == [3]
    (fatal,) = (moment for moment in ending.moments if moment.good is False)
    keys = [entry["key"] for entry in board_of(match).log]
    assert (fatal.title, fatal.entry <= keys.index("played")) == ("R1 kills Geode.", True)


def test_a_blank_from_the_well_is_no_gain():
    board = board_of(finish(bodoge.new_match(GAME, 2, seed=1)))
    useful = next(card for card in board.content.upgrades if board.text(card))
    events = [event for event in board.sight.events if event[0] != "opened"]
    drawn = [{"deck": "well", "card": card} for card in (useful, "only-an-echo")]
    board.sight.events = [*events, *(("opened", "DC-141", None, values) for values in drawn)]
    ending = SCREEN.ending(board)
    assert (useful in ending.gained, "only-an-echo" in ending.gained) == (True, False)
    assert ending.next.startswith("Blanks among the cards that you bought: 1. ")


def test_a_whole_run_has_three_moments_in_order():
    match = finish(bodoge.new_match(GAME, 1, seed=2), "quick", 2)
    entries = [moment.entry for moment in SCREEN.ending(board_of(match, lang="ja")).moments]
    assert len(set(entries)) == 3
    assert entries == sorted(entries)


def shielded(state):
    state.heroes[1].tokens = {"shield": 1}


def test_a_shield_takes_a_hit_unasked_unless_it_may_be_needed_later():
    def answer(line):
        return answer_by(fight(before=shielded, L=foe(9, line)), ["harmless"], frozenset())

    assert answer(BITE) == f"hero:{BEN}"
    assert answer(BITE + " | round 2: deal 1 to all characters") is None


def test_the_healthiest_takes_a_hit_only_if_they_survive_it():
    def answer(n):
        match = fight(
            before=lambda state: setattr(state.heroes[0], "damage", 1),
            L=foe(9, f"round 1: deal {n} to a character"),
        )
        return answer_by(match, ["healthiest"], frozenset())

    assert (answer(1), answer(3)) == (f"hero:{BEN}", None)


def test_a_fatal_hit_is_asked_about_when_another_could_take_it():
    match = fight(before=lambda state: setattr(state.heroes[0], "damage", 2), L=foe(9, BITE))
    assert list(SCREEN.losses(board_of(match))) == [f"hero:{ANN}"]
    assert not SCREEN.losses(board_of(fight(L=foe(9, "round 1: deal 3 to a character"))))


def test_ending_the_run_asks_about_unspent_cells():
    match = standing(before=lambda state: state.bag.tokens.update(cell=3))
    with arrange(match) as state:
        state.phase = "ending"
    (end,) = (c for c in Person(match).controls("option") if c["data-option"] == "pass")
    assert end["data-loss"] == "End the run and lose 3 unspent cells?"


def test_the_passer_changes_two_cards_with_one_answer():
    match = play(fight(players=4, R1=foe(), lay=False), "hero:weathervane")
    person = Person(match, [3])
    person.press(person.controls("commit")[0], person.controls("pick")[:2])
    assert [each["who"] for each in logged(match, "discarded")].count("weathervane") == 2
    assert person.answers == {"redraw": 1}


def weights(match):
    return {line: cue.weight for line, cue in told(match).items()}


def test_a_kill_outranks_the_blows_that_led_to_it():
    line = "round 1: deal 1 to R1; deal 1 to R1; deal 1 to R2"
    found = weights(fight(line, R1=foe(2), R2=foe(5, BITE)))
    assert found["Geode hits R1 for 1."] < found["Geode kills R1."] == found["Geode hits R2 for 1."]


@pytest.mark.parametrize(
    ("prize", "said"),
    [
        ("gain 1 potion; gain 2 teeth", "Failed a check for potions, gold teeth."),
        ("heal 1 on a character", "Check failed."),
    ],
)
def test_a_failed_check_says_what_it_was_for(prize, said):
    assert f"Teleporter visited. {said}" in told(tile(f"hand check tactics: {prize}"))


def test_a_tile_s_line_stands_for_its_gains_and_a_new_first_player_is_told():
    found = weights(tile("gain 1 potion", change_first=True))
    assert (
        found["Teleporter gives potions ×1."] < found["The tile makes Bramble First Player."] < BIG
    )


def test_a_market_that_was_left_is_one_line():
    def before(state):
        state.heroes[0].damage, state.bag.tokens = 1, {"tooth": 2}

    match = play(standing(before=before), "move:gate", f"hero:{ANN}")
    assert weights(match)["Market, then Salt Mine. +1 −2"] == BIG


def test_the_recap_is_not_blank_at_a_beat_that_follows_nothing_worth_telling():
    board = board_of(fight(R1=foe(9, "round 4: deal 1 to a character")))
    board.sight.events = board.sight.events[:-1]
    board.sight.since, board.sight.waiting_for = len(board.sight.events) - 1, None
    assert tell(board, SCREEN, 60).recap.striptags() == "Round IV"


def test_no_prompt_about_a_scroll_begins_in_lower_case():
    for effect in ("gain 1 scroll", "give 1 scroll to a character"):
        board = board_of(tile(effect))
        assert re.fullmatch(
            "Who .* the scroll of any colour\\?", board.plain.prompt(board.decision)
        )


def test_a_lone_skill_is_used_unasked_only_where_it_cannot_hurt():
    """DC-59"""

    def is_asked(skill, enemy=""):
        match = fight("round 1: skill", gear={"a": f"skill: {skill}"}, R1=foe(9, enemy))
        return match.decision.prompt == "skill"

    assert not is_asked("deal 1 to R1")
    assert is_asked("once per run: deal 1 to R1")
    assert is_asked("deal 1 to R1", "on damaged: deal 1 to it")

import re
from random import Random

import pytest

import bodoge
from bodoge.games.dead_cells.lesson import LESSON
from bodoge.games.dead_cells.screen import SCREEN
from bodoge.games.dead_cells.screen.choices import choices
from bodoge.games.dead_cells.screen.combat import grid
from bodoge.games.dead_cells.screen.preview import preview
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import pack_with, play
from bodoge.viewing.alone import render_alone
from tests.games.dead_cells.positions import GAME, bag, board_of, damage, fight, foe, killed, resume
from tests.viewing.person import Person


def test_the_preview_plays_the_card_against_the_enemies_as_they_stand():
    match = fight(
        "round 1: deal 2 to R1 | round 2: deal 1 to R1",
        gear={"knife": "extra in round 3: deal 2 to R1"},
        R1=foe(2, "round 1: deal 2 to a character"),
        R2=foe(9, "round 4: deal 1 to a character"),
        lay=False,
    )
    before = match.save()
    seen = preview(match.pack.content, match.view(0), 3, 0, "card-0")
    assert seen == ({"R1": 2, "R2": 3}, {"R1": 1}, {"R1": 0}, 1, False)
    assert match.save() == before


@pytest.mark.parametrize(("damage_dealt", "is_warned"), [(1, False), (9, True)])
def test_a_forecast_warns_of_a_death(damage_dealt, is_warned):
    match = fight(R1=foe(9, f"round 1: deal {damage_dealt} to first player"), lay=False)
    assert ("One of you dies" in Person(match).page()) == is_warned


@pytest.mark.parametrize(("players", "is_said"), [(2, True), (3, False)])
def test_two_players_are_told_who_lays_two_cards(players, is_said):
    match = fight(players=players, R1=foe(2), lay=False)
    assert ("The First Player lays two." in Person(match).page()) == is_said


def test_the_lesson_s_fight_goes_as_it_is_told():
    match = LESSON.at(len(LESSON.steps))
    assert killed(match) == ["cellblock-rat", "chain-dragger"]
    assert (damage(match), bag(match)) == ([0, 0, 0], {"tooth": 2, "cell": 1})
    assert (match.decision.seat, match.decision.prompt) == (0, "lay")


def test_late_runs_can_be_drawn_with_every_option_on_offer():
    content = bodoge.new_match(GAME).pack.content
    sturdy = pack_with(GAME, characters=[{"id": who, "health": 9} for who in content.characters])
    random, drawn = Random(2), set()
    for seed in range(24):
        campaign = Campaign(
            runes=list(content.runes), unread=random.sample(list(content.upgrades), 25)
        )
        match = resume(campaign, seed % 4 + 1, sturdy, seed)
        while decision := match.decision:
            state = match.table.state
            if (kind := (decision.prompt, state.phase, bool(state.boss))) not in drawn:
                drawn.add(kind)
                page = render_alone(match, decision.seat, "ja" if seed % 2 else "en")
                for option in decision.options:
                    assert f'data-option="{option.id}"'.replace(">", "&gt;") in page
                assert "data-option" not in render_alone(match, None, "en")
                given_up = match.clone()
                given_up.concede(decision.seat)
                assert "data-outcome" in render_alone(given_up, decision.seat, "en")
                assert SCREEN.ending(board_of(given_up)).cause
            match.play(random.choice(decision.options))
    assert {"aside", "purge", "prepare", "start", "instead"} <= {prompt for prompt, *_ in drawn}


def tags(match):
    return re.findall(r'class="tag">([^<]*)', render_alone(match, match.decision.seat, "en"))


def test_a_target_s_tag_counts_the_attacker_s_boosts():
    gear = {"whetstone": "always: +1 damage"}
    match = fight("round 1: deal 1 to R1-R2", gear=gear, R1=foe(2), R2=foe(3))
    assert tags(match) == ["Kills it", "Takes 2"]


def test_a_target_s_tag_warns_that_it_hits_back():
    wasp, hornet = (foe(9, f"on damaged: deal {n} to it") for n in (1, 9))
    match = fight("round 1: deal 1 to R1-R3", R1=wasp, R2=hornet, R3=foe(9))
    assert tags(match) == ["Takes 1, hits back for 1", "Hits back and kills you", "Takes 1"]


def test_a_victim_s_tag_counts_brittle_shields():
    def before(state):
        state.fight.constraint = "brittle shields"
        state.heroes[0].tokens, state.heroes[1].tokens = {"shield": 1}, {"shield": 2}
        state.heroes[2].damage = 2

    match = fight(before=before, L=foe(9, "round 1: deal 1 to a character"))
    assert tags(match) == ["Takes 1", "No damage", "Would die"]


def test_skills_on_offer_say_what_they_do():
    def before(state):
        state.heroes[0].levels[1] = 2

    match = fight("round 1: skill", before=before, R1=foe())
    board = board_of(match)
    assert [(str(choice.option), choice.text) for choice in choices(board, {})] == [
        ("step:tactics>1", "Skill: Block."),
        ("step:tactics>2", "Skill: Gain 1 gold tooth."),
    ]


def test_a_victim_s_tag_counts_the_enemy_s_boosts():
    match = fight(L=foe(9, "always: +1 damage | round 1: deal 1 to a character"))
    assert tags(match) == ["Takes 2"] * 3


def test_a_status_says_who_is_immune_warded_or_would_burn():
    def before(state):
        state.heroes[1].tokens, state.heroes[2].tokens = {"golden": 1}, {"burning": 1}

    match = fight(
        before=before,
        L=foe(9, "round 1: inflict burning on a character"),
        characters=[{"id": "geode", "immune": "burning"}],
    )
    assert tags(match) == ["Immune", "Shield stops it", "Would die"]


def test_a_forecast_is_the_same_whatever_a_teammate_has_laid():
    def forecasts(line):
        match = fight(line, "round 2: deal 1 to R1", R1=foe(2), lay=False)
        play(match, "lay:card-0", "announce:damage>1")
        return grid(board_of(match, 1)).previews

    weak, strong = forecasts("round 1: deal 1 to R1"), forecasts("round 1: deal 2 to R1")
    assert weak == strong
    assert weak["card-1"].dealt == {"R1": 1}


def test_an_enemy_keeps_its_key_as_it_slides():
    before, after = (grid(board_of(LESSON.at(step))).keys for step in (0, 10))
    assert after == {"R1": before["R2"]}


def test_a_lifted_card_has_a_line_for_each_round():
    match = fight("round 1: block | round 3: loot", players=1, R1=foe(), lay=False)
    lines = re.findall(r'class="ability">([^<]*)', render_alone(match, 0, "en"))
    assert lines[:2] == ["Round 1: Block.", "Round 3: Loot."]

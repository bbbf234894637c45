"""The quick bot's sense."""

import bodoge
from bodoge.games.too_many_bones import quick
from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import arrange, finish, play, quick_choice
from tests.games.too_many_bones.positions import GAME, at, change, fight, foe, guard, start


def test_it_wins_where_random_play_does_not():
    def wins(bot):
        matches = (bodoge.new_match(GAME, 1, seed=seed) for seed in range(10))
        return sum(bool(finish(match, bot).outcome.winners) for match in matches)

    assert wins("quick") >= 2 > wins("random")


def test_it_walks_up_to_a_ranged_baddie_and_targets_the_dangerous_one():
    assert quick_choice(fight(foe(21))) == "cell:22"
    assert quick_choice(fight(foe(11), foe(41, attack=3), hero={"form": "ranged"})) == "baddie:2"


def test_it_puts_the_worst_lab_die_where_no_baddie_will_be():
    match = start()
    match.table.state.lab.rolled = ["initiative", "skill", "hp", "form"]
    assert quick_choice(at(match, "draft", day=2)) == "lab-die:skill"
    match.play("lab-die:skill")
    assert quick_choice(match) == "lab-slot:C"


def test_it_trains_along_the_build_and_rests_when_hurt():
    match = start(hero={"build": "defence, dex"})
    assert quick_choice(at(match, "training", party=[{"points": 1}])) == "train:defence"
    assert quick_choice(at(match, "recovery", party=[{"hp": 2}])) == "rest"


def test_search_weighs_dice_only_at_the_last_point_of_dex():
    match = fight(foe(22), hero={"dex": 3})

    def shortlist():
        return [option.id for option in quick.shortlist(match.table, match.decision)]

    assert shortlist() == ["baddie:1", "cell:13", "cell:24", "cell:33"]
    play(match, "baddie:1", "die:attack")
    assert shortlist() == []
    play(match, "die:defence")
    assert shortlist() == ["die:attack", "die:defence"]


def test_its_estimate_rises_with_damage_dealt_and_falls_with_wounds():
    def estimate(mine, theirs):
        return quick.evaluate(
            fight(foe(22, {"hp": theirs}, attack=2), party=[{"hp": mine}]).table, 0
        )

    assert 0 < estimate(2, 5) < estimate(5, 5) < estimate(5, 2) < 1


def test_it_weighs_a_counted_amount_as_it_stands():
    for active, best in ((guard(2, 2), "skill:trick"), ([], "die:attack")):
        match = fight(foe(), party=[{"active": active}], trick="deal def points to target")
        assert quick_choice(play(match, "baddie:1")) == best


def test_it_uses_a_die_that_counts_after_those_that_add_to_it():
    match = fight(foe(), trick="deal the poison of target true to target", hero={"form": "ranged"})
    with arrange(match) as state:
        state.party[0].skills.append("nettle-dart")
        rolled = [Die("trick", 0), Die("nettle-dart", 4)]
        change(state.battle.turn, {"step": "resolve", "target": "b1", "rolled": rolled})
    assert quick_choice(match) == "rolled:2"
    assert quick_choice(play(match, "rolled:2")) == "rolled:1"

"""Every die is reported to the table's observer, with its name and seat."""

from bodoge.kit.testing import play
from tests.games.too_many_bones.positions import BONES, at, carrying, fight, foe, meet, start


class Rolls(list):
    def told(self, event):
        pass

    def rolled(self, die, seat, face):
        self.append((die, seat, face))


def rolls(match, *moves):
    match.table.observer = seen = Rolls()
    play(match, *moves)
    return seen


def test_a_gearloc_rolls_its_own_dice_and_nobody_a_baddies():
    party = [{"hp": 4}, {"skills": ["trick"]}]
    match = fight(foe(32, attack=1, defence=1), party=party, order="g1 b1 g0", dice=[2, 1, 4, 2, 1])
    play(match, "die:attack", "die:defence", "skill:trick")
    assert rolls(match, "roll") == [("attack", 1, 2), ("defence", 1, 1), ("trick", 1, 4)]
    assert rolls(match, "end")[:2] == [("defence", None, 2), ("attack", None, 1)]


def test_initiative_a_special_cell_and_a_tyrant_die():
    match = start(2, [foe(type="krelln", points=3)], effect="before battle: add the foe1")
    meet(match, "fight", [3, 6, 5], day=1, party=[{"hp": 4, "loot": carrying("charm")}])
    assert rolls(match, "done") == [("d6", None, 3), ("initiative", 0, 6), ("initiative", 1, 5)]
    match = fight(foe(), dice=[4])
    state = match.table.state
    state.tyrant.dice, state.tyrant.stats["attack"], state.tyrant.stats["defence"] = ["bog"], 0, 0
    state.battle.baddies["b1"].id = match.table.content.tyrant_card
    assert rolls(match, "end")[0] == ("bog", None, 4)


def test_training_searching_scouting_and_the_lab():
    match = at(start(2), "training", [1, BONES], [{}, {"points": 1}])
    assert rolls(match, "train:attack") == [("attack", 1, 1), ("attack", 1, BONES)]
    match = at(start(2), "recovery", [2] * 6, [{}, {"loot": carrying("charm")}], seat=1)
    assert rolls(match, "search")[:6] == [("attack", 1, 2)] * 6
    match = at(start(2), "recovery", [5], seat=1)
    assert rolls(match, "scout") == [("d6", 1, 5)]
    match = at(start(2), "recovery", seat=1)
    assert rolls(match, "done") == [("lab", 1, face) for face in match.view(0)["lab"]["rolled"]]


def test_tests_and_locks():
    match = start(2, effect="test 4: succeed", charm="use: pick locks 1 1 1: succeed")
    at(match, "prepare", [2], [{"loot": carrying("charm")}], choice="fight")
    assert rolls(match, "done")[0] == ("d6", None, 2)
    faces = ["2l", "1t", "1t", "save"]
    at(match, "recovery", faces, [{}, {"loot": carrying("charm")}], seat=1, battle=None)
    assert rolls(match, "use:charm") == [
        *(("action", 1, face) for face in faces[:3]),
        ("intuition", 1, "save"),
    ]

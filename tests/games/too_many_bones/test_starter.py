"""The starter pack: its counts, and every card in play."""

from collections import Counter

import pytest

import bodoge
from bodoge.engine import Card
from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import arrange, logged, offered, pack_with, play, positions
from bodoge.packs import PackError
from tests.games.too_many_bones.positions import GAME, at, bones, carrying, change, guard

CONTENT = bodoge.new_match(GAME).table.content
RANGES = {
    1: {"hp": (1, 4), "attack": (0, 2), "defence": (0, 1), "initiative": (1, 6)},
    3: {"hp": (3, 5), "attack": (1, 2), "defence": (0, 2), "initiative": (2, 5)},
    5: {"hp": (4, 7), "attack": (1, 4), "defence": (0, 2), "initiative": (2, 6)},
    20: {"hp": (7, 10), "attack": (3, 5), "defence": (1, 3), "initiative": (3, 6)},
}


def test_the_gearlocs():
    assert len(CONTENT.heroes) == 4
    for hero, tree in CONTENT.tree.items():
        kinds = Counter(skill.kind for skill in tree)
        assert [skill.number for skill in tree] == list(range(1, 17))
        assert 4 <= kinds["starred"] + kinds["known"] <= 6
        assert 1 <= kinds["consumable"] <= 3
        assert [CONTENT.plans[plan].bones for plan in CONTENT.plans_of[hero]] == [1, 2, 3, 4, 5]


def test_the_baddies():
    chips = [row for row in CONTENT.baddies.values() for _ in range(row.copies)]
    for kind in CONTENT.types.values():
        own = [chip for chip in chips if chip.type == kind.id]
        founders = sorted(chip.points for chip in own if chip.set == "splice-and-dice")
        assert Counter(c.points for c in own) == ({3: 6} if kind.special else {1: 5, 5: 4, 20: 2})
        assert founders == ([] if kind.special else [1, 1, 5, 5])
        assert sum(map(bool, kind.faces)) == (0 if kind.special else 4)
    for chip in chips:
        ranges = RANGES[chip.points].items()
        assert all(low <= getattr(chip, stat) <= high for stat, (low, high) in ranges), chip.id


def test_the_encounters_and_loot():
    kinds = Counter(card.kind for card in CONTENT.encounters.values())
    assert kinds == {"general": 18, "solo": 10, "special": 10, "tyrant": 12, "challenge": 1}
    for card in CONTENT.encounters.values():
        assert card.story.en
        assert card.story.ja
        assert len(CONTENT.choices_of[card.id]) == (1 if card.kind == "challenge" else 2)
    assert Counter(bool(r.locks) for r in CONTENT.loot.values() for _ in range(r.copies)) == {
        False: 40,
        True: 12,
    }


def on_day_four(hero="brom", choice="first-milestone-2", dice=(), **fields):
    party = f"{hero},{'pip' if hero != 'pip' else 'brom'}"
    options = {"party": party, "cards": "both", "mode": "legendary"}
    match = bodoge.new_match(GAME, 2, seed=4, options=options)
    with arrange(match, dice) as state:
        encounter = CONTENT.choices[choice].encounter
        change(state, {"stage": "prepare", "day": 4, "encounter": encounter, "choice": choice})
        change(state, fields)
        state.lab.dice = ["hp"] * 4
        for gearloc in state.party:
            gearloc.hp += 6
            gearloc.trained = {"hp": 6, "dex": 3, "attack": 2, "defence": 1}
    return match


def until(match, done):
    return next(match for _ in positions(match, "quick") if done(match))


def test_every_choice_is_played_through():
    for choice in CONTENT.choices.values():
        if choice.encounter != CONTENT.tyrant_card:
            match = on_day_four(choice=choice.id)
            until(match, lambda match: match.table.state.stage in ("training", "recovery", "draft"))
            assert logged(match, "success") or logged(match, "failure"), choice.id
            assert bool(logged(match, "battle")) == choice.battle, choice.id


def in_the_thick_of_it(hero):
    """The gearloc is about to act, wounded, beside a guarded baddie. Both are poisoned."""
    match = until(on_day_four(hero), lambda match: match.decision.prompt == "act")
    with arrange(match) as state:
        mine, friend = state.party
        spare = next(skill.id for skill in CONTENT.tree[hero] if skill.kind != "consumable")
        change(mine, {"cell": 23, "hp": 3, "counters": 3, "effects": {"poison": 1}})
        mine.active = guard(1)
        change(mine, {"skills": [spare], "spent": [spare]})
        change(friend, {"cell": 44, "hp": 1})
        state.battle.baddies = dict(list(state.battle.baddies.items())[:1])
        foe = {"cell": 22, "hp": 30, "active": guard(1), "effects": {"poison": 1}}
        change(state.battle.baddies["b1"], foe)
        change(state.battle, {"meter": ["g0", "g1", "b1"], "waiting": ["g1"]})
        change(state.battle.turn, {"seat": 0, "target": "b1", "aimed": True})
    return match


def takes_effect(match, option):
    """Whether the option puts a die in a slot, or makes something happen besides its own use."""
    told = len(match.log(0))
    play(match, option)
    while match.decision.prompt not in ("act", "resolve", "recover"):
        match.play(
            match.decision.options[-1] if match.decision.prompt == "move" else offered(match)[0]
        )
    slotted = [
        die for gearloc in match.table.state.party for die in gearloc.active + gearloc.locked
    ]
    happened = {entry["key"] for entry in match.log(0, after=told)} - {"skill", "plan", "turn"}
    return len(slotted) > 1 or bool(happened)


@pytest.mark.parametrize("hero", CONTENT.heroes)
def test_every_face_and_backup_plan_can_be_used(hero):
    position = in_the_thick_of_it(hero)
    for skill in CONTENT.tree[hero]:
        for face in {skill.faces.index(each) for each in skill.faces}:
            match = position.clone()
            with arrange(match) as state:
                state.party[0].skills.append(skill.id)
                change(
                    state.battle.turn,
                    {"step": "resolve", "rolled": [Die(skill.id, face), Die("attack", 0)]},
                )
            assert takes_effect(match, "rolled:1"), (skill.id, face)
    for plan in CONTENT.plans_of[hero]:
        match = position.clone()
        with arrange(match) as state:
            state.party[0].plan = bones(5)
        assert takes_effect(match, f"plan:{plan}"), plan


def test_every_loot_is_used_or_works_by_itself():
    position = in_the_thick_of_it("brom")
    for loot in CONTENT.loot.values():
        whens = {ability.when for ability in loot.effect.abilities}
        match = position.clone()
        with arrange(match) as state:
            state.party[0].loot = carrying(loot.id)
            change(state.battle.turn, {"step": "resolve", "rolled": [Die("attack", 1)]})
            if whens & {"use outside battle", "battle start"} or "revive" in loot.effect.source:
                change(state, {"battle": None, "stage": "prepare", "seat": 0})
                change(state.party[0], {"cell": 0})
                change(state.party[1], {"cell": 0, "hp": 0})
        if "always" in whens:
            assert match.table.content.kit(loot.id).traits or match.view(0)["party"][0]["plans"][5:]
        elif "battle start" in whens:
            until(match, lambda match: match.table.state.battle and match.table.state.battle.round)
            assert {"card": loot.id, "when": "battle start"} in logged(match, "triggered"), loot.id
        elif "use on a lock" not in whens:
            assert logged(play(match, f"use:{loot.id}"), "uses")[-1]["card"] == loot.id


def test_every_baddie_fights():
    position = until(on_day_four(), lambda match: match.decision.prompt == "act")
    for chip, row in CONTENT.baddies.items():
        match = position.clone()
        with arrange(match) as state:
            change(
                state.battle, {"baddies": {}, "meter": ["g0", "g1"], "waiting": [], "turn": None}
            )
            state.battle.queue = [Card(chip, CONTENT.stack_of[chip])]
        while not any(each["unit"] == chip for each in logged(match, "attacks")):
            match.play("end" if "end" in offered(match) else offered(match)[0])
        assert (
            len(next(e for e in logged(match, "attacks") if e["unit"] == chip)["faces"])
            >= row.attack
        )


def test_every_persistent_effect_and_tyrant_die_acts_in_the_tyrant_battle():
    match = on_day_four(choice="tyrant-1", persistents=list(CONTENT.persistents))
    until(match, lambda match: match.decision.prompt == "act")
    assert set(CONTENT.persistents) <= {each["card"] for each in logged(match, "triggered")}
    for kind in (kind for kind in CONTENT.types.values() if not kind.special):
        for face in (0, 2):
            again = match.clone()
            with arrange(again, dice=[face]) as state:
                state.tyrant.dice, state.tyrant.skill_area = [kind.id], []
                state.tyrant.stats |= {"attack": 0, "defence": 0}
                change(state.battle.baddies["b1"], {"hp": 3, "effects": {}, "cell": 44})
                change(state.party[0], {"cell": 43, "active": guard(1), "effects": {}, "buff": 0})
                change(state.party[1], {"cell": 14})
                change(state.battle, {"turn": None, "waiting": ["b1", "g1"]})
            told = [entry["key"] for entry in again.log(0)]
            assert told[told.index("tyrant_die", len(match.log(0))) + 1] != "turn", kind.id


@pytest.mark.parametrize(
    ("table", "row", "complaint"),
    [
        ("loot", {"id": "sledge", "locks": "1, 2"}, "three locks"),
        ("loot", {"id": "sledge", "effect": "always: deal 1 to target"}, "Only standing"),
        ("loot", {"id": "sledge", "effect": "always: if day 2 or later: stun"}, "only Thick Skin"),
        ("loot", {"id": "sledge", "effect": "use: hardy"}, "must follow"),
        ("loot", {"id": "sledge", "effect": "use: +1 dex"}, "how long it lasts"),
        ("loot", {"id": "sledge", "effect": "use: active"}, "placement"),
        ("skills", {"id": "brace", "face1": "bones; heal self by 1"}, "nothing else"),
        ("skills", {"id": "brace", "after": "poultice"}, "its own gearloc"),
        ("baddies", {"id": "mossback", "points": 3}, "worth 3 points"),
        ("baddies", {"id": "mossback", "skills": "heal self by 1"}, "needs a trigger"),
        ("choices", {"id": "tyrant-1", "battle": "no"}, "must be a battle"),
        ("choices", {"id": "tyrant-1", "effect": "before battle: close cell 5 1"}, "from 1 to 4"),
        ("encounters", {"id": "tyrant", "kind": "solo"}, "exactly one"),
        ("dice", {"id": "attack-die", "faces": "1, skull"}, "must each be"),
        ("tracks", {"id": "form", "positions": "-, ranged"}, "red position"),
        ("gearlocs", {"id": "brom", "build": "poultice"}, "neither a stat"),
    ],
)
def test_what_the_rules_could_not_play_with_is_refused(table, row, complaint):
    with pytest.raises(PackError, match=complaint):
        pack_with(GAME, **{table: [row]})


def test_a_pack_with_only_trove_loot_is_refused():
    with pytest.raises(PackError, match="without locks"):
        pack_with(GAME, loot=[{"id": card, "locks": "1, 2, 3"} for card in CONTENT.loot])


def test_fury_left_from_a_lost_battle_is_gone_in_the_next():
    match = bodoge.new_match(GAME, seed=1, options={"party": "ketta", "mode": "legendary"})
    at(match, "prepare", party=[{"counters": 6}], choice="tyrant-1", encounter="tyrant")
    until(match, lambda match: logged(match, "counters"))
    assert [each["n"] for each in logged(match, "counters")][:2] == [0, 1]


@pytest.mark.parametrize(
    ("hero", "die", "face", "dealt", "guarded"),
    [
        ("brom", "hammer-drop", 0, 3, 2),
        ("brom", "hammer-drop", 3, 4, 2),
        ("brom", "anvil-blow", 0, 6, 0),
        ("sorrel", "nightshade", 0, 2, 2),
        ("sorrel", "nightshade", 2, 3, 2),
        ("pip", "big-bang", 4, 5, 2),
    ],
)
def test_each_gearloc_cashes_in_what_it_has_built_up(hero, die, face, dealt, guarded):
    match = in_the_thick_of_it(hero)
    with arrange(match) as state:
        state.party[0].skills.append(die)
        state.party[0].active = guard(1, 2)
        change(state.battle.baddies["b1"], {"id": "troll-whelp", "active": [], "buff": 0})
        state.battle.baddies["b1"].effects["poison"] = 2
        change(state.battle.turn, {"step": "resolve", "rolled": [Die(die, face), Die("attack", 0)]})
    state = play(match, "rolled:1").table.state
    assert (30 - state.battle.baddies["b1"].hp, len(state.party[0].active)) == (dealt, guarded)
    assert state.party[0].counters == (1 if hero == "pip" else 3)


def test_ketta_spends_fury_to_heal():
    for upgraded, left in ((False, 5), (True, 6)):
        match = in_the_thick_of_it("ketta")
        with arrange(match) as state:
            state.party[0].upgraded = upgraded
        ketta = play(match, "use:ketta").table.state.party[0]
        assert (ketta.hp, ketta.counters) == (left, 0)

"""The grammar that all games share: standing text under conditions, limits, and cards to use."""

import pytest

import bodoge
from bodoge.kit import PackError
from bodoge.kit.testing import offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    MISS,
    REST,
    enemy,
    foe,
    gear,
    hero,
    pack,
    scene,
    seen,
    stack,
    wounds,
)

PLACES = ("gear", "item", "enemy", "location", "quest")
WARDEN_RESTS, WARDEN_EXPLORES = "action:dig-in", "action:force-the-door"


def written(place, effect, **tables):
    """A pack with that text in one place. The item "probe" does whatever a test must try."""
    texts = dict.fromkeys(PLACES, "") | {place: effect}
    probe = "use: heal 1; become bleeding; exhaust each engaged enemy"
    return pack(
        gear=[{"id": "own-gear", "effect": texts["gear"]}],
        dungeon=[
            {"id": "own-item", "kind": "item", "effect": texts["item"]},
            {"id": "probe", "kind": "item", "effect": probe},
        ],
        enemies=[foe("own-enemy", effect=texts["enemy"], bar="inflict; inflict")],
        locations=[
            {"id": "own-room", "name": "Room", "tier": 9, "final": "yes", "exploration": 8}
            | {"effect": texts["location"]}
        ],
        quest={"effect": texts["quest"], "blue": "add 0 progress", "ending": ""},
        **tables,
    )


def holding(cards, *zones, wounded=0, **fields):
    """The first hero holds the pack's own cards, in its own room."""
    with scene(*zones, cards=cards, location="own-room", **fields) as (match, state):
        first = state.heroes[0]
        first.gear, first.items, first.wounds = ["own-gear"], ["own-item", "probe"], wounded
    return match


STANDING = (
    "always: (if the counter is at least 1: "
    "(if the counter is 1: cannot heal; cannot be exhausted; else: cannot become bleeding); "
    "each enemy has +2 attack; else: cannot travel; cannot be targeted in the shadows); "
    "each enemy has +1 resilience"
)


@pytest.mark.parametrize("place", PLACES)
def test_every_standing_verb_follows_its_conditions_wherever_it_is_written(place):
    cards = written(place, STANDING)
    for counter in (0, 1, 2):
        match = holding(cards, ["own-enemy"], wounded=2, counter=counter)
        assert (enemy(match)["attack"], enemy(match)["resilience"]) == (3 if counter else 1, 1)
        play(match, "use:probe")
        assert wounds(match)[0] == (2 if counter == 1 else 1)
        assert enemy(match)["ready"] == (counter == 1)
        assert hero(match)["conditions"] == ([] if counter == 2 else ["bleeding"])

        match = holding(cards, ["own-enemy"], counter=counter, phase="location", progress=8)
        assert (match.decision.prompt == "travel") == bool(counter)

        party = ("ember-witch", "gate-warden")
        match = holding(cards, shadows=["own-enemy"], counter=counter, heroes=party)
        assert seen(match, "odds")[0]["rolls"] == bool(counter)


@pytest.mark.parametrize("place", ["gear", "item", "location", "quest"])
@pytest.mark.parametrize(("span", "counts"), [("activation", [1, 2]), ("round", [1, 1])])
def test_a_limit_holds_until_its_span_ends(place, span, counts):
    cards = written(place, f"on roll: once per {span}: add 1 to the counter")
    match = holding(cards, dice=MISS * 3, turns=[0, 0])
    assert [seen(play(match, action), "counter") for action in (EXPLORE, REST)] == counts
    assert seen(match, "round") == 2
    match = play(match, WARDEN_EXPLORES) if place in ("location", "quest") else match
    assert seen(match, "counter") == counts[1] + (place in ("location", "quest"))


@pytest.mark.parametrize(
    ("span", "counts"), [("round", [1, 2, 3]), ("location", [1, 1, 2]), ("quest", [1, 1, 1])]
)
def test_rounds_and_travel_end_their_own_spans_alone(span, counts):
    cards = written("gear", f"in the peril phase: once per {span}: add 1 to the counter")
    match = holding(cards, phase="location", progress=8)
    found = []
    for answer in ("stay", "stay", "travel"):
        while match.decision.prompt != "travel":
            match.play(match.decision.options[-1])
        match = bodoge.load(play(match, answer).save())
        found.append(seen(match, "counter"))
    assert found == counts


def test_each_enemys_activation_is_a_span():
    cards = written("gear", "when wounded: once per activation: prevent 1 wound")
    match = holding(cards, ["own-enemy", "own-enemy"], phase="enemy")
    assert wounds(play(match, "enemy:0>own-enemy")) == [2, 0]


def test_what_is_used_between_activations_does_not_count_against_the_next():
    effect = "in the hero phase: take 1 wound | when wounded: once per activation: prevent 1 wound"
    with scene([], [], cards=written("gear", effect), phase="peril", leader=1) as (match, state):
        state.heroes[0].gear, state.heroes[0].conditions = ["own-gear"], ["bleeding"]
    assert wounds(play(match, EXPLORE)) == [0, 0]


@pytest.mark.parametrize(("place", "count"), [("item", 2), ("location", 1)])
def test_each_holder_has_a_limit_but_the_party_shares_the_locations(place, count):
    cards = written(place, "on explore: once per round: add 1 to the counter")
    with scene(cards=cards, location="own-room", dice=MISS * 2, turns=[0, 1, 1]) as (match, state):
        state.heroes[0].items, state.heroes[1].items = ["own-item"], ["own-item"]
    assert seen(play(match, EXPLORE, WARDEN_EXPLORES), "counter") == count


def test_each_enemy_has_a_limit_which_its_successor_does_not_inherit():
    cards = written("enemy", "before activation: once per quest: add 1 to the counter")
    with scene(["own-enemy"] * 2, cards=cards, dice=(*MISS, "blank", "blank")) as (match, state):
        state.heroes[0].items, state.enemies[0].wounds = ["fire-pot"], 4
        stack(state.dungeon_deck, "ambush")
        stack(state.enemy_deck, "own-enemy")
    assert seen(match, "counter") == 2
    play(match, "use:fire-pot", "enemy:0>own-enemy", EXPLORE)
    assert (enemy(match, 0)["wounds"], seen(match, "counter")) == (0, 3)


def test_a_limit_is_not_used_up_by_doing_nothing():
    effect = "on roll: once per round: if the counter is 1: add 3 progress"
    cards = written("gear", effect + " | after activation: set the counter to 1")
    match = holding(cards, dice=MISS * 2)
    assert [seen(play(match, action), "progress") for action in (EXPLORE, AID)] == [0, 3]


@pytest.mark.parametrize("place", ["gear", "item"])
def test_a_card_with_a_limit_is_kept_and_offered_again_when_the_span_ends(place):
    use = f"use:own-{place}"
    match = holding(written(place, "use: once per activation: add 1 progress"), dice=MISS)
    assert use not in offered(play(match, use))
    with pytest.raises(bodoge.IllegalMove, match="reached its limit"):
        match.play(use)
    assert seen(play(match, EXPLORE, use), "progress") == 2
    assert (gear(match), hero(match)["items"]) == (["own-gear"], ["own-item", "probe"])
    assert not hero(match)["gear"][0]["depleted"]


@pytest.mark.parametrize(
    ("effect", "ready"),
    [
        ("if the counter is 1: add 1 progress", False),
        ("if the counter is 1: add 1 progress; else: heal 3", True),
        ("(pay remove 2 progress: heal 1); heal 1", False),
        ("pay remove 1 progress: heal 3", True),
        ("once per round: pay remove 2 progress: heal 1", False),
        ("once per round: pay remove 1 progress: heal 1", True),
    ],
)
def test_a_card_is_offered_only_if_its_opening_condition_and_cost_are_met(effect, ready):
    """WQ-5: the cost must be paid in full, but the effect does what it can."""
    match = holding(written("gear", f"use: {effect}"), wounded=1, progress=1)
    assert ("use:own-gear" in offered(match)) == ready


@pytest.mark.parametrize(
    "effect", ["once per round: heal 1", "always: once per round: cannot heal"]
)
def test_a_limit_that_nothing_would_count_is_refused(effect):
    with pytest.raises(PackError, match="must follow “use:” or a moment"):
        written("location", effect)


class Rolls(list):
    def told(self, event):
        pass

    def rolled(self, die, seat, face):
        self.append((die, seat, face))


def test_white_dice_are_the_heros_and_black_dice_nobodys():
    dice = ("spark", "axe", "claw", "shield", "two-axes", "blank")
    with scene([], ["x"], dice=dice, turns=[1, 1]) as (match, state):
        state.heroes[1].gear = ["loaded-die", "knucklebone"]
    match.table.observer = rolls = Rolls()
    play(match, WARDEN_EXPLORES, "yes", "die:1>axe", "yes")
    colours = ("white", "white", "black", "white", "white", "black")
    seats = (1, 1, None, 1, 1, None)
    assert rolls == list(zip(colours, seats, dice, strict=True))

"""The words of effects that no starter card and no owner's card in these tests has."""

import pytest

import bodoge
from bodoge.kit.testing import logged, offered, pack_with
from tests.games.buffy.invariants import census
from tests.games.buffy.owners import go
from tests.games.buffy.positions import (
    ANY_TIME,
    hand,
    held,
    player,
    points,
    position,
    talents,
    unanswered,
    who,
)

TEAMS = ("mara@park+moped, ~hank@A1", "crane-2@park+tyre-iron, roadie@B1")
SETTING = {
    "destiny": (3, 5),
    "decks": ["bree thermos mara-2" + " freshman" * 20],
    "discards": ["rosa crossbow", "clerk"],
    "challenges": ["last-dance@park", "turf-war@A2"],
    "upcoming": ["exam-week"],
    "locations": "library@A1",
}


def conflict(match):
    return match.view(None)["conflict"]


def offers(*spaces):
    return lambda m: offered(m) == [f"space:{space}" for space in spaces]


# An action's effect, the moves in which it is X, and what then holds.
ACTIONS = [
    ("move your main to a space with a challenge", "X", lambda m: who(m, "mara").space == "A2"),
    ("move your main to the space of each companion or minion", "X", offers("A1", "B1")),
    (
        "move person hank to a space with 2 or more character",
        "X",
        lambda m: who(m, "hank").space == "park",
    ),
    (
        "move your main to a space with no character",
        "X",
        offers("A2", "A3", "A4", "B2", "B3", "B4"),
    ),
    ("choose person hank; move it to an adjacent space", "X", offers("park", "A2", "B4")),
    ("one opponent loses 1 destiny", "X", lambda m: points(m) == [3, 4]),
    (
        "one player gains 1 destiny; that player gains 1 destiny",
        "X seat:1",
        lambda m: points(m) == [3, 7],
    ),
    ("the active player gains 1 destiny", "X", lambda m: points(m) == [4, 5]),
    ("the player with the highest destiny loses 2 destiny", "X", lambda m: points(m) == [3, 3]),
    ("gain the count of non item in your discard pile destiny", "X", lambda m: points(m) == [4, 5]),
    ("gain the count of challenges in play destiny", "X", lambda m: points(m) == [5, 5]),
    (
        "take one level 2 good character from your deck",
        "X",
        lambda m: offered(m, "card") == ["card:mara-2"],
    ),
    (
        "kill each character with smarts less than the smarts of person crane",
        "X",
        lambda m: len(m.table.state.characters) == 1,
    ),
    (
        "put 1 counter on person hank; kill each character with a counter",
        "X",
        lambda m: not who(m, "hank") and who(m, "mara"),
    ),
    (
        "move one challenge to home",
        "X card:turf-war space:A3",
        lambda m: m.table.state.challenges["turf-war"].space == "A3",
    ),
    ("send one episode to the crypt", "play:overdue X", lambda m: player(m).crypt == ["overdue"]),
    (
        "begin part 2 of one episode",
        "play:overdue X",
        lambda m: m.view(0)["players"][0]["episodes"] == ["overdue-2"],
    ),
    ("end one event", "challenge:A4 play:hunting-season X", lambda m: talents(m, "mara")[0] == 3),
    ("send one location to the crypt", "X", lambda m: talents(m, "hank")[1] == 0),
    ("place your next challenge", "X space:A3", lambda m: "exam-week" in m.table.state.challenges),
    ("shuffle person roadie into the deck", "X", lambda m: len(player(m, 1).deck) == 31),
    ("level down person crane", "X", lambda m: talents(m, "crane", 1)[:2] == [3, 2]),
    (
        "choose your main; (this game: give it +1 charm); (until end of turn: give it +1"
        " charm); end the lasting effects on it",
        "X",
        lambda m: talents(m, "mara")[3] == 2,
    ),
    (
        "send one item from person crane to the crypt",
        "X",
        lambda m: player(m, 1).crypt == ["tyre-iron"],
    ),
    ("fatigue one item on your main", "X", lambda m: who(m, "mara").attached[0].fatigued),
    (
        "fatigue one item on your main; refresh one item on your main",
        "X",
        lambda m: logged(m, "refreshed") and not who(m, "mara").attached[0].fatigued,
    ),
    ("change the park count of you by +9", "X", lambda m: player(m).park == 5),
    ("discard one item from the hand of your opponent", "X", lambda m: hand(m, 1) == ["gnaw"]),
    (
        "you discard 2 cards from the deck",
        "X",
        lambda m: player(m).discard[2:4] == ["bree", "thermos"],
    ),
    ("shuffle your discard pile into your deck", "X", lambda m: len(player(m).deck) == 25),
    (
        "send one card from the discard pile of each opponent to the crypt",
        "X",
        lambda m: player(m, 1).crypt == ["clerk"],
    ),
    (
        "put one item from your discard pile on top of your deck; draw 1",
        "X card:crossbow",
        lambda m: "crossbow" in hand(m),
    ),
    (
        "take one character from the top 2 cards of your deck",
        "X",
        lambda m: offered(m, "card") == ["card:bree"],
    ),
    (
        "send your main to the crypt; place one character from your crypt",
        "X card:mara space:A1",
        lambda m: not player(m).crypt,
    ),
    (
        "level up your main from your deck for free",
        "X card:mara-2",
        lambda m: who(m, "mara").card == "mara-2",
    ),
    (
        "this turn: limit the BK of each character to 2",
        "X",
        lambda m: talents(m, "crane", 1)[0] == 2,
    ),
    (
        "this turn: let each companion move while fatigued",
        "X move:hank space:A2",
        lambda m: who(m, "hank").space == "A2",
    ),
    (
        "this turn: let your main face either side",
        "X move:mara space:A2 face:turf-war",
        lambda m: conflict(m)["attackers"] == ["mara"],
    ),
    (
        "this turn: forbid you to draw cards",
        "X fight:mara @battle",
        lambda m: len(logged(m, "drew")) == 1,
    ),
    (
        "this turn: forbid each opponent to gain destiny",
        "X fight:mara @over",
        lambda m: points(m) == [2, 5],
    ),
    (
        "(this turn: forbid each opponent to hold the park); kill your main",
        "X @2",
        lambda m: not player(m, 1).park,
    ),
    (
        "(this turn: forbid each opposing villain to be chosen); kill one opposing character",
        "X",
        lambda m: who(m, "crane", 1) and not who(m, "roadie", 1),
    ),
    ("if your main is a vampire or day: gain 1 destiny", "X", lambda m: points(m) == [4, 5]),
    (
        "attach this to your main | always: give holder +2 charm",
        "X",
        lambda m: (len(held(m, "mara")), talents(m, "mara")[3]) == (2, 4),
    ),
    (
        "this turn: use at any time: gain 1 destiny",
        "X use:Y>0",
        lambda m: points(m) == [4, 5] and not offered(m, "use"),
    ),
    ("give your main the hexed condition", "X", lambda m: talents(m, "mara")[3] == 0),
    ("give your main the hexed condition; draw 0", "X @2", lambda m: talents(m, "mara")[3] == 2),
    (
        "this turn: when you stack item: gain 1 destiny",
        "X fight:mara stack:moped>charm",
        lambda m: points(m) == [4, 5],
    ),
    (
        "(this turn: when you discard card: gain 1 destiny); discard 1 card",
        "X discard:moped",
        lambda m: points(m) == [4, 5],
    ),
    (
        "(this turn: when you lose destiny: draw x); lose 2 destiny",
        "X",
        lambda m: logged(m, "drew") == [{"seat": 0, "n": 2}],
    ),
    (
        "(next time one companion refreshes: gain 1 destiny); refresh person hank",
        "X",
        lambda m: points(m) == [4, 5],
    ),
    (
        "next time after the conflict: gain 2 destiny",
        "X face:last-dance @over",
        lambda m: points(m) == [4, 5],
    ),
    (
        "face one challenge",
        "face:last-dance @over @2 challenge:A4 X",
        lambda m: len(logged(m, "faced")) == 2,
    ),
    (
        "if facing any good challenge: set the weirdness goal to the charm goal",
        "face:last-dance X",
        lambda m: conflict(m)["goals"]["weirdness"] == 6,
    ),
    (
        "if butt-kicking decides: have person hank fight instead",
        "fight:mara X",
        lambda m: conflict(m)["attackers"] == ["hank"],
    ),
    ("call off the conflict", "fight:mara X", lambda m: not conflict(m) and points(m) == [3, 5]),
    (
        "discard each card from the stacks",
        "fight:mara stack:moped>charm X",
        lambda m: not conflict(m)["stacks"],
    ),
    (
        "if you lost: draw the margin",
        "face:last-dance X",
        lambda m: logged(m, "drew")[-1]["n"] == 4,
    ),
    (
        "if in a challenge: start a fight with your main even if fatigued",
        "face:last-dance X @choose",
        lambda m: conflict(m)["defenders"] == ["crane"],
    ),
    (
        "this turn: when your main wins a fight: if your destiny is 3: gain 2 destiny",
        "X fight:mara stack:moped>butt-kicking stack:overdue>butt-kicking @over",
        lambda m: points(m)[0] == 3 + 1 + 2,
    ),
]
IDS = {effect: f"t{number}" for number, (effect, _, _) in enumerate(ACTIONS)}
PACK = pack_with(
    "buffy",
    actions=[{"id": IDS[e], "name": "Test", "timing": ANY_TIME, "effect": e} for e in IDS],
    keywords=[
        {"id": "hexed", "name": "Hexed", "lasts": "turn", "effect": "always: give this -2 charm"}
    ],
    items=[
        {
            "id": "thermos",
            "effect": "always: forbid holder to use abilities; let holder ignore requirements",
        }
    ],
)


@pytest.mark.parametrize(("effect", "moves", "holds"), ACTIONS, ids=[each[0] for each in ACTIONS])
def test_an_action_does_what_it_says_and_loses_no_card(effect, moves, holds):
    step = "prologue" if "hunting" in moves else "movement"
    hands = [f"{IDS[effect]} moped overdue hunting-season", "gnaw thermos"]
    match = position(step, *TEAMS, hands=hands, pack=PACK, **SETTING)
    before = census(match)
    go(match, moves.replace("X", f"play:{IDS[effect]}").replace("Y", IDS[effect]))
    assert census(unanswered(match)) == before
    assert holds(match)


def test_a_character_can_lose_its_text_and_ignore_requirements():
    match = position("resource", "warden@park+thermos", hands=["bone-idol"], pack=PACK)
    assert talents(match, "warden")[0] == 2
    assert "attach:bone-idol" in offered(match)


def test_what_was_given_for_a_time_is_saved_and_leaves_with_its_character():
    hexing = IDS["give your main the hexed condition"]
    match = position("conflict", *TEAMS, hands=[hexing], pack=PACK)
    match = bodoge.load(go(match, f"play:{hexing} fight:mara @battle").save())
    assert match.view(1)["traces"]["granted"][0]["bearer"]["row"] == "mara"
    assert "traces" not in go(match, "@over").view(1)

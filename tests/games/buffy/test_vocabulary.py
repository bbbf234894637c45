"""What each word of the effect language does."""

import pytest

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.verbs import VOCABULARY
from bodoge.kit.testing import logged, offered, pack_with, play
from bodoge.language import LANGUAGES
from tests.games.buffy import (
    test_fresh_cards,
    test_more_owners_cards,
    test_owners_cards,
    test_rarer_words,
)
from tests.games.buffy.positions import (
    ANY_TIME,
    act,
    fight_out,
    hand,
    held,
    idle,
    player,
    points,
    position,
    reach,
    reach_turn,
    talents,
    unanswered,
    who,
)

TEAMS = ("mara@park+moped, ~hank@A1, theo@park", "crane-2@park+tyre-iron, ~roadie@B1+brawling")
SETTING = {
    "destiny": (3, 5),
    "decks": ["bree thermos freshman freshman freshman freshman freshman"],
    "discards": ["rosa crossbow"],
    "challenges": ["last-dance@park"],
    "locations": "library@A1 graves@B1",
}


def shown(match, person):
    return next(each for each in match.view(None)["characters"] if each["person"] == person)


def conflict(match):
    return match.view(None)["conflict"]


def hands(match):
    return [len(hand(match, seat)) for seat in (0, 1)]


# The effect of an action played in the Movement step, the answers it takes, and what then holds.
VERBS = [
    ("gain 2 destiny", "", lambda m: points(m) == [5, 5]),
    ("lose 2 destiny", "", lambda m: points(m) == [1, 5]),
    ("each opponent gains 1 destiny", "", lambda m: points(m) == [3, 6]),
    ("each player loses 1 destiny", "", lambda m: points(m) == [2, 4]),
    ("choose one villain; its player draws 2", "", lambda m: hands(m) == [2, 4]),
    ("draw 2", "", lambda m: hand(m) == ["bree", "moss", "pia", "thermos"]),
    ("discard 1 card", "discard:pia", lambda m: hand(m) == ["moss"]),
    ("each opponent discards 1 card", "discard:gnaw", lambda m: hand(m, 1) == ["clerk"]),
    ("each opponent discards 1 card at random", "", lambda m: hands(m) == [2, 1]),
    ("reveal the hand of you", "", lambda m: m.view(1)["players"][0]["hand"] == ["moss", "pia"]),
    ("take one hunter card from your deck", "card:bree", lambda m: "bree" in hand(m)),
    ("take one card of rosa from your discard pile", "card:rosa", lambda m: "rosa" in hand(m)),
    ("take one copy of thermos from your deck", "done", lambda m: hands(m) == [2, 2]),
    ("place one companion from your hand", "card:pia space:A3", lambda m: who(m, "pia")),
    (
        "attach one card from your deck to one villain",
        "card:thermos",
        lambda m: "thermos" in held(m, "crane", 1),
    ),
    (
        "send this to the crypt",
        "",
        lambda m: (len(player(m).crypt), len(player(m).discard)) == (1, 2),
    ),
    ("send one challenge to the crypt", "", lambda m: player(m).crypt == ["last-dance"]),
    ("make it night", "", lambda m: m.view(0)["time"] == "night"),
    ("do nothing", "", lambda m: len(player(m).discard) == 3),
    ("fatigue one friendly character", "who:0>theo", lambda m: who(m, "theo").fatigued),
    ("refresh one friendly character", "", lambda m: not who(m, "hank").fatigued),
    ("move one minion 1 space", "space:A4", lambda m: who(m, "roadie", 1).space == "A4"),
    ("move your main to library", "", lambda m: who(m, "mara").space == "A1"),
    ("move your main to any space", "space:B3", lambda m: not who(m, "mara").fatigued),
    ("kill one villain", "", lambda m: points(m) == [3, 4]),
    ("discard one minion", "", lambda m: player(m, 1).discard == ["brawling", "roadie"]),
    ("return one villain to hand", "", lambda m: {"crane", "crane-2"} < {*hand(m, 1)}),
    ("send one minion to the crypt", "", lambda m: player(m, 1).crypt == ["roadie"]),
    ("discard one skill from each character", "", lambda m: held(m, "roadie", 1) == []),
    ("return one item from your main to hand", "", lambda m: "moped" in hand(m)),
    ("transfer one item from one villain to your main", "", lambda m: talents(m, "mara")[0] == 4),
    ("start a fight with your main", "", lambda m: conflict(m)["defenders"] == ["crane"]),
    ("for each friendly character: draw 1", "", lambda m: hands(m) == [5, 2]),
    ("this turn: give your main +2 charm", "", lambda m: talents(m, "mara")[3] == 4),
    ("this turn: give your main +2 charm", "", lambda m: talents(reach_turn(m, 2), "mara")[3] == 2),
    (
        "this game: give your main -1 to all talents",
        "",
        lambda m: talents(reach_turn(m, 2), "mara") == [2, 0, -1, 1],
    ),
    ("this turn: give your main +2 charm per companion", "", lambda m: talents(m, "mara")[3] == 6),
    (
        "this turn: give your main extra charm equal to your destiny",
        "",
        lambda m: talents(m, "mara")[3] == 5,
    ),
    ("this turn: set the charm of your main to 7", "", lambda m: talents(m, "mara")[3] == 7),
    (
        "this turn: make your main a villain",
        "",
        lambda m: shown(m, "mara")["attribute"] == "villain",
    ),
    ("this turn: make your main a vampire", "", lambda m: shown(m, "mara")["moves_left"] == 1),
    (
        "this turn: make your main no hunter",
        "",
        lambda m: shown(m, "mara")["traits"] == ["student"],
    ),
    ("this turn: give your main +2 moves", "", lambda m: shown(m, "mara")["moves_left"] == 4),
    ("this turn: give you +2 hand limit", "", lambda m: standing.hand_limit(m.table, 0) == 7),
    ("this turn: forbid each villain to move", "", lambda m: not offered(m, "move")),
    (
        "this turn: forbid each opponent to play any minion",
        "",
        lambda m: not offered(reach(m, "resource", 1), "place"),
    ),
    (
        "this turn: let each companion move to graves",
        "",
        lambda m: "B1" in standing.destinations(m.table, who(m, "hank")),
    ),
    (
        "this turn: count each companion as in the park",
        "",
        lambda m: standing.holds_park(m.table, who(m, "hank")),
    ),
]
# The same, for an action played in the Choose stage of Mara's fight with Crane.
FIGHT_VERBS = [
    ("decide by charm", lambda m: conflict(m)["totals"] == {"charm": [2, 3]}),
    (
        "lock the resolving talent; decide by charm",
        lambda m: conflict(m)["talent"] == "butt-kicking",
    ),
    ("change the reward by +2", lambda m: points(fight_out(m)) == [2, 8]),
    ("take the opposing fighter out of the conflict", lambda m: points(fight_out(m)) == [4, 5]),
    ("this fight: give your fighter +2 butt-kicking", lambda m: points(fight_out(m)) == [4, 4]),
    (
        "this conflict: give each defender +1 charm",
        lambda m: talents(fight_out(m), "crane", 1)[3] == 3,
    ),
    (
        "this conflict: give the opponent -5 conflict draw",
        lambda m: hands(reach(m, "battle")) == [7, 2],
    ),
    (
        "this conflict: forbid you to stack any item",
        lambda m: not offered(reach(m, "battle"), "stack"),
    ),
    ("if in a fight and attacking and not defending: draw 1", lambda m: hands(m) == [3, 2]),
    (
        "if in a challenge or you won: draw 1; else: fatigue each attacker",
        lambda m: who(m, "mara").fatigued,
    ),
]
# The same, as Mara faces Last Dance.
CHALLENGE_VERBS = [
    ("change the charm goal by -2", lambda m: conflict(m)["goals"] == {"smarts": 5, "charm": 3}),
    ("change each goal by +1", lambda m: conflict(m)["goals"] == {"smarts": 6, "charm": 6}),
    ("ignore the charm goal", lambda m: conflict(m)["goals"] == {"smarts": 5}),
    (
        "bring one companion into the challenge",
        lambda m: conflict(m)["attackers"] == ["mara", "theo"],
    ),
]
KINDS = {
    "hero": "mara",
    "vampire": "roadie",
    "person crane-2": "crane",
    "friendly companion": "hank theo",
    "opposing character at the park": "crane",
    "fatigued good character": "hank",
    "refreshed supporting character": "theo",
    "main level 2 character": "crane",
    "non student": "crane hank roadie",
    "character at home": "hank",
    "character at an opposing home": "roadie",
    "character at any outdoor location": "roadie",
    "character with butt-kicking 3 or more": "crane mara",
    "character holding item": "crane mara",
}
CONDITIONS = {
    "day": True,
    "night": False,
    "you are active": True,
    "there is one vampire": True,
    "there is no vampire": False,
    "one minion is alone": True,
    "your main is alone": False,
    "your main is at the park": True,
    "your main is a vampire": False,
    "the count of companion is 2 or more": True,
    "the smarts of your main is 0 or less": False,
    "the level of each villain is more than the level of your main": True,
    "the destiny of each opponent is more than your destiny": True,
    "your hand size is 3 or less": True,
    "your park count is 1 or more": False,
}
# The trigger of an item that Mara holds, and what is played to set it off.
FIGHT, LOSE = "fight:mara who:1>roadie", "fight:mara who:1>crane"
FACE = "face:exam-week who:0>mara"
TRIGGERS = [
    ("at the start of battle", FIGHT),
    ("at the end of conflict", "pass"),
    ("when a conflict starts", FIGHT),
    ("when you play action", "play:test"),
    ("when one companion enters play", "play:test card:rosa space:A1"),
    ("when one minion leaves play", FIGHT),
    ("when one minion dies", FIGHT),
    ("when holder attacks", FIGHT),
    ("when one minion is attacked", FIGHT),
    ("when holder wins a fight", FIGHT),
    ("when holder loses a fight", LOSE),
    ("when holder faces a challenge", f"{FACE} done"),
    ("when holder fails a challenge", f"{FACE} done"),
    ("when holder defeats a challenge", f"{FACE} who:0>owen"),
]
HELD = [
    "use in movement: pay fatigue this: draw 1",
    "use in movement: return this to hand",
    "use in movement: discard this",
    "use in movement: while this is in play: give each other character here +1 charm",
    "use in movement: move one companion to this space",
    "when holder moves: draw 1",
    "when holder levels up: draw 1",
    "instead of holder dying: discard this",
    "instead of holder being discarded: draw 1",
    "instead of holder fatiguing: draw 1",
    "instead of holder refreshing: draw 1",
    "instead of holder losing an attached card: draw 1",
]

ACTIONS = [
    *(case[0] for case in VERBS + FIGHT_VERBS + CHALLENGE_VERBS),
    *(f"this turn: give each {kind} +20 weirdness" for kind in KINDS),
    *(f"if {condition}: gain 1 destiny; else: lose 1 destiny" for condition in CONDITIONS),
    "place one companion from your discard pile",
    "discard your main",
    "fatigue your main",
    "discard one item from your main",
    "kill your main",
]
ITEMS = [*(f"{trigger}: draw 1" for trigger, _ in TRIGGERS), *HELD]
IDS = {effect: f"t{number}" for number, effect in enumerate(ACTIONS + ITEMS)}
PACK = pack_with(
    "buffy",
    actions=[{"id": IDS[e], "name": "Test", "timing": ANY_TIME, "effect": e} for e in ACTIONS],
    items=[{"id": IDS[e], "name": "Test", "effect": e} for e in ITEMS],
    challenges=[{"id": "last-dance", "smarts": 5, "charm": 5}, {"id": "exam-week", "smarts": 6}],
)


def holding(effect, step):
    return position(
        step, *TEAMS, hands=[f"{IDS[effect]} pia moss", "clerk gnaw"], pack=PACK, **SETTING
    )


def played(effect, answers=""):
    return play(holding(effect, "movement"), f"play:{IDS[effect]}", *answers.split())


@pytest.mark.parametrize(("effect", "answers", "holds"), VERBS)
def test_verb(effect, answers, holds):
    assert holds(unanswered(played(effect, answers)))


@pytest.mark.parametrize(("effect", "holds"), FIGHT_VERBS)
def test_verb_in_a_fight(effect, holds):
    assert holds(play(holding(effect, "conflict"), "fight:mara", f"play:{IDS[effect]}"))


@pytest.mark.parametrize(("effect", "holds"), CHALLENGE_VERBS)
def test_verb_in_a_challenge(effect, holds):
    match = play(holding(effect, "conflict"), "face:last-dance", "who:0>mara", "done")
    assert holds(play(match, f"play:{IDS[effect]}"))


@pytest.mark.parametrize(("kind", "people"), KINDS.items())
def test_kind(kind, people):
    characters = played(f"this turn: give each {kind} +20 weirdness").view(None)["characters"]
    assert (
        sorted(c["person"] for c in characters if c["talents"]["weirdness"] > 10) == people.split()
    )


@pytest.mark.parametrize(("condition", "true"), CONDITIONS.items())
def test_condition(condition, true):
    match = played(f"if {condition}: gain 1 destiny; else: lose 1 destiny")
    assert points(match)[0] == (4 if true else 2)


@pytest.mark.parametrize(("trigger", "moves"), TRIGGERS)
def test_trigger(trigger, moves):
    card, summon = IDS[f"{trigger}: draw 1"], IDS["place one companion from your discard pile"]
    match = position(
        "conflict",
        f"mara@park+{card}, owen-3@park",
        "crane-3@park, ~roadie@park",
        hands=[summon],
        discards=["rosa"],
        challenges=["exam-week@park"],
        pack=PACK,
    )
    assert not logged(match, "triggered")
    play(match, *moves.replace("test", summon).split())
    idle(match, lambda: match.table.state.step == "end")
    assert logged(match, "triggered").count({"seat": 0, "card": card}) == 1


def wearing(effect, step="movement", action="kill your main", main="mara"):
    cards = [f"{IDS[action]} mara-2"]
    teams = (f"{main}@park+{IDS[effect]}, hank@A1", "crane@park")
    return position(step, *teams, hands=cards, destiny=(4, 0), pack=PACK), IDS[effect]


@pytest.mark.parametrize(
    ("effect", "holds"),
    [
        (HELD[0], lambda m, card: who(m, "mara").attached[0].fatigued and len(hand(m)) == 3),
        (HELD[1], lambda m, card: card in hand(m)),
        (HELD[2], lambda m, card: player(m).discard == [card]),
        (HELD[3], lambda m, card: (talents(m, "crane", 1)[3], talents(m, "mara")[3]) == (3, 2)),
        (HELD[4], lambda m, card: who(m, "hank").space == "park"),
    ],
)
def test_power_of_a_held_card(effect, holds):
    match, card = wearing(effect)
    assert holds(play(match, f"use:{card}>0>mara"), card)


def test_what_lasts_while_a_card_is_in_play_ends_with_it():
    match, card = wearing(HELD[3])
    unanswered(play(act(match, f"use:{card}>0>mara"), f"play:{IDS['kill your main']}"))
    assert talents(match, "crane", 1)[3] == 2


def test_moving_and_levelling_up_are_triggers():
    assert logged(play(wearing(HELD[5])[0], "move:mara", "space:A1"), "drew")
    assert logged(play(wearing(HELD[6], "resource")[0], "level:mara-2"), "drew")


@pytest.mark.parametrize(
    ("effect", "action", "attached"),
    [
        (HELD[7], "kill your main", 0),
        (HELD[8], "discard your main", 1),
        (HELD[9], "fatigue your main", 1),
        (HELD[11], "discard one item from your main", 1),
    ],
)
def test_replacement(effect, action, attached):
    match = play(wearing(effect, action=action)[0], f"play:{IDS[action]}")
    assert (len(held(match, "mara")), who(match, "mara").fatigued) == (attached, False)
    assert logged(match, "triggered")


def test_refreshing_can_be_replaced():
    match = reach(wearing(HELD[10], "draw", main="~mara")[0], "movement")
    assert who(match, "mara").fatigued


def test_a_challenges_own_triggers_serve_whoever_faces_it():
    match = position(
        "conflict", "wren@park+bone-idol+spellcraft", challenges=["", "cold-spot@park"]
    )
    assert logged(fight_out(play(match, "face:cold-spot")), "drew")[-1] == {"seat": 0, "n": 1}
    match = position("conflict", "acolyte@park", challenges=["", "blood-moon@park"], night=True)
    assert conflict(play(match, "face:blood-moon"))["goals"] == {"weirdness": 5}


def test_every_term_is_used_by_a_test_or_a_card_and_is_worded():
    owners = (test_owners_cards, test_more_owners_cards, test_fresh_cards)
    packs = {
        PACK,
        test_rarer_words.PACK,
        *(each.pack_for(card) for each in owners for card in each.CARDS),
    }
    rows = (row for pack in packs for row in pack.rows.values() if hasattr(row, "effect"))
    used = {phrase.term for row in rows for phrase in row.effect.phrases()}
    unused = {
        term.pattern
        for terms in VOCABULARY.terms.values()
        for term in terms
        if term not in used and (term.sort == "trigger" or "buffy" in term.act.__module__)
    }
    assert not unused
    assert all(PACK.text_of(card, lang) for card in IDS.values() for lang in LANGUAGES)

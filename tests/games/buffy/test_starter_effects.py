"""What each starter essence, character, challenge and reaction does in play."""

import pytest

import bodoge
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.rules.powers import switch_on
from bodoge.kit.testing import arrange, logged, offered
from bodoge.packs import starter_pack
from tests.games.buffy.owners import go
from tests.games.buffy.positions import hand, held, player, points, position, talents, who

CONTENT = starter_pack(bodoge.catalog()["buffy"]).content
PILES = {
    "discards": ["brawling cram moped roadie pia"],
    "decks": ["freshman " * 20 + "hank research thermos"],
}


def totals(match):
    return match.view(0)["conflict"]["totals"]


def has(card):
    return lambda m: card in hand(m)


def drew(n):
    return lambda m: logged(m, "drew")[-1] == {"seat": 0, "n": n}


def shows(person, *values, seat=0):
    return lambda m: talents(m, person, seat) == list(values)


def decided(talent):
    return lambda m: list(totals(m)) == [talent]


def goals(*values):
    return lambda m: list(m.view(0)["conflict"]["goals"].values()) == list(values)


def moves(person, n):
    return lambda m: standing.moves_left(m.table, who(m, person)) == n


def fresh(person):
    return lambda m: not who(m, person).fatigued


def at(person, space, seat=0):
    return lambda m: who(m, person, seat).space == space


def gone(person):
    return lambda m: who(m, person) is None


# Each is "step | own team | rival's team | moves", and what then holds. X is the card.
IN_PLAY = {
    "mara-essence": ("conflict | mara@park | granite@park | fight:mara @over", drew(1)),
    "owen-essence": ("conflict | owen@A3 | | face:last-dance", drew(1)),
    "juno-essence": (
        "resource brawling | juno@A1 | | attach:brawling use:X>0 discard:freshman",
        lambda m: fresh("juno")(m) and drew(1)(m),
    ),
    "silas-essence": ("movement | lenore@A1 | |", moves("lenore", 1)),
    "vesper-essence": ("end | roadie@A1 | | @2", shows("roadie", 3, 2, 1, 2)),
    "crane-essence": ("end | roadie@park | |", shows("roadie", 3, 1, 0, 1)),
    "hollow-essence": (
        "conflict | hollow@park | hank@park | 1/fight:hank yes",
        decided("weirdness"),
    ),
    "grub-essence": (
        "conflict | grub@park, roadie@A1 | hank@park | fight:grub use:X>1 @battle",
        lambda m: totals(m) == {"butt-kicking": [4, 2]} and gone("roadie")(m) and drew(1)(m),
    ),
    "mara-2": (
        "conflict | X@park | knuckles@park | fight:mara @over",
        lambda m: points(m) == [9, 0],
    ),
    "mara-3": ("conflict | X@park | crane@park | fight:mara @over", fresh("mara")),
    "owen-2": ("conflict | X@A3 | | face:last-dance use:X>0>owen @battle", goals(5, 5)),
    "owen-3": ("conflict | X@park | crane@park | 1/fight:crane yes", decided("smarts")),
    "juno": ("end | X@A1+small-talk+moped | |", shows("juno", 2, 1, 2, 3)),
    "juno-2": ("end | X@A1+track-team+track-team | |", shows("juno", 3, 4, 4, 3)),
    "juno-3": ("resource X | juno-2@A1 | | level:X card:cram", has("cram")),
    "silas": ("end | X@park, pia@A1 | crane@park |", shows("silas", 5, 3, 4, 3)),
    "silas-2": ("conflict | X@park | crane@park | fight:silas @over", fresh("silas")),
    "silas-3": ("end | X@park, pia@park | |", shows("silas", 5, 3, 3, 2)),
    "vesper-2": ("conflict | X@park | hank@park | fight:vesper card:roadie", has("roadie")),
    "vesper-3": (
        "conflict | X@park | hank@park | fight:vesper @discard",
        lambda m: len(logged(m, "triggered")) == 1 and len(hand(m, 1)) == 5,
    ),
    "crane-2": ("end | X@park | hank@park | use:X>0>crane space:B1", at("hank", "B1", 1)),
    "crane-3": ("end | X@park, roadie@park | |", shows("roadie", 3, 1, 0, 1)),
    "hollow-2": (
        "conflict | X@park | hank@park | fight:hollow use:X>0>hollow @battle",
        shows("hollow", 2, 2, 6, 1),
    ),
    "hollow-3": ("resource X | hollow-2@A1 | | level:X card:roadie space:A2", at("roadie", "A2")),
    "grub": ("resource | X@A1 | | use:X>0>grub card:roadie space:A2", at("roadie", "A2")),
    "grub-2": ("end | X@A1, gnaw@A1, sludge@A2 | |", shows("grub", 4, 1, 3, 1)),
    "grub-3": ("end | X@A1, gnaw@A1, sludge@A1 | |", shows("grub", 6, 2, 4, 1)),
    "bree-2": (
        "conflict | X@park | crane@park, roadie@park | fight:bree who:1>crane pass",
        lambda m: m.decision.seat == 1 and not offered(m, "double"),
    ),
    "coach": ("end | X@A1, pia@A1 | |", shows("pia", 2, 0, 0, 3)),
    "ida": ("resource X | | | place:X space:A1", drew(1)),
    "ida-2": ("end | X@A1 | |", lambda m: standing.item_limit(m.table, who(m, "ida")) == 3),
    "wren": ("resource | X@A1 | | use:X>0>X card:brawling", has("brawling")),
    "wren-2": ("conflict | X@park | crane@park | 1/fight:crane yes", decided("weirdness")),
    "tomas": ("end | X@park | roadie@park |", shows("roadie", 1, 1, 0, 1, seat=1)),
    "lenore": (
        "conflict | mara@park, X@A1 | crane@park | fight:mara use:X>0>X",
        shows("mara", 4, 1, 0, 2),
    ),
    "theo": ("resource | X@A1 | | use:X>0>X card:cram", has("cram")),
    "theo-2": ("end | X@A1, pia@A1 | |", shows("pia", 1, 1, 0, 3)),
    "nell": ("conflict | X@A1, ~pia@A1 | | use:X>0>X", fresh("pia")),
    "ziggy": ("movement | X@A1 | |", moves("ziggy", 2)),
    "moss": (
        "end | X@A1 | | @2 use:X>0>X",
        lambda m: gone("moss")(m) and m.view(0)["time"] == "day",
    ),
    "biscuit": ("conflict | X@park | knuckles@park | fight:X @over", drew(1)),
    "quinn": ("resource X | | | place:X space:A1 card:research", has("research")),
    "rosa": ("resource X | | | place:X space:A1 card:moped", has("moped")),
    "knuckles-2": (
        "conflict | X@park | hank@park+moped | fight:knuckles",
        lambda m: not held(m, "hank", 1),
    ),
    "carmine": ("movement | X@park | hank@park | use:X>0>X space:B1", at("hank", "B1", 1)),
    "carmine-2": ("conflict | X@park | hank@park | fight:carmine yes", decided("charm")),
    "ashby": ("resource X | | | place:X space:A1 branch:0", drew(2)),
    "granite": ("resource brawling | X@A1 | |", lambda m: not offered(m, "attach")),
    "granite-2": ("resource brawling | X@A1 | |", lambda m: not offered(m, "attach")),
    "thistle": ("conflict | X@park | hank@park | use:X>0>X", lambda m: who(m, "hank", 1).fatigued),
    "thistle-2": ("conflict | X@park | hank@park | 1/fight:hank yes", decided("weirdness")),
    "sharp": ("resource X | | | place:X space:A1", drew(1)),
    "flit": (
        "end | X@A1 | |",
        lambda m: "B2" in standing.destinations(m.table, who(m, "flit")),
    ),
    "prom-queen": ("end | X@A1, roadie@A1 | |", shows("roadie", 2, 1, 0, 2)),
    "digger": ("resource X | | | place:X space:A1 card:roadie", has("roadie")),
    "acolyte": (
        "conflict | hollow@park, X@A1 | hank@park | fight:hollow use:X>0>X @battle",
        lambda m: gone("acolyte")(m) and shows("hollow", 1, 2, 6, 0)(m),
    ),
    "clerk": ("conflict | X@A1 | hank@A3 | 1/face:last-dance use:X>0>X", goals(7, 7)),
    "gnaw": ("conflict | X@park | hank@park | fight:X @excess", has("gnaw")),
    "warden": ("end | X@park | |", shows("warden", 3, 1, 0, 0)),
    "sludge": (
        "movement | X@park | hank@park, mara@park | pass",
        lambda m: offered(m, "move") == ["move:mara"],
    ),
    "premonition": (
        "resource X | wren@A1 | ida@B1 | 1/play:cram play:X",
        lambda m: logged(m, "cancelled") and not logged(m, "drew"),
    ),
    "ambush": (
        "movement X | mara@park | crane@B1 | 1/move:crane 1/space:park play:X",
        lambda m: who(m, "crane", 1).fatigued,
    ),
    "run-for-it": (
        "conflict X | mara@park+moped | knuckles@park | fight:mara play:X space:A2 @over",
        lambda m: at("mara", "A2")(m) and held(m, "mara") and points(m) == [8, 1],
    ),
    "raise-dead": (
        "conflict X | fledgling@park | mara@park | fight:fledgling play:X space:A2",
        at("fledgling", "A2"),
    ),
}

# Each is "team | moves after facing it". A team marked "!" is sure to defeat it.
FACED = {
    "cold-spot": ("!mara | @over", drew(1)),
    "parents-evening": ("!mara | branch:1 card:pia space:A2", at("pia", "A2")),
    "missing-cat": ("!mara | card:hank", has("hank")),
    "clear-the-nest": ("mara |", goals(8, 3)),
    "dead-language": ("!mara | card:research", has("research")),
    "haunted-locker": ("!mara | card:moped", has("moped")),
    "hostage-night": ("mara | yes @battle", goals(7, 3)),
    "break-the-hex": ("!wren | @over", fresh("wren")),
    "seal-the-rift": ("mara | @over", gone("mara")),
    "hold-the-line": (
        "!mara pia | who:0>mara who:0>pia who:0>mara @over",
        lambda m: fresh("mara")(m) and not fresh("pia")(m),
    ),
    "save-graduation": ("mara pia theo | who:0>mara done", goals(4, 5, 3, 4)),
    "forged-permit": ("!crane | card:thermos", has("thermos")),
    "blood-moon": ("crane |", goals(5)),
    "get-invited-in": ("!crane | @over", drew(1)),
    "grave-robbing": ("!crane | card:roadie", has("roadie")),
    "bad-batch": ("crane | @over", gone("crane")),
    "blood-drive": ("roadie |", goals(7, 4)),
    "rig-the-vote": ("!crane | @over", lambda m: player(m).park == 2),
    "recruit-the-band": ("!crane | card:roadie space:A2", at("roadie", "A2")),
    "poison-the-well": ("!crane | @over", lambda m: who(m, "bree", 1).fatigued),
    "wake-the-sleeper": ("crane roadie | who:0>crane done yes @battle", goals(3, 1, 4)),
    "eclipse-engine": ("!crane | @over", lambda m: logged(m, "time") == [{"time": "night"}]),
    "seize-town-hall": ("!crane | yes @over", lambda m: points(m) == [4, 0]),
}


def test_every_one_with_an_effect_is_here():
    kinds = ("essence", "character", "challenge")
    cards = [c for c in CONTENT.cards.values() if c.reactions or (c.type in kinds and c.row.effect)]
    assert {card.id for card in cards} == {*IN_PLAY, *FACED}


@pytest.mark.parametrize("card", IN_PLAY)
def test_a_card_does_what_it_says(card):
    scene, holds = IN_PLAY[card]
    opening, own, rivals, plays = scene.replace("X", card).split("|")
    step, *in_hand = opening.split()
    person = own.partition("@")[0].strip().partition("-")[0]
    mains = (person if f"{person}-essence" in CONTENT.cards else "owen", "mara")
    match = position(
        step,
        own,
        rivals,
        hands=[" ".join(in_hand) or "freshman", "cram" if card == "premonition" else "freshman"],
        destiny=(8, 0),
        mains=mains,
        challenges=["last-dance@A3"],
        locations="graves@B2",
        **PILES,
    )
    if card.endswith("-essence"):
        with arrange(match) as state:
            switch_on(match.table, card, 0, state.new_serial())
    assert holds(go(match, plays))


@pytest.mark.parametrize(("person", "total"), [("bree", 4), ("coach", 3)])
def test_mara_s_essence_helps_only_hunters_to_attack(person, total):
    match = position("conflict", f"{person}@park", "granite@park", mains=("mara", "crane"))
    with arrange(match) as state:
        switch_on(match.table, "mara-essence", 0, state.new_serial())
    assert totals(go(match, f"fight:{person} @battle"))["butt-kicking"][0] == total


@pytest.mark.parametrize("card", FACED)
def test_a_challenge_does_what_it_says(card):
    scene, holds = FACED[card]
    team, plays = scene.split("|")
    people = team.lstrip("!").split()
    match = position(
        "conflict",
        " ".join(f"{person}@A1" for person in people),
        "bree@B1",
        hands=["freshman freshman"],
        challenges=[f"{card}@A1"],
        night=card != "clear-the-nest",
        **PILES,
    )
    if team.startswith("!"):
        with arrange(match):
            who(match, people[0]).nudged = dict.fromkeys(CONTENT.cards[card].talents, 12)
    assert holds(go(match, f"face:{card} {plays}"))

"""The starter pack: its counts and ranges, and each card in play."""

from collections import Counter

import pytest

import bodoge
from bodoge.games.buffy.content import TALENTS
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.text import write_deck
from bodoge.kit.testing import arrange, asked, finish, logged, offered, play
from bodoge.packs import starter_pack
from tests.games.buffy.positions import fight_out, idle, points, position, reach, reach_turn, who

PACK = starter_pack(bodoge.catalog()["buffy"])
CONTENT = PACK.content
MAINS = {card.person for card in CONTENT.of_type("essence")}
STEPS = ("prologue", "refresh", "movement", "resource", "conflict", "end")


def ids(*types):
    return [card.id for card_type in types for card in CONTENT.of_type(card_type)]


def test_the_counts():
    assert Counter(card.type for card in CONTENT.cards.values()) == {
        **{"essence": 8, "character": 64, "challenge": 28, "location": 16},
        **{"skill": 16, "item": 18, "action": 36, "event": 8, "episode": 8},
    }
    assert sum(card.row.first_patrol for card in CONTENT.cards.values()) == 4
    assert sum(card.unique for card in CONTENT.cards.values()) == 8
    in_watches = [card for card in CONTENT.of_type("action") if card.at_once]
    assert len({timing for card in in_watches for timing in card.timing}) == 10
    assert sum(bool(card.reactions) for card in CONTENT.cards.values()) == 4


@pytest.mark.parametrize("card_type", ["character", "challenge"])
def test_four_in_five_do_something(card_type):
    cards = CONTENT.of_type(card_type)
    assert sum(bool(card.row.effect) for card in cards) >= 0.8 * len(cards)


def test_each_essence_has_a_deck_that_is_described_and_fit_for_a_tournament():
    decks = [Deck(ready, cards) for ready, cards in CONTENT.decks.items()]
    assert sorted(deck.pile(CONTENT, "essence")[0].id for deck in decks) == sorted(ids("essence"))
    assert not any(broken_rules(CONTENT, deck, tournament=True) for deck in decks)
    assert len({text for deck in decks for text in PACK.rows[deck.name].text if text}) == 16
    unused = [card for card in CONTENT.cards if not any(card in deck.cards for deck in decks)]
    assert all(CONTENT.cards[card].row.first_patrol for card in unused)


def test_every_text_is_short_enough_for_a_phone():
    for lang, most in (("en", 125), ("ja", 70)):
        assert not [card for card in CONTENT.cards if len(PACK.text_of(card, lang)) > most]


def test_talents_and_goals_are_within_their_ranges():
    for card in CONTENT.of_type("character"):
        least, most = {1: (5, 7), 2: (8, 10), 3: (11, 13)}[card.level]
        if card.person not in MAINS and card.attribute in ("companion", "minion"):
            least, most = 2, 4
        assert least <= sum(card.talents.values()) <= most, card.id
    for card in CONTENT.of_type("challenge"):
        least, most = {1: (5, 7), 2: (8, 13), 3: (14, 20)}[card.destiny]
        assert least <= sum(card.talents.values()) <= most, card.id


def situations(card):
    """Positions between which any card can be played to some purpose."""
    facts = CONTENT.cards[card]
    below = {2: facts.person, 3: f"{facts.person}-2"}.get(facts.level)
    setting = {
        "hands": [f"{card} freshman"],
        "destiny": (8, 0),
        "discards": ["rosa moped"],
        "challenges": ["last-dance@park"],
        "mains": (
            facts.person if facts.person in MAINS else "mara",
            "grub" if facts.person == "crane" else "crane",
        ),
    }
    team = (
        f"{below}@A1"
        if below
        else ""
        if facts.level
        else "lenore@park+hunters-oath, ~hank@A1, pia@A2"
    )

    def arranged(step, night=False, watch=0):
        match = position(step, team, "sharp@park+tyre-iron", night=night, watch=watch, **setting)
        with arrange(match):
            if lenore := who(match, "lenore"):
                lenore.nudged = dict.fromkeys(TALENTS, 5)
        return match

    for step in facts.timing.intersection(STEPS):
        yield arranged(step)
    for stage in facts.timing.difference(STEPS):
        for watch, moves in ((0, ["fight:lenore"]), (1, ["fight:sharp"]), (0, ["face:last-dance"])):
            yield reach(play(arranged("conflict", True, watch), *moves), stage)
        match = arranged("conflict", watch=1)
        with arrange(match) as state:
            state.challenges["turf-war"] = state.challenges.pop("last-dance")
            state.challenges["turf-war"].card = "turf-war"
        yield reach(play(match, "face:turf-war"), stage)


@pytest.mark.parametrize(
    "card",
    [
        c
        for c in ids("character", "action", "skill", "item", "event", "episode")
        if CONTENT.cards[c].part != 2 and not CONTENT.cards[c].reactions
    ],
)
def test_a_card_can_be_played_from_hand(card):
    for match in situations(card):
        for kind in ("place", "level", "attach", "play"):
            if f"{kind}:{card}" in offered(match):
                play(match, f"{kind}:{card}")
                reach_turn(match, 2)
                assert any(entry["values"].get("card") == card for entry in match.log(None))
                return
    raise AssertionError("never on offer")


@pytest.mark.parametrize(
    ("episode", "team", "locations"),
    [("red-harvest", "vesper@A1", "graves@A1"), ("groundbreaking", "crane@park", "")],
)
def test_an_evil_episode_reaches_its_part_2(episode, team, locations):
    match = position(
        "resource", team, hands=[episode], locations=locations, mains=("vesper", "mara")
    )
    with arrange(match) as state:
        state.players[0].sequels[0].face = f"{episode}-2"
    assert points(play(match, f"play:{episode}")) == [0, 0]
    idle(match, lambda: match.table.state.turn == 3)
    assert (match.view(0)["players"][0]["episodes"], points(match)) == ([f"{episode}-2"], [1, 0])


@pytest.mark.parametrize("card", ids("challenge"))
def test_a_challenge_can_be_placed_and_defeated(card):
    facts = CONTENT.cards[card]
    person = {"good": "wren", "evil": "roadie"}[facts.side]
    space = "A1" if "ring" in facts.where else "park"
    match = position("prologue", f"{person}@{space}", upcoming=[card])
    if match.decision.prompt == "challenge":
        match.play(f"challenge:{space}")
    with arrange(match) as state:
        who(match, person).nudged = dict.fromkeys(facts.talents, 10)
        state.step, state.watch = "conflict", 0
    if "no" in offered(play(match, f"face:{card}")):
        match.play("no")
    assert points(fight_out(match)) == [facts.destiny, 0]


@pytest.mark.parametrize("number", range(8))
def test_each_essence_and_location_is_seen_in_a_whole_game(number):
    essence, places = CONTENT.of_type("essence")[number], ids("location")[2 * number :][:2]
    ready = next(cards for cards in CONTENT.decks.values() if essence.id in cards)
    cards = {c: n for c, n in ready.items() if CONTENT.cards[c].pile != "locations"}
    cards |= dict.fromkeys(places, 1)
    options = {"deck0": write_deck(CONTENT, Deck("", cards)), "deck1": "fresh-blood"}
    match = bodoge.new_match("buffy", seed=number, options=options)
    bot = bodoge.bot("quick", number)
    while not match.table.state.turn:
        match.play("pass" if asked(match) == (1, "location") else bot.choose(match))
    finish(match, seed=number)
    assert {"seat": 0, "card": essence.id} in logged(match, "revealed")
    assert {*places} <= {each["card"] for each in logged(match, "placed") if each["seat"] == 0}

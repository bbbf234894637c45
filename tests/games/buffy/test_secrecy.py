"""The other deck's list is a secret, like the hand."""

import bodoge
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.text import write_deck
from tests.games.buffy.invariants import deck_of
from tests.games.buffy.positions import action, hand, position
from tests.kit import assert_twins, pack_with, play, positions


def against(changes, **options):
    content = bodoge.new_match("buffy").table.content
    cards = {card: n for card, n in (content.decks["fresh-blood"] | changes).items() if n}
    text = write_deck(content, Deck("Mine" if changes else "", cards))
    return bodoge.new_match("buffy", seed=1, options={"deck1": text, **options})


def test_two_deck_lists_look_and_sample_alike():
    other = {"frenzy": 0, "dig-in": 3, "storm-drain": 0, "diner": 3}
    other |= {"red-harvest": 0, "red-harvest-2": 0, "overdue": 1, "overdue-2": 1}
    assert_twins(against({}), against(other), 0)


def test_a_sample_holds_a_legal_deck_that_agrees_with_what_was_seen():
    match, lists = against({}, tournament=True), set()
    for _ in positions(match, "quick"):
        if match.decision.seat == 0 and match.steps % 9 == 0:
            sample = match.sample(match.steps)
            cards = deck_of(sample.table.state, 1)
            assert not broken_rules(match.table.content, Deck("", cards), tournament=True)
            assert sample.view(0) == match.view(0)
            assert deck_of(sample.table.state, 0) == deck_of(match.table.state, 0)
            lists.add(frozenset(cards))
    assert len(lists) > 3


def test_an_essence_is_made_up_until_it_is_revealed():
    version = {"id": "mara-b", "name": "Early Mara", "person": "mara", "attribute": "hero"}
    decks = {"deck0": "night-shift", "deck1": "fresh-blood"}
    match = bodoge.new_match(
        "buffy", seed=1, options=decks, pack=pack_with("buffy", characters=[version])
    )
    play(match, "card:mara")
    samples = [play(match.sample(seed), "card:vesper") for seed in range(8)]
    assert len({sample.view(1)["players"][0]["essence"] for sample in samples}) > 1
    for sample in samples:
        assert not broken_rules(match.table.content, Deck("", deck_of(sample.table.state, 0)))


def test_a_revealed_hand_is_remembered():
    pack = action("reveal the hand of each opponent")
    match = play(position("end", hands=["test pia", "clerk gnaw"], pack=pack), "play:test", "pass")
    assert match.view(0)["players"][1]["hand"] == hand(match.sample(1), 1) == ["clerk", "gnaw"]
    assert match.view(1)["players"][0]["hand"] == []

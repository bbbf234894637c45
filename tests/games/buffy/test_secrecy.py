"""Hands, the order of decks and the other's deck list are secrets, which asking must not tell."""

import pytest

import bodoge
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.text import write_deck
from bodoge.kit.testing import asked, assert_twins, offered, pack_with, play, positions
from tests.games.buffy.invariants import deck_of
from tests.games.buffy.positions import action, hand, player, position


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


def test_a_spectator_is_shown_neither_deck_list():
    assert_twins(against({}), against({"frenzy": 0, "dig-in": 3}), None)


def test_a_sample_forgets_which_ready_deck_another_brought():
    sample = bodoge.new_match("buffy", seed=1).sample(1)
    assert [player(sample, seat).list_name for seat in (0, 1)] == ["night-shift", ""]


def searching(deck):
    pack = action("take one character from your deck")
    return play(position("end", hands=["test"], decks=[deck], pack=pack), "play:test")


def test_a_search_does_not_show_the_order_of_the_deck():
    assert offered(searching("pia hank moss")) == offered(searching("moss pia hank"))


def test_a_search_that_can_find_nothing_is_still_asked():
    assert asked(searching("moped thermos")) == (0, "fetch")


def test_a_deck_is_shuffled_after_a_search_that_took_nothing():
    deck = "bree coach hank ida moss nell pia theo"
    match = play(searching(deck), "done")
    assert [card.face for card in reversed(player(match).deck)] != deck.split()


@pytest.mark.parametrize("pile", ["hand", "deck"])
@pytest.mark.parametrize("choice", ["may {}", "either: {}; or: draw 1"])
def test_a_choice_is_put_whatever_a_hidden_pile_holds(choice, pile):
    pack = action(choice.format(f"place one companion from your {pile}"))
    one, other = (
        play(position("end", hands=[f"test {card}"], decks=[card], pack=pack), "play:test")
        for card in ("pia", "moped")
    )
    assert offered(one) == offered(other)
    assert len(offered(other)) == 2


def test_a_hand_of_copies_is_asked_what_to_discard_like_any_other():
    pack = action("each opponent discards 1 card")
    match = play(position("end", hands=["test", "clerk clerk"], pack=pack), "play:test")
    assert asked(match) == (1, "give_up")

import pytest

import bodoge
from bodoge.games.buffy.decks.construction import Deck, broken_rules, warnings
from bodoge.games.buffy.decks.text import read_deck, write_deck
from bodoge.kit.testing import pack_with
from bodoge.packs import starter_pack

CONTENT = starter_pack(bodoge.catalog()["buffy"]).content


def changed(changes):
    cards = CONTENT.decks["night-shift"] | changes
    return Deck("", {card: copies for card, copies in cards.items() if copies})


def broken(deck, content=CONTENT, **switches):
    return [why.rule for why in broken_rules(content, deck, **switches)]


def of_size(size, card_type, count):
    """A deck whose Resource Deck has that many cards, `count` of them of one type."""
    cards = {c: n for c, n in changed({}).cards.items() if CONTENT.cards[c].pile == "challenges"}
    wanted = [card.id for card in CONTENT.of_type(card_type) if card.side != "evil"] * 3
    others = [card.id for kind in ("skill", "item") for card in CONTENT.of_type(kind)]
    main = [] if card_type == "character" else ["mara"]
    for card in main + wanted[:count] + others[: size - count - len(main)]:
        cards[card] = cards.get(card, 0) + 1
    return Deck("", cards | {"mara-essence": 1})


@pytest.mark.parametrize("deck", CONTENT.decks)
def test_the_ready_decks_are_legal_in_tournaments(deck):
    assert broken(Deck("", CONTENT.decks[deck]), tournament=True) == []


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({"mara-essence": 0}, ["BV-8"]),
        ({"owen-essence": 1}, ["BV-8"]),
        ({"mara-3": 0}, ["BV-9"]),
        ({"mara-3": 0, "library": 1}, ["BV-9"]),
        ({"mara": 4}, ["BV-10"]),
        ({"mara": 0, "theo": 3}, ["BV-12"]),
        ({"knuckles": 1}, ["BV-13"]),
        ({"exam-week": 1}, ["BV-15"]),
        ({"alley-brawl": 2, "hold-the-line": 0}, ["BV-15"]),
        ({"alley-brawl": 0, "turf-war": 1}, []),  # BV-16
        ({"gym": 8}, ["BV-17"]),
        ({"gym": 8, "night-owl": 0, "maple-street": 0, "chapel": 0}, []),
        ({"gym": 0, "night-owl": 0, "maple-street": 0, "chapel": 0}, []),
        ({"long-night": 2}, ["BV-18"]),
        ({"overdue-2": 1}, ["BV-18"]),
    ],
)
def test_each_broken_rule_is_named(changes, rules):
    """BV-8, BV-9, BV-10, BV-12, BV-13, BV-15, BV-16, BV-17, BV-18"""
    assert broken(changed(changes)) == rules


def test_versions_of_a_person_and_level_are_copies():
    """BV-11"""
    version = {"id": "mara-b", "name": "Mara", "person": "mara", "attribute": "hero"}
    content = pack_with("buffy", characters=[version]).content
    assert broken(changed({"mara-b": 1}), content) == ["BV-11"]


@pytest.mark.parametrize("card_type", ["action", "character"])
def test_a_type_must_stay_under_half(card_type):
    """BV-14: worked example 1. BV-9: casual play allows 40 cards, and exactly half."""
    assert broken(of_size(60, card_type, 30)) == ["BV-14"]
    assert broken(of_size(60, card_type, 29)) == broken(of_size(61, card_type, 30)) == []
    assert broken(of_size(40, card_type, 20)) == ["BV-9", "BV-14"]
    assert broken(of_size(40, card_type, 20), casual=True) == []


def test_tournaments_bar_first_patrol_cards():
    """BV-19"""
    deck = changed({"freshman": 1})
    assert (broken(deck), broken(deck, tournament=True)) == ([], ["BV-19"])


def test_a_second_copy_of_an_event_is_only_warned_of():
    """BV-10"""
    deck = changed({"sunrise": 2})
    assert (broken(deck), [why.rule for why in warnings(CONTENT, deck)]) == ([], ["BV-10"])


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_card_is_read_back_from_its_line(lang):
    deck = Deck("All", dict.fromkeys(CONTENT.cards, 2))
    assert read_deck(CONTENT, write_deck(CONTENT, deck, lang)) == (deck, [])


def test_a_match_takes_a_deck_list_and_names_what_is_wrong_with_it():
    def start(text, **options):
        return bodoge.new_match("buffy", options={"deck1": text, **options})

    text = write_deck(CONTENT, changed({"freshman": 1}))
    assert start(text).view(1)["players"][1]["deck_size"] == 60
    with pytest.raises(bodoge.SetupError, match="BV-19"):
        start(text, tournament=True)
    with pytest.raises(bodoge.SetupError, match=r"Line 1.*Upercut.*Uppercut"):
        start("2 Upercut\n" + text)
    with pytest.raises(bodoge.SetupError, match="Did you mean 'night-shift'"):
        start("nightshift")

from collections import Counter

from bodoge.engine import EVERYONE, Card, Chance, Pile, Record, Table, faces, new_cards, only, take
from bodoge.engine.cards import cards_in
from bodoge.engine.chance import key_from


class Corner(Record):
    card: Card | None
    piles: dict[str, Pile]


class State(Record):
    deck: Pile
    hand: Pile
    corners: list[Corner]


def table_with(deck, hand=(), corners=()):
    return Table(State(deck, list(hand), list(corners)), None, 2, Chance(key_from(1)), 0)


def hands_dealt(table, seat):
    dealt = set()
    for _ in range(60):
        table.deal_unseen(seat)
        dealt.update(card.face for card in table.state.hand)
    return dealt


def test_cards_are_found_wherever_the_state_keeps_them():
    corner = Corner(Card("b"), {"x": new_cards("c")})
    assert [card.face for card in cards_in(State(new_cards("a"), [], [corner]))] == ["a", "b", "c"]


def test_a_drawn_card_is_seen_by_its_audience_alone():
    table = table_with(new_cards("ab"))
    hand = [table.draw(table.state.deck, only(1))]
    assert [faces(hand, seat) for seat in (0, 1, None)] == [[None], ["b"], [None]]


def test_a_peek_is_remembered_until_the_next_shuffle():
    table = table_with(new_cards("abcdef"))
    table.show(table.state.deck[-1], only(0))
    table.deal_unseen(0)
    assert faces(table.state.deck, 0)[-1] == "f"
    table.shuffle(table.state.deck)
    assert set(faces(table.state.deck, 0)) == {None}


def test_cards_with_different_backs_are_never_exchanged():
    assert hands_dealt(table_with(new_cards("ab", "red"), new_cards("c", "blue")), 0) == {"c"}


def test_reshuffled_open_discards_cannot_be_in_a_hand_dealt_earlier():
    table = table_with(new_cards("ab", seen=EVERYONE), new_cards("cd", seen=only(1)))
    table.shuffle(table.state.deck)
    assert hands_dealt(table, 0) == {"c", "d"}


def test_shuffling_unseen_cards_does_not_tell_which_they_were():
    table = table_with(new_cards("ab"), new_cards("c", seen=only(1)))
    table.shuffle(table.state.deck)
    assert hands_dealt(table, 0) == {"a", "b", "c"}


def test_playing_one_of_two_copies_gives_up_the_known_one():
    hand = [Card("a", seen=only(1)), Card("a", seen=EVERYONE)]
    take(hand, "a")
    assert faces(hand, 0) == [None]


def test_every_order_of_a_shuffle_is_equally_likely():
    chance, orders = Chance(key_from(1)), Counter()
    for _ in range(12_000):
        items = [1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(1850 < count < 2150 for count in orders.values())

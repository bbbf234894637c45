"""LV-67: making up, for a sample, everything that a seat does not know."""

from bodoge.games.leviath.chart import numbers
from bodoge.games.leviath.state import KAIJU, Ocean
from bodoge.kit import only


def redeal(table: Ocean, seat: int) -> None:
    table.deal_unseen(seat)
    _keep_awakenings_out_of_hands(table, seat)
    if seat == KAIJU:
        _make_up_levees(table)
    else:
        _make_up_route(table)


def _keep_awakenings_out_of_hands(table: Ocean, seat: int) -> None:
    """LV-34: a hand's card would have been shown had it been one, so it must be in the deck."""
    state, on_draw = table.state, table.content.on_draw
    for hand in state.hands:
        for held in hand:
            if held.face in on_draw:
                unseen = (card for card in state.deck if not card.seen & only(seat))
                others = [c for c in unseen if c.back == held.back and c.face not in on_draw]
                other = table.chance.pick(others)
                held.face, other.face = other.face, held.face


def _make_up_levees(table: Ocean) -> None:
    state = table.state
    built, known = list(state.shown), state.shown + state.scrapped
    letters = [letter for letter in table.content.chart.letters if letter not in known]
    # The oldest has the most letters ruled out, so a letter is always left for the next.
    for ruled_out in state.ruled_out[len(built) :]:
        letter = table.chance.pick([letter for letter in letters if letter not in ruled_out])
        letters.remove(letter)
        built.append(letter)
    state.built = sorted(built)


def _make_up_route(table: Ocean) -> None:
    """Walks back from a possible cell, so that the route fits every answer ever given."""
    among = table.state.possible
    for leg in reversed(table.state.route):
        leg.cell = table.chance.pick(numbers(among))
        among = leg.origins & table.content.chart.reach(1 << leg.cell, leg.steps, leg.walls)

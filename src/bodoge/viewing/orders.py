"""Answers that a player has left to the table. They are ordinary moves, made from their sight."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bodoge.engine import GameInfo, Match
from bodoge.ui.board import Board
from bodoge.ui.screen import Order, screen_of
from bodoge.viewing.sights import sight_of

MOST_AT_ONCE = 120  # Then the player is asked, in case everyone's orders would pass for ever.


def standing_orders(game: GameInfo) -> list[Order]:
    return [order for order in screen_of(game).orders if order.standing is not None]


def answer_by(match: Match, orders: Collection[str], bots: frozenset[int]) -> str | None:
    """What the first of the deciding seat's orders that has an answer says."""
    decision, board = match.decision, None
    for order in screen_of(match.game).orders:
        if decision is not None and order.id in orders and decision.prompt in order.prompts:
            board = board or Board(
                match.game, match.pack, "en", sight_of(match, decision.seat, bots)
            )
            if (option := order.answer(board)) is not None and board.offered(option):
                return str(option)
    return None


def follow_ups(
    match: Match,
    standing: Mapping[int, Collection[str]],
    bots: frozenset[int],
    seat: int | None = None,
    plan: Sequence[str] = (),
    order: str = "",
) -> Iterator[str]:
    """Each answer that now follows unasked. Play it on `match` before taking the next.

    The `plan` and the `order` that `seat` has just given end as soon as they have no answer.
    """
    planned = list(plan)
    for _ in range(MOST_AT_ONCE):
        decision = match.decision
        if decision is None:
            return
        option = None
        if decision.seat == seat and planned and planned[0] in (o.id for o in decision.options):
            option = planned.pop(0)
        elif decision.seat == seat and order:
            option = answer_by(match, [order], bots)
        if option is None:
            planned, order = [], ""
            option = answer_by(match, standing.get(decision.seat, ()), bots)
        if option is None:
            return
        yield option

"""Passing for a player who can do nothing else."""

from collections.abc import Iterator
from itertools import takewhile

from bodoge.games.buffy.state import STAGES, STEPS
from bodoge.kit import Board, Order

WAITING = frozenset({"pass", "until", "auto", "by_hand"})


def can_only_pass(board: Board) -> bool:
    return board.offered("pass") and all(option.kind in WAITING for option in board.options())


def _pass_if_forced(board: Board) -> str | None:
    if can_only_pass(board) and not (board.view["manual"] and _needs_a_hand(board)):
        return "pass"
    return None


def _needs_a_hand(board: Board) -> bool:
    """Whether a card's text may be waiting to be carried out with the manual controls.

    That is in the step or stage where such a card was played, and at the end of a turn in which
    one was played or is in play.
    """
    cards = board.content.cards
    this_turn = takewhile(lambda event: event[0] != "turn", reversed(board.sight.events))
    played = [cards[values["about"]] for key, _, _, values in this_turn if key == "unenforced"]
    if board.prompt == "end":
        return bool(played) or not all(cards[card].enforced for card in _in_play(board))
    return any(board.prompt in card.timing for card in played)


def _in_play(board: Board) -> Iterator[str]:
    view = board.view
    yield from view["events_in_force"]
    for player in view["players"]:
        yield from filter(None, (player["essence"], *player["episodes"]))
    for there in view["spaces"].values():
        yield from filter(
            None, (there["location"], *(each["card"] for each in there["challenges"]))
        )
    for who in view["characters"]:
        yield from (who["card"], *(each["card"] for each in who["attached"]))


ORDERS = (
    Order("forced", {*STEPS, *STAGES, "location", "react"}, _pass_if_forced, True, tells=True),
)

"""The sheet on which a card's text is carried out by hand."""

from typing import NamedTuple

from bodoge.effects import HAND
from bodoge.effects.manual import BY_HAND, CHANGE, DONE, FILL, PROMPTS
from bodoge.ui.board import Board
from bodoge.ui.controls import Button


class ManualSheet(NamedTuple):
    card: str
    """The one whose text has come up, if any has."""
    answers: list[Button]
    changes: dict[str, list[Button]]
    """By heading."""
    done: Button


def manual_sheet(board: Board) -> ManualSheet | None:
    decision = board.decision
    if decision is None or decision.prompt not in PROMPTS or not board.offered(DONE):
        return None
    controls = board.pack.schema.vocabulary.controls
    changes: dict[str, list[Button]] = {}
    for option in board.options(CHANGE.kind):
        heading = controls.changes[option.arg].heading(board.lang)
        changes.setdefault(heading, []).append(board.button(option))
    answers = [*board.options(BY_HAND.kind), *board.options(FILL.kind)]
    card = decision.values.get("card", HAND)
    done = board.button(DONE)
    for option in board.undrawn() if changes else ():
        board.act(option)  # What a game keeps on offer for programs alone.
    return ManualSheet(
        "" if card == HAND else card, list(map(board.button, answers)), changes, done
    )

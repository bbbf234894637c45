"""The sheet on which a card's text is carried out by hand."""

from typing import NamedTuple

from bodoge.effects import HAND
from bodoge.effects.manual import BY_HAND, CHANGE, DONE, FILL, PROMPTS
from bodoge.effects.patterns import blank
from bodoge.effects.suggesting import Control, suggested
from bodoge.engine import Option
from bodoge.language import Text
from bodoge.ui.board import Board
from bodoge.ui.controls import Button


class ManualSheet(NamedTuple):
    card: str
    """The one whose text has come up, if any has."""
    answers: list[Button]
    changes: dict[str, list[Button]]
    """By heading."""
    done: Button
    likely: list[Button]
    """The changes that read most like the card's text."""
    asks_span: bool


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
        "" if card == HAND else card,
        list(map(board.button, answers)),
        changes,
        done,
        list(map(board.button, _likely(board, card))),
        controls.next_blank(decision.values.get("draft", "")) == "period",
    )


def _control(board: Board, change: Option) -> Control:
    """Its label lists only the first few words that may go in a blank."""
    vocabulary, label = board.pack.schema.vocabulary, board.label(change)
    blanks = change.arg.split()
    listed = (words for sort, words in vocabulary.lists.items() if blank(sort) in blanks)
    names = (name(board.lang) for words in listed for name in words.values())
    words = " ".join([label, *names, change.arg * (board.lang == "en")])
    return Control(vocabulary.controls.changes[change.arg], label, words)


def _likely(board: Board, card: str) -> list[Option]:
    text = getattr(board.pack.rows.get(card), "text", Text())(board.lang)
    controls = {each: _control(board, each) for each in board.options(CHANGE.kind)}
    return suggested(text, controls, board.pack.schema.vocabulary.aliases)

"""The sheet on which a card's text is carried out by hand."""

import re
from itertools import islice
from typing import NamedTuple

from bodoge.effects import HAND
from bodoge.effects.likeness import likest
from bodoge.effects.manual import BY_HAND, CHANGE, DONE, FILL, PROMPTS
from bodoge.effects.patterns import blank
from bodoge.engine import Option
from bodoge.language import Text
from bodoge.ui.board import Board
from bodoge.ui.controls import Button

MOST_LIKELY, MOST_SENTENCES = 3, 8
# That is asked once a change is chosen, and "battle" alone would bring up "you win the battle".
_HOW_LONG = re.compile(r"(?i)(?:until the end of|rest of|for this) (?:the )?\w+|この\w{1,5}?の間")
_SENTENCE_END = re.compile(r"[.;。\n]|,? (?:and|then) |(?<=[せしえ])、")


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


def _all_words(board: Board, change: Option) -> str:
    """Its label, which lists only the first few words that may go in a blank, and the rest."""
    lists = board.pack.schema.vocabulary.lists
    listed = (words for sort, words in lists.items() if blank(sort) in change.arg.split())
    names = (name(board.lang) for words in listed for name in words.values())
    return " ".join([board.label(change), *names, change.arg * (board.lang == "en")])


def _likely(board: Board, card: str) -> list[Option]:
    """The best for each sentence of the text, then the second best."""
    text = getattr(board.pack.rows.get(card), "text", Text())(board.lang)
    said = {each: _all_words(board, each) for each in board.options(CHANGE.kind)}
    sentences = filter(str.strip, _SENTENCE_END.split(_HOW_LONG.sub("", text)))
    ranked = [likest(each, said) for each in islice(sentences, MOST_SENTENCES)]
    found = (options[rank] for rank in range(2) for options in ranked if options[rank:])
    return list(dict.fromkeys(found))[:MOST_LIKELY]

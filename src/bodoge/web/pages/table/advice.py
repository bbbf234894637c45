"""Putting a hint's or a review's moves into words, and onto the board."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from bodoge.bots.moves import Move
from bodoge.bots.reasons import Prospect, Tally
from bodoge.engine import Match
from bodoge.hosting import Room
from bodoge.language import Language
from bodoge.ui.board import Board
from bodoge.ui.table_page import annotate, draw_board
from bodoge.viewing.sights import sight_of
from bodoge.web.pages.table.drawing import board_of

FOR, AGAINST = 2, 1
DECISIVE = 0.5


class Step(NamedTuple):
    option: str
    label: str
    times: int
    board: int  # Which of the move's boards has its piece.
    asked: str  # The question, where a follow-up has a new one.


class Shown(NamedTuple):
    """A move. `note` is what the board itself says of it, with exact odds where it has them."""

    move: Move
    steps: list[Step]
    note: str
    loss: str
    boards: list[Board]

    def later_boards(self) -> list[Markup]:
        """In these a script finds the pieces of the follow-ups, to mark them on the first."""
        return [draw_board(board) + _sheets(board) for board in self.boards[1:]]

    def unlike(self, other: "Shown") -> list[Step]:
        """The steps that set it apart from the other move."""
        theirs = {(step.option, step.times) for step in other.steps}
        return [step for step in self.steps if (step.option, step.times) not in theirs]

    def reasons(self, prospects: Sequence[Prospect]) -> list[Prospect]:
        """Beside exact odds, what a hint's few worlds suggest is told only if it is plain."""
        least = DECISIVE if "%" in self.note else 0
        return weightiest([each for each in prospects if each.shift >= least])

    @staticmethod
    def counts(tallies: Sequence[Tally], prospects: Sequence[Prospect]) -> Sequence[Tally]:
        """They are neither good nor bad in themselves, so beside a plain gain they only blur it."""
        return [] if any(each.is_gain and each.shift >= DECISIVE for each in prospects) else tallies


def weightiest(prospects: Sequence[Prospect]) -> list[Prospect]:
    gains = [each for each in prospects if each.is_gain]
    return gains[:FOR] + [each for each in prospects if not each.is_gain][:AGAINST]


def _sheets(board: Board) -> Markup:
    sheet = Markup('<section class="lift" id="lift-{}">{}</section>')
    return Markup().join(sheet.format(key, lift.inside) for key, lift in board.lifts.items())


def _as_offered(earlier: Board, board: Board, answer: str) -> str | None:
    """Its id on an earlier board, where ids that count places in a row may have stood otherwise."""
    kind, has_arguments, _ = answer.partition(":")
    if not has_arguments:  # Such as Pass, which means something else at each question.
        return None
    label = board.label(answer)
    alike = [each.id for each in earlier.options(kind) if earlier.label(each) == label]
    if earlier.offered(answer) and (answer in alike or not alike):
        return answer
    return alike[0] if alike else None


def show(room: Room, position: Match, move: Move, lang: Language) -> Shown:
    """It is played on a sample, and its last answer not at all, so it uncovers nothing."""
    match, note, loss = position.sample(0), "", ""
    boards: list[Board] = []
    steps, prompts = [], []
    for number, answer in enumerate(move):
        if number:
            match.play(move[number - 1])
        assert match.decision is not None
        board = board_of(room, sight_of(match, match.decision.seat), lang)
        if not board.offered(answer):
            break
        annotate(board)
        note, loss = board.notes.get(answer) or note, board.losses.get(answer) or loss
        if not (option := _as_offered(boards[-1], board, answer) if boards else None):
            option = answer
            boards.append(board)
        prompts.append(match.decision.prompt)
        asked = board.plain.prompt(match.decision) if len(set(prompts[-2:])) > 1 else ""
        steps.append(Step(option, board.label(answer), 1, len(boards) - 1, asked))
    runs = [list(run) for _, run in groupby(steps, lambda step: step._replace(asked=""))]
    steps = [run[0]._replace(times=len(run)) for run in runs]
    return Shown(move, steps, note, loss, boards)

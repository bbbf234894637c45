"""Putting a hint's or a review's moves into words, and onto the board."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from bodoge.bots.moves import Move
from bodoge.bots.reasons import Prospect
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

    def reasons(self, prospects: Sequence[Prospect]) -> list[Prospect]:
        """Beside exact odds, what a hint's few worlds suggest is told only if it is plain."""
        least = DECISIVE if "%" in self.note else 0
        return weightiest([each for each in prospects if each.shift >= least])


def weightiest(prospects: Sequence[Prospect]) -> list[Prospect]:
    gains = [each for each in prospects if each.is_gain]
    return gains[:FOR] + [each for each in prospects if not each.is_gain][:AGAINST]


def _sheets(board: Board) -> Markup:
    sheet = Markup('<section class="lift" id="lift-{}">{}</section>')
    return Markup().join(sheet.format(key, lift.inside) for key, lift in board.lifts.items())


def show(room: Room, position: Match, move: Move, lang: Language) -> Shown:
    """It is played on a sample, and its last answer not at all, so it uncovers nothing."""
    match, note, loss = position.sample(0), "", ""
    boards: list[Board] = []
    steps = []
    for number, answer in enumerate(move):
        if number:
            match.play(move[number - 1])
        assert match.decision is not None
        board = board_of(room, sight_of(match, match.decision.seat), lang)
        if not board.offered(answer):
            break
        annotate(board)
        note, loss = board.notes.get(answer) or note, board.losses.get(answer) or loss
        # An answer without arguments, such as Pass, means something else at each question.
        if not boards or ":" not in answer or not boards[-1].offered(answer):
            boards.append(board)
        steps.append(Step(answer, board.label(answer), 1, len(boards) - 1))
    steps = [step._replace(times=len(list(run))) for step, run in groupby(steps)]
    return Shown(move, steps, note, loss, boards)

"""A table's page with no server behind it."""

from bodoge.engine import Match
from bodoge.language import Language
from bodoge.ui.board import Board
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.sights import sight_of


def render_alone(match: Match, seat: int | None, lang: Language) -> str:
    board = Board(match.game, match.pack, lang, sight_of(match, seat))
    return render_table(environment(), "table.html", board)

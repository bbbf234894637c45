"""A board's recap as plain text."""

from markupsafe import Markup

from bodoge.ui.digest import digest
from bodoge.ui.screen import screen_of


def digest_of(board):
    """Of the whole log, however short: a line for each actor."""
    screen = screen_of(board.game)
    entries = [entry for entry in board.log if entry["key"] not in screen.headings]
    told = [(screen.gist(board, entry), screen.cue(board, entry)) for entry in entries]
    return [
        Markup(line).striptags() for line in digest(board.t, [each for each in told if each[0]])
    ]

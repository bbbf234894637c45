"""A table's page: the game's board inside the shared frame."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from bodoge.effects.general import NUMBER_PROMPT
from bodoge.effects.manual import BY_HAND
from bodoge.ui.board import Board
from bodoge.ui.controls import Button
from bodoge.ui.manual import manual_sheet
from bodoge.ui.screen import SEAT_HUES, Screen, screen_of
from bodoge.ui.telling import tell
from bodoge.ui.templating import game_environment

LOG_LINES = 60


class Answers(NamedTuple):
    """Where the options go that have no piece."""

    main: Button | None
    menu: Sequence[Button]
    row: Sequence[Button]
    """Equal answers to one question. On a phone they take the hand's place."""


def render_table(
    env: Environment, template: str, board: Board, log_lines: int = LOG_LINES, **more: Any
) -> str:
    """Renders table.html, or a template that extends it."""
    screen = screen_of(board.game)
    manual = manual_sheet(board)
    is_the_games = annotate(board)
    # The board comes first, since the prompt has a button for each option that it leaves out.
    drawn = draw_board(board)
    cards = [screen.seat(board, seat) for seat in range(board.players)]
    hues = [card.hue or SEAT_HUES[seat % len(SEAT_HUES)] for seat, card in enumerate(cards)]
    return env.get_template(template).render(
        {"fragment": False, **more},
        b=board,
        t=board.t,
        plain=board.plain,
        lang=board.lang,
        game=board.game,
        screen=screen,
        drawn=drawn,
        buttons=Answers(manual.done, [], []) if manual else _answers(board, screen, is_the_games),
        detail=screen.detail(board) if is_the_games else "",
        manual=manual,
        status=screen.status(board),
        seat_cards=[card._replace(hue=hue) for card, hue in zip(cards, hues, strict=True)],
        story=tell(board, screen, log_lines),
        has_earlier=len(board.sight.events) > log_lines,
    )


def annotate(board: Board) -> bool:
    """Gives it the screen's notes and losses, if its question is one that the screen knows."""
    if board.decision is None or manual_sheet(board) or board.prompt == NUMBER_PROMPT:
        return False
    screen = screen_of(board.game)
    board.notes, board.losses = screen.notes(board), screen.losses(board)
    return True


def draw_board(board: Board) -> Markup:
    """The game's own part of the page."""
    own = {"b": board, "view": board.view, "t": board.t, **screen_of(board.game).present(board)}
    return Markup(game_environment(board.game).get_template("board.html").render(own))


def _answers(board: Board, screen: Screen, is_the_games: bool) -> Answers:
    menu = list(screen.buttons(board)) if is_the_games else []
    row: list[Button] = []
    main = menu.pop(0) if menu else None
    for option in board.undrawn():
        if option.id in screen.for_programs:
            continue
        button = board.button(option, shortcut=screen.shortcuts.get(option.id, ""))
        is_lesser = option.kind in screen.lesser or option == BY_HAND or board.is_picked(option)
        (menu if is_lesser else row).append(button)
    # A lesson offers one option, and that must be in sight.
    if main is None and len(only := row or menu * (len(board.options()) == 1)) == 1:
        return Answers(only[0], menu if row else [], [])
    return Answers(main, menu, row)

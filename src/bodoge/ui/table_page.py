"""A table's page: the game's board inside the shared frame."""

from functools import lru_cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from bodoge.ui.board import Board
from bodoge.ui.pieces import icon
from bodoge.ui.screen import SEAT_HUES, Screen, screen_of
from bodoge.ui.templating import game_environment

LOG_LINES = 60


def render_table(
    env: Environment, template: str, board: Board, log_lines: int = LOG_LINES, **more: Any
) -> str:
    """Renders table.html, or a template that extends it."""
    screen = screen_of(board.game)
    own = {"b": board, "view": board.view, "t": board.t, **screen.present(board)}
    # The board comes first, since the prompt has a button for each option that it leaves out.
    drawn = Markup(game_environment(board.game).get_template("board.html").render(own))
    cards = [screen.seat(board, seat) for seat in range(board.players)]
    hues = [card.hue or SEAT_HUES[seat % len(SEAT_HUES)] for seat, card in enumerate(cards)]
    lines = board.entries(max(0, len(board.sight.events) - log_lines))
    news = next((entry for entry in reversed(lines) if entry["key"] not in screen.headings), None)
    return env.get_template(template).render(
        {"fragment": False, **more},
        b=board,
        t=board.t,
        plain=board.plain,
        lang=board.lang,
        game=board.game,
        screen=screen,
        drawn=drawn,
        status=screen.status(board),
        seat_cards=[card._replace(hue=hue) for card, hue in zip(cards, hues, strict=True)],
        lines=lines,
        news=board.t.line(news) if news else "",
        log=Markup("".join(_log_line(board, screen, entry) for entry in lines)),
    )


def _log_line(board: Board, screen: Screen, entry: dict[str, Any]) -> str:
    key, said = entry["key"], board.explained.line(entry)
    if key in screen.headings:
        return f'<li id="line-{entry["number"]}" class="turn">{said}</li>'
    mark, link = icon(screen.log_icons.get(key, "arrow")), _rule_link(board.game.id, entry["rule"])
    return f'<li id="line-{entry["number"]}">{mark!s}<span>{said!s}</span>{link}</li>'


@lru_cache(maxsize=2048)
def _rule_link(game: str, rule: str) -> str:
    link = Markup('<a class="rule" href="/games/{0}/rules#{1}" tabindex="-1" data-drawer>{1}</a>')
    return str(link.format(game, rule)) if rule else ""

"""The story on a page: the log, the recap since the viewer's last move, and what is to be heard."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec import json

from bodoge.ui.board import Board
from bodoge.ui.cues import BIG, QUIET, Cue
from bodoge.ui.pieces import icon, symbol
from bodoge.ui.screen import Screen
from bodoge.ui.templating import game_environment

RECAP_LINES = 60
RECENT = 8  # The recap of one who makes no moves.
MOST_CUES = 12  # Played at one frame.


class Telling(NamedTuple):
    log: Markup
    recap: Markup
    results: dict[int, Markup]
    """The sheets that lines open, by their entries' numbers."""
    cues: str
    """JSON, for the script."""
    latest: Markup
    """At a beat, the event that the board has stopped at."""


def tell(board: Board, screen: Screen, log_lines: int) -> Telling:
    sight, count = board.sight, len(board.sight.events)
    since = count - RECENT if sight.since is None else max(sight.since, count - RECAP_LINES)
    known = count if sight.known is None else sight.known
    log, recap, results, fresh = [], [], {}, []
    for entry in board.entries(max(0, min(since, count - log_lines))):
        number = entry["number"]
        if entry["key"] in screen.headings:
            log.append(f'<li id="line-{number}" class="turn">{board.explained.line(entry)}</li>')
            continue
        cue, opener = screen.cue(board, entry), ""
        if cue.result:
            results[number], opener = _result(board, screen, entry), _opener(board, number)
        mark, link = icon(cue.icon), _rule_link(board.game.id, entry["rule"])
        said = board.explained.line(entry)
        if cue.adds:
            said = Markup("{} {}").format(said, cue.adds)
        log.append(f'<li id="line-{number}">{mark!s}<span>{said!s}{opener}</span>{link}</li>')
        if number >= since and cue.weight > QUIET:
            recap.append(
                f'<li data-key="told-{number}" data-enter="fade" data-weight="{cue.weight}"'
                f' class="{"banner " * (cue.weight == BIG)}is-{cue.tone or "news"}">'
                f"{mark!s}<span>{brief(board, entry, cue)!s}{opener}</span></li>"
            )
        if number >= known and (cue.target or cue.sound):
            fresh.append(_played(board, cue))
    cues = json.encode(fresh[-MOST_CUES:]).decode()
    last = board.entries(count - 1) if count and sight.waiting_for is None else []
    latest = Markup().join(_at_beat(board, screen, entry) for entry in last)
    if latest and not recap:  # All since the move has been headings and quiet events.
        recap.append(f'<li data-key="told-latest" class="is-news"><span>{latest!s}</span></li>')
    return Telling(Markup("".join(log)), Markup("".join(recap)), results, cues, latest)


def _at_beat(board: Board, screen: Screen, entry: Mapping[str, Any]) -> Markup:
    is_heading = entry["key"] in screen.headings
    return brief(board, entry, Cue() if is_heading else screen.cue(board, entry))


def brief(board: Board, entry: Mapping[str, Any], cue: Cue) -> Markup:
    """An entry in as few words as it has."""
    return Markup.escape(cue.says or board.t.line(entry, "brief"))


def _played(board: Board, cue: Cue) -> dict[str, str]:
    card = board.name(cue.card) if cue.card else ""
    motion = {"source": cue.source, "target": cue.target, "number": cue.number, "card": card}
    return motion | {"icon": symbol(cue.icon), "tone": cue.tone, "sound": cue.sound}


def _result(board: Board, screen: Screen, entry: Mapping[str, Any]) -> Markup:
    template = game_environment(board.game).get_template("result.html")
    return Markup(
        template.render(screen.present_result(board, entry), b=board, t=board.t, entry=entry)
    )


def _opener(board: Board, number: int) -> str:
    return (
        f' <button class="link" popovertarget="result-{number}">{board.t("frame.result")}</button>'
    )


@lru_cache(maxsize=2048)
def _rule_link(game: str, rule: str) -> str:
    link = Markup('<a class="rule" href="/games/{0}/rules#{1}" tabindex="-1" data-drawer>{1}</a>')
    return str(link.format(game, rule)) if rule else ""

"""The story on a page: the log, the recap since the viewer's last move, and what is to be heard."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec import json

from bodoge.ui.board import Board
from bodoge.ui.cues import BIG, QUIET, Cue
from bodoge.ui.digest import digest
from bodoge.ui.pieces import icon, symbol
from bodoge.ui.screen import Screen
from bodoge.ui.templating import game_environment

Entry = Mapping[str, Any]

RECAP_LINES = 120
PHONE_ROWS = 3  # So many sentences need no digest.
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
    sight, count, teller = board.sight, len(board.sight.events), _explaining(board)
    since = count - RECENT if sight.since is None else max(sight.since, count - RECAP_LINES)
    known = count if sight.known is None else sight.known
    log, results, fresh = [], {}, []
    recent: list[tuple[Entry, Cue | None]] = []
    for entry in board.entries(max(0, min(since, count - log_lines))):
        number = entry["number"]
        cue = None if entry["key"] in screen.headings else screen.cue(teller, entry)
        if number >= count - log_lines:
            log.append(_logged(board, entry, cue))
        if number >= since:
            recent.append((entry, cue))
        if cue and cue.result:
            results[number] = _result(board, screen, entry)
        if cue and number >= known and (cue.target or cue.sound):
            fresh.append(_played(board, cue))
    cues = json.encode(fresh[-MOST_CUES:]).decode()
    last = board.entries(count - 1) if count and sight.waiting_for is None else []
    latest = Markup().join(_at_beat(board, screen, entry) for entry in last)
    recap = _recap(board, screen, recent)
    if latest and not recap:  # All since the move has been headings and quiet events.
        recap.append(f'<li data-key="told-latest" class="is-news"><span>{latest!s}</span></li>')
    return Telling(Markup("".join(log)), Markup("".join(recap)), results, cues, latest)


def _explaining(board: Board) -> Board:
    """A card that is named can be read, though it may have left the board."""
    teller = copy(board)
    teller.t = board.explained
    return teller


def _logged(board: Board, entry: Entry, cue: Cue | None) -> str:
    """A heading has no cue."""
    number, said = entry["number"], board.explained.line(entry)
    if cue is None:
        return f'<li id="line-{number}" class="turn">{said}</li>'
    if cue.adds:
        said = Markup("{} {}").format(said, cue.adds)
    opener, link = _opener(board, entry, cue), _rule_link(board.game.id, entry["rule"])
    return f'<li id="line-{number}">{icon(cue.icon)!s}<span>{said!s}{opener}</span>{link}</li>'


def _recap(board: Board, screen: Screen, recent: list[tuple[Entry, Cue | None]]) -> list[str]:
    """The sentences; and if they are many, their headings and a digest. The script chooses."""
    told = [(entry, cue) for entry, cue in recent if cue]
    is_long = sum(cue.weight > QUIET for _, cue in told) > PHONE_ROWS
    lines, heading, teller = [], "", _explaining(board)
    for entry, cue in recent:
        if cue is None:
            heading = f'<li class="turn">{board.t.line(entry)!s}</li>' * is_long
        elif cue.weight > QUIET:
            lines.append(heading + _sentence(teller, entry, cue))
            heading = ""
    gists = [screen.gist(board, entry) for entry, _ in told] if is_long else []
    if any(gists):
        lines += digest(
            board.t,
            (
                (gist or _sentence(board, entry, cue, in_digest=True), cue)
                for gist, (entry, cue) in zip(gists, told, strict=True)
                if gist or cue.weight > QUIET
            ),
        )
    return lines


def _sentence(board: Board, entry: Entry, cue: Cue, in_digest: bool = False) -> str:
    motion = "" if in_digest else f' data-key="told-{entry["number"]}" data-enter="fade"'
    classes = f"{'gist ' * in_digest}{'banner ' * (cue.weight == BIG)}is-{cue.tone or 'news'}"
    return (
        f'<li{motion} data-weight="{cue.weight}" class="{classes}">{icon(cue.icon)!s}'
        f"<span>{brief(board, entry, cue)!s}{_opener(board, entry, cue)}</span></li>"
    )


def _at_beat(board: Board, screen: Screen, entry: Entry) -> Markup:
    is_heading = entry["key"] in screen.headings
    return brief(board, entry, Cue() if is_heading else screen.cue(board, entry))


def brief(board: Board, entry: Entry, cue: Cue) -> Markup:
    """An entry in as few words as it has."""
    return Markup.escape(cue.says or board.t.line(entry, "brief"))


def _played(board: Board, cue: Cue) -> dict[str, str]:
    card = board.name(cue.card) if cue.card else ""
    motion = {"source": cue.source, "target": cue.target, "number": cue.number, "card": card}
    return motion | {"icon": symbol(cue.icon), "tone": cue.tone, "sound": cue.sound}


def _result(board: Board, screen: Screen, entry: Entry) -> Markup:
    template = game_environment(board.game).get_template("result.html")
    return Markup(
        template.render(screen.present_result(board, entry), b=board, t=board.t, entry=entry)
    )


def _opener(board: Board, entry: Entry, cue: Cue) -> str:
    button = ' <button class="link" popovertarget="result-{}">{}</button>'
    return button.format(entry["number"], board.t("frame.result")) if cue.result else ""


@lru_cache(maxsize=2048)
def _rule_link(game: str, rule: str) -> str:
    link = Markup('<a class="rule" href="/games/{0}/rules#{1}" tabindex="-1" data-drawer>{1}</a>')
    return str(link.format(game, rule)) if rule else ""

"""A list that is pasted or uploaded into the builder, and mended there line by line."""

from collections import Counter
from typing import NamedTuple

from msgspec import DecodeError, json

from bodoge.games.buffy.decks.checking import worded
from bodoge.games.buffy.decks.lines import lines_of
from bodoge.games.buffy.decks.markup import is_markup
from bodoge.games.buffy.decks.text import FullReading, as_plain_text, read_list
from bodoge.games.buffy.tools.saved import MOST_NAME, SavedDeck
from bodoge.kit import PackError
from bodoge.kit.tools import ToolError, Visit, decode, presumed

MOST_SHOWN = 30
MOST_FIXES = 6


class Slip(NamedTuple):
    """A line that was not understood. Each fix is a line, and the form's value for it."""

    said: str
    line: int
    written: str
    fixes: list[tuple[str, str]]
    removal: str  # The value that takes the line out, unless it is XML.


class Draft(NamedTuple):
    """What the box holds, and what is made of it."""

    text: str
    reading: FullReading
    notices: list[str]  # How a file was decoded.
    slips: list[Slip]
    adds: bool  # Whether it is to join the deck's cards, and not replace them.


def is_import(visit: Visit) -> bool:
    return "import" in visit.form or "fix" in visit.form


def draft_of(visit: Visit) -> Draft:
    faces, form = visit.faces, visit.form
    text, notices = _given(visit)
    lines = lines_of(as_plain_text(faces.content, text, faces.lang))
    if "fix" in form:
        # By its words, not its number: the box may have been typed in since it was offered.
        written, meant = _fix(form["fix"])
        lines = [meant if line.strip() == written else line for line in lines]
    mended = "\n".join(lines)
    reading, slips = read_list(faces.content, mended), []
    for why in reading.problems[:MOST_SHOWN]:
        number = why.values.get("line", 0)
        written = lines[number - 1].strip() if number else ""
        fixes = [] if is_markup(mended) else why.values.get("fixes", [])[:MOST_FIXES]
        offers = [(fix, _mending(written, fix)) for fix in fixes]
        removal = _mending(written, "") if written and not is_markup(mended) else ""
        slips.append(Slip(worded(faces.content, why, faces.lang), number, written, offers, removal))
    way = form.get("import", "rest")
    adds = way == "more" or (way == "rest" and form.get("adds") == "True")
    return Draft(mended, reading, notices, slips, adds)


def take_in(saved: SavedDeck, visit: Visit) -> None:
    faces, draft = visit.faces, draft_of(visit)
    deck, unread, notes = draft.reading
    if unread and not (deck.cards and visit.form.get("import") == "rest"):
        raise ToolError(faces.plain("builder.not_imported", n=len(unread)))
    lines = [*draft.notices, *(worded(faces.content, why, faces.lang) for why in notes)]
    if not deck.cards:
        raise ToolError("\n".join([faces.plain("deck.empty"), *lines]))
    saved.cards = dict(Counter(saved.cards) + Counter(deck.cards)) if draft.adds else deck.cards
    if visit.name == faces.plain("tool.untitled") and deck.name:
        visit.name = deck.name[:MOST_NAME]
    left_out = [slip.said for slip in draft.slips]
    if unread[MOST_SHOWN:]:
        left_out.append(faces.plain("builder.more", n=len(unread) - MOST_SHOWN))
    key = "builder.imported_rest" if unread else "builder.imported"
    visit.notice = "\n".join([faces.plain(key, n=sum(deck.cards.values())), *left_out, *lines])


def _given(visit: Visit) -> tuple[str, list[str]]:
    faces, file = visit.faces, visit.files.get("file")
    if file is None:
        return visit.form.get("list", ""), []
    try:
        text, notices = decode(*file, presumed(visit.form.get("encoding", ""), faces.lang))
    except PackError as error:
        raise ToolError("\n".join(error.lines(faces.lang)), field="encoding") from error
    return text, [notice.say(faces.lang, faces.game.messages) for notice in notices]


def _mending(written: str, meant: str) -> str:
    return json.encode([written, meant]).decode()


def _fix(value: str) -> tuple[str | None, str]:
    try:
        return json.decode(value, type=tuple[str, str])
    except DecodeError:
        return None, ""

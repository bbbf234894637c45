"""A deck list in plain text, line by line."""

import re
import unicodedata
from collections.abc import Iterator

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.construction import MOST_COPIES
from bodoge.games.buffy.decks.headings import heads_resources, is_aside, is_heading
from bodoge.games.buffy.decks.markup import Entry
from bodoge.games.buffy.decks.names import cards_called, cards_named, is_name, of_set, taken_apart

MOST_LINE = 200

_TITLE = re.compile(r"(?:deck(?: name)?|デッキ名?) ?: ?(.+)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # A terminal would obey these.
_BULLET = re.compile(r"^(?:[-*] |[•・] ?)")
_COMMENT = re.compile(r" ?//.*| #.*")
_SIDEBOARD = re.compile(r"^sb ?: ?(?=.)", re.IGNORECASE)
_COUNTS = (
    re.compile(r"[x×]?(?P<count>[0-9]{1,4}) ?(?:x |[×枚,;]| ) ?(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?\(?(?:(?<![a-z])x|[×*]) ?(?P<count>[0-9]{1,4})\)?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?\(?(?P<count>[0-9]{1,4})枚\)?"),
    re.compile(r"(?P<count>[0-9]{1,4})x(?P<name>.+)", re.IGNORECASE),
)
_LAST_NUMBER = re.compile(r"(?P<name>.*(?:[ (\[:,;]|[^\x00-\x7f]))(?P<number>[0-9]{1,4})[)\]]?")
_SETS = (
    re.compile(r"(?P<name>.+?) ?[(\[](?P<set>[^()\[\]]+)[)\]](?: ?(?P<number>[0-9]{1,4})[a-z]?)?"),
    re.compile(r"\[(?P<set>[^\[\]]+)\] ?(?P<name>.+)(?P<number>)"),
)


class _Heading:
    """The one in force. A sideboard that begins with a type's heading keeps all such."""

    line = ""
    has_cards = is_divided = False

    def follow(self, line: str) -> None:
        may_divide = is_aside(self.line) and (self.is_divided or not self.has_cards)
        self.is_divided = may_divide and heads_resources(line)
        if not self.is_divided:
            self.line, self.has_cards = line, False


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def read_lines(content: Content, text: str) -> tuple[str, list[Entry]]:
    """The deck's name, and an entry for each line that is no heading or comment."""
    name, entries, heading = "", [], _Heading()
    for number, written in enumerate(lines_of(text), 1):
        line = unicodedata.normalize("NFKC", written).replace("\u200b", "")
        line = " ".join(line.split())[:MOST_LINE]
        if not line or line.startswith("```"):
            continue
        if line.startswith(("#", "//")):
            if is_aside(line) or (is_aside(heading.line) and is_heading(line)):
                heading.follow(line)  # Some programs write a sideboard's heading as a comment.
            continue
        if title := _TITLE.fullmatch(line):
            name = _CONTROL.sub("", title[1])
            continue
        line = whole = _BULLET.sub("", line)
        if not is_name(content, _counted(content, line)[1]):
            line = _COMMENT.sub("", line)
        entry = _entry(content, Entry(number, heading.line, 1, _SIDEBOARD.sub("", line)))
        is_card = is_name(content, entry.name) or not (is_heading(line) or whole.endswith(":"))
        if is_card and not line.endswith(":"):
            entries.append(entry._replace(heading="SB") if _SIDEBOARD.match(line) else entry)
            heading.has_cards = True
        else:
            heading.follow(line)
    return name, entries


def _entry(content: Content, entry: Entry) -> Entry:
    """With the count and the set taken out of its name."""
    copies, name = _counted(content, entry.name)
    entry = entry._replace(copies=1 if copies is None else copies, name=name)
    if is_name(content, name):
        return entry
    return next(_readings(content, entry, copies is not None), entry)


def _counted(content: Content, line: str) -> tuple[int | None, str]:
    """A name may itself begin with a number, so the whole line is tried first."""
    if not is_name(content, line):
        for form in _COUNTS:
            if counted := form.fullmatch(line):
                return int(counted["count"]), counted["name"]
    return None, line


def _readings(content: Content, entry: Entry, is_counted: bool) -> Iterator[Entry]:
    """What a name that no card has may mean, the likeliest first."""
    last = _LAST_NUMBER.fullmatch(entry.name)
    name, number = (last["name"].rstrip(" ([:,;-"), int(last["number"])) if last else ("", 0)
    if last and is_name(content, name):
        stage = _at_stage(content, entry._replace(name=name), number)
        if not is_counted:  # "Mara Voss 2" may be two copies, or one of level 2.
            yield entry._replace(name=name, copies=number, rival=stage if number > 1 else "")
        elif stage:
            yield entry._replace(name=stage)
    for form in _SETS:
        if (found := form.fullmatch(entry.name)) and _may_be_a_set(
            content, *found.group("name", "set")
        ):
            bare, n = (
                entry._replace(name=found["name"], set=found["set"]),
                int(found["number"] or 0),
            )
            if not is_counted and 1 < n <= MOST_COPIES:  # Or the card's number in its set.
                bare = bare._replace(copies=n, rival=bare.name)
            yield bare
    # A misspelt name keeps its count, for the hint's sake.
    if last and not is_counted and 0 < number <= MOST_COPIES and _ends_in_count(entry.name, name):
        yield entry._replace(name=name, copies=number)


def _ends_in_count(whole: str, name: str) -> bool:
    with_it, without = taken_apart(whole), taken_apart(name)
    return (with_it.level, with_it.part) == (without.level, without.part)


def _at_stage(content: Content, entry: Entry, number: int) -> str:
    """The name with that level or part, if it says none and there is such a card."""
    said = taken_apart(entry.name)
    if not (said.level or said.part or said.essence):
        for name in (f"{entry.name} (Level {number})", f"{entry.name}, Part {number}"):
            if cards_called(content, name):
                return name
    return ""


def _may_be_a_set(content: Content, name: str, bracketed: str) -> bool:
    """Not where the brackets might hold a misspelt level, which would pick the wrong card."""
    if not is_name(content, name):
        return False
    said, cards = taken_apart(name), cards_named(content, name)
    is_plain = len({(card.type, card.level, card.part) for card in cards}) < 2
    return bool(is_plain or said.level or said.part or said.essence or of_set(cards, bracketed))

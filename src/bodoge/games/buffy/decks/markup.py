"""Decks saved as XML: LackeyCCG's .dek and OCTGN's .o8d."""

from typing import NamedTuple

from bodoge.kit import Message, PackError, message
from bodoge.kit.tools import quoted, read_whole, scan_xml

_MOST_NAME = 200


class Entry(NamedTuple):
    """Some copies of a card, as a list of any form gives them."""

    line: int
    heading: str
    copies: int
    name: str
    image: str = ""  # LackeyCCG's name for the card's picture.
    set: str = ""
    rival: str = ""  # One copy of this may be meant instead.


def is_markup(text: str) -> bool:
    return text.lstrip().startswith("<")


def read_markup(text: str) -> tuple[list[Entry], list[Message]]:
    reader = _Reader()
    blank = text[: len(text) - len(text.lstrip())].count("\n")
    try:
        scan_xml("", text.lstrip(), reader.start, reader.text, reader.end)
    except PackError as error:
        _, key, values = error.problems[0]
        if key == "file.doctype":
            return [], [message("doctype")]
        return [], [message("xml", line=values["line"] + blank)]
    if reader.root != "deck":
        return [], [message("no_deck")]
    return reader.entries, reader.problems


class _Reader:
    """A .dek has ``<card><name>`` for each copy, and an .o8d ``<card qty>`` for each card."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.problems: list[Message] = []
        self.root = self.heading = ""
        self.path: list[str] = []
        self.card = Entry(0, "", 0, "")

    def start(self, tag: str, attributes: dict[str, str], line: int) -> None:
        self.root = self.root or tag
        self.path.append(tag)
        if tag in ("superzone", "section"):
            self.heading = attributes.get("name", "")
        elif tag == "card":
            copies = read_whole(written := attributes.get("qty", "1"))
            if copies is None or copies < 0:
                self.problems.append(message("quantity", line=line, value=quoted(written)))
            self.card = Entry(line, self.heading, max(0, copies or 0), "")
        elif tag == "name":
            self.card = self.card._replace(image=attributes.get("id", ""))

    def text(self, text: str) -> None:
        if self.path[-1:] == ["card"] or self.path[-2:] == ["card", "name"]:
            self.card = self.card._replace(name=(self.card.name + text).lstrip()[:_MOST_NAME])
        elif self.path[-2:] == ["card", "set"]:
            self.card = self.card._replace(set=(self.card.set + text).strip()[:_MOST_NAME])

    def end(self, tag: str) -> None:
        self.path.pop()
        if tag == "card":
            self.entries.append(self.card._replace(name=" ".join(self.card.name.split())))

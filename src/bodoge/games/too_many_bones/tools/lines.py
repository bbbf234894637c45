"""A baddie in one line: ``Mud Toad, bog, 1 pt, 3/1/0/2, ranged, Poison 1``.

After the name, the order is free and commas are optional. Stats may instead have their labels.
"""

import re
import unicodedata
from typing import Any

from bodoge.games.too_many_bones.splice import CAPS, SETTINGS
from bodoge.games.too_many_bones.tools.notebook import Entry
from bodoge.games.too_many_bones.tools.skills import read_skills, write_skills
from bodoge.games.too_many_bones.tools.words import (
    COMMA,
    MARK,
    SETTING,
    TYPE,
    Token,
    Words,
    kinds_of,
)
from bodoge.kit.tools import ToolError

POINTS = (1, 3, 5, 20)
MOST = 99

_FIGURES = re.compile(r"F|nL|L:?n|nnnn")
_FOUR = "(F|nnnn(?![nL]))"
_NUMBERS_FIRST = "(?<!L)(?<!L:)((?:nL)+)(?!:?n(?!B))"  # 3 HP 1 Atk, but not the 2 of Poison 2 HP 3.


def split_name(line: str, words: Words) -> tuple[str, str]:
    """The name, and what is said of the chip: nothing, if the line has no figures."""
    text = unicodedata.normalize("NFKC", line)
    tokens = words.tokens(text)
    kinds = kinds_of(tokens)
    if not (figures := _FIGURES.search(kinds)):
        return line, ""
    head = kinds[: figures.start()]
    if stop := re.search("[,:]", head):
        return text[: tokens[stop.start()].start].strip(), text[tokens[stop.start()].end :]
    size = len(re.sub("(?<=.)(Y.*|T?[Sn]+T?)$", "", head))
    # A last word that is a type belongs to "Cave Troll", but not to "Cave Bat beast".
    if size > 1 and head[size - 1] == TYPE and TYPE not in kinds[size:]:
        before, last = text[: tokens[size - 1].start], tokens[size - 1]
        is_apart = text[last.start].islower() or (not before.isascii() and before.endswith(" "))
        is_repeated = last.meaning in words.types_in(before)
        size -= is_apart or is_repeated
    return text[: tokens[size].start].strip(), text[tokens[size].start :]


def read_chip(name: str, text: str, words: Words, points: int | None = None) -> Entry:
    """`points` is what its place in the foundation implies."""
    return _Reader(unicodedata.normalize("NFKC", text), words).entry(name, points)


def write_chip(entry: Entry, words: Words) -> str:
    """What `read_chip` reads back as the same chip."""
    say, kind = words.faces.plain, words.type_name(entry.type)
    is_one_word = kinds_of(words.tokens(kind)) in (TYPE, "")
    parts = [
        kind if is_one_word else f"{say('companion.field.type')}: {kind}",
        say("screen.points", n=entry.points),
        "/".join(str(getattr(entry, stat)) for stat in CAPS),
        say(f"track.{entry.form}"),
        say(f"track.{entry.target}"),
        say("screen.extra", n=entry.extra) if entry.extra else "",
        say("screen.diagonal") if entry.diagonal else "",
        say("companion.word.no_die") if has_die(entry.type, words) and not entry.has_die else "",
    ]
    if skills := write_skills(entry.skills, words):
        parts.append(f"{say('companion.field.skills')}: {skills}")
    return ", ".join(filter(None, parts))


def has_die(kind: str, words: Words) -> bool:
    """TMB-56."""
    row = words.faces.content.types.get(words.type_of(kind))
    return not (row and row.special)


class _Reader:
    """Takes out what it understands, leaving commas. What remains is skills."""

    def __init__(self, text: str, words: Words) -> None:
        self.text, self.words = text, words
        self.tokens = words.tokens(text)
        self.found: dict[str, Any] = {}

    def entry(self, name: str, points: int | None) -> Entry:
        listed = self.take("Z:?(.*)")
        vouched = self.text[listed[0][0].start :] if listed and listed[0] else ""
        for named in self.take("Y:?(T|[^,FnL]+)"):
            self.put("type", self.words.type_of(self.spelt(named)))
        if "type" not in self.found:
            self.take_type()
        self.take_numbers()
        self.take_marks()
        if "type" not in self.found and len(mentioned := self.words.types_in(name)) == 1:
            self.found["type"] = mentioned.pop()
        if points is not None:
            self.found.setdefault("points", points)
        skills = ", ".join(filter(None, [*self.skills(), vouched]))
        needed = ("type", "points", "hp", "initiative")
        if lacking := [field for field in needed if field not in self.found]:
            types = list(map(self.words.type_name, self.words.faces.content.types))
            raise self.error(
                "no_type" if lacking == ["type"] else "lacks", fields=lacking, types=types
            )
        if self.found["points"] not in POINTS:
            raise self.error("points", n=self.found["points"])
        self.found.setdefault("has_die", has_die(self.found["type"], self.words))
        return Entry(**self.found, skills=skills)

    def take_type(self) -> None:
        """A known one, or else any words that stand first and alone."""
        if taken := self.take("(T)", 1):
            self.put("type", taken[0][0].meaning)
        elif taken := self.take("^,*(w+),", 1):
            self.put("type", self.no_slip(self.spelt(taken[0]), "type"))

    def take_numbers(self) -> None:
        for four in self.take(_FOUR):
            figures = re.findall("[0-9]+|(?<![0-9])-", self.spelt(four))
            if len(figures) != len(CAPS):
                raise self.error("figures", text=self.spelt(four))
            for stat, figure in zip(CAPS, figures, strict=True):
                self.put_number(stat, figure.replace("-", "0"))
        for run in self.take(_NUMBERS_FIRST):
            for number, label in zip(run[::2], run[1::2], strict=True):
                self.put_number(label.meaning, number.meaning)
        for label, *_, number in self.take("(L:?n)"):
            self.put_number(label.meaning, number.meaning)
        for (number,) in self.take("(?<![KwB])(n)(?![BKw])"):
            self.put_number("points", number.meaning)

    def take_marks(self) -> None:
        self.take("f:?(?=S)")
        for (mark,) in self.take(f"([{SETTING}{MARK}])"):
            if mark.meaning == "diagonal":
                self.put("diagonal", True)
            elif mark.kind == MARK:
                self.put("has_die", False)
            else:
                self.put("form" if mark.meaning in SETTINGS["form"] else "target", mark.meaning)

    def skills(self) -> list[str]:
        parts = []
        for run in self.take("([^,]+)"):
            text = self.spelt(run)
            for skill, _ in read_skills(text, self.words):
                kinds = kinds_of(self.words.tokens(skill.name))
                if not re.search("[Kw]", kinds):
                    raise self.error("unclear", text=skill.name)
                if "K" in kinds and kinds != "K":
                    raise self.error("several", text=skill.name)
                if kinds != "K":
                    self.no_slip(skill.name, "skills")
            parts.append(text)
        return parts

    def no_slip(self, text: str, field: str) -> str:
        """A slip must not pass for a type or skill that the game does not know."""
        if meant := self.words.slip_for(text):
            raise self.error("slip", text=text, meant=meant, field=field)
        return text

    def take(self, pattern: str, most: int | None = None) -> list[list[Token]]:
        """The tokens of each match's group."""
        taken = []
        for found in list(re.finditer(pattern, kinds_of(self.tokens)))[:most]:
            taken.append(self.tokens[slice(*found.span(found.re.groups))])
            for place in range(*found.span()):
                self.tokens[place] = self.tokens[place]._replace(kind=COMMA)
        return taken

    def spelt(self, run: list[Token]) -> str:
        return self.text[run[0].start : run[-1].end]

    def put_number(self, field: str, figure: str) -> None:
        most = len(SETTINGS["extra"]) - 1 if field == "extra" else MOST
        if int(figure) > most:
            raise self.error("number", field=field, least=0, most=most)
        self.put(field, int(figure))

    def put(self, field: str, value: object) -> None:
        if self.found.setdefault(field, value) != value:
            raise self.error("twice", field=field)

    def error(self, key: str, **values: object) -> ToolError:
        return ToolError(self.words.faces.plain(f"companion.error.{key}", **values))

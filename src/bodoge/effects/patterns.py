"""A term's pattern, or either of its wordings, as the words and holes to be fitted."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bodoge.effects.grammar import Words, tokens
from bodoge.effects.terms import Term
from bodoge.language import Language, holes


class Hole(NamedTuple):
    name: str
    sort: str


Piece = frozenset[str] | Hole  # The spellings of one word, or a hole.
Pieces = tuple[Piece, ...]


@cache
def pieces(pattern: str) -> Pieces:
    found: list[Piece] = []
    for literal, name, sort in holes(pattern):
        for word in literal.split():
            if word.endswith("(s)"):
                found.append(frozenset({word[:-3], f"{word[:-3]}s"}))
            else:
                found += [frozenset({token}) for token in tokens(word)]
        if name:
            found.append(Hole(name, sort))
    return tuple(found)


def usage(term: Term, lang: Language | None = None) -> str:
    """A pattern, or its wording in `lang`, as authors read it: ``deal <number> to <enemies>``."""
    sorts, template = dict(term.holes), term.wording(lang) if lang else term.pattern
    text = ""
    for literal, name, form in holes(template):
        text += literal
        if name:
            text += form.split("|")[1] if lang and "|" in form else f"<{sorts[name].lstrip('@')}>"
    return text


def blank(sort: str) -> str:
    """The word that stands for a hole of this sort that is yet to be filled."""
    return "_" + re.sub(r"\W", "_", sort)


def with_blanks(term: Term) -> str:
    return "".join(
        literal.replace("(s)", "s") + (blank(sort) if name else "")
        for literal, name, sort in holes(term.pattern)
    )


def ways_to_write(term: Term, read: Callable[[str], Words]) -> list[Pieces]:
    """Its pattern and its wordings, singular and plural, in the words that `read` makes."""
    sorts, ways = dict(term.holes), []
    # In "{who} discard(s) {n} card(s)", the verb and the noun need not agree.
    patterns = (term.pattern.replace("(s)", ending, 1) for ending in ("", "s"))
    for template in (*dict.fromkeys(patterns), *term.wording, *(term.aside or ())):
        for number in (0, 1):
            way: list[Piece] = []
            text = ""
            for literal, name, form in holes(template):
                text += literal.replace("(s)", "s" * number)
                if name and "|" in form and not form.startswith("@"):
                    text += form.split("|")[number]
                elif name:
                    way += [*(frozenset({word}) for word in read(text)), Hole(name, sorts[name])]
                    text = ""
            way += (frozenset({word}) for word in read(text))
            named = [piece.name for piece in way if isinstance(piece, Hole)]
            if way and sorted(named) == sorted(sorts):
                ways.append(tuple(way))
    return list(dict.fromkeys(ways))

"""A baddie's skills as people write them: ``Poison 2 Hardy, Stun (1), 2 bones: Dodge``."""

import re
import unicodedata
from typing import NamedTuple

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.tools.words import BRACKET, NUMBER, Token, Words, kinds_of

# A cost in front, then a name, a value and a cost in brackets. Keywords need no comma between them.
_SKILL = re.compile(
    r"(?P<cost>(?:nB|Bn):?)?"
    r"(?P<name>K(?=K*(?:[n,b]|B?$|Bn))|(?:(?!Bn)[^n,b])+)"
    r"(?P<value>n(?!B(?!n)))?(?P<bracket>b|(?:nB|Bn)(?=,|$))?"
    r"|(?P<stray>[^,])"
)
_DIGITS = 3


class Written(NamedTuple):
    """A keyword's `skill.name` is the game's own, in whichever language it was typed."""

    skill: Skill
    has_number: bool


def read_skills(text: str, words: Words) -> list[Written]:
    """Whatever is no known skill is one of the owner's, so any text has a reading."""
    text = unicodedata.normalize("NFKC", text)
    tokens = words.tokens(text)
    return [_skill(text, tokens, found) for found in _SKILL.finditer(kinds_of(tokens))]


def _skill(text: str, tokens: list[Token], found: re.Match[str]) -> Written:
    def part(group: str) -> list[Token]:
        return tokens[slice(*found.span(group))] if found[group] else []

    whole, name = tokens[slice(*found.span())], part("name")
    costs = [t.meaning for t in part("cost") + part("bracket") if t.kind in (NUMBER, BRACKET)]
    cost = re.search("[0-9]{1,2}", "".join(costs))
    value = "".join(token.meaning for token in part("value"))
    if not name or (costs and not cost) or len(value) > _DIGITS:
        return Written(Skill(text[whole[0].start : whole[-1].end]), False)
    called = name[0].meaning if found["name"] == "K" else text[name[0].start : name[-1].end]
    skill = Skill(called, int(value or 1), int(cost[0]) if cost else 0)
    return Written(skill, bool(value) or called in kits.NUMBERED)


def skill_text(written: Written, words: Words) -> str:
    """Its name and value, without its cost."""
    name = words.skill_name(written.skill.name)
    return f"{name} {written.skill.value}" if written.has_number else name


def write_skills(text: str, words: Words) -> str:
    """In the reader's language, and in a form that reads back the same."""
    return ", ".join(
        skill_text(each, words) + (f" ({each.skill.bones})" if each.skill.bones else "")
        for each in read_skills(text, words)
    )

"""A game's rules page, put together from its messages."""

import re
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from bodoge.engine import GameInfo
from bodoge.language import Language, Text
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.screen import screen_of
from bodoge.ui.templating import folder_of, game_environment, symbols


class Rule(NamedTuple):
    id: str
    house: bool
    text: Text


class Chapter(NamedTuple):
    id: str
    title: Text
    rules: list[Rule]


class Keyword(NamedTuple):
    id: str
    icon: str
    name: Text
    text: Text


@cache
def chapters(game: GameInfo) -> list[Chapter]:
    texts = game.messages.texts
    found: dict[str, Chapter] = {}
    for key, text in texts.items():
        if key.startswith("rules."):
            _, chapter, entry = key.split(".", 2)
            rules = found.setdefault(chapter, Chapter(chapter, texts[f"rules.{chapter}.title"], []))
            if entry != "title":
                rule, _, mark = entry.partition(" ")
                rules.rules.append(Rule(rule, mark == "house", text))
    return list(found.values())


@cache
def glossary(game: GameInfo) -> list[Keyword]:
    texts = game.messages.texts
    terms = [found[1] for key in texts if (found := re.fullmatch(r"glossary\.(.+)\.name", key))]
    drawn = symbols(game)
    icons = {term: term for term in terms if f'id="i-{term}"' in drawn}
    icons |= screen_of(game).term_icons
    return [
        Keyword(t, icons.get(t, ""), texts[f"glossary.{t}.name"], texts[f"glossary.{t}.text"])
        for t in terms
    ]


@cache
def diagrams(game: GameInfo, lang: Language) -> dict[str, Markup]:
    """The pictures that its diagrams.html has, by rule."""
    if not (folder_of(game) / "screen" / "diagrams.html").exists():
        return {}
    macros: Any = game_environment(game).get_template("diagrams.html").module
    faces = Faces(game, starter_pack(game), lang)
    rules = [rule.id for chapter in chapters(game) for rule in chapter.rules]
    return {rule: drawn for rule in rules if (drawn := macros.diagram(faces, rule).strip())}

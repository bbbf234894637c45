"""The words on a baddie's chip, as the pack, the game's messages and its aliases spell them."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from bodoge.games.too_many_bones.splice import CAPS, SETTINGS
from bodoge.games.too_many_bones.verbs.words import KEYWORDS
from bodoge.kit import Faces, Language
from bodoge.kit.tools import fold

# Kinds of token. Each is one letter, so that a regular expression can match a run of them.
NUMBER, FIGURES, LABEL, TYPE, SETTING, KEYWORD = "n", "F", "L", "T", "S", "K"
BONES, MARK, IS_TYPE, IS_SKILLS, FILLER = "B", "D", "Y", "Z", "f"
WORD, COMMA, COLON, BRACKET = "w", ",", ":", "b"

_TOKEN = re.compile(
    r"(?P<F>(?:[0-9]+|-)(?: ?/ ?(?:[0-9]+|-))+|[0-9]+(?:-[0-9]+){3})|(?P<n>[0-9]+)"
    r"|(?P<b>\([^()]*\))|(?P<comma>[,、;。|/·])|(?P<colon>[:=])|(?P<w>[^\s0-9,、;。|/·:=(]+|\()"
)
_PUNCTUATION = {"comma": COMMA, "colon": COLON}
_LANGUAGES: tuple[Language, ...] = ("en", "ja")
_LONGEST = 3  # Tokens in one spelling: 最弱 2 人.
_SLIP = 0.8


class Token(NamedTuple):
    kind: str
    meaning: str
    start: int
    end: int


class Words:
    """`types` are those that the owner has used, which may be in no pack."""

    def __init__(self, faces: Faces, types: Iterable[str] = ()) -> None:
        self.faces = faces
        self._meanings: dict[str, tuple[str, str]] = {}
        for stat in CAPS:
            self._learn(LABEL, stat, f"stat.{stat}")
        self._learn(
            LABEL, "points", "companion.word.points", "companion.field.points", spelt=["point"]
        )
        self._learn(LABEL, "extra", "symbol.extra")
        for setting in (*SETTINGS["form"], *SETTINGS["target"]):
            self._learn(SETTING, setting, f"track.{setting}")
        for keyword, names in KEYWORDS.items():
            self._learn(KEYWORD, keyword, spelt=names)
        for track in ("form", "target"):
            self._learn(FILLER, track, f"symbol.{track}")
        self._learn(BONES, "bones", "glossary.bones.name")
        self._learn(MARK, "no die", "companion.word.no_die")
        self._learn(MARK, "diagonal", "screen.diagonal")
        self._learn(IS_TYPE, "type", "companion.field.type")
        self._learn(IS_SKILLS, "skills", "companion.field.skills", "symbol.skill")
        for kind in faces.content.types:
            self._learn(TYPE, kind, spelt=[faces.pack.name_of(kind)(lang) for lang in _LANGUAGES])
        for kind in types:
            self._meanings.setdefault(fold(kind), (TYPE, kind))
        self._meanings.pop("", None)
        self._most_letters = max(map(len, self._meanings))

    def _learn(self, kind: str, word: str, *keys: str, spelt: Iterable[str] = ()) -> None:
        say, vocabulary = self.faces.game.messages.say, self.faces.pack.schema.vocabulary
        worded = [say(lang, key) for key in keys for lang in _LANGUAGES]
        for spelling in (*vocabulary.folded(word), *map(fold, [*worded, *spelt])):
            self._meanings.setdefault(spelling, (kind, word))

    def tokens(self, text: str) -> list[Token]:
        plain, tokens = list(self._pieces(text)), list[Token]()
        while plain:
            # In "Poison 2 weakest" the number is the poison's.
            is_owed = plain[0].kind == NUMBER and kinds_of(tokens[-1:]) in (LABEL, KEYWORD, WORD)
            runs = [] if is_owed else [plain[:size] for size in range(_LONGEST, 0, -1)]
            # In "weakest 2 bones: Stun" it is the cost.
            if self._is_cost(plain[1:3]):
                runs = runs[-1:]
            token = next(filter(None, map(self._known, runs)), plain[0])
            tokens.append(token)
            plain = [piece for piece in plain if piece.start >= token.end]
        return tokens

    def _is_cost(self, run: list[Token]) -> bool:
        word = self._known(run[1:]) if kinds_of(run) == NUMBER + WORD else None
        return word is not None and word.kind == BONES

    def _pieces(self, text: str) -> Iterator[Token]:
        for each in _TOKEN.finditer(text):
            kind = _PUNCTUATION.get(str(each.lastgroup), str(each.lastgroup))
            is_unspaced = kind == WORD and not each[0].isascii()
            parts = list(self._unspaced(text, *each.span())) if is_unspaced else []
            is_all_known = parts and parts[-1].end == each.end()
            yield from parts if is_all_known else [Token(kind, each[0], *each.span())]

    def _unspaced(self, text: str, start: int, end: int) -> Iterator[Token]:
        """Japanese has no spaces between its words."""
        for stop in range(min(end, start + self._most_letters), start, -1):
            if fold(text[start:stop]) in self._meanings:
                yield Token(WORD, text[start:stop], start, stop)
                yield from self._unspaced(text, stop, end)
                return

    def _known(self, run: list[Token]) -> Token | None:
        spelt = [fold(token.meaning) if token.kind in (WORD, NUMBER) else "" for token in run]
        meaning = self._meanings.get("".join(spelt)) if all(spelt) else None
        return meaning and Token(*meaning, run[0].start, run[-1].end)

    def type_of(self, text: str) -> str:
        """The pack's id of a type, or else the owner's first spelling of it."""
        kind, meaning = self._meanings.get(fold(text), (WORD, text))
        return meaning if kind == TYPE else text

    def types_in(self, name: str) -> set[str]:
        """The types that a name mentions: Goblin Archer, 岩トロル."""
        words = set(map(fold, name.split()))
        return {
            meaning
            for spelling, (kind, meaning) in self._meanings.items()
            if kind == TYPE
            and (spelling in words or (not spelling.isascii() and spelling in fold(name)))
        }

    def type_name(self, kind: str) -> str:
        return self.faces.name(kind) if kind in self.faces.content.types else kind

    def is_keyword(self, name: str) -> bool:
        return name in KEYWORDS

    def skill_name(self, name: str) -> str:
        return KEYWORDS[name][self.faces.lang == "ja"] if name in KEYWORDS else name

    def slip_for(self, word: str) -> str:
        """The known word that this one nearly is."""
        for near in get_close_matches(fold(word), self._meanings, 1, _SLIP):
            kind, meaning = self._meanings[near]
            named = {KEYWORD: self.skill_name(meaning), TYPE: self.type_name(meaning)}
            return named.get(kind, near)
        return ""


def kinds_of(tokens: Iterable[Token]) -> str:
    return "".join(token.kind for token in tokens)

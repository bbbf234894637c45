"""English and Japanese: texts that come in both, and messages looked up by key.

A message lives in a package's ``locale/*.toml`` as ``key = ["English", "日本語"]``. Its holes are
those of ``str.format``, with these further forms:

- ``{n:card|cards}`` is the first word when ``n`` is 1, and the second otherwise;
- ``{x:@talent}`` is the message ``talent.<x>``;
- ``{x:chance}`` is a percentage, and reads 0% or 100% only for what is certain;
- ``{x:seat}``, ``{x:card}`` and ``{x:effect}`` are worded by whoever knows the table;
- a list is worded item by item and joined.
"""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, Literal, NamedTuple

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")

Wording = Callable[[Any], str]


class Text(NamedTuple):
    """The same words in both languages. Where one is empty, the other stands in."""

    en: str = ""
    ja: str = ""

    def __call__(self, lang: Language) -> str:
        return (self.ja or self.en) if lang == "ja" else (self.en or self.ja)

    def __bool__(self) -> bool:
        return bool(self.en or self.ja)


class Worded(str):
    """An error's message. It is the English that programs read, and knows its Japanese."""

    ja = ""

    @classmethod
    def of(cls, text: Text) -> "Worded":
        worded = cls(text.en)
        worded.ja = text.ja
        return worded


def text_of(error: Exception) -> Text:
    """An error's message in both languages, if it was raised with a `Worded` one."""
    said = error.args[0] if error.args else None
    return Text(str(error), said.ja if isinstance(said, Worded) else "")


COMMA = Text(", ", "、")
_PLAIN: dict[str, Wording] = {"seat": "seat {}".format, "card": str, "effect": str}


@cache
def holes(template: str) -> tuple[tuple[str, str | None, str], ...]:
    """A template as runs of (literal text, hole name or None, form)."""
    return tuple((text, name, form or "") for text, name, form, _ in Formatter().parse(template))


class Messages:
    """The messages of one package."""

    def __init__(self, texts: Mapping[str, Text]) -> None:
        self.texts = texts

    def __contains__(self, key: str) -> bool:
        return key in self.texts

    def say(
        self,
        lang: Language,
        key: str,
        values: Mapping[str, Any] | None = None,
        wordings: Mapping[str, Wording] = _PLAIN,
        escape: Callable[[str], str] = str,
        gap: str | None = None,
    ) -> str:
        """The message with its holes filled. `escape` guards all text but that of `wordings`.

        With a `gap`, that stands for a value that is missing or of the wrong kind.
        """
        parts = []
        for text, name, form in holes(self.texts[key](lang)):
            parts.append(escape(text))
            try:
                if name is not None:
                    parts.append(self._fill(lang, (values or {})[name], form, wordings, escape))
            except (LookupError, TypeError, ValueError):
                if gap is None:
                    raise
                parts.append(gap)
        return "".join(parts)

    def worded(self, key: str, /, **values: Any) -> Worded:
        """The message in both languages, to raise an error with."""
        return Worded.of(Text(*(self.say(lang, key, values) for lang in LANGUAGES)))

    def _fill(
        self,
        lang: Language,
        value: Any,
        form: str,
        wordings: Mapping[str, Wording],
        escape: Callable[[str], str],
    ) -> str:
        if isinstance(value, Text):
            return escape(value(lang))
        if isinstance(value, list | tuple):
            return COMMA(lang).join(
                self._fill(lang, item, form, wordings, escape) for item in value
            )
        if form in wordings:
            return wordings[form](value)
        if form.startswith("@"):
            return escape(self.texts[f"{form[1:]}.{value}"](lang))
        if form == "chance":
            return escape(_percent(value))
        if "|" in form:
            return escape(form.split("|")[value != 1])
        return escape(format(value, form))


def _percent(chance: float) -> str:
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


@cache
def messages(package: str = "bodoge") -> Messages:
    """The messages in a package's locale folder, laid over the shared ones."""
    texts = {} if package == "bodoge" else dict(messages().texts)
    for file in sorted(files(package).joinpath("locale").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            texts.update(_flatten(tomllib.loads(file.read_text(encoding="utf-8"))))
    return Messages(texts)


def say(lang: Language, key: str, /, **values: Any) -> str:
    """A shared message, as plain text."""
    return messages().say(lang, key, values)


def worded(key: str, /, **values: Any) -> Worded:
    """A shared message, to raise an error with."""
    return messages().worded(key, **values)


def _flatten(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Text]]:
    for key, entry in section.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, Text(*entry)

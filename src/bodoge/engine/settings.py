"""The options that a game offers before it starts."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from bodoge.engine.errors import SetupError
from bodoge.language import LANGUAGES, Text, Worded, messages, say, worded

Value = bool | int | str

_SWITCH = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH |= {"false": False, "no": False, "off": False, "0": False}


class Setting(NamedTuple):
    """One option. Its label is the message ``setting.<name>``.

    It takes one of `choices`, each labelled ``choice.<name>.<value>``, or else any value of the
    default's type, for the game's `start` to check. `cards` lists the ids of pack rows that a
    form should offer, of which `suits(content, card, options)` may rule some out. An option with
    a `seat` is that seat's own pick, and its secret. One that is `opening` is read only by a
    campaign's first game. A form shows the text of the row that a seat picks, and for the default
    that of `usual(content)`, if that is a row.
    """

    name: str
    default: Value
    choices: tuple[Value, ...] = ()
    cards: Callable[[Any], Sequence[str]] | None = None
    seat: int | None = None
    opening: bool = False
    suits: Callable[[Any, str, Mapping[str, Any]], bool] | None = None
    usual: Callable[[Any], str] | None = None

    def read(self, given: object) -> Value:
        """The value, from itself or from the text of a form or a command line."""
        kind = type(self.default)
        value = given
        if isinstance(given, str) and kind is bool:
            value = _SWITCH.get(given.strip().lower(), given)
        elif isinstance(given, str) and kind is int and given.strip().isdecimal():
            value = int(given[:20])
        if type(value) is not kind or (self.choices and value not in self.choices):
            key = f"setup.must_be.{'choice' if self.choices else kind.__name__}"
            raise SetupError(worded(key, name=self.name, choices=self.choices, given=repr(given)))
        assert isinstance(value, bool | int | str)
        return value


def settle(settings: Sequence[Setting], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value: the one given, checked, or its default."""
    known = {setting.name: setting for setting in settings}
    for name in given:
        if name not in known:
            raise SetupError(unknown("option", name, list(known)))
    return {
        name: setting.read(given[name]) if name in given else setting.default
        for name, setting in known.items()
    }


def unknown(noun: str | Text, name: object, known: Sequence[str]) -> Worded:
    """Says that `name` is none of the `known`, and which it is most like."""
    noun = messages().texts.get(f"setup.noun.{noun}", noun)
    nearest = get_close_matches(str(name), known, 1)
    values = {
        "noun": noun,
        "name": repr(name),
        "nearest": list(map(repr, nearest)),
        "known": [*known],
    }
    parts = ["none", *(part for part in ("nearest", "known") if values[part])]
    en, ja = (
        [say(lang, f"setup.unknown.{part}", **values) for part in parts] for lang in LANGUAGES
    )
    return Worded.of(Text(" ".join(en), "".join(ja)))

"""What is wrong with a pack, and exactly where."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from bodoge.engine import SetupError
from bodoge.language import COMMA, LANGUAGES, Language, Messages, Text, Worded, messages
from bodoge.packs.model.limits import MOST_PROBLEMS

_MOST_QUOTED = 80


class Place(NamedTuple):
    """`file` is a file or a sheet. Rows count from 1, as a spreadsheet shows them."""

    file: str = ""
    row: int = 0
    column: str = ""


class Problem(NamedTuple):
    """`key` names the message ``problem.<key>``. A value `nearest` is offered as the fix."""

    place: Place
    key: str
    values: dict[str, Any]

    def say(self, lang: Language, words: Messages) -> str:
        parts = self.place._asdict().items()
        where = [words.say(lang, f"place.{part}", {part: value}) for part, value in parts if value]
        what = self.what(lang, words)
        return f"{COMMA(lang).join(where)}: {what}" if where else what

    def what(self, lang: Language, words: Messages) -> str:
        """The problem without its place."""
        key = f"problem.{self.key}"
        what = words.say(lang, key, self.values)
        if self.values.get("nearest") and "{nearest}" not in words.texts[key].en:
            return words.say(lang, "problem.nearest", {**self.values, "what": what})
        return what


class PackError(SetupError):
    """A pack cannot be used. The message lists every problem, one a line."""

    def __init__(self, problems: Sequence[Problem], words: Messages | None = None) -> None:
        self.problems = list(problems)
        self.notices: list[Problem] = []  # Such as how it was decoded, which may be the cause.
        self.unmended: Any = None  # The upload, if it has slips in its cells alone.
        self.words = words or messages()
        super().__init__(Worded.of(Text(*("\n".join(self.lines(lang)) for lang in LANGUAGES))))

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            PackError,
            (self.problems, self.words),
            {"notices": self.notices, "unmended": self.unmended},
        )

    def lines(self, lang: Language) -> list[str]:
        return [problem.say(lang, self.words) for problem in self.problems]


def refusal(place: Place, key: str, /, **values: Any) -> PackError:
    """One problem that stops the reading of a file."""
    return PackError([Problem(place, key, values)])


class Findings:
    """Gathers the problems that stop a pack, and notices of what was left out of it."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notices: list[Problem] = []

    @property
    def full(self) -> bool:
        return len(self.problems) >= MOST_PROBLEMS

    def report(self, place: Place, key: str, /, **values: Any) -> None:
        if not self.full:
            self.problems.append(Problem(place, key, values))

    def notice(self, place: Place, key: str, /, **values: Any) -> None:
        if len(self.notices) < MOST_PROBLEMS:
            self.notices.append(Problem(place, key, values))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Takes note of a refusal, and carries on after the block."""
        try:
            yield
        except PackError as error:
            self.problems += error.problems

    def check(self, words: Messages | None = None) -> None:
        if self.problems:
            more = [Problem(Place(), "many", {"most": MOST_PROBLEMS})] if self.full else []
            raise PackError(self.problems[:MOST_PROBLEMS] + more, words)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.0) -> str:
    """The known word most like this one, or "" if none is as like it as `cutoff`."""
    return next(iter(get_close_matches(word[:_MOST_QUOTED].lower(), list(known), 1, cutoff)), "")


def quoted(text: str) -> str:
    """A user's text, made short and printable enough for one line of a message."""
    plain = "".join(each if each.isprintable() else " " for each in text[:_MOST_QUOTED])
    return plain + "…" * (len(text) > _MOST_QUOTED)

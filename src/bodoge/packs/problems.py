"""What is wrong with a pack, and exactly where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bodoge.engine import SetupError
from bodoge.language import COMMA, Language, Messages, messages


class Place(NamedTuple):
    file: str = ""
    row: int = 0
    column: str = ""


class Problem(NamedTuple):
    """`key` names the message ``problem.<key>``."""

    place: Place
    key: str
    values: dict[str, Any]

    def say(self, lang: Language, words: Messages) -> str:
        parts = self.place._asdict().items()
        where = [words.say(lang, f"place.{part}", {part: value}) for part, value in parts if value]
        what = words.say(lang, f"problem.{self.key}", self.values)
        return f"{COMMA(lang).join(where)}: {what}" if where else what


class PackError(SetupError):
    """A pack cannot be used. The message lists every problem, one a line."""

    def __init__(self, problems: Sequence[Problem], words: Messages | None = None) -> None:
        self.problems = list(problems)
        self._words = words or messages()
        super().__init__("\n".join(self.lines("en")))

    def __reduce__(self) -> tuple[Any, ...]:
        return (PackError, (self.problems, self._words))

    def lines(self, lang: Language) -> list[str]:
        return [problem.say(lang, self._words) for problem in self.problems]

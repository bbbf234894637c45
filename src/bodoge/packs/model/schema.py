"""What a game says its packs must be, and the checked tables it builds its content from."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bodoge.effects import Effect, Vocabulary
from bodoge.engine import GameInfo
from bodoge.packs.model.columns import Keyword, Row, effects_of
from bodoge.packs.model.limits import MOST_PROBLEMS
from bodoge.packs.model.problems import Place, Problem

R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Schema:
    """Each table's row class, the effects' words, and what makes the rules' content of them.

    `compile` also tells an author what is wrong. A pack that was stored is never refused for that,
    since the checks may since have grown stricter; `unchecked` makes its content without them.
    """

    tables: Mapping[str, type[Row]]
    vocabulary: Vocabulary
    compile: Callable[["Tables"], Any]
    unchecked: Callable[["Tables"], Any] | None = None


def schema_of(game: GameInfo) -> Schema:
    schema: Schema = game.part("schema").SCHEMA
    return schema


@dataclass
class Tables:
    """Rows that are each well formed, and whose references all hold."""

    rows: dict[type[Row], dict[str, Any]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)

    def __getitem__(self, kind: type[R]) -> dict[str, R]:
        """One table's rows by id, in the order they were written."""
        return self.rows[kind]

    def by_id(self) -> Mapping[str, Row]:
        return ChainMap(*reversed(self.rows.values()))

    def effects(self) -> Iterator[tuple[Row, str, Effect]]:
        """Every effect with its row and column. A keyword's is in those that use it."""
        for kind, rows in self.rows.items():
            for row in rows.values() if kind is not Keyword else ():
                for column, effect in effects_of(row).items():
                    yield row, column, effect

    def complain(self, row: Row | None, column: str, key: str, /, **values: Any) -> None:
        """Reports what the game cannot play with, as its message ``problem.<key>``."""
        self.problems.append(Problem(self._place(row, column), key, values))

    def warn(self, row: Row | None, column: str, key: str, /, **values: Any) -> None:
        """Likewise for what can be played with, but cannot be what its author meant."""
        if len(self.notices) < MOST_PROBLEMS:
            self.notices.append(Problem(self._place(row, column), key, values))

    def _place(self, row: Row | None, column: str) -> Place:
        return Place() if row is None else self.places[row.id]._replace(column=column)

"""A study by bots that a page carries on a while at a time, keeping its results in its form."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, json

from bodoge.simulation.studies import Study, for_a_while
from bodoge.vetting.confinement import apart

S = TypeVar("S", bound=Study)

SECONDS = 5


class Going(NamedTuple):
    """For the macro `going_on` of studies.html."""

    state: str
    played: int
    most: int

    @property
    def is_done(self) -> bool:
        return self.played >= self.most


async def carried_on(fresh: S, job: Any, mark: str, fields: Mapping[str, str]) -> tuple[S, Going]:
    """`mark` tells jobs apart: results for another are dropped. Raises `PackError`."""
    kind: Any = type(fresh)
    try:
        was, study = json.decode(fields.get("state", ""), type=tuple[str, kind])
    except DecodeError:
        was, study = mark, fresh
    study = await apart(for_a_while, study if was == mark else fresh, job, SECONDS)
    return study, Going(json.encode((mark, study)).decode(), *study.progress(job))

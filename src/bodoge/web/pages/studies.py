"""A study by bots that a page carries on a while at a time, keeping its results in its form."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, json

from bodoge.simulation.studies import Study, for_a_while
from bodoge.vetting.confinement import apart

S = TypeVar("S", bound=Study)

RELEASE = version("bodoge")
SECONDS = 5
FIRST_SECONDS = 0.3  # So that a page that has just been opened soon has something to show.


class Going(NamedTuple):
    """For the macro `going_on` of studies.html."""

    state: str
    played: int
    most: int
    is_renewed: bool  # There were results, but for cards that have changed since.

    @property
    def is_done(self) -> bool:
        return self.played >= self.most


async def carried_on(fresh: S, job: Any, mark: str, fields: Mapping[str, str]) -> tuple[S, Going]:
    """`mark` tells jobs apart: results for another are dropped. Raises `PackError`."""
    kind: Any = type(fresh)
    mark = f"{RELEASE} {mark}"  # Another release has other bots.
    try:
        was, is_renewed, study = json.decode(fields.get("state", ""), type=tuple[str, bool, kind])
    except DecodeError:
        was, is_renewed, study = mark, False, fresh
    if was != mark:
        is_renewed, study = True, fresh
    study = await apart(for_a_while, study, job, FIRST_SECONDS if "first" in fields else SECONDS)
    state = json.encode((mark, is_renewed, study)).decode()
    played, most = study.progress(job)
    return study, Going(state, played, most, is_renewed)

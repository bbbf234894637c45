"""Earlier positions of a match, rebuilt from its checkpoints. Each is one that happened."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bodoge.engine.audience import Audience
from bodoge.engine.corrections import repeats
from bodoge.engine.events import Event, seen_by
from bodoge.engine.history import Checkpoint, Past, moves_in, newest_first
from bodoge.engine.match import Match
from bodoge.engine.table import Table


class Stretch(NamedTuple):
    """The steps of one scene of a match, and the checkpoint that they led to."""

    match: Match
    scene: Past
    steps: range
    end: Checkpoint

    @property
    def is_last(self) -> bool:
        return self.end is self.match._checkpoint and self.match.outcome is not None

    def at(self, step: int) -> "Match | Stretch":
        if not repeats(self.match, self.scene, self.end):
            return self
        given = self.scene.answers
        places = [place for place, answer in enumerate(given) if isinstance(answer, str)]
        given = given[: places[step - self.steps.start]]
        earlier = self.match._from(self.scene.checkpoint, self.scene.before, given)
        earlier.steps = step
        return earlier

    def table(self) -> Table[Any, Any]:
        """As it was stored at the end. No rule has been run on it."""
        table = self.match._table_at(self.end)
        table.outcome = self.match.outcome if self.is_last else None
        return table

    def events(self, audience: Audience) -> list[Event]:
        """The log up to the end, as it was stored."""
        scenes = newest_first(self.scene)
        return seen_by(audience, (event for scene in scenes for event in reversed(scene.events)))

    def played_on(self) -> Match:
        """A match that goes on from the end, by today's rules."""
        if self.is_last:
            return self.match.clone()
        match = self.match._from(self.end, self.scene)
        match.steps = self.steps.stop
        return match


def answers(match: Match) -> list[str]:
    """The id of every option played, in order."""
    return [move for stretch in stretches(match) for move in moves_in(stretch.scene.answers)]


def at(match: Match, step: int) -> Match | Stretch:
    """The match as it stood after `step` answers.

    Where a corrected rule would play that scene differently, only its stored end is to be had.
    """
    for stretch in stretches(match):
        if step in stretch.steps:
            return stretch.at(step)
    return match.clone()


def stretches(match: Match) -> Iterator[Stretch]:
    """Each scene in which anything was answered, the open one too."""
    paused = Past(match._past, 0, match._checkpoint, match._answers, match.table.events)
    scenes, reached = list(newest_first(paused))[::-1], 0
    for scene, following in zip(scenes, [*scenes[1:], paused], strict=True):
        if steps := range(reached, reached := reached + len(moves_in(scene.answers))):
            yield Stretch(match, scene, steps, following.checkpoint)

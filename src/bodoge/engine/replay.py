"""Earlier positions of a match, rebuilt from its checkpoints. Each is one that happened."""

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
    return [move for scene, _ in _scenes(match) for move in moves_in(scene.answers)]


def at(match: Match, step: int) -> Match | Stretch:
    """The match as it stood after `step` answers.

    Where a corrected rule would play that scene differently, only its stored end is to be had.
    """
    reached = 0
    for scene, end in _scenes(match):
        places = [place for place, answer in enumerate(scene.answers) if isinstance(answer, str)]
        steps = range(reached, reached := reached + len(places))
        if step in steps:
            if not repeats(match, scene, end):
                return Stretch(match, scene, steps, end)
            given = scene.answers[: places[step - steps.start]]
            earlier = match._from(scene.checkpoint, scene.before, given)
            earlier.steps = step
            return earlier
    return match.clone()


def _scenes(match: Match) -> list[tuple[Past, Checkpoint]]:
    """Each scene, the open one too, with the checkpoint after it."""
    paused = Past(match._past, 0, match._checkpoint, match._answers, match.table.events)
    scenes = list(newest_first(paused))[::-1]
    ends = [scene.checkpoint for scene in (*scenes[1:], paused)]
    return list(zip(scenes, ends, strict=True))

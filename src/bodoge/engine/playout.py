"""Playing on without a record, for bots that look ahead."""

from typing import Any

from bodoge.engine.chance import Chance
from bodoge.engine.decisions import Decision, Option
from bodoge.engine.driver import MOST_SILENT_SCENES
from bodoge.engine.errors import RulesError
from bodoge.engine.history import Checkpoint
from bodoge.engine.match import Match
from bodoge.engine.table import GameOver, Table


class Playout:
    """Takes a match over, usually a sample, and plays it with no checkpoints, log or checks.

    The match is spoilt by this and must not be used again.
    """

    __slots__ = ("_rules", "_scene", "decision", "table")

    def __init__(self, match: Match) -> None:
        self.table: Table[Any, Any] = match.table
        self.table.is_playout = True
        self.decision: Decision | None = match.decision
        self._rules = match.game.rules
        self._scene = match._scene

    def play(self, option: Option) -> None:
        """Answers with one of the very objects in `decision.options`."""
        table = self.table
        answer: Option | None = option
        for _ in range(MOST_SILENT_SCENES):
            table.effects_run = 0
            try:
                self.decision = self._scene.send(answer)
                return
            except StopIteration:
                table.events.clear()
                self._scene, answer = self._rules.scene(table), None
            except GameOver:
                self.decision = None
                return
        raise RulesError(f"{MOST_SILENT_SCENES} scenes went by without a decision or an ending")


class Worlds:
    """Playouts from samples of one position. Several in a row from one sample are quicker.

    A copy replays the open scene, and a sample then deals again. Where the rules can resume from
    the state alone, a checkpoint of the dealt state spares both.
    """

    def __init__(self, match: Match) -> None:
        assert match.decision is not None
        self._resumes = match.decision.prompt in match.game.rules.resumable
        if self._resumes:
            match = match._from(match._checkpoint_of(match.table), None)
        self._match = match
        self._last: tuple[int, Checkpoint, Chance] | None = None

    def playout(self, seed: int) -> Playout:
        """As from ``match.sample(seed)``."""
        if self._last is not None and self._last[0] == seed:
            _, dealt, chance = self._last
            sample = self._match._from(dealt, None)
            sample.table.chance = chance.copy()
        else:
            sample = self._match.sample(seed)
            if self._resumes:
                self._last = seed, sample._checkpoint_of(sample.table), sample.table.chance.copy()
        return Playout(sample)

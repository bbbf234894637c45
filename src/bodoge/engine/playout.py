"""Playing on without a record, for bots that look ahead."""

from contextlib import suppress
from typing import Any

from bodoge.engine.decisions import Decision, Option
from bodoge.engine.driver import MOST_SILENT_SCENES
from bodoge.engine.errors import IllegalMove, RulesError
from bodoge.engine.history import moves_in
from bodoge.engine.match import Match
from bodoge.engine.rules import Scene
from bodoge.engine.table import GameOver, Table


def abridged(match: Match) -> Match:
    """The same position, from which samples for playouts are quicker to take.

    A copy replays the scenes that asked nothing, such as the enemies' turns before a hero's. This
    starts after them, unless the open scene has used chance, which a checkpoint would change.
    """
    table, start = match._table_at(match._checkpoint), match._checkpoint
    while _asks_nothing(match._rules.scene(table)):
        start, table.effects_run = match._checkpoint_of(table), 0
    if start is not match._checkpoint and moves_in(match._answers) == match._answers:
        with suppress(IllegalMove):
            twin = match._from(start, None, match._answers)
            if not twin.table.chance.used:
                return twin
    return match


def _asks_nothing(scene: Scene) -> bool:
    try:
        scene.send(None)
    except StopIteration:
        return True
    return False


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

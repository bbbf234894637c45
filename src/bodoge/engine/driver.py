"""Driving a game's rules: a checkpoint, plus the answers given since."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Self

from msgspec.msgpack import Encoder

from bodoge.engine.chance import Chance, key_from
from bodoge.engine.decisions import Decision, Option
from bodoge.engine.errors import IllegalMove, RulesError
from bodoge.engine.events import Event, veil
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.rules import Scene
from bodoge.engine.table import GameOver, Outcome, Table
from bodoge.engine.upgrading import state_at

MOST_SILENT_SCENES = 10_000

encode = Encoder().encode


class Driver:
    """The inside of a `Match`. Its private names are for the engine's other modules too.

    A paused rule cannot be copied, so clone, undo and load start from the last checkpoint and
    give the few answers since then again.
    """

    __slots__ = (
        "_answers",
        "_checkpoint",
        "_last_seat",
        "_past",
        "_rules",
        "_scene",
        "_undoable",
        "decision",
        "game",
        "pack",
        "players",
        "steps",
        "table",
    )

    decision: Decision | None
    table: Table[Any, Any]
    _past: Past | None
    _checkpoint: Checkpoint
    _answers: list[Answer]
    _scene: Scene

    def __init__(
        self,
        game: GameInfo,
        pack: Any,  # Of which the engine reads only `content`, and `data` to store.
        players: int,
        checkpoint: Checkpoint,
        answers: Iterable[Answer] = (),
        past: Past | None = None,
        outcome: Outcome | None = None,
    ) -> None:
        self.game = game
        self.pack = pack
        self.players = players
        self._rules = game.rules
        self._restore(past, checkpoint, answers, outcome)
        self.steps = 0
        self._last_seat = 0
        self._undoable = 0

    def _from(
        self, checkpoint: Checkpoint, past: Past | None, answers: Iterable[Answer] = ()
    ) -> Self:
        """Another of the same game, cards and players."""
        return type(self)(self.game, self.pack, self.players, checkpoint, answers, past)

    def _answer(self, option: Option) -> None:
        self._answers.append(option.id)
        self.table.effects_run = 0
        try:
            self.decision = self._scene.send(option)
            return
        except (StopIteration, GameOver):
            pass
        self._close_scene()
        self._open_scene()

    def _open_scene(self) -> None:
        """Plays on to the next decision. Scenes that ask nothing need no checkpoint."""
        table = self.table
        self.decision = None
        if table.outcome is not None:
            return
        for _ in range(MOST_SILENT_SCENES):
            scene = self._scene = self._rules.scene(table)
            try:
                self.decision = scene.send(None)
                return
            except StopIteration:
                table.effects_run = 0
            except GameOver:
                self._close_scene()
                return
        raise RulesError(f"{MOST_SILENT_SCENES} scenes went by without a decision or an ending")

    def _close_scene(self) -> None:
        table, past = self.table, self._past
        count = 1 if past is None else past.count + 1
        self._past = Past(past, count, self._checkpoint, self._answers, table.events)
        table.chance.rest()
        self._checkpoint = self._checkpoint_of(table)
        self._answers, table.events = [], []

    def _checkpoint_of(self, table: Table[Any, Any]) -> Checkpoint:
        chance, version = table.chance, self._rules.version
        luck = chance.key, chance.draws, chance.script
        return Checkpoint(encode(table.state), *luck, table.shuffles, version)

    def _start_afresh(self) -> None:
        """Drops the paused scene and starts a new one from the state as it now stands."""
        self._close_scene()
        self._open_scene()
        self._undoable = 0

    def _restore(
        self,
        past: Past | None,
        checkpoint: Checkpoint,
        answers: Iterable[Answer],
        outcome: Outcome | None = None,
    ) -> None:
        self._past = past
        self._checkpoint = checkpoint
        self._answers = []
        self.table = self._table_at(checkpoint)
        self.table.outcome = outcome
        self._open_scene()
        for answer in answers:
            self._give_again(answer)

    def _table_at(self, checkpoint: Checkpoint) -> Table[Any, Any]:
        content = self.pack.content
        if checkpoint.version == self._rules.version:
            state = self.game.state_decoder.decode(checkpoint.state)
        else:
            state = state_at(self.game, content, checkpoint)
        if self._rules.variant:
            content = self._rules.varied(content, getattr(state, self._rules.variant))
        chance = Chance(checkpoint.key, checkpoint.draws, checkpoint.script)
        return Table(state, content, self.players, chance, checkpoint.shuffles)

    def _give_again(self, answer: Answer) -> None:
        if isinstance(answer, int):
            self._deal_again(answer)
            return
        for option in self.decision.options if self.decision else ():
            if option.id == answer:
                self._answer(option)
                return
        raise IllegalMove(f"{answer!r} is no longer on offer.")

    def _concede(self, seat: int) -> None:
        self.table.log("conceded", "", seat=seat)
        with suppress(GameOver):
            self._rules.concede(self.table, seat)
        self._start_afresh()

    def _deal_again(self, seed: int) -> None:
        """Deals the paused state again in place, and records that like an answer."""
        if self.decision is None:
            return
        self._answers.append(seed)
        self.table.chance = Chance(key_from(seed))
        self.table.events.append(veil(self.decision.seat))
        self._rules.redeal(self.table, self.decision.seat)

    def _events_backwards(self) -> Iterator[Event]:
        yield from reversed(self.table.events)
        for scene in newest_first(self._past):
            yield from reversed(scene.events)

"""A match: a checkpoint, plus the answers given since."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins
from msgspec.msgpack import Encoder

from bodoge.engine import events
from bodoge.engine.audience import EVERYONE, Audience, only
from bodoge.engine.chance import Chance, key_from
from bodoge.engine.decisions import Decision, Option
from bodoge.engine.errors import IllegalMove, RulesError
from bodoge.engine.events import Event, Message
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.rules import Scene
from bodoge.engine.table import GameOver, Outcome, Table

if TYPE_CHECKING:
    from bodoge.packs import Pack

MOST_SILENT_SCENES = 10_000

encode = Encoder().encode


class Match:
    """One game being played. Get one from `bodoge.new_match` or `bodoge.load`.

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
        pack: Pack,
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

    def __repr__(self) -> str:
        decision = self.decision
        stands = self.outcome if decision is None else f"seat {decision.seat} to {decision.prompt}"
        return f"<Match {self.game.id}: {stands}>"

    # What is known

    @property
    def outcome(self) -> Outcome | None:
        """None until the game ends."""
        return self.table.outcome

    def view(self, seat: int | None) -> dict[str, Any]:
        """What `seat` may know, as JSON-ready data. None is a spectator."""
        self._check_seat(seat)
        return self._rules.view(self.table, seat)

    def log(self, seat: int | None, after: int = 0) -> list[dict[str, Any]]:
        """The events that `seat` saw, but for the first `after` of them."""
        self._check_seat(seat)
        return [
            {"key": key, "rule": rule, "values": to_builtins(values)}
            for key, rule, _, values in self.events(only(seat))[after:]
        ]

    def events(self, audience: Audience = EVERYONE) -> list[Event]:
        """The raw events that anyone in `audience` saw. They must not be changed."""
        return events.seen_by(audience, self._events_backwards())

    def refusals(self) -> dict[Option, Message]:
        """Why some options are not on offer. Only the deciding seat may be told."""
        if self.decision is None or self.table.refusals is None:
            return {}
        offered = self.decision.options
        return {move: why for move, why in self.table.refusals().items() if move not in offered}

    @property
    def campaign(self) -> bytes | None:
        """After the end of a campaign game, the bytes to start the next one with."""
        from bodoge.engine import campaigns

        carried = None if self.outcome is None else self._rules.carry(self.table)
        return None if carried is None else campaigns.write(self.game.id, self.pack.data, carried)

    # Playing

    def play(self, move: Option | str) -> None:
        """Answers the open decision with one of its options, or that option's id."""
        decision = self.decision
        if decision is None:
            raise IllegalMove("The game is over.")
        option = self._offered(decision, move)
        table = self.table
        table.informed = table.chance.used = False
        before = (self._past, self._checkpoint, self._answers, len(self._answers))
        try:
            self._answer(option)
        except BaseException:
            past, checkpoint, answers, count = before
            self._restore(past, checkpoint, answers[:count])
            raise
        self.steps += 1
        seat = decision.seat
        if table.chance.used or table.informed >> seat & 1 or self.decision is None:
            self._undoable = 0
        else:
            self._undoable = self._undoable + 1 if seat == self._last_seat else 1
        self._last_seat = seat

    @property
    def can_undo(self) -> bool:
        return self._undoable > 0

    @property
    def undo_seat(self) -> int | None:
        """The seat whose answer `undo` would take back."""
        return self._last_seat if self._undoable else None

    def undo(self) -> None:
        """Takes back the last answer, unless it used chance or showed its seat something new."""
        if not self._undoable:
            raise IllegalMove(
                "There is nothing to take back: undo stops at chance, at anything newly seen, "
                "at another seat's answer and at the end of the game."
            )
        past, checkpoint, answers = self._past, self._checkpoint, self._answers
        while not answers and past is not None:
            checkpoint, answers, past = past.checkpoint, past.answers, past.before
        self._restore(past, checkpoint, answers[:-1])
        self._undoable -= 1
        self.steps -= 1

    def concede(self, seat: int) -> None:
        """Gives up, whoever is deciding."""
        if seat is None or self.decision is None:
            raise IllegalMove("Only a seat in a running game can concede.")
        self._check_seat(seat)
        before = (self._past, self._checkpoint, list(self._answers))
        try:
            self.table.log("conceded", "", seat=seat)
            with suppress(GameOver):
                self._rules.concede(self.table, seat)
            self._start_afresh()
        except BaseException:
            self._restore(*before)
            raise

    # Copies

    def clone(self) -> Match:
        """An independent match with the same future."""
        twin = Match(
            self.game,
            self.pack,
            self.players,
            self._checkpoint,
            self._answers,
            self._past,
            self.table.outcome,
        )
        twin.steps, twin._last_seat, twin._undoable = self.steps, self._last_seat, self._undoable
        return twin

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Match:
        return self.clone()

    def sample(self, seed: int | None = None) -> Match:
        """A match that the deciding seat cannot tell from this one, its secrets dealt again."""
        if seed is not None and not isinstance(seed, int):
            raise TypeError(f"The seed must be a whole number, not {seed!r}.")
        twin = self.clone()
        twin._deal_again(secrets.randbits(63) if seed is None else seed % 2**63)
        twin._undoable = 0
        return twin

    def save(self) -> bytes:
        """Bytes for `bodoge.load`. They hold every secret."""
        from bodoge.engine import journal

        return journal.save(self)

    # Driving the rules

    def _offered(self, decision: Decision, move: Option | str) -> Option:
        wanted = move.id if isinstance(move, Option) else move
        for option in decision.options:
            if option.id == wanted:
                return option
        for option, why in self.refusals().items():
            if option.id == wanted:
                text = self.game.messages.say("en", f"refusal.{why.key}", why.values)
                raise IllegalMove(f"{wanted!r} is not on offer: {text} ({why.rule})", why)
        offered = ", ".join(option.id for option in decision.options)
        raise IllegalMove(
            f"{wanted!r} is not on offer. Seat {decision.seat} is asked {decision.prompt!r} "
            f"and may answer: {offered}."
        )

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
            self._scene = self._rules.scene(table)
            try:
                self.decision = self._scene.send(None)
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
        chance = table.chance
        chance.rest()
        self._checkpoint = Checkpoint(
            encode(table.state), chance.key, chance.draws, chance.script, table.shuffles
        )
        self._answers, table.events = [], []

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
        state = self.game.state_decoder.decode(checkpoint.state)
        chance = Chance(checkpoint.key, checkpoint.draws, checkpoint.script)
        self.table = Table(state, self.pack.content, self.players, chance, checkpoint.shuffles)
        self.table.outcome = outcome
        self._open_scene()
        for answer in answers:
            if isinstance(answer, int):
                self._deal_again(answer)
            elif self.decision is None:
                raise IllegalMove("The game is over.")
            else:
                self._answer(self._offered(self.decision, answer))

    def _deal_again(self, seed: int) -> None:
        """Deals the paused state again in place, and records that like an answer."""
        if self.decision is None:
            return
        self._answers.append(seed)
        self.table.chance = Chance(key_from(seed))
        self.table.events.append(events.veil(self.decision.seat))
        self._rules.redeal(self.table, self.decision.seat)

    def _events_backwards(self) -> Iterator[Event]:
        yield from reversed(self.table.events)
        for scene in newest_first(self._past):
            yield from reversed(scene.events)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self.players):
            raise IllegalMove(f"There is no seat {seat!r}: seats are 0 to {self.players - 1}.")

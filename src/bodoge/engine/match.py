"""A match, as programs play it."""

from __future__ import annotations

import secrets
from typing import Any

from msgspec import to_builtins

from bodoge.engine.audience import EVERYONE, Audience, only
from bodoge.engine.campaigns import write as campaign_bytes
from bodoge.engine.decisions import Decision, Option
from bodoge.engine.driver import Driver
from bodoge.engine.errors import IllegalMove
from bodoge.engine.events import Event, Message, seen_by
from bodoge.engine.journal import save
from bodoge.engine.table import Outcome


class Match(Driver):
    """One game being played. Get one from `bodoge.new_match` or `bodoge.load`."""

    __slots__ = ()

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
        """The events that `seat` saw, but for the first `after`. Below 0, only the last so many."""
        self._check_seat(seat)
        events = seen_by(only(seat), self._events_backwards(), -after)
        return [
            {"key": key, "rule": rule, "values": to_builtins(values)}
            for key, rule, _, values in events[after:]
        ]

    def events(self, audience: Audience = EVERYONE) -> list[Event]:
        """The raw events that anyone in `audience` saw. They must not be changed."""
        return seen_by(audience, self._events_backwards())

    def refusals(self) -> dict[Option, Message]:
        """Why some options are not on offer. Only the deciding seat may be told."""
        if self.decision is None or self.table.refusals is None:
            return {}
        offered = self.decision.options
        return {move: why for move, why in self.table.refusals().items() if move not in offered}

    @property
    def campaign(self) -> bytes | None:
        """After the end of a campaign game, the bytes to start the next one with."""
        carried = None if self.outcome is None else self._rules.carry(self.table)
        return None if carried is None else campaign_bytes(self.game, self.pack.data, carried)

    # Playing

    def play(self, move: Option | str) -> None:
        """Answers the open decision with one of its options, or that option's id."""
        decision = self.decision
        if decision is None:
            raise IllegalMove("The game is over.")
        for option in decision.options:
            if option is move:  # As a bot's is, which spares comparing ids.
                break
        else:
            option = self._offered(decision, move)
        table = self.table
        table.informed = table.chance.used = False
        past, checkpoint, answers = self._past, self._checkpoint, self._answers
        count = len(answers)
        try:
            self._answer(option)
        except BaseException:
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
    def undoable(self) -> int:
        """How many answers `undo` would take back, one after another."""
        return self._undoable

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
            self._concede(seat)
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
        return save(self)

    # Checking what is asked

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

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self.players):
            raise IllegalMove(f"There is no seat {seat!r}: seats are 0 to {self.players - 1}.")

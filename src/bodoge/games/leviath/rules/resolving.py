"""Carrying out a card's effect."""

from typing import Any

from bodoge.games.leviath.chart import Cells
from bodoge.games.leviath.state import KAIJU, Ocean
from bodoge.games.leviath.vocabulary import BEAST, FLEET
from bodoge.kit import Bearer, Context, Effect, Message, Option, Phrase, message, steps_of

SIDES = {side: Bearer(side, side) for side in (BEAST, FLEET)}


class Seat(int):
    """The `it` of "for each human"."""


class Use(Context):
    """One use of a card. Its `it` is the cells that were last chosen, which everyone was told."""

    table: Ocean
    found: bool = False  # Whether the last question or mine had the answer "here".
    supposed: int = 0  # A cell to take for the kaiju's, in working out what others can deduce.

    @property
    def kaiju(self) -> Cells:
        return 1 << (self.supposed or self.table.state.kaiju)

    @property
    def human(self) -> int:
        """The seat that carries out the humans' verbs."""
        if isinstance(self.it, Seat):
            return int(self.it)
        return self.table.state.human if self.seat == KAIJU else self.seat

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        """LV-68: always asked, since the kaiju's cell may be what leaves one option."""
        seat = KAIJU if self.seat == KAIJU else self.human
        return await self.table.ask(seat, prompt, options, card=self.card, **values)

    def bearer(self) -> Bearer:
        return SIDES[BEAST if self.seat == KAIJU else FLEET]

    def counters(self, name: str) -> int:
        return self.traces.counters(self._owner(), self.card, name)

    def set_counters(self, name: str, n: int) -> None:
        self.traces.set_counters(self._owner(), self.card, name, n)

    def _owner(self) -> Bearer:
        """A card's counters stay with its side, even while the other side acts on it."""
        content = self.table.content
        if self.card not in content.cards:
            return self.bearer()
        return SIDES[FLEET if self.card in content.actions else BEAST]


def useless(use: Use, effect: Effect, rule: str) -> Message:
    """Why a card cannot be carried out: what its verb `needs`, if that says."""
    verbs = (verb for ability in effect.on("") for verb in steps_of(ability.body))
    stuck = next((verb for verb in verbs if not verb.can(use)), None)
    need = stuck.fact("needs") if isinstance(stuck, Phrase) else None
    if need is None:
        return message("no_use", rule, card=use.card)
    return message("needs", rule, card=use.card, need=need)

"""What both adapters share: action numbers, observations and rewards."""

from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b
from os import PathLike
from typing import Any

from cachetools import LRUCache, cached

from bodoge.effects.general import MOST_PICKED, PICKED
from bodoge.effects.manual import BY_HAND, CHANGE, DONE, FILL
from bodoge.effects.steps import BRANCH
from bodoge.encoding.shapes import NUMBER, SKIP, Fields, OneOf, Shape
from bodoge.engine import NO, PASS, YES, IllegalMove, Match, Option, RulesError, SetupError
from bodoge.matches import new_match
from bodoge.packs import Pack, stored_pack
from bodoge.packs.model.levels import levels_of

MOST_DECISIONS = 10_000
MOST_BRANCHES = 8
_FOR_PEOPLE = (BY_HAND.kind, CHANGE.kind, FILL.kind)


class Codec:
    """One game, player count, set of options and pack. The numbers depend on the cards in use."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        pack: Pack | str | PathLike[str] | None = None,
    ) -> None:
        first = new_match(game, players, seed=0, options=options, pack=pack)
        self.game, self.players, self.pack = first.game, first.players, first.pack
        self.options = dict(options or {})
        if not self.game.has("encoding"):
            raise SetupError(f"{self.game.title.en} has no encoding.py to turn it into numbers.")
        encoding, content = self.game.part("encoding"), first.table.content
        self.version: int = encoding.VERSION
        shared = [YES, NO, PASS, *(BRANCH[index] for index in range(MOST_BRANCHES))]
        general = [DONE, *(PICKED[n] for n in range(MOST_PICKED + 1))]
        every = (*shared, *encoding.actions(content), *general)
        self.actions = tuple(dict.fromkeys(option.id for option in every))
        self._numbers = {option: number for number, option in enumerate(self.actions)}
        seats = OneOf(range(self.game.players[-1]))
        keys = self.game.messages.texts
        prompts = sorted(key.removeprefix("prompt.") for key in keys if key.startswith("prompt."))
        # Only the levels in force have cells, so a pack's levels leave its usual numbers alone.
        if above := levels_of(self.pack):
            del above[: self.game.rules.report(first.table).level or 0]
        unused = {*above, *getattr(encoding, "unused", lambda content: ())(content)}
        cards = [row for row in self.pack.rows if row not in unused]
        by_effects: dict[str, Shape] = {"card": OneOf(cards), "gains": NUMBER}
        by_effects |= dict.fromkeys(("branches", "step", "made", "draft"), SKIP)
        self.shape = Fields(
            seat=seats,
            deciding=seats,
            prompt=OneOf(prompts),
            asked=Fields(by_effects | encoding.asked(content).shapes),
            view=encoding.view(content),
        )
        self._view = getattr(encoding, "bare_view", self.game.rules.view)
        self._write = self.shape.writer(0)

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (self.game.id, self.players, self.options, self.pack.data)

    def __deepcopy__(self, memo: object) -> "Codec":
        return self

    @cached_property
    def features(self) -> tuple[str, ...]:
        return tuple(self.shape.names(""))

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever an action number or a feature changes its meaning."""
        return blake2b(repr((self.actions, self.features)).encode(), digest_size=8).hexdigest()

    def start(self, seed: int) -> Match:
        return new_match(
            self.game.id, self.players, seed=seed, options=self.options, pack=self.pack
        )

    def legal(self, match: Match) -> list[int]:
        """The numbers of the options on offer, in order. Manual controls mostly have none."""
        if match.decision is None:
            return []
        try:
            numbers, options = self._numbers, match.decision.options
            return [numbers[o.id] for o in options if o.kind not in _FOR_PEOPLE or o.id in numbers]
        except KeyError as error:
            raise RulesError(f"{self.game.id} has no action number for {error}.") from None

    def number(self, option: Option | str) -> int:
        if str(option) not in self._numbers:
            raise IllegalMove(f"{str(option)!r} is no action of {self.game.id}.")
        return self._numbers[str(option)]

    def option(self, action: Any) -> str:
        if not hasattr(action, "__index__") or not 0 <= action < len(self.actions):
            raise IllegalMove(f"An action is from 0 to {len(self.actions) - 1}, not {action!r}.")
        return str(self.actions[action])

    def observe(self, match: Match, seat: int, row: Any) -> None:
        """Writes into a NumPy row of zeros."""
        self._write(self.known(match, seat), row.data)

    def arrays(self, match: Match, seat: int) -> tuple[Any, Any]:
        """The seat's observation, and its mask, which is empty unless it is asked."""
        import numpy as np

        row, mask = np.zeros(self.shape.size, np.float32), np.zeros(len(self.actions), np.int8)
        self.observe(match, seat, row)
        if match.decision is not None and match.decision.seat == seat:
            cells = mask.data
            for number in self.legal(match):
                cells[number] = 1
        return row, mask

    def known(self, match: Match, seat: int) -> dict[str, Any]:
        """All that goes into a seat's observation. A question is known only to the seat asked."""
        decision = match.decision
        facts: dict[str, Any] = {"seat": seat, "deciding": decision and decision.seat}
        facts["view"] = self._view(match.table, seat)
        if decision is not None and decision.seat == seat:
            facts |= {"prompt": decision.prompt, "asked": decision.values}
        return facts


def _variant(match: Match) -> dict[str, object]:
    name = match.game.rules.variant
    return {name: getattr(match.table.state, name)} if name else {}


@cached(LRUCache(8), key=lambda match: (match.pack.digest, *_variant(match).values()))
def codec_of(match: Match) -> Codec:
    return Codec(match.game.id, match.players, _variant(match), match.pack)


def rewards(match: Match) -> list[float]:
    """1 for a winner and -1 for a loser; 0 for all in a draw, and before the end."""
    outcome = match.outcome
    if outcome is None or not (outcome.winners or match.game.cooperative):
        return [0.0] * match.players
    return [1.0 if seat in outcome.winners else -1.0 for seat in range(match.players)]


def _revive(game: str, players: int, options: dict[str, object], pack: bytes) -> Codec:
    return Codec(game, players, options, stored_pack(pack))

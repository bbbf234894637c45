"""One seat of a game as a Gymnasium environment, with bots in the others."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from bodoge.bots.custom import player
from bodoge.encoding.codec import MOST_DECISIONS, Codec, rewards
from bodoge.engine import IllegalMove, Match, SetupError
from bodoge.packs import Pack
from bodoge.simulation.extras import needs

with needs("gymnasium"):
    import gymnasium

    from bodoge.adapters.spaces import space_of

__all__ = ["Environment", "env"]

MOST_DEALS = 100


def env(
    game: str,
    seat: int = 0,
    opponents: str | Sequence[str] = "quick",
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    max_decisions: int = MOST_DECISIONS,
) -> "Environment":
    """`opponents` are bots' names, for the other seats in order; the last fills the rest."""
    names = [opponents] if isinstance(opponents, str) else list(opponents)
    codec = Codec(game, players, options, pack)
    if type(seat) is not int or not 0 <= seat < codec.players:
        raise SetupError(f"There is no seat {seat!r}: seats are 0 to {codec.players - 1}.")
    if not 1 <= len(names) <= max(1, codec.players - 1):
        raise SetupError(f"{len(names)} opponents are named for {codec.players - 1} other seats.")
    for name in names:
        player(name, 0)
    return Environment(codec, seat, names, max_decisions)


class Environment(gymnasium.Env[dict[str, Any], Any]):
    """An action outside the mask changes nothing but the count of steps, and `info` says so."""

    def __init__(self, codec: Codec, seat: int, opponents: list[str], max_decisions: int) -> None:
        self._codec, self.seat, self._opponents = codec, seat, opponents
        self._max_decisions, self._wasted = max_decisions, 0
        self._match: Match | None = None
        self.actions = codec.actions
        self.action_space = gymnasium.spaces.Discrete(len(codec.actions))
        self.observation_space = space_of(codec)

    @property
    def match(self) -> Match:
        """The real match, secrets and all."""
        if self._match is None:
            raise IllegalMove("There is no game yet: call reset() first.")
        return self._match

    def action_masks(self) -> Any:
        return self._seen()["action_mask"].astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):  # A game may end before the seat is asked anything.
            deal = int(self.np_random.integers(2**62))
            self._match, self._wasted = self._codec.start(deal), 0
            others = [seat for seat in range(self._codec.players) if seat != self.seat]
            names = self._opponents + self._opponents[-1:] * len(others)
            self._bots = {seat: player(names[n], deal + seat) for n, seat in enumerate(others)}
            self._let_others_play()
            if self.match.decision is not None:
                break
        return self._seen(), {}

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        match, option = self.match, self._codec.option(action)
        if match.decision is None:
            raise IllegalMove("The game is over: call reset().")
        info: dict[str, Any] = {"illegal": int(action) not in self._codec.legal(match)}
        if info["illegal"] or match.decision.seat != self.seat:
            self._wasted += 1
        else:
            match.play(option)
            self._let_others_play()
        if match.outcome is not None:
            info["reason"] = match.outcome.reason
        is_over, is_late = match.outcome is not None, self._is_late()
        return self._seen(), rewards(match)[self.seat], is_over, is_late and not is_over, info

    def _is_late(self) -> bool:
        return self.match.steps + self._wasted >= self._max_decisions

    def _let_others_play(self) -> None:
        match = self.match
        while match.decision and match.decision.seat != self.seat and not self._is_late():
            match.play(self._bots[match.decision.seat].choose(match))

    def _seen(self) -> dict[str, Any]:
        row, mask = self._codec.arrays(self.match, self.seat)
        return {"observation": row, "action_mask": mask}

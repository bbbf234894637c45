"""Each game as a PettingZoo AEC environment."""

import json
from collections.abc import Mapping
from os import PathLike
from random import Random
from typing import Any

from bodoge.encoding.codec import MOST_DECISIONS, Codec, rewards
from bodoge.engine import IllegalMove, Match, Option, SetupError
from bodoge.matches import load
from bodoge.packs import Pack
from bodoge.simulation.extras import needs

with needs("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from bodoge.adapters.spaces import space_of

__all__ = ["Environment", "env"]


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    *,
    max_decisions: int = MOST_DECISIONS,
    render_mode: str | None = None,
) -> "Environment":
    """The arguments are those of `bodoge.new_match`. Play is truncated after `max_decisions`."""
    if render_mode not in (None, "ansi", "human"):
        raise SetupError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")
    if type(max_decisions) is not int or max_decisions < 1:
        raise SetupError(f"max_decisions must be a whole number above 0, not {max_decisions!r}.")
    return Environment(Codec(game, players, options, pack), max_decisions, render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Agent ``player_N`` sits in seat N, and may be asked several times in a row.

    `actions` has the option id of each action number, and `features` the meaning of each cell
    of an observation.
    """

    def __init__(self, codec: Codec, max_decisions: int, render_mode: str | None) -> None:
        super().__init__()
        self._codec = codec
        self._max_decisions = max_decisions
        self._match: Match | None = None
        self._seeds = Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"bodoge_{codec.game.id.replace('-', '_')}_v{codec.version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.actions = codec.actions
        self.possible_agents = [f"player_{seat}" for seat in range(codec.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: space_of(codec) for agent in self._seats}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_match": self._match and self._match.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state | {"_match": state["_match"] and load(state["_match"])}

    @property
    def match(self) -> Match:
        """The real match, secrets and all, so that a built-in bot can take a seat."""
        if self._match is None:
            raise IllegalMove("There is no game yet: call reset() first.")
        return self._match

    @property
    def features(self) -> tuple[str, ...]:
        return self._codec.features

    @property
    def fingerprint(self) -> str:
        """Store it with a model: it changes whenever `actions` or `features` do."""
        return self._codec.fingerprint

    def action_for(self, option: Option | str) -> int:
        return self._codec.number(option)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed starts the game of `bodoge.new_match` with that seed, and decides later ones."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self._match = self._codec.start(self._seeds.getrandbits(63) if seed is None else int(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        row, mask = self._codec.arrays(self.match, self._seats[agent])
        return {"observation": row, "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action outside the mask raises `bodoge.IllegalMove` and changes nothing."""
        match = self.match
        if not self.agents:
            raise IllegalMove("The game is over: call reset().")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        match.play(self._codec.option(action))
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        text = json.dumps(self.match.view(None), ensure_ascii=False)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_on(self) -> None:
        match = self.match
        if match.outcome is not None:
            self.rewards = dict(zip(self.agents, rewards(match), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"reason": match.outcome.reason} for agent in self.agents}
        elif match.steps >= self._max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
        elif match.decision is not None:
            self.agent_selection = self.possible_agents[match.decision.seat]

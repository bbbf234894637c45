"""Importing this registers each game with OpenSpiel: ``pyspiel.load_game("bodoge_leviath")``.

A game opens with a few chance nodes that spell its seed. All later luck follows from that seed,
so a history rebuilds its state; search through `resample_from_infostate`, since a clone has the
same future.
"""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

from msgspec import json

from bodoge.encoding.codec import MOST_DECISIONS, Codec, rewards
from bodoge.engine import GameInfo, IllegalMove, Match, Option, SetupError, only
from bodoge.engine.game import catalog, skipped_if_broken
from bodoge.matches import load
from bodoge.simulation.extras import needs

with needs("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["Game", "State"]

SEED_DIGITS = 6
SEED_BASE = 256
_ESCAPED = "%%"


class Game(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are `players`, `pack`, `max_decisions` and the game's own options."""

    def __init__(self, info: GameInfo, params: dict[str, Any] | None = None) -> None:
        given = {name: _unescaped(value) for name, value in (params or {}).items()}
        options = _parameters(info) | given
        players, pack = options.pop("players"), options.pop("pack")
        self.max_decisions: int = options.pop("max_decisions")
        self.codec = Codec(info.id, players, options, pack or None)
        duel = players == 2 and not info.cooperative
        facts = pyspiel.GameInfo(
            num_distinct_actions=len(self.codec.actions),
            max_chance_outcomes=SEED_BASE,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if duel else None,
            max_game_length=self.max_decisions,
        )
        super().__init__(_game_type(info, duel), facts, {n: _escaped(v) for n, v in given.items()})

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_DIGITS

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if params or (isinstance(kind, dict) and kind):
            raise SetupError("Observers of bodoge's games take no parameters.")
        single = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind and (not kind.public_info or kind.private_info != single):
            raise SetupError("Only what one player knows, public facts included, can be observed.")
        return Observer(self.codec, bool(kind and kind.perfect_recall))

    def action_for(self, option: Option | str) -> int:
        return self.codec.number(option)


def _escaped(value: Any) -> Any:
    """OpenSpiel stores a game as ``name(key=value,…)``, on one line and with no quoting."""
    is_plain = not isinstance(value, str) or re.fullmatch(r"[A-Za-z/][\w./-]*|", value)
    return value if is_plain else _ESCAPED + quote(value)


def _unescaped(value: Any) -> Any:
    is_escaped = isinstance(value, str) and value.startswith(_ESCAPED)
    return unquote(value.removeprefix(_ESCAPED)) if is_escaped else value


class Position:
    """All that a state holds. OpenSpiel copies it to clone, and pickles it to serialise."""

    def __init__(self) -> None:
        self.digits: tuple[int, ...] = ()
        self.match: Match | None = None
        self.answers: dict[int, tuple[int, ...]] = {}  # What each seat remembers choosing.

    def __deepcopy__(self, memo: object) -> "Position":
        twin = Position()
        twin.digits, twin.answers = self.digits, dict(self.answers)
        twin.match = self.match and self.match.clone()
        return twin

    def __getstate__(self) -> tuple[Any, ...]:
        return self.digits, self.answers, self.match and self.match.save()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.digits, self.answers, save = state
        self.match = save and load(save)


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.position = Position()

    def __str__(self) -> str:
        match = self.position.match
        if match is None:
            return f"seed {self.position.digits}"
        known = self.get_game().codec.known
        return json.encode([known(match, seat) for seat in range(match.players)]).decode()

    @property
    def match(self) -> Match:
        """The real match, secrets and all, so that a built-in bot can take a seat."""
        if self.position.match is None:
            raise IllegalMove("There is no match yet: the state is still at a chance node.")
        return self.position.match

    def current_player(self) -> int:
        match = self.position.match
        if match is None:
            return int(pyspiel.PlayerId.CHANCE)
        if match.decision is None or match.steps >= self.get_game().max_decisions:
            return int(pyspiel.PlayerId.TERMINAL)
        return match.decision.seat

    def is_terminal(self) -> bool:
        return self.current_player() == int(pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(digit, 1 / SEED_BASE) for digit in range(SEED_BASE)]

    def returns(self) -> list[float]:
        match = self.position.match
        return [0.0] * self.num_players() if match is None else rewards(match)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that the player to move cannot tell from this one. It has no history."""
        if player != self.current_player() or player < 0:
            raise IllegalMove("Only the player to move can resample a state.")
        twin = State(self.get_game())
        twin.position.match = self.match.sample(int(sampler() * 2**53))
        twin.position.answers = {player: self.position.answers.get(player, ())}
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.get_game().codec.legal(self.match))

    def _apply_action(self, action: int) -> None:
        position, codec, seat = self.position, self.get_game().codec, self.current_player()
        if position.match is not None:
            position.match.play(codec.option(action))
            position.answers[seat] = (*position.answers.get(seat, ()), action)
            return
        position.digits += (action,)
        if len(position.digits) == SEED_DIGITS:
            position.match = codec.start(int.from_bytes(bytes(position.digits)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed:{action}"
        return str(self.get_game().codec.option(action))


class Observer:
    """What a seat knows now, and with `recall` all that it has seen and done as well."""

    def __init__(self, codec: Codec, recall: bool) -> None:
        self._codec = codec
        self._recall = recall
        self.tensor = np.zeros(0 if recall else codec.shape.size, np.float32)
        self.dict = {} if recall else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor.fill(0)
        if state.position.match is not None and not self._recall:
            self._codec.observe(state.match, player, self.tensor)

    def string_from(self, state: State, player: int) -> str:
        match = state.position.match
        if match is None:
            return f"seat {player}, seed digit {len(state.position.digits)}"
        facts = self._codec.known(match, player)
        if "prompt" in facts:
            facts["legal"] = self._codec.legal(match)
        if self._recall:
            facts["answers"] = state.position.answers.get(player, ())
            facts["log"] = [(key, values) for key, _, _, values in match.events(only(player))]
        return json.encode(facts).decode()


def _parameters(info: GameInfo) -> dict[str, Any]:
    options = {setting.name: setting.default for setting in info.rules.settings}
    return options | {"players": info.players[0], "pack": "", "max_decisions": MOST_DECISIONS}


def _game_type(info: GameInfo, duel: bool = False) -> Any:
    kinds = pyspiel.GameType
    rivalry = kinds.Utility.ZERO_SUM if duel else kinds.Utility.GENERAL_SUM
    return kinds(
        short_name=f"bodoge_{info.id.replace('-', '_')}",
        long_name=f"bodoge: {info.title.en}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if info.cooperative else rivalry,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=info.players[-1],
        min_num_players=info.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(info),
    )


def _register(info: GameInfo) -> None:
    # OpenSpiel lets go of a factory after Python has shut down, which only a class survives.
    class Registered(Game):
        def __init__(self, params: dict[str, Any] | None = None) -> None:
            super().__init__(info, params)

        def __reduce__(self) -> tuple[Any, ...]:
            return _load, (self.get_type().short_name, self.get_parameters())

    pyspiel.register_game(_game_type(info), Registered)


def _load(name: str, params: dict[str, Any]) -> Any:
    return pyspiel.load_game(name, params)


for _info in catalog().values():
    with skipped_if_broken(_info):
        if _info.has("encoding"):
            _register(_info)

"""Effects sorted by when they happen, so that the rules never search a card during play."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bodoge.games.dead_cells.cards import REACTIONS, STATUSES
from bodoge.games.dead_cells.options import USE
from bodoge.kit import Ability, Effect, Option, Phrase, Step, steps_of

ROUNDS = range(5)
TIMED = ("round", "instead", "extra")

Line = tuple[Step, ...]

# The kind of action that each verb is announced as. A status is announced by its own name.
_ACTIONS = {
    "deal": "damage",
    "pierce": "damage",
    "block": "block",
    "golden_block": "block",
    "take_loot": "loot",
    "use_skill": "skill",
    "heal": "heal",
}
ACTIONS = (*dict.fromkeys(_ACTIONS.values()), *STATUSES, "other")
_COSTLY = ("lose", "lose_all", "lose_step", "drop_equipment", "drop_to", "self_destruct", "move")
_ON_THE_GROUP = ("itself", "first_player", "a_character", "two_characters", "all_characters")


def action_of(verb: Phrase) -> str:
    return str(verb["status"]) if verb.name == "inflict" else _ACTIONS.get(verb.name, "other")


def harms_the_group(verb: Phrase) -> bool:
    if verb.name in ("deal", "pierce", "inflict", "infest", "sicken", "disarm"):
        return verb["targets"].name in _ON_THE_GROUP
    return verb.name in _COSTLY


class Power(NamedTuple):
    """One ability of a card or a board, with the option that uses it."""

    option: Option
    card: str
    ability: Ability
    costly: bool  # Whether using it can hurt the group.

    @property
    def on_track(self) -> bool:
        return self.option.kind == "step"


def _reactions(on: dict[str, tuple[Power, ...]]) -> tuple[Power, ...]:
    return tuple(power for when in REACTIONS for power in on.get(when, ()))


def power_of(option: Option, card: str, ability: Ability) -> Power:
    return Power(option, card, ability, any(map(harms_the_group, ability.body.verbs())))


@dataclass(frozen=True, slots=True, eq=False)
class Script:
    """What a combat card or an enemy does."""

    lines: tuple[Line, ...]  # By round.
    on: dict[str, tuple[Power, ...]]
    reactions: tuple[Power, ...]
    announcements: tuple[tuple[str, int], ...]
    invisible: tuple[int, ...]
    guards: bool
    spiteful: bool  # Whether hitting or killing it can hurt the group.


def script_of(card: str, *effects: Effect) -> Script:
    lines: list[Line] = [() for _ in ROUNDS]
    on: dict[str, tuple[Power, ...]] = {}
    for ability in (ability for effect in effects for ability in effect.abilities):
        if ability.trigger is None or ability.when != "round":
            on[ability.when] = (*on.get(ability.when, ()), power_of(USE[card], card, ability))
        elif ability.trigger["n"] in ROUNDS:
            lines[ability.trigger["n"]] += steps_of(ability.body)
    verbs = [(verb, n) for n in ROUNDS for step in lines[n] for verb in step.verbs()]
    others = [v for powers in on.values() for power in powers for v in power.ability.body.verbs()]
    return Script(
        lines=tuple(lines),
        on=on,
        reactions=_reactions(on),
        announcements=tuple(dict.fromkeys((action_of(verb), n) for verb, n in verbs)),
        invisible=tuple(n for verb, n in verbs if verb.name == "vanish"),
        guards=any(verb.name == "guard" for verb in others),
        spiteful="attacked" in on or "damaged" in on or any(map(harms_the_group, others)),
    )


class Timed(NamedTuple):
    """The abilities of one round: always-on, "/" and "+"."""

    automatic: tuple[Power, ...]
    instead: tuple[Power, ...]
    extra: tuple[Power, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """All that is active for one character, or on the mutation board."""

    powers: tuple[Power, ...]
    on: dict[str, tuple[Power, ...]]
    reactions: tuple[Power, ...]
    rounds: tuple[Timed | None, ...]
    stats: dict[str, int]
    health: int
    immune: frozenset[str]
    boosts: tuple[Step, ...]  # Standing abilities that may add damage.


def kit_of(powers: Iterable[Power], health: int = 0, immune: Iterable[str] = ()) -> Kit:
    powers = tuple(powers)
    on: dict[str, tuple[Power, ...]] = {}
    for power in powers:
        on[power.ability.when] = (*on.get(power.ability.when, ()), power)
    stats: dict[str, int] = {}
    immunities, boosts = set(immune), []
    for power in on.get("always", ()):
        for step in steps_of(power.ability.body):
            if isinstance(step, Phrase) and step.name == "change":
                stats[step["stat"]] = stats.get(step["stat"], 0) + step["n"]
            elif isinstance(step, Phrase) and step.name == "immunity":
                immunities.add(step["status"])
            else:
                boosts.append(step)
    return Kit(
        powers=powers,
        on=on,
        reactions=_reactions(on),
        rounds=tuple(_timed(on, n) for n in ROUNDS),
        stats=stats,
        health=max(1, health + stats.get("health", 0)),
        immune=frozenset(immunities),
        boosts=tuple(boosts),
    )


def _timed(on: dict[str, tuple[Power, ...]], n: int) -> Timed | None:
    found = [
        tuple(p for p in on.get(when, ()) if p.ability.trigger and p.ability.trigger["n"] == n)
        for when in TIMED
    ]
    return Timed(*found) if any(found) else None

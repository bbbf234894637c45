"""Effects sorted by when they happen, so that the rules never search a card during play."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.dead_cells.cards import REACTIONS, STATUSES
from bodoge.games.dead_cells.options import USE
from bodoge.games.dead_cells.tags import Tag, action_of, harms_the_group
from bodoge.kit import (
    Effect,
    Granted,
    If,
    Option,
    Phrase,
    Power,
    Sequence,
    Step,
    by_hook,
    grants_in,
    steps_of,
)

ROUNDS = range(5)
TIMED = ("round", "instead", "extra")
ACTIONS = ("damage", "block", "loot", "skill", "heal", *STATUSES, "other")

Line = tuple[Step, ...]


class Given(NamedTuple):
    """All that tells one granted ability from another."""

    bearer: str
    card: str
    source: str
    until: str
    once: bool
    it: str
    x: int

    @classmethod
    def of(cls, granted: Granted) -> "Given":
        about = granted.source, granted.until, granted.once, granted.it.key, granted.x
        return cls(granted.bearer.key, granted.card, *about)


@dataclass(slots=True, eq=False)
class Talent(Power):
    """A power of a card or a board, with the option that uses it."""

    option: Option
    source: str  # Which copy of the card, or which part of the board.
    costly: bool = field(init=False)  # Whether using it can hurt the group.
    given: Given | None = None

    def __post_init__(self) -> None:
        Power.__post_init__(self)
        self.costly = any(map(harms_the_group, self.ability.body.verbs()))
        if self.verb:
            self.hook = self.hook.format_map(self.verb.holes)

    def mark(self, owner: object) -> str:
        return f"{Power.mark(self, owner)} {self.source}"

    @property
    def is_free(self) -> bool:
        """Whether it has no limit, no drawback, and nothing but plain actions."""
        return _is_plain(self.ability.body) and not (self.span or self.costly)

    @property
    def is_dear(self) -> bool:
        """Whether using it in this fight means going without it in the next."""
        is_used_up = self.costly and self.ability.body.mentions(Tag.SPENDS)
        return is_used_up or self.span in ("biome", "run")

    @property
    def on_track(self) -> bool:
        return self.option.kind == "step"


def _is_plain(step: Step) -> bool:
    if isinstance(step, If | Sequence):
        return all(map(_is_plain, step.parts()))
    return isinstance(step, Phrase)


@lru_cache(maxsize=4096)
def printed(card: str, effect: Effect, when: str, source: str = "") -> tuple[Talent, ...]:
    """The abilities with that trigger, or with none, of a card that is nobody's."""
    return tuple(
        Talent(card, index, when, ability, None, (), None, USE[card], source)
        for index, ability in enumerate(effect.abilities)
        if ability.when == when
    )


class Timed(NamedTuple):
    """The abilities of one round: always-on, "/" and "+"."""

    automatic: tuple[Talent, ...]
    instead: tuple[Talent, ...]
    extra: tuple[Talent, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """All that is active for one character or enemy, or on the mutation board."""

    powers: tuple[Talent, ...]
    fixed: dict[str, int]  # By hook, the total of what stands under no "if".
    on: dict[str, tuple[Talent, ...]]  # By hook, all else.
    health: int  # Or 0, where it depends on a condition.
    boosts: bool  # Whether anything may change the damage it deals.
    reactions: tuple[Talent, ...]
    rounds: tuple[Timed | None, ...]
    armoured: bool  # Whether anything may change the damage it takes.
    innate: tuple[int, tuple[str, ...]]  # Its printed health and immunities.


def _is_fixed(power: Talent) -> bool:
    verb = power.verb
    return type(verb) is Phrase and not (
        power.conditions or verb.fact("varies") or verb.term.happens
    )


def kit_of(powers: Iterable[Talent], health: int = 0, immune: tuple[str, ...] = ()) -> Kit:
    powers, innate = tuple(powers), (health, immune)
    fixed = Counter({"health": health} | {f"immune to {status}": 1 for status in immune})
    for power in powers:
        if power.verb and _is_fixed(power):
            fixed[power.hook] += power.verb.run(None)
    on = by_hook(power for power in powers if not _is_fixed(power))
    reactions = tuple(power for when in REACTIONS for power in on.get(when, ()))
    health = 0 if "health" in on or "most health" in on else max(1, fixed["health"])
    hooks = {power.hook for power in powers}
    boosts = not hooks.isdisjoint(("damage", "most damage"))
    armoured = not hooks.isdisjoint(("damage taken", "proof"))
    rounds = tuple(_timed(on, n) for n in ROUNDS)
    return Kit(powers, dict(fixed), on, health, boosts, reactions, rounds, armoured, innate)


def _timed(on: dict[str, tuple[Talent, ...]], n: int) -> Timed | None:
    found = [
        tuple(p for p in on.get(when, ()) if p.ability.trigger and p.ability.trigger["n"] == n)
        for when in TIMED
    ]
    return Timed(*found) if any(found) else None


@dataclass(frozen=True, slots=True, eq=False)
class Script:
    """What a combat card or an enemy does."""

    kit: Kit
    printed: tuple[tuple[Talent, ...], ...]  # By round.
    lines: tuple[Line, ...]  # The steps of those.
    limited: bool  # Whether any of its abilities has a limit.
    varies: bool  # Whether any line has a condition or a counted amount.
    announcements: tuple[tuple[str, int], ...]
    invisible: tuple[int, ...]  # The rounds in which it may be.
    spiteful: bool  # Whether hitting or killing it can hurt the group.


def script_of(kit: Kit) -> Script:
    by_round = tuple(timed.automatic if timed else () for timed in kit.rounds)
    lines = tuple(
        tuple(step for power in line for step in steps_of(power.ability.body)) for line in by_round
    )
    verbs = [(verb, n) for n in ROUNDS for step in lines[n] for verb in step.verbs()]
    said = [(action_of(verb), n) for verb, n in verbs]
    said += [("other", n) for n in ROUNDS for step in lines[n] for _ in grants_in(step)]
    return Script(
        kit=kit,
        printed=by_round,
        lines=lines,
        limited=any(power.span for power in kit.powers),
        varies=any(type(step) is not Phrase for line in lines for step in line),
        announcements=tuple(dict.fromkeys(said)),
        invisible=tuple(n for verb, n in verbs if verb.has(Tag.HIDES)),
        spiteful=any(
            power.hook in ("attacked", "damaged") or (power.costly and power.hook != "round")
            for power in kit.powers
        ),
    )

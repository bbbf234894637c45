"""A card's effect, cut into powers that each wait on one hook."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bodoge.kit import Ability, Block, Effect, If, Phrase, Sequence, Step

# Verbs that are never carried out: the rules ask for them while they are in force.
STANDING = frozenset(
    {"give", "set_talent", "make", "allow", "grant", "forbid", "bar", "link", "count_in_park"}
)
_QUALIFIERS = ("timing", "act", "allowance")

Scope = Literal["", "host", "here", "friendly"]
Conditions = tuple[tuple[Phrase, bool], ...]


class Misplaced(ValueError):
    """A standing verb where things happen, or the other way round. Its argument says which."""


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """A standing `verb` under its `conditions`, or an `ability` with a trigger."""

    hook: str
    subject: Phrase | None  # The characters or players that it is about.
    verb: Phrase | None = None
    conditions: Conditions = ()
    ability: Ability | None = None
    lasting: Step | None = None  # The body of the "this turn:" that puts it in force.
    # What its subject is limited to, which spares the rules from asking about most characters.
    scope: Scope = ""
    talent: str = ""  # The one talent that it changes, if it is just one.


def powers_of(effect: Effect) -> tuple[Power, ...]:
    found: list[Power] = []
    for ability in effect.abilities:
        if ability.when == "always":
            found += _standing(ability.body, (), None)
            continue
        if ability.trigger is not None:
            found.append(Power(_hook(ability.trigger), _subject(ability.trigger), ability=ability))
        found += _lasting(ability.body)
    return tuple(found)


def _standing(step: Step, conditions: Conditions, lasting: Step | None) -> Iterator[Power]:
    if isinstance(step, Sequence):
        for part in step.steps:
            yield from _standing(part, conditions, lasting)
    elif isinstance(step, If):
        yield from _standing(step.body, (*conditions, (step.head, True)), lasting)
        if step.otherwise is not None:
            yield from _standing(step.otherwise, (*conditions, (step.head, False)), lasting)
    elif isinstance(step, Phrase) and step.name in STANDING:
        subject = _subject(step)
        if subject is not None and subject.name == "one":
            raise Misplaced("standing_choice")
        talent = _talent(step["bonus"] if step.name == "give" else step)
        yield Power(_hook(step), subject, step, conditions, None, lasting, _scope(subject), talent)
    else:
        raise Misplaced("not_standing")


def _scope(subject: Phrase | None) -> Scope:
    if subject is not None and subject.name in ("this", "holder"):
        return "host"
    if subject is not None and subject.name == "each":
        match subject["kind"].name:
            case "here":
                return "here"
            case "friendly":
                return "friendly"
    return ""


def _talent(phrase: Phrase) -> str:
    return str(phrase["talent"]) if "talent" in phrase.holes else ""


def _lasting(step: Step) -> Iterator[Power]:
    if isinstance(step, Block):
        if step.otherwise is not None:
            raise Misplaced("not_standing")
        yield from _standing(step.body, (), step.body)
    elif isinstance(step, Phrase):
        if step.name in STANDING:
            raise Misplaced("no_duration")
    else:
        for part in step.parts():
            yield from _lasting(part)


def _hook(phrase: Phrase) -> str:
    """Such as ``give``, ``use battle`` or ``forbid move``."""
    return " ".join([phrase.name, *(phrase[h] for h in phrase.holes if h in _QUALIFIERS)])


def _subject(phrase: Phrase) -> Phrase | None:
    return next((phrase[hole] for hole in phrase.holes if hole in ("who", "players")), None)

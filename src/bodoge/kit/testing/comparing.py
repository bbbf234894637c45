"""Whether two matches look alike to a seat, and where they do not."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from bodoge.engine import Card, Chance, Match, only
from bodoge.engine.cards import cards_in
from bodoge.kit.testing.playing import quick_choice
from bodoge.ui.speaker import Speaker
from bodoge.viewing.alone import render_alone


def assert_same(one: object, other: object, otherwise: str) -> None:
    __tracebackhide__ = True
    assert one == other, f"{otherwise}: {_difference(one, other)}"


def _difference(one: Any, other: Any, path: str = "") -> str:
    """The first place where they part. pytest's own diff of two pages takes minutes."""
    if isinstance(one, Struct) and isinstance(other, Struct):
        one, other = asdict(one), asdict(other)
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        for key in one:
            if key in other and one[key] != other[key]:
                return _difference(one[key], other[key], f"{path}.{key}".lstrip("."))
        one, other = ({k: a[k] for k in a if k not in b} for a, b in ((one, other), (other, one)))
    elif isinstance(one, list | tuple) and type(one) is type(other):
        for index, (mine, theirs) in enumerate(zip(one, other, strict=False)):
            if mine != theirs:
                return _difference(mine, theirs, f"{path}[{index}]")
        shared = min(len(one), len(other))
        one, other, path = one[shared:], other[shared:], f"{path}[{shared}:]"
    elif isinstance(one, str) and isinstance(other, str):
        parts = (at for at, letter in enumerate(one) if letter != other[at : at + 1])
        start = max(0, next(parts, len(one)) - 60)
        one, other = one[start:], other[start:]
    return f"{path or 'it'} is {one!r:.200} in one and {other!r:.200} in the other"


def seen_by(match: Match, seat: int | None, pages: bool = True) -> dict[str, Any]:
    """All that reaches a seat."""
    decision = match.decision
    seen: dict[str, Any] = {"view": match.view(seat), "log": _log(match, seat)}
    seen["outcome"] = match.outcome
    seen["waiting for"] = decision and decision.seat
    seen["recap"] = match.game.rules.recap(match.table)
    if decision and decision.seat == seat:
        seen["decision"] = decision
        seen["refusals"] = match.refusals()
        seen["prompt"] = Speaker(match, "en").prompt(decision)
    if pages and match.game.has("screen"):
        seen["page"] = render_alone(match, seat, "en")
    return seen


def _log(match: Match, seat: int | None) -> Any:
    """What `Match.log` holds, converted in one call."""
    return to_builtins([(key, rule, values) for key, rule, _, values in match.events(only(seat))])


def scrambled(match: Match, seat: int | None) -> Match:
    """A twin made without `sample`: other luck to come, and unseen cards in other places."""
    twin = match.clone()
    lots: dict[tuple[str, int], list[Card]] = {}
    for card in cards_in(twin.table.state):
        if not card.seen & only(seat):
            lots.setdefault((card.back, card.lot), []).append(card)
    for lot in lots.values():
        for card, face in zip(lot, [card.face for card in lot[1:] + lot[:1]], strict=True):
            card.face = face
    twin.table.chance = Chance(b"another key")
    return twin


def assert_same_future(
    one: Match, other: Match, steps: int = 40, seed: int = 0, otherwise: str = "They part"
) -> None:
    """Two matches take the same moves and tell every seat the same."""
    chance = Random(seed)
    for _ in range(steps):
        assert_same(one.decision, other.decision, f"{otherwise}, in a decision")
        if one.decision is None:
            break
        move = chance.choice(one.decision.options).id
        one.play(move)
        other.play(move)
    assert_same(one.outcome, other.outcome, f"{otherwise}, in the outcome")
    for seat in (None, *range(one.players)):
        assert_same(one.view(seat), other.view(seat), f"{otherwise}, in the view of seat {seat}")
        if one.events(only(seat)) != other.events(only(seat)):  # Equal events make equal logs.
            assert_same(one.log(seat), other.log(seat), f"{otherwise}, in the log of seat {seat}")


def assert_twins(one: Match, other: Match, seat: int | None) -> None:
    """Two matches that differ only in what `seat` may not know must look alike to it."""
    assert_same(seen_by(one, seat), seen_by(other, seat), f"A secret reaches seat {seat}")
    if one.decision is not None and one.decision.seat == seat:
        assert_same_future(one.sample(1), other.sample(1), otherwise="A sample keeps a secret")
        assert_same(quick_choice(one), quick_choice(other), "A secret sways the quick bot")

"""The end of a turn, a round, a battle or a day, for limits and for what effects have granted."""

from bodoge.games.too_many_bones.rules.triggers import trim_hp
from bodoge.games.too_many_bones.state import Baddie, Game, Unit
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import Bearer, Granted, refresh

NEXT_TURN = "next turn"
_BETWEEN_BATTLES = {"before battle", "before tyrant", "battle start", "tyrant battle"}
_BETWEEN_BATTLES |= {"recovery", "day start", "failure", "success"}


def end(table: Game, span: str) -> None:
    state = table.state
    if state.limits:
        refresh(state.limits, span)
    if state.traces.granted:
        state.traces.expire(span)
        trim_hp(table)


def begin_next_turn(table: Game, key: str, span: str) -> None:
    """What lasts to the end of a unit's next turn now ends with this one. Nobody's is a round."""
    for granted in table.state.traces.granted:
        if granted.until == NEXT_TURN and granted.bearer.key == key:
            granted.until = span


def leave(table: Game, unit: Unit | None) -> None:
    """TMB-115. A gearloc keeps its counters, and what was given for longer than the battle."""
    traces, key = table.state.traces, unit.key if unit else ""
    if isinstance(unit, Baddie):
        traces.forget(key)
        for granted in traces.granted:
            if granted.it.key == key:
                granted.it = Bearer("none")
    else:
        traces.granted = [g for g in traces.granted if g.bearer.key != key or _outlasts(g)]


def _outlasts(granted: Granted) -> bool:
    if granted.until or not granted.once:
        return granted.until in ("day", "game")
    return VOCABULARY.effect(granted.source).abilities[0].when in _BETWEEN_BATTLES

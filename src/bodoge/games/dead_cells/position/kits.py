"""What is active for a fighter: their own cards, what was given them, and others' auras."""

from functools import lru_cache

from bodoge.games.dead_cells.content import ONCE, given_powers
from bodoge.games.dead_cells.position.fighters import GROUP, Act, Run, enemies, fighters, key_of
from bodoge.games.dead_cells.scripts import Given, Kit, Talent, kit_of
from bodoge.games.dead_cells.state import Enemy, Hero

# Health depends on these, so they may not depend on it.
_BEFORE_HEALTH = ("health", "most health", "aura", "cannot use equipment")


def printed_kit(table: Run, body: Hero | Enemy) -> Kit:
    if isinstance(body, Hero):
        return table.content.kit(body, table.state.campaign)
    return table.content.script(body).kit


def kit(table: Run, body: Hero | Enemy) -> Kit:
    state, content = table.state, table.content
    if not (state.intricate and (state.traces.granted or content.kits_meet)):
        if isinstance(body, Hero):
            return content.kit(body, state.campaign)
        return (content.script(body) if body.action else content.scripts[body.id]).kit
    own = _with(_gifted(table, body), _auras_on(table, body))
    if isinstance(body, Hero) and total(table, own, "cannot use equipment", body):
        return _without(own, tuple(body.equipment))
    return own


def board_kit(table: Run) -> Kit:
    """The mutation board, with what has been given to the group."""
    board = table.content.board(table.state.campaign)
    return _with(board, _given(table, GROUP.key)) if table.state.traces.granted else board


def _given(table: Run, key: str) -> tuple[Talent, ...]:
    borne = (each for each in table.state.traces.granted if each.bearer.key == key)
    return tuple(power for each in borne for power in given_powers(Given.of(each)))


def _gifted(table: Run, body: Hero | Enemy) -> Kit:
    given = _given(table, key_of(body))
    if isinstance(body, Hero):
        given += tuple(power for power in _given(table, GROUP.key) if power.hook not in ONCE)
    return _with(printed_kit(table, body), given)


def _auras_on(table: Run, body: Hero | Enemy) -> tuple[Talent, ...]:
    state = table.state
    sources: list[Hero | Enemy] = [*fighters(state), *enemies(state)]
    kits: list[tuple[Kit, Hero | Enemy | None]] = [(_gifted(table, each), each) for each in sources]
    return tuple(
        _lent(power)
        for own, source in (*kits, (board_kit(table), None))
        for power in own.on.get("aura", ())
        if _value(table, power, source, body)
    )


@lru_cache(maxsize=1024)
def _lent(aura: Talent) -> Talent:
    assert aura.verb is not None
    trait = aura.verb["trait"]
    about = trait.term.stands, aura.ability, trait, (), None, aura.option, aura.source
    return Talent(aura.card, aura.index, *about, given=aura.given)


@lru_cache(maxsize=4096)
def _with(own: Kit, more: tuple[Talent, ...]) -> Kit:
    return kit_of(own.powers + more, *own.innate) if more else own


@lru_cache(maxsize=256)
def _without(own: Kit, cards: tuple[str, ...]) -> Kit:
    return kit_of((p for p in own.powers if p.given or p.card not in cards), *own.innate)


def _value(
    table: Run, power: Talent, body: Hero | Enemy | None, it: object, cause: str = ""
) -> int | None:
    """What a standing verb says, if it holds."""
    act = Act(table, 0, power.card, it, body, cause=cause, reckoning=power.hook in _BEFORE_HEALTH)
    act.x = power.given.x if power.given else 0
    return int(power.verb.run(act)) if power.verb and power.holds(act) else None


def total(
    table: Run, own: Kit, hook: str, body: Hero | Enemy | None, it: object = None, cause: str = ""
) -> int:
    """What stands at a hook in `body`'s kit, against the other party `it`."""
    n = own.fixed.get(hook, 0)
    for power in own.on.get(hook, ()):
        n += _value(table, power, body, it, cause) or 0
    return n


def capped(table: Run, own: Kit, hook: str, body: Hero | Enemy, n: int) -> int:
    for power in own.on.get(f"most {hook}", ()):
        if (most := _value(table, power, body, None)) is not None:
            n = min(n, most)
    return n


def may_hold(table: Run, hook: str) -> bool:
    """Whether anyone could have something at that hook: a quick no, for most packs and hooks."""
    return hook in table.content.hooks or bool(table.state.traces.granted)


def group_may_hold(table: Run, hook: str) -> bool:
    """The same, of the characters and the mutation board alone."""
    return hook in table.content.group_hooks or bool(table.state.traces.granted)


def stands(table: Run, body: Hero | Enemy, hook: str) -> bool:
    """Only an intricate game has any of these, so ask that first."""
    hooks = table.content.group_hooks if type(body) is Hero else table.content.hooks
    if hook not in hooks and not table.state.traces.granted:
        return False
    return total(table, kit(table, body), hook, body) > 0

"""How abilities are set off, and what the First Player does for the group."""

from collections.abc import Awaitable, Iterable, Iterator
from typing import Any

from bodoge.games.dead_cells.cards import SPANS
from bodoge.games.dead_cells.options import HERO
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    body_with,
    enemies,
    fighters,
    for_group,
    hero_named,
    leader,
    owner_of,
)
from bodoge.games.dead_cells.position.kits import board_kit, group_may_hold, kit, may_hold
from bodoge.games.dead_cells.scripts import Given, Kit, Talent, printed
from bodoge.games.dead_cells.state import Body, Enemy, Hero, State
from bodoge.kit import Effect, Phrase, Power, Step, refresh, steps_of


def change_first_player(table: Run, rule: str = "DC-25") -> None:
    state = table.state
    state.first = (state.first + 1) % len(state.heroes)
    table.log("first_player", rule, who=state.heroes[state.first].id)


async def pick_hero(table: Run, prompt: str, among: Iterable[Hero], /, **values: Any) -> Hero:
    state = table.state
    option = await table.choose(leader(state), prompt, [HERO[h.id] for h in among], **values)
    return hero_named(state, option.arg)


def counted_for(power: Power, owner: Hero | Enemy | None) -> int | str:
    limit = power.ability.limit
    return owner_of(None if limit and limit.fact("shared") else owner)


def use(power: Talent, act: Act, owner: Hero | Enemy | None) -> Awaitable[None]:
    """Resolves it, within its owner's limit if it has one."""
    if power.given:
        return _use_given(power, power.given, act, owner)
    if power.span:
        return power.resolve(act, act.table.state.spent, counted_for(power, owner))
    return power.ability.resolve(act)


async def _use_given(power: Talent, given: Given, act: Act, owner: Hero | Enemy | None) -> None:
    """It may have been used up or taken back since the kit was made."""
    state = act.table.state
    held = state.traces.granted
    at = next((at for at, each in enumerate(held) if Given.of(each) == given), None)
    if at is None:
        return
    if given.once:
        del held[at]
    act.x, act.it = given.x, act.it or body_with(state, given.it)
    await power.resolve(act, state.spent, counted_for(power, owner))


def within_limits(act: Act, line: Iterable[Power]) -> Iterator[Step]:
    """The actions of a line that has limits, each of which is used up as it is reached."""
    spent = act.table.state.spent
    for power in line:
        owner = counted_for(power, act.actor)
        if not power.span:
            yield from steps_of(power.ability.body)
        elif not power.is_spent(spent, owner) and power.ability.body.ready(act):
            power.spend(spent, owner)
            spent[power.mark(f"{owner} now")] = "round"  # DC-81: it hides until the round ends.
            yield from steps_of(power.ability.body)


def end_span(state: State, span: str) -> None:
    """Frees its limits and ends what was given for it, with those of the shorter spans."""
    for each in SPANS[: SPANS.index(span) + 1] if state.spent or state.traces.granted else ():
        refresh(state.spent, each)
        state.traces.expire(each)


async def fire(
    table: Run,
    actor: Hero | Enemy,
    powers: Iterable[Talent],
    it: Body | None = None,
    n: int = 0,
    reaction: bool = False,
) -> None:
    """DC-101: abilities that happen by themselves."""
    seat = actor.seat if isinstance(actor, Hero) else leader(table.state)
    for power in powers:
        act = Act(table, seat, power.card, it, actor, reaction or it is not None)
        act.when, act.n = power.hook, n
        await use(power, act, actor)


async def set_off(
    act: Act, body: Hero | Enemy, when: str, it: Body | None = None, n: int = 0, what: object = None
) -> None:
    """A fighter's abilities that answer what `act` has done. None answers its own kind."""
    if act.when != when and not body.dead and may_hold(act.table, when):
        await fire(act.table, body, _due(kit(act.table, body), when, what), it, n, act.reaction)


def _due(own: Kit, when: str, what: object) -> list[Talent]:
    """A trigger may name the round, the status or the spaces for which it counts."""
    return [power for power in own.on.get(when, ()) if _fits(power.ability.trigger, what)]


def _fits(trigger: Phrase | None, what: object) -> bool:
    fits = trigger and trigger.fact("fits")
    return not (trigger and fits) or bool(fits(*trigger.args, what))


async def fire_for_all(table: Run, when: str, it: Body | None = None, what: object = None) -> None:
    """The mutation board's abilities with that trigger, then each character's and each enemy's."""
    if not may_hold(table, when):
        return
    state = table.state
    bodies: list[Hero | Enemy] = []
    if group_may_hold(table, when):
        board = board_kit(table)
        for power in _due(board, when, what) if when in board.on else ():
            act = for_group(table, power.card)
            act.it = it
            await use(power, act, None)
        bodies += fighters(state)
    if state.intricate:
        bodies += enemies(state)
    for body in bodies:
        if when in (own := kit(table, body)).on and not body.dead:
            await fire(table, body, _due(own, when, what), it)


async def lessened(act: Act, body: Hero | Enemy, n: int) -> int:
    """The damage that is left once `body`'s abilities have had their say."""
    table = act.table
    seat = body.seat if isinstance(body, Hero) else leader(table.state)
    for power in kit(table, body).on.get("wounding", ()) if act.when != "wounding" else ():
        if n:
            answer = Act(table, seat, power.card, act.actor, body, True, when="wounding", n=n)
            await use(power, answer, body)
            n = answer.n
    return n


async def fire_printed(table: Run, card: str, effect: Effect, when: str) -> None:
    """The abilities of a biome, a space, a tile or a feat with that trigger."""
    for power in printed(card, effect, when):
        await use(power, for_group(table, card), None)


async def carry_out(table: Run, card: str, effect: Effect, part: str = "") -> None:
    """A card's abilities that have no trigger, all for whoever is First Player as they begin."""
    act = for_group(table, card)
    for power in printed(card, effect, "", part):
        await use(power, act, None)


def count_deed(table: Run, deed: str) -> None:
    """DC-143: advances the feats on the board that ask for this."""
    campaign, fight = table.state.campaign, table.state.fight
    if fight and table.content.tallies_deeds:
        fight.deeds[deed] = fight.deeds.get(deed, 0) + 1
    for feat in campaign.feats:
        goal = table.content.feats[feat].effect.abilities[0].trigger
        if goal is not None and goal["deed"] == deed:
            campaign.progress[feat] = campaign.progress.get(feat, 0) + 1

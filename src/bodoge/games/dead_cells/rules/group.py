"""The group's slot of a round: cards, equipment, skills and loot."""

from collections.abc import Sequence
from operator import attrgetter

from bodoge.games.dead_cells.options import LOOT
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    enemies,
    fight_of,
    fighters,
    hero_named,
    leader,
)
from bodoge.games.dead_cells.position.kits import board_kit, kit, stands
from bodoge.games.dead_cells.rules.acting import (
    count_deed,
    counted_for,
    fire,
    set_off,
    use,
    within_limits,
)
from bodoge.games.dead_cells.rules.actions import settle
from bodoge.games.dead_cells.rules.by_hand import remind
from bodoge.games.dead_cells.rules.items import add, drink, potion_options
from bodoge.games.dead_cells.scripts import Script, Talent, Timed
from bodoge.games.dead_cells.state import Fight, Hero
from bodoge.games.dead_cells.tags import Tag, harms_the_group
from bodoge.kit import PASS, Option, Phrase, Step
from bodoge.kit import Sequence as Steps

_face = attrgetter("card.face")


async def group_acts(table: Run, fight: Fight) -> None:
    """DC-56: the First Player first, then clockwise."""
    state, content, n = table.state, table.content, fight.round
    if n == 0 and "potion" in state.bag.tokens:
        await _offer_potions(table)
    group, campaign = fighters(state), state.campaign
    mutated = campaign.mutations or campaign.runes or campaign.level or content.watchful
    if group and (mutated or state.traces.granted) and (board := board_kit(table).rounds[n]):
        for power in board.automatic:
            await use(
                power, Act(table, group[0].seat, power.card, None, group[0], shared=True), None
            )
    wavers = content.health_wavers or state.by_hand
    for hero in group:
        hero.acted = n
        timed = (kit(table, hero) if state.intricate else content.kit(hero, campaign)).rounds[n]
        if not (n or timed):
            continue
        if fight.used:
            fight.used = []
        for card in _cards_in_play(table, fight, hero):
            script = content.scripts[card]
            if timed:
                act = Act(table, hero.seat, card, None, hero)
                await _play_equipped(act, hero, script, n, timed)
            elif script.lines[n]:
                await _play_line(Act(table, hero.seat, card, None, hero), hero, script, n)
        if timed and timed.automatic and not hero.dead:
            await fire(table, hero, timed.automatic)
        if n and state.by_hand:
            await remind(table, hero, hero.seat)
        if wavers:
            await settle(table)


async def _offer_potions(table: Run) -> None:
    """DC-57, DC-58"""
    while options := potion_options(table):
        option = await table.ask(leader(table.state), "potion", [PASS, *options])
        if option is PASS:
            return
        await drink(table, hero_named(table.state, option.arg))


def _cards_in_play(table: Run, fight: Fight, hero: Hero) -> list[str]:
    """DC-55: two cards resolve in the order played, and only the first can be frozen or lost."""
    n = fight.round
    if fight.constraint == "slow start" and n == 1 and hero.at == table.state.first:
        table.log("skipped", "DC-168", who=hero.id, at=hero.at)
        return []
    if table.state.intricate and stands(table, hero, "cannot act"):
        table.log("skipped", "DC-87", who=hero.id, at=hero.at)
        return []
    if not hero.laid:  # DC-160
        cards = [hero.id] if hero.is_serenade else []
    else:
        cards = list(map(_face, hero.laid))
    if n in hero.frozen:
        table.log("skipped", "DC-87", who=hero.id, at=hero.at)
        return cards[1:]
    return cards[1:] if hero.laid and hero.laid[0].lost else cards


async def _play_line(act: Act, hero: Hero, script: Script, n: int) -> None:
    """DC-59, DC-61: every action, in printed order."""
    if act.table.state.intricate and stands(act.table, hero, "cannot use combat cards"):
        return
    if not hero.dead:
        act.table.log("acts", "DC-59", who=hero.id, at=hero.at, line=act.card)
    for step in within_limits(act, script.printed[n]) if script.limited else script.lines[n]:
        if not hero.dead and (asking := step.run(act)) is not None:
            await asking


async def _play_equipped(act: Act, hero: Hero, script: Script, n: int, timed: Timed) -> None:
    """DC-97 to DC-100: "/" takes the whole line. On a blank line it is as good as "+"."""
    if not script.lines[n]:
        await _offer(act, hero, "extra", timed.instead + timed.extra)
    elif not await _offer(act, hero, "instead", timed.instead):
        await _play_line(act, hero, script, n)
        await _offer(act, hero, "extra", timed.extra)


async def _offer(act: Act, hero: Hero, prompt: str, powers: Sequence[Talent]) -> bool:
    """DC-59, DC-100: a character may use one of these, or none."""
    table = act.table
    fight = fight_of(table.state)
    used = list(fight.used)
    usable: dict[Option, Talent] = {}
    for power in powers:
        if (prompt != "skill" or power.on_track) and power.option.id in used:
            used.remove(power.option.id)  # Another copy of the same equipment is still unused.
        elif _is_usable(act, hero, power):
            usable.setdefault(power.option, power)
    if not usable or hero.dead:
        return False
    options = list(usable)
    is_open = table.state.asks or len(options) > 1 or prompt == "instead"
    if is_open or _has_drawback(table, usable[options[0]]):
        option = await table.ask(hero.seat, prompt, [*options, PASS], card=act.card)
        if option is PASS:
            return False
    else:
        option = options[0]
    power = usable[option]
    if prompt != "skill" or power.on_track:
        fight.used.append(option.id)
    rule = "DC-77" if prompt == "skill" else "DC-97"
    event = "track_skill" if power.on_track else "used"
    table.log(event, rule, who=hero.id, at=hero.at, seat=hero.seat, card=power.card)
    await use(power, Act(table, hero.seat, power.card, None, hero), hero)
    return True


def _is_usable(act: Act, hero: Hero, power: Talent) -> bool:
    body = power.ability.body
    if power.span and power.is_spent(act.table.state.spent, counted_for(power, hero)):
        return False
    act = Act(act.table, hero.seat, power.card, None, hero)
    if isinstance(body, Steps) and act.table.state.asks:
        # DC-59: it does what it can, so long as it does some good and bears all its costs.
        costs = [step for step in body.steps if any(map(harms_the_group, step.verbs()))]
        gains = [step for step in body.steps if step not in costs] or costs
        return all(step.can(act) for step in costs) and any(_begins(act, each) for each in gains)
    return body.can(act) and (type(body) is Phrase or body.ready(act))


def _begins(act: Act, step: Step) -> bool:
    follows = any(phrase.has(Tag.FOLLOWS) for phrase in step.phrases())
    return step.ready(act) and not (follows and isinstance(step, Phrase))


def _has_drawback(table: Run, power: Talent) -> bool:
    scripts = table.content.scripts
    return power.costly or any(scripts[enemy.id].spiteful for enemy in enemies(table.state))


async def skill(act: Act) -> None:
    """DC-77: one skill of the board, of equipment or of the mutation board."""
    table, hero = act.table, act.actor
    fight = table.state.fight
    if isinstance(hero, Hero) and fight and fight.constraint != "no skills":
        skills = kit(table, hero).on.get("skill")
        if not skills or (table.state.intricate and stands(table, hero, "cannot use skills")):
            return
        if await _offer(act, hero, "skill", skills):
            count_deed(table, "skills")
            if table.state.intricate:
                await set_off(act, hero, "skilled")


def loot_options(fight: Fight) -> list[Option]:
    """DC-76: each kind of item lying there, each scroll colour apart."""
    options = [LOOT[item] for item in fight.loot.tokens]
    if fight.loot.equipment:
        options.append(LOOT["equipment"])
    if fight.loot.blueprints:
        options.append(LOOT["blueprint"])
    return options


async def loot(act: Act) -> None:
    """DC-75: takes all loot of one kind, or spends a potion."""
    table, hero = act.table, act.actor
    state = table.state
    if (
        not isinstance(hero, Hero)
        or state.fight is None
        or (table.state.intricate and stands(table, hero, "cannot loot"))
    ):
        return
    pile, bag = state.fight.loot, state.bag
    options = loot_options(state.fight) or [PASS]
    option = await table.choose(hero.seat, "loot", options + potion_options(table), who=hero.id)
    if option is PASS:
        return
    if option.kind == "potion":
        await drink(table, hero_named(state, option.arg))
        return
    item = option.arg
    if item in pile.tokens:
        n = pile.tokens.pop(item)
        add(bag, item, n)
    else:
        cards = pile.equipment if item == "equipment" else pile.blueprints
        n = len(cards)
        (bag.equipment if item == "equipment" else bag.blueprints).extend(cards)
        cards.clear()
    table.log("looted", "DC-75", who=hero.id, item=item, n=n)
    count_deed(table, "loots")
    if powers := kit(table, hero).on.get("loot"):
        await fire(table, hero, powers)

"""The Hero phase: an activation, and the four actions."""

from collections import Counter
from itertools import compress

from bodoge.games.warhammer_quest.cards import KINDS
from bodoge.games.warhammer_quest.listeners import (
    Scope,
    around_enemy,
    around_hero,
    bars,
    hears,
    holds,
    restrains,
    says,
)
from bodoge.games.warhammer_quest.options import ACTION, FINISH, USE
from bodoge.games.warhammer_quest.rules.choices import choose_enemy, choose_hero, option_for
from bodoge.games.warhammer_quest.rules.ending import check_ending
from bodoge.games.warhammer_quest.rules.enemies import reveal, wound_enemy
from bodoge.games.warhammer_quest.rules.gear import usable, use
from bodoge.games.warhammer_quest.rules.heroes import (
    can_heal,
    gain_tokens,
    heal,
    lose_condition,
    wound_hero,
)
from bodoge.games.warhammer_quest.rules.locations import add_progress
from bodoge.games.warhammer_quest.rules.manual import change_by_hand, controls
from bodoge.games.warhammer_quest.rules.rolling import strike_back, throw
from bodoge.games.warhammer_quest.rules.triggers import resolve, set_active
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero, Roll, Target
from bodoge.games.warhammer_quest.values import resilience_of, successes_to_defeat
from bodoge.kit import BY_HAND, Ability, Message, Option, Step, message

_DONE = {kind: f"done {kind}" for kind in KINDS}


class Fallen(Exception):
    """WQ-60: drops the rest of the action of a hero who has been defeated."""


async def hero_phase(table: Dungeon) -> None:
    """WQ-15, WQ-16: the heroes act in turn. A scene is half a round's activations."""
    state = table.state
    for _ in range(2):
        if state.turns:
            await activation(table, state.heroes[state.turns.pop(0)])
    if not state.turns:
        state.phase = "enemy"


async def activation(table: Dungeon, hero: Hero) -> None:
    """WQ-16: one action. WQ-26: effects come before and after it."""
    state = table.state
    set_active(table, hero)
    roll = state.roll = Roll(hero.number)
    if hears(table, "before"):
        await resolve(table, around_hero(table, "before", hero))
    while not hero.defeated:
        options = list(map(ACTION.__getitem__, open_actions(table, hero)))
        if not options:
            table.log("idle", "WQ-24", hero=hero.id)
            break
        if hero.items or hero.gear or "use" in table.content.own_hooks:
            options += [USE[card] for card in usable(table, hero)]
        options += controls(table)
        # WQ-23: there is no passing. A lone card is still asked for, to show its odds first.
        answer = await table.ask(
            hero.seat, "action", options, lambda: _refusals(table, hero), hero=hero.id
        )
        if answer.kind == "action":
            await take_action(table, hero, roll, answer.arg)
            break
        await (change_by_hand(table, hero) if answer is BY_HAND else use(table, hero, answer.arg))
        check_ending(table)
    if hears(table, "after") and not hero.defeated:
        await resolve(table, around_hero(table, "after", hero))
    if "bleeding" in hero.conditions and not hero.defeated:
        table.log("bled", "WQ-94", hero=hero.id)
        await wound_hero(table, hero, 1, "", "WQ-94")
    set_active(table, None)
    state.roll = None
    if roll.white:
        state.last_roll = roll
    check_ending(table)


def open_actions(table: Dungeon, hero: Hero) -> list[str]:
    """WQ-21: the ready cards. WQ-1: but for those that a card forbids."""
    content, ready = table.content, list(compress(hero.actions, hero.ready))
    if not content.bans_actions and not table.state.traces.granted:
        return ready
    return [
        card
        for card in ready
        if not bars(table, hero, content.actions[card].kind)
        and not (content.rolls[card].ranged and bars(table, hero, "make ranged attacks"))
    ]


def _refusals(table: Dungeon, hero: Hero) -> dict[Option, Message]:
    why = {
        ACTION[card]: message("forbidden", "WQ-1") if ready else message("exhausted", "WQ-21")
        for card, ready in zip(hero.actions, hero.ready, strict=True)
    }
    for card in (hero.id, *hero.gear, *hero.items):
        if card in hero.depleted:
            why[USE[card]] = message("depleted", "WQ-89")
        elif card in table.content.powers["use"]:
            why[USE[card]] = message("not_now", "WQ-84")
    return why


class _Lines(Step):
    """WQ-20, WQ-22: an action card's lines, from the top."""

    async def run(self, scope: Scope) -> None:
        roll = scope.table.state.roll
        assert roll is not None
        for line in scope.table.content.lines[scope.card]:
            roll.line += 1
            if (asking := line.run(scope)) is not None:
                await asking
            if scope.hero.defeated:
                raise Fallen


_ACTION = Ability(None, None, _Lines())


async def take_action(table: Dungeon, hero: Hero, roll: Roll, action: str) -> None:
    """WQ-25: after its lines, the card may prepare."""
    begin_action(table, hero, roll, action)
    try:
        await _ACTION.resolve(Scope(table, hero.seat, action, None, hero))
    except Fallen:
        return
    card = table.content.actions[action]
    done = _DONE[card.kind]
    if hears(table, done) and roll.white:
        await resolve(table, around_hero(table, done, hero))
    if card.prepare:
        hero.ready = [True] * 4
        table.log("prepared", "WQ-25", hero=hero.id)


def begin_action(table: Dungeon, hero: Hero, roll: Roll, action: str) -> None:
    """WQ-21: exhausts the card, unless the hero is inspired (WQ-93)."""
    printed = table.content.rolls[action]
    table.log("acted", "WQ-21", hero=hero.id, card=action, seat=hero.seat, ready=sum(hero.ready))
    roll.action = action
    roll.dice += printed.dice
    roll.reach += printed.targets
    if "inspired" in hero.conditions:
        lose_condition(table, hero, "inspired", "WQ-93")
        roll.bonus += 1
        roll.guard += 1
    else:
        hero.ready[hero.actions.index(action)] = False
    if hero.conditions and table.content.actions[action].kind == "rest":
        lose_condition(table, hero, "bleeding", "WQ-94")
        lose_condition(table, hero, "fevered", "WQ-94")


def is_ranged(table: Dungeon, hero: Hero, action: str) -> bool:
    if table.content.rolls[action].ranged:
        return True
    if not hears(table, "ranged"):
        return False
    return holds(table, "ranged", hero) and not bars(table, hero, "make ranged attacks")


def within_reach(table: Dungeon, hero: Hero, action: str) -> list[Enemy]:
    """WQ-51, WQ-52: the enemies that an attack could target."""
    state, ranged = table.state, is_ranged(table, hero, action)
    if ranged:
        among = [e for e in state.enemies if e.zone != SHADOWS or not says(table, e, "unseen")]
    else:
        among = state.engaged(hero)
    if not hears(table, "restraint"):
        return among
    return [
        enemy
        for enemy in among
        if not restrains(table, enemy, "be attacked")
        and not (ranged and restrains(table, enemy, "be attacked at range"))
    ]


async def get_set(table: Dungeon, hero: Hero, roll: Roll, kind: str) -> None:
    """Resolves the abilities that wait for this kind of roll."""
    roll.set = True
    if sources := around_hero(table, kind, hero):
        await resolve(table, sources)
        if hero.defeated:
            raise Fallen


async def attack(table: Dungeon, hero: Hero, roll: Roll) -> None:
    """WQ-53: successes, claws, demon, and only then wounds on the targets."""
    if not within_reach(table, hero, roll.action):
        table.log("no_target", "WQ-51", hero=hero.id)
        return
    await get_set(table, hero, roll, "attack")
    targets = await _choose_targets(table, hero, roll)
    if hero.defeated or not targets:
        return
    if hears(table, "target"):
        await resolve(table, around_hero(table, "target", hero), targets[0])
    for enemy in targets:
        if hears(table, "attacked"):
            await resolve(table, around_enemy(table, "attacked", enemy, hero), enemy)
    if hero.defeated:
        return
    successes = await throw(table, hero, roll)
    await strike_back(table, hero, roll)
    await _assign(table, hero, roll, targets, successes)  # WQ-60: even if the hero fell.


async def _choose_targets(table: Dungeon, hero: Hero, roll: Roll) -> list[Enemy]:
    """WQ-50. Where the attack reaches every enemy it could, there is nothing to choose."""
    state = table.state

    def refusals() -> dict[Option, Message]:
        return {option_for(enemy): why(enemy) for enemy in state.enemies if enemy not in targets}

    def why(enemy: Enemy) -> Message:
        if not is_ranged(table, hero, roll.action) and enemy.zone != hero.number:
            return message("not_engaged", "WQ-51")
        is_unseen = enemy.zone == SHADOWS and says(table, enemy, "unseen")
        return message("unseen" if is_unseen else "forbidden", "WQ-1")

    targets: list[Enemy] = []
    while len(targets) < roll.reach and not hero.defeated:
        among = within_reach(table, hero, roll.action)
        if targets:
            among = [enemy for enemy in among if enemy not in targets]
        if 0 < len(among) <= roll.reach - len(targets) and among[0].card.seen:
            enemy: Enemy | None = among[0]
        else:
            enemy = await choose_enemy(
                table, hero, "target", among, bool(targets), refusals, card=roll.action
            )
        if enemy is None:
            break
        if not enemy.card.seen:
            await reveal(table, enemy, hero)
        targets.append(enemy)
        roll.targets.append(Target(enemy.slot, enemy.card.face, successes_to_defeat(table, enemy)))
    if targets:
        table.log("targeted", "WQ-50", hero=hero.id, enemies=[each.card for each in roll.targets])
    return targets


async def _assign(
    table: Dungeon, hero: Hero, roll: Roll, targets: list[Enemy], successes: int
) -> None:
    """WQ-54: the player splits the successes. WQ-55: resilience takes some off each share."""
    in_play = table.state.enemies
    shares = [pair for pair in zip(targets, roll.targets, strict=True) if pair[0] in in_play]
    if len(shares) == 1:
        shares[0][1].assigned = successes
    elif shares:
        options = [option_for(enemy) for enemy, _ in shares]
        lacking = [successes_to_defeat(table, enemy) for enemy, _ in shares]
        for left in range(successes, 0, -1):
            offered = [*options, FINISH] if sum(lacking) <= left else options
            answer = await table.ask(hero.seat, "assign", offered, hero=hero.id, n=left)
            if answer is FINISH:
                lacking[0] += left - sum(lacking)
                for (_, target), more in zip(shares, lacking, strict=True):
                    target.assigned += more
                break
            place = options.index(answer)
            shares[place][1].assigned += 1
            lacking[place] -= lacking[place] > 0
    wounds = []
    for enemy, target in shares:
        ignored = target.assigned and min(target.assigned, resilience_of(table, enemy))
        if ignored:
            table.log("resisted", "WQ-55", card=target.card, n=ignored)
        wounds.append((enemy, target.assigned - ignored))
    for enemy, count in wounds:
        await wound_enemy(table, enemy, count, hero, "WQ-54")


async def explore(table: Dungeon, hero: Hero, roll: Roll) -> None:
    """WQ-63. WQ-49: here, as in Rest and Aid, successes come before claws and demon."""
    await get_set(table, hero, roll, "explore")
    add_progress(table, await throw(table, hero, roll))
    await strike_back(table, hero, roll)


async def rest(table: Dungeon, hero: Hero, roll: Roll) -> None:
    """WQ-64"""
    await get_set(table, hero, roll, "rest")
    successes = await throw(table, hero, roll)
    may_share = "sharing" in table.content.hooks or table.state.traces.granted
    if may_share and holds(table, "sharing", hero):
        await _share_healing(table, hero, roll, successes)
    else:
        heal(table, hero, successes, "WQ-64")
    await strike_back(table, hero, roll)


async def _share_healing(table: Dungeon, hero: Hero, roll: Roll, successes: int) -> None:
    """Each share is healed at once, so that a cap on healing counts it whole."""
    heroes, shares = table.state.heroes, Counter[int]()
    for _ in range(successes):
        if hurt := [h for h in heroes if can_heal(table, h) and h.wounds > shares[h.number]]:
            healed = await choose_hero(table, hero.seat, "heal", hurt, card=roll.action)
            shares[healed.number] += 1
    for number, share in shares.items():
        heal(table, heroes[number], share, "WQ-64")


async def aid(table: Dungeon, hero: Hero, roll: Roll) -> None:
    """WQ-65. A hero with nobody left to aid still rolls, since their enemies threaten them."""
    others = [other for other in table.state.heroes if other is not hero and not other.defeated]
    if others:
        friend = await choose_hero(table, hero.seat, "aid", others, hero=hero.id)
        roll.aided = friend.number
        table.log("aided", "WQ-65", hero=hero.id, other=friend.id)
    await get_set(table, hero, roll, "aid")
    successes = await throw(table, hero, roll)
    if others:
        await gain_tokens(table, friend, successes)
    await strike_back(table, hero, roll)

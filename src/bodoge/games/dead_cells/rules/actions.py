"""Damage, shields, statuses and death (DC-68 to DC-93, DC-102 to DC-109)."""

from bodoge.games.dead_cells.position.fighters import (
    Act,
    Companion,
    Run,
    Target,
    enemies,
    fight_of,
    key_of,
)
from bodoge.games.dead_cells.position.kits import (
    capped,
    group_may_hold,
    kit,
    may_hold,
    stands,
    total,
)
from bodoge.games.dead_cells.position.stats import health, is_guarded, is_immune
from bodoge.games.dead_cells.rules.acting import count_deed, fire, fire_for_all, lessened, set_off
from bodoge.games.dead_cells.rules.spaces import forget, leave
from bodoge.games.dead_cells.scripts import Script
from bodoge.games.dead_cells.state import Body, Enemy, Hero


class FormFalls(Exception):
    """DC-131, DC-134: a boss's form is defeated, which ends the turn at once."""


def add_token(body: Body, token: str, n: int = 1) -> None:
    body.tokens[token] = body.tokens.get(token, 0) + n


def remove_tokens(body: Body, token: str, most: int) -> int:
    held = body.tokens.pop(token, 0)
    if held > most:
        body.tokens[token] = held - most
    return min(held, most)


def first_script(table: Run, hero: Hero) -> Script | None:
    """DC-55: the lines that a freeze falls on. DC-160: Serenade's may be those of its board."""
    if hero.laid:
        return None if hero.laid[0].lost else table.content.scripts[hero.laid[0].card.face]
    return table.content.scripts[hero.id] if hero.is_serenade else None


async def hit(act: Act, target: Target, n: int, unblockable: bool = False) -> None:
    """DC-68: one damage action on one target."""
    table, attacker = act.table, act.actor
    opposed = attacker is not None and (type(target) is Enemy) != (type(attacker) is Enemy)
    its = kit(table, attacker) if attacker and opposed else None
    if attacker and its and its.boosts:
        n = max(0, n + total(table, its, "damage", attacker, target, _cause(act)))
        n = capped(table, its, "damage", attacker, n)
    by = attacker.id if attacker and opposed else act.card
    if isinstance(target, Companion):
        await _hurt_companion(table, target, n, by)
        return
    own = kit(table, target)
    if own.armoured and n:
        n = _after_armour(table, target, n, attacker, _cause(act))
    left = _after_shields(table, target, n, by) if target.tokens and not unblockable else n
    stopped = n - left
    if left and "wounding" in own.on:
        left = await lessened(act, target, left)
    dealt = wound(table, target, left, "hit", "DC-68", by, **_through(act)) if left else 0
    act.dealt += dealt
    if dealt and target.damage >= (own.health or health(table, target)):
        await kill(table, target, attacker)
    if not (attacker and its) or act.reaction:
        return
    if dealt and "hit" in its.on:
        await set_off(act, attacker, "hit", target, dealt)
    if own.reactions:
        # DC-72: what damage sets off stays quiet when shields stop it.
        happened = {"attacked": n, "blocked": stopped, "damaged": dealt}
        for power in own.reactions:
            if happened[power.hook] and not target.dead:
                await fire(table, target, (power,), attacker, happened[power.hook])


def _cause(act: Act) -> str:
    content, card = act.table.content, act.card
    if card in content.equipment:
        return "equipment"
    if card in content.cards or card in content.sides:
        return "combat cards"
    return "abilities" if card in content.characters or card in content.mutations else ""


def _through(act: Act) -> dict[str, str]:
    """For the log: the equipment or the ability that acts, which no line on the board shows."""
    return {"through": act.card} if _cause(act) in ("equipment", "abilities") else {}


def _after_armour(table: Run, body: Hero | Enemy, n: int, by: Body | None, cause: str) -> int:
    own = kit(table, body)
    if total(table, own, "proof", body, by, cause):
        n = 0
    elif cause != "poison":
        n = max(0, n + total(table, own, "damage taken", body, by, cause))
    if not n:
        table.log("unharmed", "DC-68", who=body.id, at=body.at, by=by.id if by else "")
    return n


def add_shields(act: Act, body: Hero | Enemy, token: str, n: int, rule: str) -> int:
    """DC-71, DC-73"""
    table = act.table
    if body.dead or not table.state.fight:
        return 0
    if table.state.intricate and may_hold(table, "most shields"):
        held = shields_of(body)
        n = capped(table, kit(table, body), "shields", body, held + n) - held
    for _ in range(n):
        add_token(body, token)
        table.log("shielded", rule, who=body.id, at=body.at, item=token, by=act.card)
    return max(0, n)


def shields_of(body: Body) -> int:
    return body.tokens.get("shield", 0) + body.tokens.get("golden", 0)


def remove_shields(body: Hero | Enemy, n: int) -> None:
    """DC-74: ordinary ones first, and among them those that would not last."""
    body.fleeting = max(0, body.fleeting - n)
    remove_tokens(body, "golden", n - remove_tokens(body, "shield", n))


def _after_shields(table: Run, body: Hero | Enemy, n: int, by: str) -> int:
    """DC-71, DC-73, DC-74: each shield stops 1 damage, ordinary ones first."""
    held, fight = shields_of(body), table.state.fight
    brittle = fight and fight.constraint == "brittle shields" and isinstance(body, Hero)
    cost = 2 if brittle else 1
    stopped = min(n, held // cost)
    if stopped:
        remove_shields(body, stopped * cost)
        table.log("blocked", "DC-71", who=body.id, at=body.at, n=stopped, by=by)
    return n - stopped


def wound(
    table: Run, body: Hero | Enemy, n: int, event: str, rule: str, by: str = "", **told: object
) -> int:
    """Places damage that got past any shields. DC-89 to DC-91: marks add to it once."""
    if body.dead:
        return 0
    if isinstance(body, Enemy) and body.action and is_guarded(table, body):
        table.log("guarded", "DC-123", who=body.id, at=body.at, by=by)
        return 0
    unmarked = n
    if body.tokens:
        n += body.tokens.get("mark", 0)
    state = table.state
    if state.intricate and (type(body) is Enemy or group_may_hold(table, "most damage taken")):
        n = capped(table, kit(table, body), "damage taken", body, n)
    if state.fight and type(body) is Hero:
        state.fight.taken += n
    body.damage += n
    if n > unmarked:
        told["marks"] = n - unmarked
    table.log(event, rule, who=body.id, at=body.at, n=n, by=by, **told)
    return n


async def suffer(table: Run, body: Hero | Enemy, n: int, event: str, rule: str) -> None:
    """Unblockable damage that nobody deals."""
    if table.state.intricate and event == "poisoned":
        n = _after_armour(table, body, n, None, "poison")
    if n and wound(table, body, n, event, rule) and body.damage >= health(table, body):
        await kill(table, body)


async def _hurt_companion(table: Run, companion: Companion, n: int, by: str) -> None:
    """DC-102, DC-104: it has no shields, and its death does not end the run."""
    owner, card = companion
    owner.wounds[card] = owner.wounds.get(card, 0) + n
    table.log("companion_hit", "DC-103", card=card, n=n, by=by)
    if card in owner.equipment and owner.wounds[card] >= table.content.equipment[card].health:
        bonus = [p for p in kit(table, owner).on.get("death", ()) if p.card == card]
        await discard_equipment(table, owner, card, "DC-102")
        await fire(table, owner, bonus, reaction=True)


def drop(table: Run, hero: Hero, card: str, rule: str) -> None:
    hero.equipment.remove(card)
    hero.wounds.pop(card, None)
    if card not in hero.equipment:
        table.state.traces.forget(key_of(hero), card)
    table.state.equipment_discards.append(card)
    table.log("dropped", rule, who=hero.id, card=card)
    check_health(table, hero)


async def discard_equipment(table: Run, hero: Hero, card: str, rule: str) -> None:
    drop(table, hero, card, rule)
    await after_discarding(table, hero)


async def after_discarding(table: Run, hero: Hero) -> None:
    if table.state.intricate and not hero.dead:
        await fire(table, hero, kit(table, hero).on.get("unequip", ()))


def check_health(table: Run, hero: Hero) -> None:
    """A character can also die because their maximum health has fallen."""
    if not hero.dead and hero.damage >= health(table, hero):
        _fall(table, hero)


async def settle(table: Run) -> None:
    """DC-68, DC-108: whoever's health has fallen to their damage dies."""
    state = table.state
    for hero in state.heroes:
        check_health(table, hero)
    for enemy in enemies(state):
        if enemy.damage >= health(table, enemy):
            await kill(table, enemy)


def _fall(table: Run, hero: Hero) -> None:
    """DC-108"""
    hero.damage = health(table, hero)
    hero.dead = True
    table.log("died", "DC-108", who=hero.id, at=hero.at)


async def kill(table: Run, body: Hero | Enemy, killer: Hero | Enemy | None = None) -> None:
    """DC-105 to DC-107: however a monster dies, it pays its bonus and leaves its space empty."""
    if body.dead or (table.state.intricate and await _is_saved(table, body, killer)):
        return
    if isinstance(body, Hero):
        _fall(table, body)
    else:
        await _slay(table, body)
    opposed = killer is not None and type(killer) is not type(body)
    if killer and opposed and (powers := kit(table, killer).on.get("kill")):
        await fire(table, killer, powers, body)


async def _is_saved(table: Run, body: Hero | Enemy, killer: Body | None) -> bool:
    """Whoever an ability leaves with some health does not die, whatever was killing them."""
    for power in kit(table, body).on.get("dying", ()):
        body.damage = health(table, body)
        await fire(table, body, (power,), killer, reaction=True)
        if body.dead or body.damage < health(table, body):
            return True
    return False


async def _slay(table: Run, enemy: Enemy) -> None:
    state, kind = table.state, table.content.classes[enemy.id]
    own = kit(table, enemy) if state.intricate else table.content.scripts[enemy.id].kit
    bonus = own.on.get("death")
    if kind == "boss":
        enemy.dead = True
        table.log("killed", "DC-105", who=enemy.id, at=enemy.at)
        raise FormFalls
    leave(table, enemy, "killed", "DC-105")
    if kind != "hazard" and (state.campaign.feats or state.intricate):
        count_deed(table, "kills")
        if kind == "elite":
            count_deed(table, "elite kills")
    if bonus:
        await fire(table, enemy, bonus)
    forget(state, enemy)
    if state.intricate:
        await fire_for_all(table, "enemy_death", enemy)


async def afflict(act: Act, body: Hero | Enemy, status: str) -> None:
    """DC-79. DC-74, DC-92: immunity comes first, then a golden shield."""
    table = act.table
    if body.dead or table.state.fight is None:
        return
    by = act.actor.id if act.actor and act.actor is not body else act.card
    if is_immune(table, body, status):
        table.log("immune", "DC-92", who=body.id, at=body.at, status=status, by=by)
        return
    if remove_tokens(body, "golden", 1):
        table.log("warded", "DC-73", who=body.id, at=body.at, status=status, by=by)
        return
    if isinstance(body, Enemy):
        count_deed(table, "statuses")
    if status == "freeze":
        _freeze(table, body, by)
    else:
        add_token(body, status)
        told = {"status": status, "by": by, **_through(act)}
        table.log("afflicted", "DC-79", who=body.id, at=body.at, **told)
    if status == "burning" and body.tokens[status] > 1:  # DC-86
        await kill(table, body, act.actor)
    if act.reaction or not table.state.intricate:
        return
    if act.actor:
        await set_off(act, act.actor, "inflict", body, what=status)
    await set_off(act, body, "afflicted", act.actor, what=status)


def line_to_freeze(table: Run, body: Hero | Enemy) -> int | None:
    """DC-87, DC-88: the next line of I to III that is not blank, started or frozen."""
    script = table.content.script(body) if isinstance(body, Enemy) else first_script(table, body)
    for n in range(max(body.acted + 1, fight_of(table.state).round), 4):
        if script and script.lines[n] and n not in body.frozen:
            return n
    return None


def _freeze(table: Run, body: Hero | Enemy, by: str) -> None:
    n = line_to_freeze(table, body)
    if n is None:
        table.log("thawed", "DC-88", who=body.id, at=body.at)
    else:
        body.frozen.append(n)
        table.log("frozen", "DC-87", who=body.id, at=body.at, round=n, by=by)


def mend(table: Run, body: Hero | Enemy, most: int, rule: str = "DC-78", by: str = "") -> None:
    n = min(most, body.damage)
    if n and not (body.dead or (table.state.intricate and stands(table, body, "cannot be healed"))):
        body.damage -= n
        table.log("healed", rule, who=body.id, at=body.at, n=n, by=by)

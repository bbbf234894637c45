"""Damage, shields, statuses and death (DC-68 to DC-93, DC-102 to DC-109)."""

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.position.fighters import Act, Companion, Run, Target, enemies, fight_of
from bodoge.games.dead_cells.position.stats import health, is_guarded, is_immune, kit, total
from bodoge.games.dead_cells.rules.acting import count_deed, fire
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
    if attacker and opposed:
        its = kit(table, attacker)
        if its.boosts:
            n = max(0, n + total(table, its, "damage", attacker, target))
    if isinstance(target, Companion):
        _hurt_companion(table, target, n)
        return
    own = kit(table, target)
    by = attacker.id if attacker and opposed else act.card
    left = _after_shields(table, target, n, by) if target.tokens and not unblockable else n
    dealt = wound(table, target, left, "hit", "DC-68", by) if left else 0
    if dealt and target.damage >= (own.health or health(table, target)):
        await kill(table, target, attacker)
    if own.reactions and opposed and not act.reaction:
        # DC-72: what damage sets off stays quiet when shields stop it.
        happened = {"attacked": n, "blocked": left < n, "damaged": dealt}
        for power in own.reactions:
            if happened[power.hook] and not target.dead:
                await fire(table, target, (power,), attacker)


def _after_shields(table: Run, body: Hero | Enemy, n: int, by: str) -> int:
    """DC-71, DC-73, DC-74: each shield stops 1 damage, ordinary ones first."""
    held = body.tokens.get("shield", 0) + body.tokens.get("golden", 0)
    fight = table.state.fight
    brittle = fight and fight.constraint == "brittle shields" and isinstance(body, Hero)
    cost = 2 if brittle else 1
    stopped = min(n, held // cost)
    if stopped:
        spent = stopped * cost
        remove_tokens(body, "golden", spent - remove_tokens(body, "shield", spent))
        table.log("blocked", "DC-71", who=body.id, at=body.at, n=stopped, by=by)
    return n - stopped


def wound(table: Run, body: Hero | Enemy, n: int, event: str, rule: str, by: str = "") -> int:
    """Places damage that got past any shields. DC-89 to DC-91: marks add to it once."""
    if body.dead:
        return 0
    if isinstance(body, Enemy) and body.action and is_guarded(table, body):
        table.log("guarded", "DC-123", who=body.id, at=body.at)
        return 0
    if body.tokens:
        n += body.tokens.get("mark", 0)
    body.damage += n
    table.log(event, rule, who=body.id, at=body.at, n=n, by=by)
    return n


async def suffer(table: Run, body: Hero | Enemy, n: int, event: str, rule: str) -> None:
    """Unblockable damage that nobody deals."""
    if wound(table, body, n, event, rule) and body.damage >= health(table, body):
        await kill(table, body)


def _hurt_companion(table: Run, companion: Companion, n: int) -> None:
    """DC-102, DC-104: it has no shields, and its death does not end the run."""
    owner, card = companion
    owner.wounds[card] = owner.wounds.get(card, 0) + n
    table.log("companion_hit", "DC-103", card=card, n=n)
    if card in owner.equipment and owner.wounds[card] >= table.content.equipment[card].health:
        drop(table, owner, card, "DC-102")


def drop(table: Run, hero: Hero, card: str, rule: str) -> None:
    hero.equipment.remove(card)
    hero.wounds.pop(card, None)
    table.state.equipment_discards.append(card)
    table.log("dropped", rule, who=hero.id, card=card)
    check_health(table, hero)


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


async def kill(table: Run, body: Hero | Enemy, killer: Body | None = None) -> None:
    """DC-105 to DC-107: however a monster dies, it pays its bonus and leaves its space empty."""
    if body.dead:
        return
    if isinstance(body, Hero):
        _fall(table, body)
        return
    state, content = table.state, table.content
    body.dead = True
    table.log("killed", "DC-105", who=body.id, at=body.at)
    kind = content.classes[body.id]
    if kind == "boss":
        raise FormFalls
    fight_of(state).spaces[body.at] = None
    if body.id in content.monsters:
        state.monster_discards.append(body.id)
    if state.campaign.feats and kind != "hazard":
        count_deed(table, "kills")
        if kind == "elite":
            count_deed(table, "elite kills")
    if bonus := content.scripts[body.id].kit.on.get("death"):
        await fire(table, body, bonus)
    if isinstance(killer, Hero) and (powers := kit(table, killer).on.get("kill")):
        await fire(table, killer, powers, body)


async def afflict(act: Act, body: Hero | Enemy, status: str) -> None:
    """DC-79. DC-74, DC-92: immunity comes first, then a golden shield."""
    table = act.table
    if body.dead or table.state.fight is None:
        return
    if is_immune(table, body, status):
        table.log("immune", "DC-92", who=body.id, at=body.at, status=status)
        return
    if remove_tokens(body, "golden", 1):
        table.log("warded", "DC-73", who=body.id, at=body.at, status=status)
        return
    if isinstance(body, Enemy):
        count_deed(table, "statuses")
    by = act.actor.id if act.actor and act.actor is not body else act.card
    if status == "freeze":
        _freeze(table, body, by)
        return
    add_token(body, status)
    table.log("afflicted", "DC-79", who=body.id, at=body.at, status=status, by=by)
    if status == "burning" and body.tokens[status] > 1:  # DC-86
        await kill(table, body, act.actor)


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


def mend(table: Run, body: Hero | Enemy, most: int, rule: str = "DC-78") -> None:
    n = min(most, body.damage)
    if n and not body.dead:
        body.damage -= n
        table.log("healed", rule, who=body.id, at=body.at, n=n)


async def enter(table: Run, card: str) -> None:
    """DC-42 to DC-44, DC-153: puts an enemy on the combat board."""
    state, content = table.state, table.content
    fight = fight_of(state)
    spaces, place = fight.spaces, content.foes[card].place
    order: tuple[int, ...] = (1, 2, 3, 0)
    if place:
        order = (SPACES.index(place.upper()), *order)
    elif state.campaign.boss_cell and not (fight.revealed or any(spaces)):
        order = (0,) if card in content.monsters else order
    copy = 0
    if content.scripts[card].limited:
        copy = min(set(range(5)) - {other.copy for other in enemies(state) if other.id == card})
    for at in order:
        if spaces[at] is None:
            enemy = spaces[at] = Enemy(card, at, copy=copy)
            table.log("entered", "DC-42", card=card, space=SPACES[at])
            await arrive(table, enemy)
            return
    if card in content.monsters:
        state.monster_discards.append(card)
    table.log("crowded", "DC-44", card=card)


async def arrive(table: Run, enemy: Enemy) -> None:
    if powers := table.content.scripts[enemy.id].kit.on.get("enter"):
        await fire(table, enemy, powers)


def relocate(table: Run, enemy: Enemy, to: int, rule: str) -> None:
    """Moves an enemy; whoever stood there takes the space it left."""
    spaces, start = fight_of(table.state).spaces, enemy.at
    other = spaces[to]
    if other is enemy or enemy.dead:
        return
    spaces[to], spaces[start] = enemy, other
    enemy.at = to
    if other:
        other.at = start
    table.log("moved", rule, who=enemy.id, at=start, space=SPACES[to])

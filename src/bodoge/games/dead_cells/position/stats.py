"""Health, slots, immunities and prices, as the cards in play make them."""

from bodoge.games.dead_cells.content import Terms
from bodoge.games.dead_cells.position.fighters import Act, Run, enemies, fight_of, owner_of
from bodoge.games.dead_cells.position.kits import board_kit, capped, kit, stands, total
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.kit import If, Phrase, Step

HAND_SIZE = 3


def health(table: Run, body: Hero | Enemy) -> int:
    own = kit(table, body)
    if own.health:
        return own.health
    # No condition gives health back to the dead.
    if body.dead:
        return body.damage
    return max(1, capped(table, own, "health", body, total(table, own, "health", body)))


def _stat(table: Run, hero: Hero, hook: str, printed: int) -> int:
    own = kit(table, hero)
    return max(1, capped(table, own, hook, hero, printed + total(table, own, hook, hero)))


def hand_size(table: Run, hero: Hero) -> int:
    """DC-9"""
    return _stat(table, hero, "hand size", HAND_SIZE)


def slots(table: Run, hero: Hero) -> int:
    """DC-94, DC-156"""
    return 0 if hero.is_serenade else _stat(table, hero, "slots", 1)


def is_immune(table: Run, body: Hero | Enemy, status: str) -> bool:
    own = total(table, kit(table, body), f"immune to {status}", body)
    return own > 0 or (table.state.intricate and stands(table, body, "immune to all"))


def guards(table: Run, enemy: Enemy, boss: Enemy | None) -> bool:
    return total(table, kit(table, enemy), "guard", enemy, boss) > 0


def is_guarded(table: Run, enemy: Enemy) -> bool:
    return table.content.classes[enemy.id] == "boss" and any(
        guards(table, other, enemy) for other in enemies(table.state)
    )


def is_invisible(table: Run, enemy: Enemy) -> bool:
    """DC-80, DC-81: for the whole round, unless that line was frozen beforehand."""
    script = table.content.script(enemy)
    if not script.invisible:
        return False
    fight = fight_of(table.state)
    if not fight.revealed or fight.round not in script.invisible or fight.round in enemy.frozen:
        return False
    act = Act(table, 0, enemy.id, None, enemy)
    spent, owner = table.state.spent, owner_of(enemy)
    return any(
        _hides(act, power.ability.body)
        for power in script.printed[fight.round]
        if not power.is_spent(spent, owner) or power.mark(f"{owner} now") in spent
    )


def _hides(act: Act, step: Step | None) -> bool:
    if isinstance(step, If):
        return _hides(act, step.body if step.head.run(act) else step.otherwise)
    if isinstance(step, Phrase):
        return step.has(Tag.HIDES)
    return step is not None and any(_hides(act, part) for part in step.parts())


def terms(table: Run, stall: str) -> Terms:
    """DC-116: as the mutation board shows them, and as the characters' own cards change them."""
    state = table.state
    price, stock = table.content.market[stall]
    first = state.heroes[state.first] if state.heroes else None
    kits = [(board_kit(table), first)]
    if table.content.haggles or state.intricate:
        kits += [(kit(table, hero), hero) for hero in state.heroes]
    for own, hero in kits:
        price += total(table, own, f"{stall} price", hero)
        stock += total(table, own, f"{stall} stock", hero)
    return Terms(max(1, price), max(0, stock))

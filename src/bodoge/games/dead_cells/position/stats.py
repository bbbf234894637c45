"""Health, slots, immunities and prices, as the cards in play make them."""

from typing import NamedTuple

from bodoge.games.dead_cells.position.fighters import Act, Run, enemies, fight_of, owner_of
from bodoge.games.dead_cells.scripts import Kit
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.kit import If, Phrase, Step, in_force


class Terms(NamedTuple):
    price: int
    stock: int


MARKET = {"healer": Terms(2, 3), "merchant": Terms(3, 2), "collector": Terms(4, 1)}


def kit(table: Run, body: Hero | Enemy) -> Kit:
    if isinstance(body, Hero):
        return table.content.kit(body, table.state.campaign)
    return table.content.script(body).kit


def total(table: Run, own: Kit, hook: str, body: Hero | Enemy | None, it: object = None) -> int:
    """What stands at a hook in `body`'s kit, against the target `it`.

    No condition reads such a total, so none can depend on itself.
    """
    n = own.fixed.get(hook, 0)
    if hook in own.on:
        n += sum(in_force(own.on[hook], Act(table, 0, "", it, body)))
    return n


def health(table: Run, body: Hero | Enemy) -> int:
    own = kit(table, body)
    if own.health:
        return own.health
    # No condition gives health back to the dead.
    return body.damage if body.dead else max(1, total(table, own, "health", body))


def slots(table: Run, hero: Hero) -> int:
    """DC-94, DC-156"""
    return 0 if hero.is_serenade else max(1, 1 + total(table, kit(table, hero), "slots", hero))


def is_immune(table: Run, body: Hero | Enemy, status: str) -> bool:
    return total(table, kit(table, body), f"immune to {status}", body) > 0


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
    state, printed = table.state, MARKET[stall]
    first = state.heroes[state.first] if state.heroes else None
    kits = [(table.content.board(state.campaign), first)]
    kits += [(kit(table, hero), hero) for hero in state.heroes]
    price = sum(total(table, own, f"{stall} price", hero) for own, hero in kits)
    stock = sum(total(table, own, f"{stall} stock", hero) for own, hero in kits)
    return Terms(max(1, printed.price + price), max(0, printed.stock + stock))

"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from math import log1p

from bodoge.games.dead_cells.position.fighters import Run, anyone_dead, enemies
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.quick.fighting import life
from bodoge.games.dead_cells.quick.planning import gear


def lateness(table: Run) -> float:
    state = table.state
    return 1 if state.boss else (max(0, state.biomes_entered - 1) + len(state.path) / 10) / 2.5


def features(table: Run, seat: int) -> dict[str, float] | bool:
    state, campaign = table.state, table.state.campaign
    if state.won or state.phase in ("ending", "spend") or anyone_dead(state):
        return state.won
    found = {
        f"{table.players} players": 1.0,
        "level": campaign.level,
        "opened": log1p(len(campaign.opened)),
        "learnt": sum(map(len, campaign.learnt.values())) / 5,
        "mutations": len(campaign.mutations),
        "runes": len(campaign.runes),
        "bosses": len(campaign.bosses),
        "biomes": state.biomes_entered,
        "potions": state.bag.tokens.get("potion", 0),
    }
    if heroes := state.heroes:
        lives = [life(table, hero) for hero in heroes]
        found |= {
            "life": sum(lives) / len(heroes),
            "frailty": 1 / max(1, min(lives)),
            "levels": sum(sum(hero.levels) for hero in heroes) / len(heroes),
            "gear": sum(gear(table, c) for hero in heroes for c in hero.equipment) / len(heroes),
        }
    if fight := state.fight:
        left = sum(health(table, enemy) - enemy.damage for enemy in enemies(state))
        found["enemies" if fight.boss is None else "boss's health"] = left / 5
    if fight and fight.boss:
        forms = table.content.forms[state.boss][fight.boss.form + 1 :]
        found |= {"boss": 1, "forms": sum(table.content.foes[form].health for form in forms) / 5}
    return found


def merits(table: Run, seat: int) -> dict[str, float]:
    if isinstance(found := features(table, seat), bool) or "life" not in found:
        return {}
    left = sum(found.get(name, 0) for name in ("enemies", "boss's health", "forms"))
    kept = {name: found[name] for name in ("potions", "gear")}
    return kept | {"life": 2 * found["life"], "levels": 2 * found["levels"], "enemies": -3 * left}

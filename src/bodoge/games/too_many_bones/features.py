"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.quick import outlook, worth
from bodoge.games.too_many_bones.splice import LENGTHS
from bodoge.games.too_many_bones.state import Game


def lateness(table: Game) -> float:
    return table.state.day / table.state.last_day


def features(table: Game, seat: int) -> dict[str, float]:
    state, players = table.state, table.players
    found = {
        state.mode: 1.0,
        f"{state.mode}, {players} players": 1,
        f"extra days, {players} players": (state.last_day - min(LENGTHS)) / 2,
    }
    if not state.foundation:
        return found | {"gathering": 1}
    party, tyrant = state.party, table.content.tyrant_chip(state.tyrant)
    needed = max(0, LENGTHS[state.last_day].progress - state.progress)
    spare = state.last_day - state.day - needed
    found |= {
        "spare days": min(3, spare),
        "no spare day": spare <= 0,
        "progress needed": needed,
        "fitness": outlook.fitness(table),
        "skills": sum(len(gearloc.skills) for gearloc in party) / players,
        "loot": sum(len(gearloc.loot) for gearloc in party) / players,
        "tyrant's hp": tyrant.hp / 5,
        "tyrant's defence": tyrant.defence,
        "tyrant's danger": worth.danger(tyrant) / 3,
    }
    for stat in ("hp", "dex", "attack", "defence"):
        found[stat] = sum(units.lasting_stat(table, each, stat) for each in party) / players
    if battle := state.battle:
        found |= {
            "challenge" if state.encounter == table.content.tyrant_card else "battle": 1,
            "baddies' hp": sum(baddie.hp for baddie in battle.baddies.values()) / 5 / players,
            "queue": len(battle.queue) / players,
            "knocked out": sum(not gearloc.hp for gearloc in party) / players,
        }
    return found


def merits(table: Game, seat: int) -> dict[str, float]:
    if "fitness" not in (found := features(table, seat)):
        return {}
    return {
        "fitness": 5 * found["fitness"],
        "baddies": -4 * found.get("baddies' hp", 0) - 4 * found.get("queue", 0),
        "training": sum(found[name] for name in ("skills", "hp", "dex", "attack", "defence")),
        "loot": found["loot"],
        "tyrant": -found["tyrant's danger"] - 2 * found["tyrant's hp"],
    }

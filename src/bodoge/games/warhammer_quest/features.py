"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from bodoge.games.warhammer_quest.quick import worth
from bodoge.games.warhammer_quest.rules.locations import progress_needed
from bodoge.games.warhammer_quest.state import Dungeon
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import nemesis_of, party_size


def lateness(table: Dungeon) -> float:
    return table.state.round / 12


def features(table: Dungeon, seat: int) -> dict[str, float]:
    state, content = table.state, table.content
    quest, heroes = content.quests[state.quest], state.living()
    kind, nemesis = "quest" if quest.number else "delve", content.enemies.get(nemesis_of(table))
    found = {
        f"{kind} of {party_size(table)} heroes": 1.0,
        "level": state.campaign.level,
        f"quest {min(5, quest.number or 0)}": 1,
        "hunt": Tag.HUNT in worth.tags_in(quest.ending),
        "nemesis": nemesis.health / 10 if nemesis else 0,
        "ahead": len(quest.locations) - len(state.visited),
    }
    if not state.location or not heroes:
        return found | {f"mustering for a {kind}": 1}
    lives = [worth.life_left(table, hero) for hero in heroes]
    actions = [content.actions[card] for hero in heroes for card in hero.actions]
    gear = sum(worth.gear_worth(content, card) for hero in heroes for card in hero.gear)
    return found | {
        "life": sum(lives) / 10,
        "frailty": 1 / max(1, min(lives)),
        "fallen": 1 - len(heroes) / len(state.heroes),
        "trained": sum(card.level == "advanced" for card in actions) / len(heroes),
        "gear": gear / len(heroes),
        "tokens": sum(sum(hero.tokens) for hero in heroes) / 3,
        "progress needed": progress_needed(table) / 5,
        "peril": state.peril / max(1, len(quest.track)),
        "enemies": len(state.enemies),
        "menace": sum(worth.menace(table, enemy) for enemy in state.enemies) / 10,
        "enemies' health": sum(worth.health_left(table, enemy) for enemy in state.enemies) / 10,
        "lair": len(state.lair),
        "slain": len(state.slain),
        "counter": state.counter,
        "digging": worth.is_digging(table) * len(state.dungeon_deck.cards) / 5,
    }


def merits(table: Dungeon, seat: int) -> dict[str, float]:
    if "life" not in (found := features(table, seat)):
        return {}
    return {
        "life": 5 * found["life"],
        "progress": -2.5 * found["progress needed"] - 5 * found["ahead"],
        "enemies": -5 * found["enemies' health"],
        "tokens": 2 * found["tokens"],
        "ready": sum(sum(hero.ready) for hero in table.state.living()) / 2,
    }

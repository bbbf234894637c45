"""What the table shows. Every seat and spectator sees the same."""

from typing import Any

from bodoge.games.warhammer_quest import values
from bodoge.games.warhammer_quest.cards import KINDS
from bodoge.games.warhammer_quest.state import Deck, Dungeon, Enemy, Hero, Roll


def view_of(table: Dungeon, odds: list[dict[str, Any]]) -> dict[str, Any]:
    """The `odds` are handed in, since it takes the rules to work them out."""
    state = table.state
    roll = state.roll if state.roll is not None and state.roll.white else state.last_roll
    return {
        "quest": state.quest,
        "nemesis": values.nemesis_of(table) or None,
        "twist": state.twist or None,
        "level": state.campaign.level,
        "phase": state.phase,
        "round": state.round,
        "leader": state.leader,
        "active": state.active,
        "turns": list(state.turns),
        "action": (state.roll and state.roll.action) or None,
        "targets": [] if state.roll is None else [target.slot for target in state.roll.targets],
        "heroes": [_hero(table, hero) for hero in state.heroes],
        "shadows": [_enemy(table, enemy) for enemy in state.shadows()],
        "lair": list(state.lair),
        "slain": list(state.slain),
        "location": state.location or None,
        "progress": state.progress,
        "visited": list(state.visited),
        "peril": state.peril + 1,
        "counter": state.counter,
        "incoming": state.incoming,
        "decks": {
            "enemy": _deck(state.enemy_deck),
            "dungeon": _deck(state.dungeon_deck),
            "gear": _deck(state.gear_deck),
        },
        "roll": None if roll is None else _roll(table, roll),
        "odds": odds,
        "campaign": {
            "results": list(state.campaign.results),
            "pool": list(state.campaign.pool),
            "veterans": {
                hero: {
                    "trained": list(veteran.trained),
                    "gear": list(veteran.gear),
                    "gear_limit": veteran.gear_limit,
                }
                for hero, veteran in state.campaign.veterans.items()
            },
        },
        **state.traces.view(),
    }


def _hero(table: Dungeon, hero: Hero) -> dict[str, Any]:
    return {
        "card": hero.id,
        "seat": hero.seat,
        "health": values.health_of(table, hero),
        "wounds": hero.wounds,
        "defeated": hero.defeated,
        "actions": [
            {"card": card, "kind": kind, "ready": ready, "tokens": tokens}
            for card, kind, ready, tokens in zip(
                hero.actions, KINDS, hero.ready, hero.tokens, strict=True
            )
        ],
        "gear": [{"card": card, "depleted": card in hero.depleted} for card in hero.gear],
        "gear_limit": hero.gear_limit,
        "items": list(hero.items),
        "conditions": list(hero.conditions),
        "engaged": [_enemy(table, enemy) for enemy in table.state.engaged(hero)],
    }


def _enemy(table: Dungeon, enemy: Enemy) -> dict[str, Any]:
    if not enemy.card.seen:
        return {"slot": enemy.slot, "card": None, "ready": enemy.ready}
    return {
        "slot": enemy.slot,
        "card": enemy.card.face,
        "ready": enemy.ready,
        "attack": values.attack_of(table, enemy),
        "health": values.health_of_enemy(table, enemy),
        "resilience": values.resilience_of(table, enemy),
        "wounds": enemy.wounds,
        "enraged": enemy.enraged,
    }


def _deck(deck: Deck) -> dict[str, Any]:
    known = []
    for card in reversed(deck.cards):
        if not card.seen:
            break
        known.append(card.face)
    return {"size": len(deck.cards), "top": known, "discards": list(deck.discards)}


def _roll(table: Dungeon, roll: Roll) -> dict[str, Any]:
    content = table.content
    return {
        "hero": roll.hero,
        "action": roll.action,
        "current": roll is table.state.roll,
        "white": [list(chain) for chain in roll.white],
        "black": list(roll.black),
        "bonus": roll.bonus,
        "successes": values.successes_of(content, roll),
        "shields": values.shields_of(content, roll),
        "guard": roll.guard,
        "claws": [{"card": card, "attack": n} for card, n in values.claws_of(content, roll)],
        "targets": [
            {"slot": each.slot, "card": each.card, "needs": each.needs, "assigned": each.assigned}
            for each in roll.targets
        ],
    }

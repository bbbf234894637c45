"""What a seat may know: everything but other hands, face-down cards and the order of decks."""

from typing import Any

from bodoge.games.dead_cells.cards import COLOURS, SPACES, STALLS
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Run
from bodoge.games.dead_cells.position.stats import health, is_invisible, slots, terms
from bodoge.games.dead_cells.state import Enemy, Fight, Hero, Stash
from bodoge.kit import faces

View = dict[str, Any]


def view_of(table: Run, seat: int | None) -> View:
    state = table.state
    return {
        "phase": state.phase,
        "talk_timer": state.talk_seconds,
        "level": state.campaign.level,
        "first_player": state.first,
        "heroes": [_hero(table, hero, seat) for hero in state.heroes],
        "biome": _biome(table) if state.biome else None,
        "annex": _annex(table),
        "bag": _stash(state.bag),
        "collector": list(state.collector),
        "market": {stall: terms(table, stall)._asdict() for stall in STALLS},
        "stall": state.stall if state.phase == "market" else None,
        "on_sale": list(state.on_sale),
        "fight": _fight(table, state.fight) if state.fight else None,
        "boss": state.boss or None,
        "won": state.won,
        "campaign": _campaign(table),
        **state.traces.view(),
    }


def _body(table: Run, body: Hero | Enemy) -> View:
    return {
        "id": body.id,
        "health": health(table, body),
        "damage": body.damage,
        "tokens": dict(body.tokens),
        "frozen": list(body.frozen),
        "dead": body.dead,
    }


def _hero(table: Run, hero: Hero, seat: int | None) -> View:
    levels = (
        {"track": hero.levels[0]} if hero.is_serenade else zip(COLOURS, hero.levels, strict=True)
    )
    return _body(table, hero) | {
        "seat": hero.seat,
        "serenade": hero.is_serenade,
        "levels": dict(levels),
        "slots": slots(table, hero),
        "equipment": [{"id": card, "damage": hero.wounds.get(card, 0)} for card in hero.equipment],
        "hand": faces(hero.hand, seat),
        "deck": len(hero.deck),
        "discards": faces(hero.discards, seat),
        "laid": [
            {
                "card": laid.card.face_for(seat),
                "announced": {"action": laid.action, "round": laid.round} if laid.action else None,
                "lost": laid.lost,
            }
            for laid in hero.laid
        ],
        "cards": decklists.combat_deck(
            table.content, table.state.campaign, decklists.deck_name(hero)
        ),
        "worms": hero.worms,
        "malaise": hero.malaise,
        "power": hero.power or None,
    }


def _enemy(table: Run, enemy: Enemy) -> View:
    return _body(table, enemy) | {
        "action": enemy.action or None,
        "invisible": is_invisible(table, enemy),
        "shuriken": enemy.shuriken,
    }


def _stash(stash: Stash) -> View:
    return {
        "tokens": dict(stash.tokens),
        "equipment": list(stash.equipment),
        "blueprints": list(stash.blueprints),
    }


def _biome(table: Run) -> View:
    state = table.state
    return {
        "id": state.biome,
        "number": state.biomes_entered,
        "path": list(state.path),
        "tiles": dict(state.tiles),
        "curses": list(state.curses),
        "lanterns": state.lanterns,
        "bells": state.bells,
    }


def _annex(table: Run) -> View:
    state = table.state
    blueprints = state.biome and decklists.blueprint_deck(
        table.content, state.campaign, state.biome
    )
    return {
        "monsters": len(state.monsters),
        "elites": len(state.elites),
        "blueprints": len(blueprints),
        "equipment": len(state.equipment) + len(state.equipment_top),
        "equipment_top": list(state.equipment_top),
        "monster_discards": list(state.monster_discards),
        "equipment_discards": list(state.equipment_discards),
    }


def _fight(table: Run, fight: Fight) -> View:
    sheet = fight.boss
    return {
        "round": fight.round,
        "revealed": fight.revealed,
        "enemies": {SPACES[enemy.at]: _enemy(table, enemy) for enemy in fight.spaces if enemy},
        "loot": _stash(fight.loot),
        "terrain": fight.terrain or None,
        "constraint": fight.constraint or None,
        "passer": fight.passer,
        "boss": sheet
        and {
            "form": sheet.form + 1,
            "turn": sheet.turn,
            "actions": len(sheet.actions),
            "discards": list(sheet.discards),
            "passed": list(sheet.passed),
        },
    }


def _campaign(table: Run) -> View:
    content, campaign = table.content, table.state.campaign
    return {
        "runs": campaign.runs,
        "runes": [rune for rune in campaign.runes if rune in content.runes],
        "mutations": list(campaign.mutations),
        "feats": [{"id": f, "progress": campaign.progress.get(f, 0)} for f in campaign.feats],
        "aside": [card for card in campaign.aside if card in content.upgrades],
        "equipment": decklists.equipment_deck(content, campaign),
        "unopened": {d: len(decklists.unopened(content, campaign, d)) for d in content.ordered},
        "bosses": [boss for boss in campaign.bosses if boss in content.bosses],
        "boss_cell": campaign.boss_cell,
        "cells": campaign.cells,
    }

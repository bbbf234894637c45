"""What effects bring into play."""

from typing import Any

from bodoge.games.warhammer_quest.content import stock_of
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules import enemies
from bodoge.games.warhammer_quest.rules.decks import fetch, top_card
from bodoge.games.warhammer_quest.rules.triggers import clear_slot
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import nemesis_of
from bodoge.games.warhammer_quest.words import VOCABULARY, apiece
from bodoge.kit import Card

verb = VOCABULARY.verbs("Enemies", "敵")


def _enough_enemies(scope: Scope, n: int, *_: str) -> bool:
    deck = scope.table.state.enemy_deck
    return len(deck.cards) + len(deck.discards) >= n


_SPAWN = "spawn {n} {n:enemy|enemies} {place}", "敵{n}体を{place}出現させる", _enough_enemies
_COST: dict[str, Any] = {"tags": [Tag.SPAWNS], "worth": apiece(-3.5)}


@verb("spawn {n:count} enemies {place:place}", *_SPAWN, **_COST, by_hand=False)
@verb("spawn {n:count} enemy {place:place}", *_SPAWN, **_COST, by_hand=False)
@verb("spawn {n:count} {place:place}", *_SPAWN, **_COST)
async def spawn(scope: Scope, n: int, place: str) -> None:
    table = scope.table
    if place != "engaged":
        await enemies.lurk(table, n, cause=scope.card)
        return
    for _ in range(n):
        if card := top_card(table, table.state.enemy_deck, "enemy"):
            await enemies.spawn(table, card, scope.you, cause=scope.card)


@verb(
    "spawn {n:count} among the heroes",
    "spawn {n} {n:enemy|enemies} among the heroes",
    "敵{n}体をリーダーから順に接敵状態で出現させる",
    _enough_enemies,
    **_COST,
)
async def spawn_among(scope: Scope, n: int) -> None:
    await enemies.deal_enemies(scope.table, n, cause=scope.card)


@verb(
    "spawn the top discard {place:place}",
    "spawn the last enemy discarded, {place}",
    "捨札の一番上の敵を{place}出現させる",
    lambda scope, place: bool(scope.table.state.enemy_deck.discards),
    tags=[Tag.SPAWNS],
    worth=-3.5,
)
async def spawn_discard(scope: Scope, place: str) -> None:
    if discards := scope.table.state.enemy_deck.discards:
        hero = scope.you if place == "engaged" else None
        await enemies.spawn(scope.table, Card(discards.pop(), "enemy"), hero, cause=scope.card)


@verb(
    "spawn the nemesis {place:place}",
    "spawn the nemesis {place}",
    "ネメシスを{place}出現させる",
    lambda scope, place: bool(scope.table.state.lair),
    worth=-5.0,
)
async def spawn_nemesis(scope: Scope, place: str) -> None:
    await enemies.spawn_nemesis(scope.table, scope.you if place == "engaged" else None)


@verb("send the nemesis to the lair", "send the nemesis to the lair", "ネメシスを棲み処に戻す")
def to_lair(scope: Scope) -> None:
    """WQ-77: from play or from defeat, unwounded."""
    table, state = scope.table, scope.table.state
    nemesis = nemesis_of(table)
    if nemesis and nemesis not in state.lair:
        for enemy in [enemy for enemy in state.enemies if enemy.card.face == nemesis]:
            state.enemies.remove(enemy)
            clear_slot(table, enemy.slot)
        state.slain = [face for face in state.slain if face != nemesis]
        state.lair.append(nemesis)
        table.log("fled", "WQ-77", card=nemesis)


def _copies_left(scope: Scope, card: str) -> int:
    state = scope.table.state
    in_play = sum(bool(enemy.card.seen) and enemy.card.face == card for enemy in state.enemies)
    return scope.table.content.enemies[card].copies - in_play - state.slain.count(card)


@verb(
    "spawn {n:count} {card:@enemies} {place:place}",
    "spawn {n} {card} {place}",
    "{card}{n}体を{place}出現させる",
    lambda scope, n, card, place: _copies_left(scope, card) >= n,
    **_COST,
)
async def spawn_named(scope: Scope, n: int, card: str, place: str) -> None:
    """Face up, for as long as the box has copies that are not in play."""
    table, row = scope.table, scope.table.content.enemies[card]
    for _ in range(min(n, _copies_left(scope, card))):
        if card in table.state.lair:
            table.state.lair.remove(card)
        else:
            fetch(table, table.state.enemy_deck, card, stock_of(row.rank, row.tier))
        hero = scope.you if place == "engaged" else None
        await enemies.spawn(table, Card(card, "enemy"), hero, cause=scope.card)

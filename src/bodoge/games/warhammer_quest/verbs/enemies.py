"""What effects do to enemies, and the keywords of an enemy's bar."""

from collections.abc import Awaitable, Callable

from bodoge.games.warhammer_quest.cards import EnemyCard
from bodoge.games.warhammer_quest.listeners import Scope, restrains, says
from bodoge.games.warhammer_quest.rules import enemies
from bodoge.games.warhammer_quest.rules.choices import choose_enemy, choose_hero
from bodoge.games.warhammer_quest.rules.heroes import wound_hero
from bodoge.games.warhammer_quest.rules.rounds import activate
from bodoge.games.warhammer_quest.state import SHADOWS, Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import attack_changes, attack_of
from bodoge.games.warhammer_quest.verbs.selectors import (
    enemies_for,
    face_up_enemies_for,
    heroes_for,
)
from bodoge.games.warhammer_quest.words import VOCABULARY, apiece, yours
from bodoge.kit import Phrase, Row, Tables

verb = VOCABULARY.verbs("Enemies", "敵")

Fit = Callable[[Scope, Enemy], bool]


def _any(fit: Fit) -> Callable[..., bool]:
    """A verb's `can`: whether its selector finds an enemy that it could act on."""
    return lambda scope, whom, *_: any(fit(scope, enemy) for enemy in whom(scope).among)


# Keywords. In the lair a nemesis is no enemy in play, so they do nothing there.


def _on_an_enemy(tables: Tables, row: Row, keyword: Phrase) -> str:
    return "" if isinstance(row, EnemyCard) else "keyword_elsewhere"


@verb("advance", "Advance", "前進", facts={"keyword": "advance"}, check=_on_an_enemy, by_hand=False)
def advance(scope: Scope) -> Awaitable[None] | None:
    """WQ-69"""
    enemy = scope.enemy
    if enemy is None or enemy.zone == scope.hero.number:
        return None
    return enemies.engage(scope.table, enemy, scope.hero, "WQ-69")


@verb("retreat", "Retreat", "後退", facts={"keyword": "retreat"}, check=_on_an_enemy, by_hand=False)
def retreat(scope: Scope) -> None:
    """WQ-70"""
    if scope.enemy is not None:
        enemies.to_shadows(scope.table, scope.enemy, "WQ-70")


@verb("inflict", "Inflict", "加害", facts={"keyword": "inflict"}, check=_on_an_enemy, by_hand=False)
def inflict(scope: Scope) -> Awaitable[None] | None:
    """WQ-71, WQ-73"""
    table, enemy = scope.table, scope.enemy
    if enemy is None:
        return None
    wounds = attack_of(table, enemy)
    if wounds == table.content.enemies[enemy.card.face].attack:
        return wound_hero(table, scope.you, wounds, scope.card, "WQ-71", enemy)
    changes = attack_changes(table, enemy)
    return wound_hero(table, scope.you, wounds, scope.card, "WQ-71", enemy, changes=changes)


@verb(
    "prey on {who:heroes}",
    "Prey ({who})",
    "獲物（{who}）",
    facts={"keyword": "prey"},
    check=_on_an_enemy,
    by_hand=False,
)
async def prey(scope: Scope, who: Phrase) -> None:
    """WQ-72"""
    if scope.enemy is not None:
        for hero in await heroes_for(scope, who, "prey"):
            await enemies.engage(scope.table, scope.enemy, hero, "WQ-72")


# Acting on enemies


@verb(
    "deal {n:count} to {whom:enemies}",
    "deal {n} {n:wound|wounds} to {whom}",
    "{whom}に負傷を{n}与える",
    lambda scope, n, whom: bool(whom(scope).among),
    tags=[Tag.STRIKES],
    worth=apiece(1.1),
)
async def wound_enemies(scope: Scope, n: int, whom: Phrase) -> None:
    """WQ-55: these wounds ignore resilience."""
    table, hero = scope.table, scope.you
    for enemy in await enemies_for(scope, whom, "wound") if n else ():
        await enemies.reveal(table, enemy, hero)
        await enemies.wound_enemy(table, enemy, n, hero, "WQ-55", cause=scope.card)


@verb(
    "heal {whom:enemies} by {n:count}",
    "heal {whom} by {n}",
    "{whom}の負傷を{n}回復する",
    lambda scope, whom, n: any(enemy.wounds >= n for enemy in whom(scope).among),
    worth=apiece(-1.0),
)
async def heal_enemies(scope: Scope, whom: Phrase, n: int) -> None:
    for enemy in await enemies_for(scope, whom, "strengthen", lambda e: n and e.wounds):
        healed = min(n, enemy.wounds)
        enemy.wounds -= healed
        scope.table.log("enemy_healed", "WQ-5", card=enemy.card.face, n=healed)


def _to_engage(scope: Scope, among: list[Enemy]) -> list[Enemy]:
    """WQ-28, WQ-30"""
    table, hero = scope.table, scope.you
    if not among or not enemies.has_room(table, hero):
        return []
    return [e for e in among if e.zone != hero.number and not restrains(table, e, "move")]


@yours(verb)(
    "engage up to one {group:group}",
    "you may engage one {group}",
    "1体の{group}に接敵してもよい",
    lambda scope, group: bool(_to_engage(scope, group.run(scope))),
    tags=[Tag.ENGAGES],
    by_hand=False,
)
async def engage_perhaps(scope: Scope, group: Phrase) -> None:
    table, hero = scope.table, scope.you
    among = _to_engage(scope, group.run(scope))
    if enemy := await choose_enemy(table, hero, "engage", among, True, card=scope.card):
        await enemies.engage(table, enemy, hero)


@yours(verb)(
    "engage {whom:enemies}",
    "engage {whom}",
    "{whom}と接敵する",
    lambda scope, whom: bool(_to_engage(scope, whom.run(scope).among)),
    tags=[Tag.ENGAGES],
)
async def engage(scope: Scope, whom: Phrase) -> None:
    for enemy in await enemies_for(scope, whom, "engage", lambda enemy: _to_engage(scope, [enemy])):
        if enemy in scope.table.state.enemies:
            await enemies.engage(scope.table, enemy, scope.you)


def _hosts(scope: Scope, enemy: Enemy, who: Phrase) -> list[Hero]:
    among = (hero for hero in who(scope).among if hero.number != enemy.zone)
    return [hero for hero in among if enemies.has_room(scope.table, hero)]


@verb(
    "move {whom:enemies} to {who:heroes}",
    "move {whom} to {who}",
    "{whom}を{who}と接敵させる",
    lambda scope, whom, who: any(_hosts(scope, enemy, who) for enemy in whom(scope).among),
    worth=0.3,
)
async def move(scope: Scope, whom: Phrase, who: Phrase) -> None:
    table = scope.table
    for enemy in await enemies_for(scope, whom, "which_enemy", lambda e: _hosts(scope, e, who)):
        if enemy in table.state.enemies and (hosts := _hosts(scope, enemy, who)):
            seat = table.state.party_seat() if who(scope).how == "tie" else scope.you.seat
            host = await choose_hero(table, seat, "victim", hosts, card=scope.card)
            await enemies.engage(table, enemy, host)


@verb(
    "send {whom:enemies} to the shadows",
    "send {whom} to the shadows",
    "{whom}をシャドウゾーンへ送る",
    _any(lambda scope, enemy: enemy.zone != SHADOWS),
    worth=apiece(0.4),
)
async def send(scope: Scope, whom: Phrase) -> None:
    for enemy in await enemies_for(scope, whom, "send", lambda enemy: enemy.zone != SHADOWS):
        enemies.to_shadows(scope.table, enemy)


@verb(
    "reveal {whom:enemies}",
    "reveal {whom}",
    "{whom}を公開する",
    _any(lambda scope, enemy: not enemy.card.seen),
    worth=apiece(0.1),
)
async def reveal(scope: Scope, whom: Phrase) -> None:
    for enemy in await enemies_for(scope, whom, "reveal", lambda enemy: not enemy.card.seen):
        await enemies.reveal(scope.table, enemy, scope.you)


def _can_exhaust(scope: Scope, enemy: Enemy) -> bool:
    return enemy.ready and not says(scope.table, enemy, "tireless")


@verb(
    "exhaust {whom:enemies}",
    "exhaust {whom}",
    "{whom}をタップする",
    _any(_can_exhaust),
    tags=[Tag.PINS],
    worth=apiece(1.6),
)
async def exhaust(scope: Scope, whom: Phrase) -> None:
    for enemy in await enemies_for(scope, whom, "exhaust", lambda e: _can_exhaust(scope, e)):
        await enemies.reveal(scope.table, enemy, scope.you)
        if _can_exhaust(scope, enemy):
            enemy.ready = False
            scope.table.log("enemy_exhausted", "WQ-43", card=enemy.card.face, cause=scope.card)


def _can_ready(scope: Scope, enemy: Enemy) -> bool:
    """Not in the Enemy phase, where two enemies could wake each other for ever."""
    return bool(enemy.card.seen) and not enemy.ready and scope.table.state.phase != "enemy"


@verb(
    "ready {whom:enemies}",
    "ready {whom}",
    "{whom}をアンタップする",
    _any(_can_ready),
    worth=apiece(-1.6),
)
async def ready(scope: Scope, whom: Phrase) -> None:
    for enemy in await enemies_for(scope, whom, "strengthen", lambda e: _can_ready(scope, e)):
        enemy.ready = True
        scope.table.log("enemy_readied", "WQ-74", card=enemy.card.face)


@verb(
    "give {whom:enemies} {n:signed count} {stat:stat}",
    "give {whom} {n:+} {stat}",
    "{whom}の{stat}を{n:+}する",
    _any(lambda scope, enemy: True),
    worth=apiece(-1.5),
)
async def change(scope: Scope, whom: Phrase, n: int, stat: str) -> None:
    """For as long as the enemy stays in play."""
    table = scope.table
    for enemy in await enemies_for(scope, whom, "strengthen" if n > 0 else "weaken"):
        await enemies.reveal(table, enemy, scope.you)
        if enemy in table.state.enemies:
            enemy.changes[stat] = enemy.changes.get(stat, 0) + n
            table.log("changed", "WQ-5", card=enemy.card.face, stat=stat, n=n)
            await enemies.check_defeat(table, enemy, scope.you)


@verb(
    "defeat {whom:enemies}",
    "defeat {whom}",
    "{whom}を倒す",
    _any(lambda scope, enemy: True),
    tags=[Tag.REMOVES],
    worth=apiece(4.0),
)
async def defeat(scope: Scope, whom: Phrase) -> None:
    for enemy in await face_up_enemies_for(scope, whom, "which_enemy"):
        if enemy in scope.table.state.enemies:
            await enemies.defeat(scope.table, enemy, scope.you)


def _can_discard(scope: Scope, enemy: Enemy) -> bool:
    return enemies.can_discard(scope.table, enemy)


@verb(
    "discard {whom:enemies}",
    "discard {whom}",
    "{whom}を捨札にする",
    _any(_can_discard),
    tags=[Tag.REMOVES],
    worth=apiece(3.5),
)
async def discard(scope: Scope, whom: Phrase) -> None:
    """As travel does: it is not defeated, and a face-up nemesis stays."""
    for enemy in await enemies_for(scope, whom, "which_enemy", lambda e: _can_discard(scope, e)):
        enemies.discard(scope.table, enemy)
        scope.table.log("card_discarded", "WQ-80", card=enemy.card.face)


def _can_activate(scope: Scope, enemy: Enemy) -> bool:
    return enemy.ready and not (scope.on_bar and enemy is scope.enemy)


@verb(
    "activate {whom:enemies}",
    "activate {whom}",
    "{whom}を起動する",
    _any(_can_activate),
    worth=apiece(-2.0),
)
async def activate_now(scope: Scope, whom: Phrase) -> None:
    """Outside the Enemy phase it stays ready, to act in that too."""
    state = scope.table.state
    for enemy in await enemies_for(scope, whom, "strengthen", lambda e: _can_activate(scope, e)):
        if enemy in state.enemies and enemy.ready:
            enemy.ready = False  # So that nothing it does can activate it again.
            await activate(
                scope.table, enemy, scope.you if enemy.zone == SHADOWS else state.heroes[enemy.zone]
            )
            enemy.ready = state.phase != "enemy"

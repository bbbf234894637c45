"""What effects do to enemies, and the keywords of an enemy's bar."""

from collections.abc import Awaitable, Callable

from bodoge.games.warhammer_quest.cards import EnemyCard
from bodoge.games.warhammer_quest.listeners import Scope, says
from bodoge.games.warhammer_quest.rules import enemies
from bodoge.games.warhammer_quest.rules.decks import top_card
from bodoge.games.warhammer_quest.rules.heroes import wound_hero
from bodoge.games.warhammer_quest.state import SHADOWS, Enemy
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import attack_of
from bodoge.games.warhammer_quest.verbs.selectors import enemies_for, heroes_for
from bodoge.games.warhammer_quest.verbs.words import VOCABULARY, apiece
from bodoge.kit import Card, Phrase, Row, Tables

verb = VOCABULARY.verb

Fit = Callable[[Scope, Enemy], bool]


def _any(fit: Fit) -> Callable[..., bool]:
    """A verb's `can`: whether its selector finds an enemy that it could act on."""
    return lambda scope, whom, *_: any(fit(scope, enemy) for enemy in whom(scope).among)


# Keywords. In the lair a nemesis is no enemy in play, so they do nothing there.


def _on_an_enemy(tables: Tables, row: Row, keyword: Phrase) -> str:
    return "" if isinstance(row, EnemyCard) else "keyword_elsewhere"


@verb("advance", "Advance", "前進", facts={"keyword": "advance"}, check=_on_an_enemy)
def advance(scope: Scope) -> Awaitable[None] | None:
    """WQ-69"""
    enemy = scope.enemy
    if enemy is None or enemy.zone == scope.hero.number:
        return None
    return enemies.engage(scope.table, enemy, scope.hero, "WQ-69")


@verb("retreat", "Retreat", "後退", facts={"keyword": "retreat"}, check=_on_an_enemy)
def retreat(scope: Scope) -> None:
    """WQ-70"""
    if scope.enemy is not None:
        enemies.to_shadows(scope.table, scope.enemy, "WQ-70")


@verb("inflict", "Inflict", "加害", facts={"keyword": "inflict"}, check=_on_an_enemy)
def inflict(scope: Scope) -> Awaitable[None] | None:
    """WQ-71, WQ-73"""
    if scope.enemy is None:
        return None
    wounds = attack_of(scope.table, scope.enemy)
    return wound_hero(scope.table, scope.you, wounds, scope.card, "WQ-71")


@verb(
    "prey on {who:heroes}",
    "Prey ({who})",
    "獲物（{who}）",
    facts={"keyword": "prey"},
    check=_on_an_enemy,
)
async def prey(scope: Scope, who: Phrase) -> None:
    """WQ-72"""
    if scope.enemy is not None:
        for hero in await heroes_for(scope, who, "prey"):
            await enemies.engage(scope.table, scope.enemy, hero, "WQ-72")


# Acting on enemies


@verb(
    "deal {n:number} to {whom:enemies}",
    "deal {n} {n:wound|wounds} to {whom}",
    "{whom}に負傷を{n}与える",
    lambda scope, n, whom: bool(whom(scope).among),
    tags=[Tag.STRIKES],
    worth=apiece(1.1),
)
async def wound_enemies(scope: Scope, n: int, whom: Phrase) -> None:
    """WQ-55: these wounds ignore resilience."""
    table, hero = scope.table, scope.you
    for enemy in await enemies_for(scope, whom, "wound"):
        await enemies.reveal(table, enemy, hero)
        await enemies.wound_enemy(table, enemy, n, hero, "WQ-55")


@verb(
    "heal {whom:enemies} by {n:number}",
    "heal {whom} by {n}",
    "{whom}の負傷を{n}回復する",
    lambda scope, whom, n: any(enemy.wounds >= n for enemy in whom(scope).among),
    worth=apiece(-1.0),
)
async def heal_enemies(scope: Scope, whom: Phrase, n: int) -> None:
    for enemy in await enemies_for(scope, whom, "strengthen", lambda enemy: enemy.wounds):
        healed = min(n, enemy.wounds)
        enemy.wounds -= healed
        scope.table.log("enemy_healed", "WQ-5", card=enemy.card.face, n=healed)


def _can_engage(scope: Scope, enemy: Enemy) -> bool:
    """WQ-28, WQ-30"""
    return enemy.zone != scope.you.number and enemies.has_room(scope.table, scope.you)


@verb(
    "engage {whom:enemies}",
    "engage {whom}",
    "{whom}と接敵する",
    _any(_can_engage),
    tags=[Tag.ENGAGES],
)
async def engage(scope: Scope, whom: Phrase) -> None:
    table, hero = scope.table, scope.you
    if enemies.has_room(table, hero):
        zone = hero.number
        for enemy in await enemies_for(scope, whom, "engage", lambda enemy: enemy.zone != zone):
            if enemy in table.state.enemies:
                await enemies.engage(table, enemy, hero)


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
            scope.table.log("enemy_exhausted", "WQ-43", card=enemy.card.face)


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
    "give {whom:enemies} {n:signed} {stat:stat}",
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


# Standing text


@verb(
    "each {group:group} has {n:signed} {stat:strength}",
    "each {group} has {n:+} {stat}",
    "{group}はすべて{stat}{n:+}を得る",
    stands="strength",
)
def has(scope: Scope, group: Phrase, n: int, stat: str, enemy: Enemy, asked: str) -> int:
    return n if stat == asked and enemy in group(scope) else 0


@verb(
    "cannot be exhausted", "effects cannot exhaust it", "効果ではタップされない", stands="tireless"
)
def tireless(scope: Scope) -> bool:
    return True


@verb(
    "cannot be targeted in the shadows",
    "it cannot be attacked in the shadows",
    "シャドウゾーンでは攻撃されない",
    stands="unseen",
)
def unseen(scope: Scope) -> bool:
    return True


# Spawning


def _enough_enemies(scope: Scope, n: int, *_: str) -> bool:
    deck = scope.table.state.enemy_deck
    return len(deck.cards) + len(deck.discards) >= n


@verb(
    "spawn {n:number} {place:place}",
    "spawn {n} {n:enemy|enemies} {place}",
    "敵{n}体を{place}出現させる",
    _enough_enemies,
    worth=apiece(-3.5),
)
async def spawn(scope: Scope, n: int, place: str) -> None:
    table = scope.table
    if place != "engaged":
        await enemies.lurk(table, n)
        return
    for _ in range(n):
        if card := top_card(table, table.state.enemy_deck, "enemy"):
            await enemies.spawn(table, card, scope.you)


@verb(
    "spawn {n:number} among the heroes",
    "spawn {n} {n:enemy|enemies} among the heroes",
    "敵{n}体をリーダーから順に接敵状態で出現させる",
    _enough_enemies,
    worth=apiece(-3.5),
)
async def spawn_among(scope: Scope, n: int) -> None:
    await enemies.deal_enemies(scope.table, n)


@verb(
    "spawn the top discard {place:place}",
    "spawn the last enemy discarded, {place}",
    "捨札の一番上の敵を{place}出現させる",
    lambda scope, place: bool(scope.table.state.enemy_deck.discards),
    worth=-3.5,
)
async def spawn_discard(scope: Scope, place: str) -> None:
    if discards := scope.table.state.enemy_deck.discards:
        hero = scope.you if place == "engaged" else None
        await enemies.spawn(scope.table, Card(discards.pop(), "enemy"), hero)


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
    nemesis = table.content.quests[state.quest].nemesis
    if nemesis and nemesis not in state.lair:
        state.enemies[:] = [enemy for enemy in state.enemies if enemy.card.face != nemesis]
        state.slain = [face for face in state.slain if face != nemesis]
        state.lair.append(nemesis)
        table.log("fled", "WQ-77", card=nemesis)

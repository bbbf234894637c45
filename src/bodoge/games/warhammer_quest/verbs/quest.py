"""What effects do to the location, the decks, the peril track and the quest itself."""

from bodoge.games.warhammer_quest.cards import Gear
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules import decks, ending, locations
from bodoge.games.warhammer_quest.rules.setup import random_enemies
from bodoge.games.warhammer_quest.state import Deck
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.words import VOCABULARY, apiece
from bodoge.kit import Phrase, Row, Tables

verb = VOCABULARY.verbs("The quest", "シナリオ")


@verb(
    "add {n:count} progress",
    "add {n} progress",
    "進行を{n}得る",
    tags=[Tag.PROGRESS],
    worth=apiece(0.9),
)
def add_progress(scope: Scope, n: int) -> None:
    locations.add_progress(scope.table, n, cause=scope.card)


@verb(
    "remove {n:count} progress",
    "remove {n} progress",
    "進行を{n}失う",
    lambda scope, n: scope.table.state.progress >= n,
    tags=[Tag.PROGRESS],
    worth=apiece(-0.9),
)
def remove_progress(scope: Scope, n: int) -> None:
    state = scope.table.state
    if lost := min(n, state.progress):
        state.progress -= lost
        scope.table.log("progress_lost", "WQ-63", n=lost)


@verb(
    "replace the enemy deck with {standards:number} standard and {elites:number} elite "
    "of tier {tier:number}",
    "replace the enemy deck with {standards} standard and {elites} elite enemies of tier {tier}",
    "敵デッキをティア{tier}の一般{standards}枚と精鋭{elites}枚に入れ替える",
)
def replace_enemy_deck(scope: Scope, standards: int, elites: int, tier: int) -> None:
    """WQ-102: the discards go too."""
    table = scope.table
    for enemy in table.state.enemies:
        decks.turn_up(table, enemy.card)  # So that the new deck cannot use up their stock.
    faces = random_enemies(table, tier, standards, elites)
    table.state.enemy_deck = Deck(decks.shuffled(table, faces, "enemy"))
    table.log("new_enemies", "WQ-102", tier=tier)


@verb(
    "advance peril by {n:count}",
    "advance peril by {n}",
    "危機を{n}マス進める",
    tags=[Tag.PERIL],
    worth=apiece(-2.5),
)
async def advance_peril(scope: Scope, n: int) -> None:
    """Each space reached takes effect."""
    for _ in range(n):
        await locations.advance_peril(scope.table)


@verb(
    "move peril back by {n:count}",
    "move peril back by {n}",
    "危機を{n}マス戻す",
    lambda scope, n: scope.table.state.peril >= n,
    tags=[Tag.PERIL],
    worth=apiece(2.5),
)
def ease_peril(scope: Scope, n: int) -> None:
    state = scope.table.state
    if n and state.peril:
        state.peril = max(0, state.peril - n)
        scope.table.log("peril", "WQ-81", space=state.peril + 1)


@verb("reset peril", "return peril to its first space", "危機を最初のマスに戻す")
def reset_peril(scope: Scope) -> None:
    ease_peril(scope, scope.table.state.peril)


@verb(
    "set the counter to {n:count}",
    "set the counter to {n}",
    "カウンターを{n}にする",
    worth=apiece(5.0),
)
def set_counter(scope: Scope, n: int) -> None:
    scope.table.state.counter = n
    scope.table.log("counter", "WQ-83", n=n)


@verb(
    "add {n:signed count} to the counter",
    "add {n} to the counter",
    "カウンターに{n}を加える",
    tags=[Tag.COUNTS],
    worth=apiece(3.0),
)
def add_to_counter(scope: Scope, n: int) -> None:
    set_counter(scope, max(0, scope.table.state.counter + n))


def _poolable(tables: Tables, row: Row, phrase: Phrase) -> str:
    gear = tables[Gear].get(phrase["card"])
    return "" if gear is None or gear.slot == "fortune" else "pool"


@verb(
    "add {card:@gear|enemies|dungeon} to the pool",
    "add {card} to the campaign pool",
    "{card}をキャンペーンプールに加える",
    check=_poolable,
)
def add_to_pool(scope: Scope, card: str) -> None:
    ending.add_to_pool(scope.table, card)


@verb("win", "the party wins", "パーティーは勝利する", tags=[Tag.WINS], worth=100.0)
def win(scope: Scope) -> None:
    """WQ-83: a verdict takes hold at the next check, where a win outranks a loss."""
    scope.table.state.verdict = "win"


@verb("lose", "the party loses", "パーティーは敗北する", tags=[Tag.LOSES], worth=-100.0)
def lose(scope: Scope) -> None:
    state = scope.table.state
    state.verdict = state.verdict or "lose"

"""How enemies come, move, hide and go."""

from bodoge.games.dead_cells.cards import SPACES, Boss, BossCard, Foe
from bodoge.games.dead_cells.position.fighters import Act, enemies, fighters
from bodoge.games.dead_cells.position.kits import stands
from bodoge.games.dead_cells.rules import actions, spaces
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim, anyone
from bodoge.games.dead_cells.verbs.words import ENEMIES
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import EVERYONE, Phrase, Row, Tables, Text

_verb = VOCABULARY.verbs(*ENEMIES)


def enemies_only(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if isinstance(row, Foe) else "enemies_only"


@_verb(
    "vanish",
    "be invisible this round",
    "このラウンドは透明になる",
    tags={Tag.HIDES},
    facts={"icon": "hidden", "short": Text("Invisible", "透明")},
    check=enemies_only,
    by_hand=False,
)
def vanish(act: Act) -> None:
    """DC-81: the line itself hides the enemy for the whole round, so there is nothing to do."""


@_verb(
    "self-destruct",
    "self-destruct",
    "自滅する",
    tags={Tag.COSTS, Tag.LEAVES},
    facts={"icon": "skull", "short": Text("Dies", "自滅")},
    check=enemies_only,
    by_hand=False,
)
async def self_destruct(act: Act) -> None:
    if act.actor:
        await actions.kill(act.table, act.actor)


def _can_move(act: Act, targets: Phrase, space: str) -> bool:
    return any(isinstance(body, Enemy) and SPACES[body.at] != space for body in targets(act)[0])


@_verb(
    "move {targets:targets} to {space:space}",
    "move {targets} to {space}",
    "{targets}を{space}へ移動させる",
    _can_move,
    tags={Tag.COSTS},
    facts={"icon": "arrow", "short": Text("{space}")},
)
async def move(act: Act, targets: Phrase, space: str) -> None:
    for body in await aim(act, targets, "shift", space=space):
        if isinstance(body, Enemy):
            act.aimed_at(body)
            await _shift(act, body, SPACES.index(space))


async def _step(act: Act, body: Hero | Enemy, by: int) -> None:
    """The group stands between L and R1, and nobody steps past it or onto another."""
    fight = act.table.state.fight
    to = body.at + by
    if isinstance(body, Enemy) and fight and body.at and 0 < to < 4 and not fight.spaces[to]:
        await _shift(act, body, to)


async def _shift(act: Act, enemy: Enemy, to: int) -> None:
    if not (act.table.state.intricate and stands(act.table, enemy, "cannot move")):
        await spaces.relocate(act.table, enemy, to, "DC-63")


@_verb(
    "push {targets:targets} back",
    "push {targets} back one space",
    "{targets}を1スペース押し戻す",
    anyone,
    tags={Tag.COSTS, Tag.FIGHTS},
    facts={"icon": "arrow", "short": Text("Push", "押す")},
    worth=0.1,
    by_hand=False,
)
async def push(act: Act, targets: Phrase) -> None:
    for body in reversed(await aim(act, targets, "choose")):
        act.aimed_at(body)
        await _step(act, body, 1)


@_verb(
    "pull {targets:targets} closer",
    "pull {targets} one space closer",
    "{targets}を1スペース引き寄せる",
    anyone,
    tags={Tag.COSTS, Tag.FIGHTS},
    facts={"icon": "arrow", "short": Text("Pull", "引く")},
    worth=0.2,
    by_hand=False,
)
async def pull(act: Act, targets: Phrase) -> None:
    for body in await aim(act, targets, "choose"):
        act.aimed_at(body)
        await _step(act, body, -1)


@_verb(
    "dismiss {targets:targets}",
    "send {targets} away, with no death bonus",
    "{targets}を撃破ボーナスなしで退場させる",
    anyone,
    tags={Tag.COSTS, Tag.FIGHTS, Tag.LEAVES},
    facts={"icon": "door", "short": Text("Leaves", "退場")},
    worth=1.0,
)
async def dismiss(act: Act, targets: Phrase) -> None:
    for body in await aim(act, targets, "choose"):
        if isinstance(body, Enemy) and act.table.content.classes[body.id] != "boss":
            spaces.leave(act.table, body, "left", "DC-111")
            spaces.forget(act.table.state, body)


def _only_minions(tables: Tables, row: Row, verb: Phrase) -> str:
    card = tables[BossCard].get(verb["card"])
    return "not_minion" if card and card.kind not in ("minion", "hazard") else ""


@_verb(
    "summon {card:@boss_cards|monsters}",
    "summon {card}",
    "{card}を呼び出す",
    facts={"icon": "plus", "short": Text("Summon", "召喚")},
    worth=-2.0,
    check=_only_minions,
)
async def summon(act: Act, card: str) -> None:
    """A boss has only so many copies of a card. A monster is a new one, from no deck."""
    table = act.table
    if not table.state.fight:
        return
    if card in table.content.monsters:
        await spaces.enter(table, card, summoned=True)
    elif _is_spare(act, card):
        await spaces.enter(table, card)


def _is_spare(act: Act, card: str) -> bool:
    out = sum(each.id == card for each in enemies(act.table.state))
    return out < act.table.content.foes[card].copies


@_verb(
    "summon a minion",
    "summon one of the boss's minions at random",
    "ボスの手下を無作為に1体呼び出す",
    facts={"icon": "plus", "short": Text("Summon", "召喚")},
    worth=-2.0,
    check=lambda tables, row, verb: "" if isinstance(row, Boss | BossCard) else "bosses_only",
    by_hand=False,
)
async def summon_any(act: Act) -> None:
    table, fight = act.table, act.table.state.fight
    own = (fight.boss.id if fight and fight.boss else "", "minion")
    minions = (id for id, card in table.content.boss_cards.items() if (card.boss, card.kind) == own)
    if spare := [card for card in minions if _is_spare(act, card)]:
        table.inform(EVERYONE)
        await spaces.enter(table, table.chance.roll(spare))


@_verb(
    "stack {n:count} shuriken",
    "stack {n} shuriken (each third deals 1 to all)",
    "手裏剣を{n}個ためる（3個ごとに全員に1ダメージ）",
    facts={"icon": "spark", "short": Text("Shuriken", "手裏剣")},
    worth=lambda verb: -0.8 * verb["n"],
    check=enemies_only,
    by_hand=False,
)
async def stack_shuriken(act: Act, n: int) -> None:
    enemy = act.actor
    if not isinstance(enemy, Enemy):
        return
    volleys, enemy.shuriken = divmod(enemy.shuriken + n, 3)
    act.table.log("shuriken", "DC-123", who=enemy.id, n=n)
    for _ in range(volleys):
        for hero in fighters(act.table.state):
            await actions.hit(act, hero, 1)


@_verb("call round 0", "start this turn at round 0", "このターンをラウンド0から始める")
def call_round_zero(act: Act) -> None:
    """DC-125"""
    fight = act.table.state.fight
    if fight and not fight.revealed:
        fight.round = 0

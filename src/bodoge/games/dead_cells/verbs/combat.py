"""The actions of a fight."""

from collections.abc import Awaitable

from bodoge.games.dead_cells.cards import SPACES, BossCard, Foe
from bodoge.games.dead_cells.position.fighters import Act, enemies, fighters
from bodoge.games.dead_cells.position.stats import health, kit
from bodoge.games.dead_cells.rules import actions, group
from bodoge.games.dead_cells.rules.acting import count_deed
from bodoge.games.dead_cells.rules.items import potion_options
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import ALL, aim, anyone, companions, pick
from bodoge.games.dead_cells.verbs.words import VOCABULARY
from bodoge.games.dead_cells.verbs.worth import STATUS, characters_hit, damage_worth, spread
from bodoge.kit import Phrase, Row, Tables, Text

_verb = VOCABULARY.verb


def _reaches(act: Act, _: object, targets: Phrase) -> bool:
    return anyone(act, targets)


def _enemies_only(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if isinstance(row, Foe) else "enemies_only"


async def _strike(act: Act, n: int, targets: Phrase, unblockable: bool) -> None:
    """DC-62: once its targets are picked, one action always completes."""
    among, count = targets.run(act)
    if not among:
        act.table.log("missed", "DC-60")
        return
    prompt = "target"
    if isinstance(among[0], Hero):
        prompt = "assign"
        if isinstance(act.actor, Enemy) and targets.has(Tag.ASSIGNED):
            among = among + companions(act, among)
    if len(among) > count:
        among = await pick(act, among, count, prompt, n=n, unblockable=unblockable)
    for target in among:
        await actions.hit(act, target, n, unblockable)


@_verb(
    "deal {n:number} to {targets:targets}",
    "deal {n} damage to {targets}",
    "{targets}に{n}ダメージを与える",
    _reaches,
    tags={Tag.HARMS},
    facts={"action": "damage"},
    worth=damage_worth,
)
def deal(act: Act, n: int, targets: Phrase) -> Awaitable[None]:
    return _strike(act, n, targets, False)


@_verb(
    "deal {n:number} unblockable to {targets:targets}",
    "deal {n} unblockable damage to {targets}",
    "{targets}にブロック不可の{n}ダメージを与える",
    _reaches,
    tags={Tag.HARMS, Tag.PIERCES},
    facts={"action": "damage"},
    worth=damage_worth,
)
def pierce(act: Act, n: int, targets: Phrase) -> Awaitable[None]:
    return _strike(act, n, targets, True)


def _shield(act: Act, token: str, rule: str) -> None:
    body = act.actor
    if body and not body.dead and act.table.state.fight:
        actions.add_token(body, token)
        act.table.log("shielded", rule, who=body.id, at=body.at, item=token)
        if isinstance(body, Hero):
            count_deed(act.table, "blocks")


@_verb("block", "block", "ブロックする", facts={"action": "block"}, worth=0.8)
def block(act: Act) -> None:
    _shield(act, "shield", "DC-71")


@_verb(
    "golden block",
    "make a golden block",
    "金のブロックをする",
    facts={"action": "block", "icon": "crown", "short": Text("Gold", "金の盾")},
    worth=0.9,
)
def golden_block(act: Act) -> None:
    _shield(act, "golden", "DC-73")


def _can_loot(act: Act) -> bool:
    fight = act.table.state.fight
    return fight is not None and bool(group.loot_options(fight) or potion_options(act.table))


@_verb("loot", "loot", "戦利品を盗む", _can_loot, facts={"action": "loot"}, worth=0.8)
def take_loot(act: Act) -> Awaitable[None]:
    return group.loot(act)


def _has_skill(act: Act) -> bool:
    return isinstance(act.actor, Hero) and "skill" in kit(act.table, act.actor).on


@_verb("skill", "use a skill", "スキルを使う", _has_skill, facts={"action": "skill"}, worth=0.9)
def use_skill(act: Act) -> Awaitable[None]:
    return group.skill(act)


def _any_hurt(act: Act, n: int, targets: Phrase) -> bool:
    return any(body.damage for body in targets(act)[0])


@_verb(
    "heal {n:number} on {targets:targets}",
    "remove {n} damage from {targets}",
    "{targets}を{n}回復する",
    _any_hurt,
    tags={Tag.RELIEVES},
    facts={"action": "heal"},
    worth=lambda verb: 0.8 * verb["n"] * max(1, characters_hit(verb["targets"]) * 0.6),
)
async def heal(act: Act, n: int, targets: Phrase) -> None:
    among, count = targets.run(act)
    hurt = [body for body in among if body.damage]
    for body in await pick(act, hurt, count, "heal", n=n) if len(hurt) > count else hurt:
        actions.mend(act.table, body, n)


@_verb(
    "inflict {status:status} on {targets:targets}",
    "inflict {status} on {targets}",
    "{targets}に{status}を与える",
    _reaches,
    tags={Tag.HARMS},
    facts={"action": "{status}"},
    worth=lambda verb: STATUS[verb["status"]] * spread(verb["targets"]),
)
async def inflict(act: Act, status: str, targets: Phrase) -> None:
    """DC-93: an immune character may be given it, to waste it."""
    among, count = targets.run(act)
    if not among:
        act.table.log("missed", "DC-60")
    elif len(among) > count:
        among = await pick(act, among, count, "afflict", status=status)
    for body in among:
        await actions.afflict(act, body, status)


def _holders(act: Act, status: str, targets: Phrase) -> list[Hero | Enemy]:
    among = targets.run(act)[0]
    return [
        body for body in among if (body.frozen if status == "freeze" else status in body.tokens)
    ]


def _any_holder(act: Act, status: str, targets: Phrase) -> bool:
    return bool(_holders(act, status, targets))


@_verb(
    "cure {status:status} on {targets:targets}",
    "remove {status} from {targets}",
    "{targets}の{status}を取り除く",
    _any_holder,
    tags={Tag.RELIEVES},
    facts={"icon": "heart", "short": Text("Cure", "治癒")},
    worth=0.2,
)
async def cure(act: Act, status: str, targets: Phrase) -> None:
    holders, count = _holders(act, status, targets), targets(act)[1]
    if len(holders) > count:
        holders = await pick(act, holders, count, "cure", status=status)
    for body in holders:
        actions.remove_tokens(body, status, ALL)
        if status == "freeze":
            body.frozen = []
        act.table.log("cured", "DC-85", who=body.id, at=body.at, status=status)


@_verb(
    "vanish",
    "be invisible this round",
    "このラウンドは透明になる",
    tags={Tag.HIDES},
    facts={"icon": "hidden", "short": Text("Invisible", "透明")},
    check=_enemies_only,
)
def vanish(act: Act) -> None:
    """DC-81: the line itself hides the enemy for the whole round, so there is nothing to do."""


@_verb(
    "self-destruct",
    "self-destruct",
    "自滅する",
    tags={Tag.COSTS},
    facts={"icon": "skull", "short": Text("Dies", "自滅")},
    check=_enemies_only,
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
            actions.relocate(act.table, body, SPACES.index(space), "DC-63")


def _only_minions(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[BossCard][verb["card"]].kind in ("minion", "hazard") else "not_minion"


@_verb(
    "summon {card:@boss_cards}",
    "summon {card}",
    "{card}を呼び出す",
    facts={"icon": "plus", "short": Text("Summon", "召喚")},
    check=_only_minions,
)
async def summon(act: Act, card: str) -> None:
    table = act.table
    present = sum(enemy.id == card for enemy in enemies(table.state))
    if table.state.fight and present < table.content.boss_cards[card].copies:
        await actions.enter(table, card)


@_verb(
    "disarm {targets:targets}",
    "make {targets} discard their played card",
    "{targets}の出したカードを捨てさせる",
    anyone,
    tags={Tag.HARMS},
    facts={"icon": "cross", "short": Text("Disarm", "カード破棄")},
    worth=-1.0,
)
async def disarm(act: Act, targets: Phrase) -> None:
    """DC-55: only the first of two cards. It lies spent until the cards are put away."""
    for hero in await aim(act, targets, "disarm"):
        if isinstance(hero, Hero) and hero.laid and not hero.laid[0].lost:
            hero.laid[0].lost = True
            act.table.log("disarmed", "DC-55", who=hero.id, at=hero.at)


@_verb(
    "stack {n:number} shuriken",
    "stack {n} shuriken (each third deals 1 to all)",
    "手裏剣を{n}個ためる（3個ごとに全員に1ダメージ）",
    facts={"icon": "spark", "short": Text("Shuriken", "手裏剣")},
    check=_enemies_only,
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


@_verb(
    "drop {targets:targets} to {n:number} health",
    "drop {targets} to {n} health",
    "{targets}の残り体力を{n}にする",
    worth=-5.0,
)
async def drop_to(act: Act, targets: Phrase, n: int) -> None:
    for body in await aim(act, targets, "victim"):
        loss = health(act.table, body) - max(n, 1) - body.damage
        if loss > 0:
            body.damage += loss
            act.table.log("hit", "DC-19", who=body.id, at=body.at, n=loss)


# What "always" may hold. Each adds a number to the total that `stats` asks for by its hook.


@_verb(
    "{n:signed} damage",
    "{n:+d} damage",
    "与えるダメージ{n:+d}",
    stands="damage",
    facts={"icon": "sword"},
    worth=lambda verb: 1.8 * verb["n"],
)
def boost(act: Act, n: int) -> int:
    return n


def _enemies_have_only_health(tables: Tables, row: Row, verb: Phrase) -> str:
    return "group_only" if isinstance(row, Foe) and verb["stat"] != "health" else ""


@_verb(
    "{n:signed} {stat:stat}",
    "{n:+d} {stat}",
    "{stat}{n:+d}",
    stands="{stat}",
    facts={"icon": "heart"},
    worth=lambda verb: (2.5 if verb["stat"] in ("health", "slots") else 0.5) * abs(verb["n"]),
    check=_enemies_have_only_health,
)
def change(act: Act, n: int, stat: str) -> int:
    return n


@_verb(
    "immune to {status:status}",
    "immune to {status}",
    "{status}を受けない",
    stands="immune to {status}",
    facts={"icon": "weird", "short": Text("Immune", "免疫")},
    worth=0.6,
)
def immunity(act: Act, status: str) -> int:
    return 1


@_verb(
    "guard the boss",
    "the boss takes no damage",
    "ボスはダメージを受けない",
    stands="guard",
    facts={"icon": "shield", "short": Text("Guards", "護衛")},
    check=_enemies_only,
)
def guard(act: Act) -> int:
    return 1

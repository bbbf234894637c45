"""The actions of a fight: damage, shields, loot, skills, healing and statuses."""

from collections.abc import Awaitable, Sequence
from functools import partial

from bodoge.games.dead_cells.cards import STATUSES
from bodoge.games.dead_cells.position.fighters import Act, Target
from bodoge.games.dead_cells.position.kits import kit, stands
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.rules import actions, group
from bodoge.games.dead_cells.rules.acting import count_deed, set_off
from bodoge.games.dead_cells.rules.items import potion_options
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import ALL, aim, anyone, companions, pick, reached
from bodoge.games.dead_cells.verbs.words import CARDS, GOODS, HEALTH, TOKENS
from bodoge.games.dead_cells.verbs.worth import STATUS, characters_hit, damage_worth, spread
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Text

_health, _tokens = VOCABULARY.verbs(*HEALTH), VOCABULARY.verbs(*TOKENS)


def _reaches(act: Act, _: object, targets: Phrase) -> bool:
    return anyone(act, targets)


async def _strike(act: Act, n: int, targets: Phrase, unblockable: bool) -> None:
    """DC-62: once its targets are picked, one action always completes."""
    among: Sequence[Target]
    among, count = reached(act, targets) if act.table.state.intricate else targets.run(act)
    if not among:
        act.table.log("missed", "DC-60", by=act.actor.id if act.actor else "")
        return
    prompt = "target"
    if isinstance(among[0], Hero):
        prompt = "assign"
        if isinstance(act.actor, Enemy) and targets.has(Tag.ASSIGNED):
            among = [*among, *companions(act, among)]
    if len(among) > count:
        among = await pick(act, among, count, prompt, n=n, unblockable=unblockable)
    for target in among:
        act.aimed_at(target)
        await actions.hit(act, target, n, unblockable)


@_health(
    "deal {n:count} to {targets:targets}",
    "deal {n} damage to {targets}",
    "{targets}に{n}ダメージを与える",
    _reaches,
    tags={Tag.HARMS},
    facts={"action": "damage"},
    worth=damage_worth,
)
def deal(act: Act, n: int, targets: Phrase) -> Awaitable[None]:
    return _strike(act, n, targets, False)


@_health(
    "deal {n:count} unblockable to {targets:targets}",
    "deal {n} unblockable damage to {targets}",
    "{targets}にブロック不可の{n}ダメージを与える",
    _reaches,
    tags={Tag.HARMS, Tag.PIERCES},
    facts={"action": "damage"},
    worth=damage_worth,
)
def pierce(act: Act, n: int, targets: Phrase) -> Awaitable[None]:
    return _strike(act, n, targets, True)


def _shield(act: Act, token: str, rule: str) -> Awaitable[None] | None:
    table, body = act.table, act.actor
    if not body or (table.state.intricate and stands(table, body, "cannot block")):
        return None
    if not actions.add_shields(act, body, token, 1, rule):
        return None
    if isinstance(body, Hero):
        count_deed(table, "blocks")
    return set_off(act, body, "block") if table.state.intricate else None


@_tokens(
    "block",
    "block",
    "ブロックする",
    tags={Tag.FIGHTS},
    facts={"action": "block"},
    worth=0.8,
    by_hand=False,
)
def block(act: Act) -> Awaitable[None] | None:
    return _shield(act, "shield", "DC-71")


@_tokens(
    "golden block",
    "make a golden block",
    "金のブロックをする",
    facts={"action": "block", "icon": "crown", "short": Text("Gold", "金の盾")},
    tags={Tag.FIGHTS},
    worth=0.9,
    by_hand=False,
)
def golden_block(act: Act) -> Awaitable[None] | None:
    return _shield(act, "golden", "DC-73")


VOCABULARY.words(
    "shield",
    {
        "shield": ("shield", "盾"),
        "shields": ("shields", "盾"),
        "golden shield": ("golden shield", "金の盾"),
        "golden shields": ("golden shields", "金の盾"),
    },
)


def _shields_worth(verb: Phrase, share: float = 0.8) -> float:
    return float(-share * verb["n"] * spread(verb["targets"]))


@_tokens(
    "give {n:count} {kind:shield} to {targets:targets}",
    "give {n} {kind} to {targets}",
    "{targets}に{kind}を{n}個与える",
    lambda act, n, kind, targets: anyone(act, targets),
    tags={Tag.FIGHTS},
    facts={"action": "block"},
    worth=_shields_worth,
)
async def give_shields(act: Act, n: int, kind: str, targets: Phrase) -> None:
    token, rule = ("golden", "DC-73") if "golden" in kind else ("shield", "DC-71")
    for body in await aim(act, targets, "choose"):
        actions.add_shields(act, body, token, n, rule)


@_tokens(
    "give {n:count} shield(s) to {targets:targets} for this round",
    "give {n} {n:shield|shields} to {targets} for this round",
    "{targets}にこのラウンド限りの盾を{n}個与える",
    _reaches,
    tags={Tag.FIGHTS},
    facts={"action": "block"},
    worth=partial(_shields_worth, share=0.5),
)
async def lend_shields(act: Act, n: int, targets: Phrase) -> None:
    for body in await aim(act, targets, "choose"):
        if fight := act.table.state.fight:
            body.fleeting += actions.add_shields(act, body, "shield", n, "DC-71")
            fight.fleeting = True


def _any_shields(act: Act, n: int, targets: Phrase) -> bool:
    return any(actions.shields_of(body) for body in targets(act)[0])


@_tokens(
    "remove {n:count} shield(s) from {targets:targets}",
    "remove {n} {n:shield|shields} from {targets}",
    "{targets}の盾を{n}個取り除く",
    _any_shields,
    tags={Tag.HARMS, Tag.FIGHTS},
    facts={"icon": "cross", "short": Text("Shields", "盾")},
    worth=partial(_shields_worth, share=-0.3),
)
async def break_shields(act: Act, n: int, targets: Phrase) -> None:
    for body in await aim(act, targets, "choose"):
        act.aimed_at(body)
        if broken := min(n, actions.shields_of(body)):
            actions.remove_shields(body, broken)
            act.table.log("unshielded", "DC-71", who=body.id, at=body.at, n=broken)


@_tokens(
    "remove all shields from {targets:targets}",
    "remove all shields from {targets}",
    "{targets}の盾をすべて取り除く",
    lambda act, targets: _any_shields(act, ALL, targets),
    tags={Tag.HARMS, Tag.FIGHTS},
    facts={"icon": "cross", "short": Text("Shields", "盾")},
    worth=lambda verb: 0.5 * spread(verb["targets"]),
    by_hand=False,
)
def break_all_shields(act: Act, targets: Phrase) -> Awaitable[None]:
    return break_shields(act, ALL, targets)


def _can_loot(act: Act) -> bool:
    fight = act.table.state.fight
    return fight is not None and bool(group.loot_options(fight) or potion_options(act.table))


@VOCABULARY.verb(
    "loot",
    "loot",
    "戦利品を盗む",
    _can_loot,
    tags={Tag.FIGHTS},
    facts={"action": "loot", "own": True},
    worth=0.8,
    heading=GOODS,
)
def take_loot(act: Act) -> Awaitable[None]:
    return group.loot(act)


def _has_skill(act: Act) -> bool:
    return isinstance(act.actor, Hero) and "skill" in kit(act.table, act.actor).on


@VOCABULARY.verb(
    "skill",
    "use a skill",
    "スキルを使う",
    _has_skill,
    tags={Tag.FIGHTS},
    facts={"action": "skill", "own": True},
    worth=0.9,
    heading=CARDS,
)
def use_skill(act: Act) -> Awaitable[None]:
    return group.skill(act)


def _any_hurt(act: Act, n: int, targets: Phrase) -> bool:
    return any(body.damage for body in targets(act)[0])


@_health(
    "heal {n:count} on {targets:targets}",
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
        actions.mend(act.table, body, n, by=act.card)


@_health(
    "fully heal {targets:targets}",
    "remove all damage from {targets}",
    "{targets}を全回復する",
    lambda act, targets: _any_hurt(act, ALL, targets),
    tags={Tag.RELIEVES},
    facts={"action": "heal"},
    worth=lambda verb: 1.6 * max(1, characters_hit(verb["targets"]) * 0.6),
)
def heal_fully(act: Act, targets: Phrase) -> Awaitable[None]:
    return heal(act, ALL, targets)


@_health(
    "kill {targets:targets}",
    "kill {targets}",
    "{targets}を倒す",
    anyone,
    tags={Tag.HARMS},
    facts={"action": "damage", "icon": "skull", "short": Text("Kill", "撃破")},
    worth=lambda verb: 2.5 * spread(verb["targets"]),
)
async def slay(act: Act, targets: Phrase) -> None:
    among, count = reached(act, targets)
    for body in await pick(act, among, count, "choose") if len(among) > count else among:
        act.aimed_at(body)
        await actions.kill(act.table, body, act.actor)


@_tokens(
    "inflict {status:status} on {targets:targets}",
    "inflict {status} on {targets}",
    "{targets}に{status}を与える",
    _reaches,
    tags={Tag.HARMS, Tag.FIGHTS},
    facts={"action": "{status}"},
    worth=lambda verb: STATUS[verb["status"]] * spread(verb["targets"]),
)
async def inflict(act: Act, status: str, targets: Phrase) -> None:
    """DC-93: an immune character may be given it, to waste it."""
    among, count = reached(act, targets)
    if not among:
        act.table.log("missed", "DC-60", by=act.actor.id if act.actor else "")
    elif len(among) > count:
        among = await pick(act, among, count, "afflict", status=status)
    for body in among:
        act.aimed_at(body)
        await actions.afflict(act, body, status)


def _holders(act: Act, status: str, targets: Phrase) -> list[Hero | Enemy]:
    among = targets.run(act)[0]
    return [
        body for body in among if (body.frozen if status == "freeze" else status in body.tokens)
    ]


def _any_holder(act: Act, status: str, targets: Phrase) -> bool:
    return bool(_holders(act, status, targets))


@_tokens(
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
        _rid(act, body, status)


@_tokens(
    "cure all statuses on {targets:targets}",
    "remove all statuses from {targets}",
    "{targets}の状態異常をすべて取り除く",
    lambda act, targets: any(_any_holder(act, status, targets) for status in STATUSES),
    tags={Tag.RELIEVES},
    facts={"icon": "heart", "short": Text("Cure", "治癒")},
    worth=0.4,
)
async def cure_all(act: Act, targets: Phrase) -> None:
    for body in await aim(act, targets, "choose"):
        for status in STATUSES:
            _rid(act, body, status)


def _rid(act: Act, body: Hero | Enemy, status: str) -> None:
    if actions.remove_tokens(body, status, ALL) or (status == "freeze" and body.frozen):
        body.frozen = [] if status == "freeze" else body.frozen
        act.table.log("cured", "DC-85", who=body.id, at=body.at, status=status)


@_health(
    "drop {targets:targets} to {n:count} health",
    "drop {targets} to {n} health",
    "{targets}の残り体力を{n}にする",
    worth=-5.0,
)
async def drop_to(act: Act, targets: Phrase, n: int) -> None:
    for body in await aim(act, targets, "victim"):
        loss = health(act.table, body) - max(n, 1) - body.damage
        if loss > 0:
            body.damage += loss
            act.table.log("hit", "DC-19", who=body.id, at=body.at, n=loss, by=act.card)


@_health(
    "leave {targets:targets} with {n:count} health",
    "leave {targets} with {n} health",
    "{targets}の残り体力を{n}に戻す",
    tags={Tag.RELIEVES},
    facts={"action": "heal"},
    worth=lambda verb: 2.0 + verb["n"],
    by_hand=False,
)
async def leave_with(act: Act, targets: Phrase, n: int) -> None:
    for body in await aim(act, targets, "choose"):
        actions.mend(
            act.table, body, max(0, n + body.damage - health(act.table, body)), by=act.card
        )


@_health(
    "prevent {n:count} damage",
    "prevent {n} of that damage",
    "そのダメージを{n}防ぐ",
    lambda act, n: act.when == "wounding" and act.n > 0,
    tags={Tag.PREVENTS},
    facts={"icon": "shield"},
    worth=lambda verb: 1.0 * verb["n"],
    by_hand=False,
)
def prevent(act: Act, n: int) -> None:
    body = act.actor
    if body and act.when == "wounding" and (n := min(n, act.n)):
        act.n -= n
        act.table.log("prevented", "DC-68", who=body.id, at=body.at, n=n)

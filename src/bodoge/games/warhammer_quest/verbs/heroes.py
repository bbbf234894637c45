"""What effects do to heroes and their cards."""

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules import gear, heroes
from bodoge.games.warhammer_quest.rules.actions import Fallen
from bodoge.games.warhammer_quest.rules.choices import choose_action
from bodoge.games.warhammer_quest.rules.settlement import train_or_smith
from bodoge.games.warhammer_quest.state import Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.verbs.selectors import heroes_for
from bodoge.games.warhammer_quest.verbs.words import GEAR_WORTH, VOCABULARY, apiece
from bodoge.kit import Phrase

verb = VOCABULARY.verb


def _drop_action_if_fallen(scope: Scope) -> None:
    if scope.hero.defeated and scope.card in scope.hero.actions:
        raise Fallen


@verb(
    "take {n:number} wound(s)",
    "take {n} {n:wound|wounds}",
    "負傷を{n}受ける",
    tags=[Tag.HARMS],
    worth=apiece(-1.0),
)
async def take_wounds(scope: Scope, n: int) -> None:
    await heroes.wound_hero(scope.table, scope.you, n, scope.card, "WQ-5")
    _drop_action_if_fallen(scope)


@verb(
    "deal {n:number} to {who:heroes}",
    "deal {n} {n:wound|wounds} to {who}",
    "{who}に負傷を{n}与える",
    tags=[Tag.HARMS],
    worth=apiece(-1.0),
)
async def wound_heroes(scope: Scope, n: int, who: Phrase) -> None:
    for hero in await heroes_for(scope, who, "victim"):
        await heroes.wound_hero(scope.table, hero, n, scope.card, "WQ-5")
    _drop_action_if_fallen(scope)


@verb(
    "prevent {n:number} wound(s)",
    "prevent {n} {n:wound|wounds}",
    "負傷を{n}防ぐ",
    lambda scope, n: scope.table.state.incoming > 0,
    tags=[Tag.PREVENTS],
    worth=apiece(1.0),
)
def prevent(scope: Scope, n: int) -> None:
    state = scope.table.state
    if prevented := min(n, state.incoming):
        state.incoming -= prevented
        scope.table.log("prevented", "WQ-5", card=scope.card, n=prevented)


def _heals_in_full(scope: Scope, n: int, among: list[Hero]) -> bool:
    return any(hero.wounds >= n and heroes.can_heal(scope.table, hero) for hero in among)


@verb(
    "heal {n:number}",
    "heal {n}",
    "負傷を{n}回復する",
    lambda scope, n: _heals_in_full(scope, n, [scope.you]),
    worth=apiece(0.8),
)
def heal(scope: Scope, n: int) -> None:
    heroes.heal(scope.table, scope.you, n, "WQ-5")


@verb(
    "heal {who:heroes} by {n:number}",
    "heal {who} by {n}",
    "{who}の負傷を{n}回復する",
    lambda scope, who, n: _heals_in_full(scope, n, who(scope).among),
    worth=apiece(0.9),
)
async def heal_heroes(scope: Scope, who: Phrase, n: int) -> None:
    table = scope.table
    for hero in await heroes_for(scope, who, "heal", lambda hero: heroes.can_heal(table, hero)):
        heroes.heal(table, hero, n, "WQ-5")


def _condition_worth(verb: Phrase) -> float:
    return 1.8 if verb["status"] == "inspired" else -1.5


@verb(
    "become {status:status}",
    "become {status}",
    "{status}状態になる",
    lambda scope, status: heroes.can_gain(scope.table, scope.you, status),
    worth=_condition_worth,
)
def become(scope: Scope, status: str) -> None:
    heroes.gain_condition(scope.table, scope.you, status)


@verb(
    "make {who:heroes} {status:status}",
    "give {who} the {status} condition",
    "{who}を{status}状態にする",
    lambda scope, who, status: any(
        heroes.can_gain(scope.table, hero, status) for hero in who(scope).among
    ),
    worth=_condition_worth,
)
async def make(scope: Scope, who: Phrase, status: str) -> None:
    table = scope.table
    prompt = "favour" if status == "inspired" else "victim"
    for hero in await heroes_for(scope, who, prompt, lambda h: heroes.can_gain(table, h, status)):
        heroes.gain_condition(table, hero, status)


@verb(
    "remove {status:status} from {who:heroes}",
    "remove {status} from {who}",
    "{who}の{status}を取り除く",
    lambda scope, status, who: any(status in hero.conditions for hero in who(scope).among),
    worth=apiece(0.3),
)
async def cure(scope: Scope, status: str, who: Phrase) -> None:
    prompt = "victim" if status == "inspired" else "heal"
    for hero in await heroes_for(scope, who, prompt, lambda hero: status in hero.conditions):
        heroes.lose_condition(scope.table, hero, status, "WQ-92")


@verb(
    "cannot become {status:status}",
    "you cannot become {status}",
    "{status}状態にならない",
    stands="immunity",
    worth=0.1,
)
def cannot_become(scope: Scope, status: str, asked: str) -> bool:
    return status == asked


@verb("cannot heal", "you cannot heal", "負傷を回復できない", stands="no_healing")
def cannot_heal(scope: Scope) -> bool:
    return True


# Success tokens


@verb(
    "gain {n:number} token(s)",
    "gain {n} success {n:token|tokens}",
    "成功トークンを{n}個得る",
    lambda scope, n: heroes.room_for_tokens(scope.you) >= n,
    worth=apiece(0.8),
)
async def gain_tokens(scope: Scope, n: int) -> None:
    await heroes.gain_tokens(scope.table, scope.you, n)


@verb(
    "give {who:heroes} {n:number} token(s)",
    "give {who} {n} success {n:token|tokens}",
    "{who}に成功トークンを{n}個与える",
    lambda scope, who, n: any(heroes.room_for_tokens(hero) >= n for hero in who(scope).among),
    worth=apiece(0.8),
)
async def give_tokens(scope: Scope, who: Phrase, n: int) -> None:
    for hero in await heroes_for(scope, who, "favour", heroes.room_for_tokens):
        await heroes.gain_tokens(scope.table, hero, n)


@verb(
    "discard {n:number} token(s)",
    "discard {n} success {n:token|tokens}",
    "成功トークンを{n}個捨てる",
    lambda scope, n: sum(scope.you.tokens) >= n,
    worth=apiece(-0.5),
)
async def discard_tokens(scope: Scope, n: int) -> None:
    hero = scope.you
    for _ in range(min(n, sum(hero.tokens))):
        held = [place for place in range(4) if hero.tokens[place]]
        place = await choose_action(scope.table, hero, "lose_token", held, card=scope.card)
        hero.tokens[place] -= 1
        scope.table.log("token_lost", "WQ-66", hero=hero.id)


# Action cards


def _others(scope: Scope, hero: Hero, ready: bool) -> list[int]:
    """The hero's ready or exhausted action cards, but for the one in use."""
    roll = scope.table.state.roll
    in_use = "" if roll is None else roll.action
    return [n for n in range(4) if hero.ready[n] == ready and hero.actions[n] != in_use]


@verb(
    "exhaust another action",
    "exhaust another action",
    "他のアクション1枚をタップする",
    lambda scope: bool(_others(scope, scope.you, True)),
    tags=[Tag.TIRES],
    worth=-1.0,
)
async def exhaust_action(scope: Scope) -> None:
    hero = scope.you
    if (among := _others(scope, hero, True)) and not hero.defeated:
        place = await choose_action(scope.table, hero, "exhaust_action", among, card=scope.card)
        hero.ready[place] = False
        scope.table.log("action_exhausted", "WQ-21", hero=hero.id, action=hero.actions[place])


@verb(
    "ready an action of {who:heroes}",
    "let {who} ready an action",
    "{who}のアクション1枚をアンタップする",
    lambda scope, who: any(_others(scope, hero, False) for hero in who(scope).among),
    worth=apiece(0.8),
)
async def ready_action(scope: Scope, who: Phrase) -> None:
    for hero in await heroes_for(scope, who, "favour", lambda hero: _others(scope, hero, False)):
        await _ready_one(scope, hero)


@verb(
    "ready an action",
    "ready an action",
    "アクション1枚をアンタップする",
    lambda scope: bool(_others(scope, scope.you, False)),
    worth=0.8,
)
async def ready_own_action(scope: Scope) -> None:
    if _others(scope, scope.you, False) and not scope.you.defeated:
        await _ready_one(scope, scope.you)


async def _ready_one(scope: Scope, hero: Hero) -> None:
    among = _others(scope, hero, False)
    place = await choose_action(scope.table, hero, "ready_action", among, card=scope.card)
    hero.ready[place] = True
    scope.table.log("action_readied", "WQ-24", hero=hero.id, action=hero.actions[place])


# Gear and items


@verb("claim gear", "claim gear", "装備を獲得する", worth=GEAR_WORTH)
async def claim_gear(scope: Scope) -> None:
    await gear.claim_gear(scope.table, scope.you)


def _fresh(scope: Scope) -> bool:
    hero = scope.hero
    return scope.card in hero.gear + hero.items and scope.card not in hero.depleted


@verb("deplete this", "deplete this", "これを消耗させる", _fresh, tags=[Tag.USES_UP], worth=-1.0)
@verb("discard this", "discard this", "これを捨てる", _fresh, tags=[Tag.USES_UP], worth=-1.0)
def use_up(scope: Scope) -> None:
    gear.use_up(scope.table, scope.hero, scope.card)


@verb(
    "let {who:heroes} improve",
    "let {who} Train or visit the Smith",
    "{who}は訓練か鍛冶屋を行う",
    worth=apiece(5.0),
)
async def improve(scope: Scope, who: Phrase) -> None:
    for hero in await heroes_for(scope, who, "favour"):
        await train_or_smith(scope.table, hero)

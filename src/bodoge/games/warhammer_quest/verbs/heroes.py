"""What effects do to heroes and their cards."""

from bodoge.games.warhammer_quest.cards import KINDS, Kind
from bodoge.games.warhammer_quest.listeners import Scope, bars
from bodoge.games.warhammer_quest.rules import heroes
from bodoge.games.warhammer_quest.rules.actions import Fallen
from bodoge.games.warhammer_quest.rules.choices import choose_action
from bodoge.games.warhammer_quest.rules.settlement import train_or_smith
from bodoge.games.warhammer_quest.state import Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.verbs.selectors import heroes_for
from bodoge.games.warhammer_quest.words import VOCABULARY, apiece, yours
from bodoge.kit import Phrase

verb = VOCABULARY.verbs("Heroes", "ヒーロー")
own = yours(verb)


def _drop_action_if_fallen(scope: Scope) -> None:
    if scope.hero.defeated and scope.card in scope.hero.actions:
        raise Fallen


@own(
    "take {n:count} wound(s)",
    "take {n} {n:wound|wounds}",
    "負傷を{n}受ける",
    tags=[Tag.HARMS],
    worth=apiece(-1.0),
    by_hand=False,
)
async def take_wounds(scope: Scope, n: int) -> None:
    await heroes.wound_hero(scope.table, scope.you, n, scope.card, "WQ-5", scope.enemy)
    _drop_action_if_fallen(scope)


@verb(
    "deal {n:count} to {who:heroes}",
    "deal {n} {n:wound|wounds} to {who}",
    "{who}に負傷を{n}与える",
    tags=[Tag.HARMS],
    worth=apiece(-1.0),
)
async def wound_heroes(scope: Scope, n: int, who: Phrase) -> None:
    for hero in await heroes_for(scope, who, "victim") if n else ():
        await heroes.wound_hero(scope.table, hero, n, scope.card, "WQ-5", scope.enemy)
    _drop_action_if_fallen(scope)


@verb(
    "prevent {n:count} wound(s)",
    "prevent {n} {n:wound|wounds}",
    "負傷を{n}防ぐ",
    lambda scope, n: scope.table.state.incoming > 0,
    tags=[Tag.PREVENTS],
    worth=apiece(1.0),
)
def prevent(scope: Scope, n: int) -> None:
    state = scope.table.state
    if scope.source and not state.incoming:
        scope.put_off(f"when wounded: prevent {n} wounds")
    elif prevented := min(n, state.incoming):
        state.incoming -= prevented
        scope.table.log("prevented", "WQ-5", card=scope.card, n=prevented)


def _heals_in_full(scope: Scope, n: int, among: list[Hero]) -> bool:
    return any(hero.wounds >= n and heroes.can_heal(scope.table, hero) for hero in among)


@own(
    "heal {n:count} wound(s)",
    "heal {n}",
    "負傷を{n}回復する",
    lambda scope, n: _heals_in_full(scope, n, [scope.you]),
    tags=[Tag.HEALS],
    worth=apiece(0.8),
    by_hand=False,
)
@own(
    "heal {n:count}",
    "heal {n}",
    "負傷を{n}回復する",
    lambda scope, n: _heals_in_full(scope, n, [scope.you]),
    tags=[Tag.HEALS],
    worth=apiece(0.8),
    by_hand=False,
)
def heal(scope: Scope, n: int) -> None:
    heroes.heal(scope.table, scope.you, n, "WQ-5", cause=scope.card)


@verb(
    "heal {who:heroes} by {n:count}",
    "heal {who} by {n}",
    "{who}の負傷を{n}回復する",
    lambda scope, who, n: _heals_in_full(scope, n, who(scope).among),
    tags=[Tag.HEALS],
    worth=apiece(0.9),
)
async def heal_heroes(scope: Scope, who: Phrase, n: int) -> None:
    table = scope.table
    for hero in await heroes_for(scope, who, "heal", lambda hero: heroes.can_heal(table, hero)):
        heroes.heal(table, hero, n, "WQ-5", cause=scope.card)


def _condition_worth(verb: Phrase) -> float:
    return 1.8 if verb["status"] == "inspired" else -1.5


@own(
    "become {status:status}",
    "become {status}",
    "{status}状態になる",
    lambda scope, status: heroes.can_gain(scope.table, scope.you, status),
    worth=_condition_worth,
    by_hand=False,
)
def become(scope: Scope, status: str) -> None:
    heroes.gain_condition(scope.table, scope.you, status, cause=scope.card)


def _can_make(scope: Scope, who: Phrase, status: str) -> bool:
    return any(heroes.can_gain(scope.table, hero, status) for hero in who(scope).among)


_MAKE = "give {who} the {status} condition", "{who}を{status}状態にする", _can_make


@verb(
    "give {who:heroes} the {status:status} condition", *_MAKE, worth=_condition_worth, by_hand=False
)
@verb("make {who:heroes} {status:status}", *_MAKE, worth=_condition_worth)
async def make(scope: Scope, who: Phrase, status: str) -> None:
    table = scope.table
    prompt = "favour" if status == "inspired" else "victim"
    for hero in await heroes_for(scope, who, prompt, lambda h: heroes.can_gain(table, h, status)):
        heroes.gain_condition(table, hero, status, cause=scope.card)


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


# Success tokens

verb = VOCABULARY.verbs("Actions and tokens", "アクションとトークン")
own = yours(verb)


@own(
    "gain {n:count} token(s)",
    "gain {n} success {n:token|tokens}",
    "成功トークンを{n}個得る",
    lambda scope, n: heroes.room_for_tokens(scope.you) >= n,
    worth=apiece(0.8),
    by_hand=False,
)
async def gain_tokens(scope: Scope, n: int) -> None:
    await heroes.gain_tokens(scope.table, scope.you, n, cause=scope.card)


@own(
    "put {n:count} token(s) on your {kind:kind}",
    "put {n} success {n:token|tokens} on your {kind} card",
    "{kind}カードに成功トークンを{n}個置く",
    lambda scope, n, kind: scope.you.tokens[KINDS.index(kind)] + n <= heroes.MOST_TOKENS,
    worth=apiece(0.7),
    by_hand=False,
)
def put_tokens(scope: Scope, n: int, kind: Kind) -> None:
    hero, place = scope.you, KINDS.index(kind)
    n = min(n, heroes.MOST_TOKENS - hero.tokens[place])
    if n and not hero.defeated and not bars(scope.table, hero, "gain tokens"):
        hero.tokens[place] += n
        scope.table.log("tokens", "WQ-66", hero=hero.id, n=n, cause=scope.card)


@verb(
    "give {who:heroes} {n:count} token(s)",
    "give {who} {n} success {n:token|tokens}",
    "{who}に成功トークンを{n}個与える",
    lambda scope, who, n: any(heroes.room_for_tokens(hero) >= n for hero in who(scope).among),
    worth=apiece(0.8),
)
async def give_tokens(scope: Scope, who: Phrase, n: int) -> None:
    for hero in await heroes_for(scope, who, "favour", heroes.room_for_tokens):
        await heroes.gain_tokens(scope.table, hero, n, cause=scope.card)


@own(
    "discard {n:count} token(s)",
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
        scope.table.log("token_lost", "WQ-66", hero=hero.id, cause=scope.card)


@own(
    "discard all tokens",
    "discard all success tokens",
    "成功トークンをすべて捨てる",
    lambda scope: any(scope.you.tokens),
    worth=-1.0,
)
def discard_all_tokens(scope: Scope) -> None:
    hero = scope.you
    for _ in range(sum(hero.tokens)):
        scope.table.log("token_lost", "WQ-66", hero=hero.id, cause=scope.card)
    hero.tokens = [0] * 4


# Action cards


def _others(scope: Scope, hero: Hero, ready: bool) -> list[int]:
    """The hero's ready or exhausted action cards, but for the one in use."""
    roll = scope.table.state.roll
    in_use = "" if roll is None else roll.action
    return [n for n in range(4) if hero.ready[n] == ready and hero.actions[n] != in_use]


@own(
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
        _turn(scope, hero, place, False)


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


@own(
    "ready an action",
    "ready an action",
    "アクション1枚をアンタップする",
    lambda scope: bool(_others(scope, scope.you, False)),
    worth=0.8,
    by_hand=False,
)
async def ready_own_action(scope: Scope) -> None:
    if _others(scope, scope.you, False) and not scope.you.defeated:
        await _ready_one(scope, scope.you)


async def _ready_one(scope: Scope, hero: Hero) -> None:
    among = _others(scope, hero, False)
    _turn(
        scope,
        hero,
        await choose_action(scope.table, hero, "ready_action", among, card=scope.card),
        True,
    )


def _turn(scope: Scope, hero: Hero, place: int, ready: bool) -> None:
    if hero.ready[place] != ready and not hero.defeated:
        hero.ready[place] = ready
        key, rule = ("action_readied", "WQ-24") if ready else ("action_exhausted", "WQ-21")
        scope.table.log(key, rule, hero=hero.id, action=hero.actions[place])


@own(
    "ready your {kind:kind}",
    "ready your {kind} card",
    "{kind}カードをアンタップする",
    lambda scope, kind: not scope.you.ready[KINDS.index(kind)],
    worth=0.9,
    by_hand=False,
)
def ready_kind(scope: Scope, kind: Kind) -> None:
    _turn(scope, scope.you, KINDS.index(kind), True)


@own(
    "exhaust your {kind:kind}",
    "exhaust your {kind} card",
    "{kind}カードをタップする",
    lambda scope, kind: scope.you.ready[KINDS.index(kind)],
    worth=-1.0,
    by_hand=False,
)
def exhaust_kind(scope: Scope, kind: Kind) -> None:
    _turn(scope, scope.you, KINDS.index(kind), False)


@own("ready this", "ready this card", "このカードをアンタップする", worth=0.9, by_hand=False)
def ready_this(scope: Scope) -> None:
    if scope.card in scope.hero.actions:
        _turn(scope, scope.hero, scope.hero.actions.index(scope.card), True)


@own(
    "ready all actions",
    "ready all your actions",
    "アクションをすべてアンタップする",
    lambda scope: not all(scope.you.ready),
    worth=1.5,
)
def ready_all(scope: Scope) -> None:
    for place in range(4):
        _turn(scope, scope.you, place, True)


def _can_act_again(scope: Scope) -> bool:
    return scope.table.state.phase == "hero" and not scope.you.defeated


@own(
    "take an extra action",
    "take an extra action",
    "追加のアクションを1回行う",
    _can_act_again,
    worth=3.0,
)
def act_again(scope: Scope) -> None:
    """It is an activation of its own, which comes next. Only the Hero phase has any."""
    if _can_act_again(scope):
        scope.table.state.turns.insert(0, scope.you.number)
        scope.table.log("extra_action", "WQ-1", hero=scope.you.id)


def _has_to_act(scope: Scope) -> bool:
    return scope.you.number in scope.table.state.turns


@own(
    "skip an activation",
    "skip your next activation this round",
    "このラウンドの次の起動を失う",
    _has_to_act,
    worth=-3.0,
)
def skip(scope: Scope) -> None:
    if _has_to_act(scope):
        scope.table.state.turns.remove(scope.you.number)
        scope.table.log("action_lost", "WQ-1", hero=scope.you.id)


@verb("make {who:heroes} the leader", "make {who} the leader", "{who}をリーダーにする")
async def crown(scope: Scope, who: Phrase) -> None:
    for hero in (await heroes_for(scope, who, "favour"))[:1]:
        scope.table.state.leader = hero.number
        scope.table.log("leader", "WQ-1", hero=hero.id)


@verb(
    "let {who:heroes} improve",
    "let {who} Train or visit the Smith",
    "{who}は訓練か鍛冶屋を行う",
    worth=apiece(5.0),
)
async def improve(scope: Scope, who: Phrase) -> None:
    for hero in await heroes_for(scope, who, "favour"):
        await train_or_smith(scope.table, hero)

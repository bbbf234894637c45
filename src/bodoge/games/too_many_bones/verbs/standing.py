"""What stands, after "always" or a duration. Each verb is run on a unit's kit, and writes in it."""

from collections.abc import Callable
from typing import Any, TypeVar

from bodoge.games.too_many_bones.kits import BONUS, NUMBERED, RULE, STRIKES, Kit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.words import KEYWORDS, V
from bodoge.games.too_many_bones.verbs.worth import by_keyword, per
from bodoge.kit import Phrase, Row, Tables

F = TypeVar("F", bound=Callable[..., Any])

# The same selectors under a name of their own, which the manual controls fill with "it".
V.terms["holders"] = V.terms.setdefault("units", [])
V.words("lasting keyword", {k: v for k, v in KEYWORDS.items() if k not in (*STRIKES, *NUMBERED)})
V.words("lasting number", {k: KEYWORDS[k] for k in NUMBERED if k not in STRIKES})
V.words(
    "deed",
    {
        "move": ("move", "移動"),
        "attack": ("attack", "攻撃"),
        "defend": ("roll Def dice", "防御ダイスを振ることが"),
        "roll skill dice": ("roll skill dice", "スキルダイスを振ることが"),
        "use loot": ("use loot", "戦利品を使用"),
        "use backup plans": ("use backup plans", "バックアッププランを使用"),
        "heal": ("heal", "回復"),
        "rest": ("rest", "休息"),
        "be targeted": ("be targeted", "ターゲットに"),
        "be moved": ("be moved", "ほかの効果で動かすことが"),
    },
)
_DICE_FOR = {"attack": "attack", "defend": "defence"}
_verb = V.verbs(*headings.RULES)


# Bonuses, for the card's owner.


@V.verb(
    "{n:signed count} {stat:stat}",
    "{n:+} {stat}",
    "{stat}{n:+}",
    worth=per(2.0),
    stands=BONUS,
    tags=[Tag.OF_UNIT],
    by_hand=False,
)
def stat_bonus(kit: Kit, n: int, stat: str) -> None:
    kit.add(stat, n)


@V.verb(
    "{n:signed count} on locks",
    "{n:+} on every lock",
    "解錠の合計{n:+}",
    worth=per(0.3),
    stands=BONUS,
    by_hand=False,
)
def lock_bonus(kit: Kit, n: int) -> None:
    kit.add("locks", n)


@V.verb(
    "{n:signed count} initiative",
    "{n:+} on your initiative roll",
    "イニシアチブの出目{n:+}",
    worth=per(0.3),
    stands=BONUS,
    tags=[Tag.OF_GEARLOC],
    by_hand=False,
)
def initiative_bonus(kit: Kit, n: int) -> None:
    kit.add("initiative", n)


@V.verb(
    "{die:die} {old:number} counts as {new:number}",
    "your {die} dice showing {old} count as {new}",
    "{die}ダイスの出目{old}を{new}として扱う",
    worth=2.0,
    stands=BONUS,
    check=lambda tables, row, verb: "big_face" if verb["new"] > 9 else "",
    by_hand=False,
)
def upgrade_faces(kit: Kit, die: str, old: int, new: int) -> None:
    kit.traits[f"{die} {old}"] = new


@V.verb(
    "backup plan {plan:@plans}",
    "your backup plan also has {plan}",
    "バックアッププランに「{plan}」を加える",
    worth=1.5,
    stands=BONUS,
    by_hand=False,
)
def grant_plan(kit: Kit, plan: str) -> None:
    kit.plans.append(plan)


@V.verb(
    "reroll {n:count} when training {die:die}",
    "reroll up to {n} {n:bone|bones} when training {die}",
    "{die}の訓練でボーンを{n}個まで振り直す",
    worth=per(0.3),
    stands=BONUS,
    by_hand=False,
)
def training_bonus(kit: Kit, n: int, die: str) -> None:
    kit.add(f"training {die}", n)


# Rules, for whomever they name.


def _names_someone(tables: Tables, row: Row, verb: Phrase) -> str:
    return "choose_first" if verb["who"].has(Tag.ANY_ONE) else ""


def _rule(pattern: str, en: str, ja: str, *tags: Tag, **declared: Any) -> Callable[[F], F]:
    whose = "{who:holders} " + pattern
    return _verb(whose, en, ja, stands=RULE, tags=tags, check=_names_someone, **declared)


@_rule(
    "has {n:signed count} {stat:stat}",
    "change the {stat} of {who} by {n:+}",
    "{who}の{stat}を{n:+}する",
    worth=per(1.5),
)
def has_bonus(scope: Scope, who: Phrase, n: int, stat: str, kit: Kit) -> None:
    kit.add(stat, n)


@_rule(
    "has at most {n:count} {stat:stat}",
    "limit the {stat} of {who} to {n}",
    "{who}の{stat}を{n}までに制限する",
    Tag.HOSTILE,
    worth=1.5,
)
def has_at_most(scope: Scope, who: Phrase, n: int, stat: str, kit: Kit) -> None:
    kit.traits[f"most {stat}"] = min(n, kit.traits.get(f"most {stat}", n))


@_rule(
    "has {name:lasting number} {n:count}",
    "give {who} the skill {name} at {n}",
    "{who}はスキル{name}を値{n}で持つ",
    worth=by_keyword("name"),
)
def has_numbered(scope: Scope, who: Phrase, name: str, n: int, kit: Kit) -> None:
    kit.raise_to(name, n)


@_rule(
    "has {name:lasting keyword}",
    "give {who} the skill {name}",
    "{who}はスキル{name}を持つ",
    worth=by_keyword("name"),
)
def has_keyword(scope: Scope, who: Phrase, name: str, kit: Kit) -> None:
    kit.raise_to(name, 1)


@_rule(
    "cannot {deed:deed}",
    "{who} cannot {deed}",
    "{who}は{deed}できない",
    Tag.HOSTILE,
    facts={"icon": "cross"},
    worth=lambda verb: -1.5 if verb["deed"].startswith("be ") else 1.5,
)
def cannot(scope: Scope, who: Phrase, deed: str, kit: Kit) -> None:
    kit.traits[f"cannot {deed}"] = 1
    if deed in _DICE_FOR:
        has_at_most(scope, who, 0, _DICE_FOR[deed], kit)


@_rule(
    "is immune to {effect:effect}",
    "make {who} immune to {effect}",
    "{who}は{effect}を受けない",
    worth=0.7,
)
def is_immune(scope: Scope, who: Phrase, effect: str, kit: Kit) -> None:
    kit.traits[f"immune {effect}"] = 1


@_rule(
    "take(s) no damage",
    "prevent all damage to {who}",
    "{who}はダメージを受けない",
    facts={"icon": "shield"},
    worth=3.0,
)
def is_proof(scope: Scope, who: Phrase, kit: Kit) -> None:
    kit.traits["proof"] = 1


@_rule(
    "take(s) no damage from attacks",
    "prevent all damage to {who} from Atk dice",
    "{who}は攻撃ダイスのダメージを受けない",
    facts={"icon": "shield"},
    worth=2.5,
)
def dodges(scope: Scope, who: Phrase, kit: Kit) -> None:
    kit.traits["dodges"] = 1


@_rule(
    "take(s) no damage from {by:units}",
    "prevent all damage to {who} from {by}",
    "{who}は{by}からダメージを受けない",
    worth=1.5,
    by_hand=False,
)
def is_proof_against(scope: Scope, who: Phrase, by: Phrase, kit: Kit) -> None:
    kit.traits |= {f"proof {unit.key}": 1 for unit in by(scope)}


@_rule(
    "take(s) {n:signed count} damage",
    "attacks on {who} deal {n:+} damage",
    "{who}への攻撃のダメージを{n:+}する",
    Tag.HOSTILE,
    worth=per(1.0),
)
def is_exposed(scope: Scope, who: Phrase, n: int, kit: Kit) -> None:
    kit.add("exposed", n)


@_rule(
    "deal(s) {n:signed count} damage",
    "attacks by {who} deal {n:+} damage",
    "{who}の攻撃のダメージを{n:+}する",
    facts={"icon": "sword"},
    worth=per(1.0),
)
def deals_more(scope: Scope, who: Phrase, n: int, kit: Kit) -> None:
    kit.add("damage", n)


@_rule(
    "deal(s) true damage",
    "attacks by {who} deal true damage",
    "{who}の攻撃は貫通ダメージになる",
    facts={"icon": "bolt"},
    worth=1.0,
)
def pierces(scope: Scope, who: Phrase, kit: Kit) -> None:
    kit.traits["piercing"] = 1


@_rule(
    "attack(s) {n:count} times",
    "let {who} attack {n} times",
    "{who}は{n}回攻撃する",
    Tag.REPEATS_ATTACK,
    worth=per(1.0),
    facts={"numbers": (2, 3)},
)
def attacks_again(scope: Scope, who: Phrase, n: int, kit: Kit) -> None:
    kit.raise_to("attacks", min(n, 9))


@_rule("attack(s) at range", "let {who} attack at range", "{who}は遠距離で攻撃する", worth=1.0)
def attacks_at_range(scope: Scope, who: Phrase, kit: Kit) -> None:
    kit.traits["ranged"] = 1


@_rule(
    "must be targeted",
    "foes must target {who} if they can",
    "敵は可能なら{who}を狙う",
    facts={"icon": "marked"},
    worth=0.8,
)
def taunts(scope: Scope, who: Phrase, kit: Kit) -> None:
    kit.traits["taunt"] = 1


@_rule(
    "must target {whom:units}",
    "{who} must target {whom} if they can",
    "{who}は可能なら{whom}を狙う",
    Tag.HOSTILE,
    worth=0.5,
    by_hand=False,
)
def is_taunted(scope: Scope, who: Phrase, whom: Phrase, kit: Kit) -> None:
    kit.traits |= {f"goaded {unit.key}": 1 for unit in whom(scope)}

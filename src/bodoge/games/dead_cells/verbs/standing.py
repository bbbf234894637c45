"""What ``always`` or a duration may hold. Each gives the rules a number at its hook."""

from collections.abc import Callable
from typing import Unpack

from bodoge.games.dead_cells.cards import Foe, HouseRule, Rune, Upgrade
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.state import Enemy
from bodoge.games.dead_cells.verbs.enemies import enemies_only
from bodoge.games.dead_cells.verbs.words import LASTING
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Declared, Phrase, Row, Tables, Text

_words = VOCABULARY.words
_words(
    "capped",
    {
        "health": ("maximum health", "最大体力"),
        "damage": ("damage dealt in one hit", "1回に与えるダメージ"),
        "damage taken": ("damage taken in one hit", "1回に受けるダメージ"),
        "shields": ("shields", "盾"),
        "slots": ("equipment slots", "装備スロット"),
        "hand size": ("cards in hand", "手札の枚数"),
    },
)
_words(
    "forbidden",
    {
        "act": ("act", "行動できない"),
        "block": ("block", "ブロックできない"),
        "loot": ("loot", "戦利品を盗めない"),
        "move": ("move", "移動しない"),
        "use skills": ("use skills", "スキルを使えない"),
        "use potions": ("use potions", "ポーションを使えない"),
        "use equipment": ("use equipment", "装備を使えない"),
        "use combat cards": ("use combat cards", "戦闘カードのアクションを行えない"),
        "be healed": ("be healed", "回復しない"),
        "be targeted": ("be targeted", "攻撃や状態異常の対象にならない"),
    },
)
_words(
    "cause",
    {
        "equipment": ("equipment", "装備"),
        "combat cards": ("combat cards", "戦闘カード"),
        "abilities": ("characters' abilities", "キャラクターの能力"),
        "poison": ("poison", "毒"),
    },
)
_words(
    "side",
    {
        "all characters": ("all characters", "キャラクター全員"),
        "other characters": ("the other characters", "ほかのキャラクター"),
        "all enemies": ("all enemies", "敵すべて"),
        "other enemies": ("the other enemies", "ほかの敵"),
    },
)

_Stands = Callable[..., int]


def _stands(
    pattern: str, en: str, ja: str, **declared: Unpack[Declared]
) -> Callable[[_Stands], _Stands]:
    """A verb for whoever has the card, and the same as a trait that an aura lends to others."""

    def register(act: _Stands) -> _Stands:
        VOCABULARY.verbs(*LASTING)(pattern, en, ja, **declared)(act)
        declared.pop("check", None)
        return VOCABULARY.phrase("trait", pattern, en, ja, **declared)(act)

    return register


@_stands(
    "{n:signed count} damage",
    "{n:+d} damage",
    "与えるダメージ{n:+d}",
    stands="damage",
    facts={"icon": "sword"},
    worth=lambda verb: 1.8 * verb["n"],
)
def boost(act: Act, n: int) -> int:
    return n


@_stands(
    "{n:signed count} damage taken",
    "{n:+d} damage taken from each hit",
    "1回に受けるダメージ{n:+d}",
    stands="damage taken",
    facts={"icon": "shield"},
    worth=lambda verb: -1.5 * verb["n"],
)
def armour(act: Act, n: int) -> int:
    return n


def _enemies_have_only_health(tables: Tables, row: Row, verb: Phrase) -> str:
    is_own = isinstance(row, Foe) and any(
        verb in each.body.verbs() for each in row.effect.abilities
    )
    return "group_only" if is_own and verb["stat"] != "health" else ""


def _change_worth(verb: Phrase) -> float:
    if verb["stat"] in ("health", "slots"):
        return float(2.5 * verb["n"])
    return float(0.5 * verb["n"] * (-1 if "price" in verb["stat"] else 1))


@_stands(
    "{n:signed count} {stat:stat}",
    "{n:+d} {stat}",
    "{stat}{n:+d}",
    stands="{stat}",
    facts={"icon": "heart"},
    worth=_change_worth,
    check=_enemies_have_only_health,
)
def change(act: Act, n: int, stat: str) -> int:
    return n


@_stands(
    "at most {most:count} {stat:capped}",
    "at most {most} {stat}",
    "{stat}は最大{most}",
    stands="most {stat}",
    facts={"icon": "shield", "varies": True, "short": Text("≤{most}")},
    worth=lambda verb: (1.5 if verb["stat"] == "damage taken" else -1.0) / max(1, verb["most"]),
)
def cap(act: Act, most: int, stat: str) -> int:
    return most


@_stands(
    "immune to {status:status}",
    "immune to {status}",
    "{status}を受けない",
    stands="immune to {status}",
    facts={"icon": "weird", "short": Text("Immune", "免疫")},
    worth=0.6,
)
def immunity(act: Act, status: str) -> int:
    return 1


@_stands(
    "immune to all statuses",
    "immune to all statuses",
    "状態異常を受けない",
    stands="immune to all",
    facts={"icon": "weird", "short": Text("Immune", "免疫")},
    worth=1.5,
)
def full_immunity(act: Act) -> int:
    return 1


_PROOF = {"icon": "shield", "varies": True, "short": Text("Proof", "無効")}


@_stands(
    "immune to damage",
    "take no damage",
    "ダメージを受けない",
    stands="proof",
    facts=_PROOF,
    worth=2.0,
)
def proof(act: Act) -> int:
    return 1


@_stands(
    "immune to damage from {cause:cause}",
    "take no damage from {cause}",
    "{cause}からのダメージを受けない",
    stands="proof",
    facts=_PROOF,
    worth=0.5,
)
def proof_against(act: Act, cause: str) -> int:
    return act.cause == cause


@_stands(
    "take damage only from {cause:cause}",
    "take damage only from {cause}",
    "{cause}からしかダメージを受けない",
    stands="proof",
    facts=_PROOF,
    worth=1.5,
)
def proof_but_against(act: Act, cause: str) -> int:
    return act.cause != cause


@VOCABULARY.condition(
    "the damage is from {cause:cause}", "the damage is from {cause}", "{cause}によるダメージ"
)
def is_caused_by(act: Act, cause: str) -> bool:
    return act.cause == cause


@_stands(
    "cannot {deed:forbidden}",
    "cannot {deed}",
    "{deed}",
    stands="cannot {deed}",
    facts={"icon": "cross"},
    worth=lambda verb: {"be targeted": 1.5, "act": -1.5, "move": 0.0}.get(verb["deed"], -0.6),
)
def forbid(act: Act, deed: str) -> int:
    return 1


@_stands(
    "must be targeted",
    "must be the target, where there is a choice",
    "対象を選べる攻撃を引きつける",
    stands="taunt",
    facts={"icon": "marked", "short": Text("Taunts", "挑発")},
    worth=0.1,
)
def taunt(act: Act) -> int:
    return 1


@VOCABULARY.verb(
    "guard the boss",
    "the boss takes no damage",
    "ボスはダメージを受けない",
    stands="guard",
    facts={"icon": "shield", "short": Text("Guards", "護衛")},
    check=enemies_only,
    heading=LASTING,
)
def guard(act: Act) -> int:
    return 1


def _of_the_table(tables: Tables, row: Row, verb: Phrase) -> str:
    is_mutation = isinstance(row, Upgrade) and row.kind == "mutation"
    return "" if is_mutation or isinstance(row, HouseRule | Rune) else "board_only"


@VOCABULARY.verb(
    "the first monster enters at L",
    "a fight's first monster enters at L, unless it has a place of its own",
    "戦闘の最初のモンスターは、配置の指定がなければLに現れる",
    stands="ambush",
    facts={"icon": "arrow"},
    worth=-1.0,
    check=_of_the_table,
    by_hand=False,
)
def ambush(act: Act) -> int:
    return 1


def _aura_worth(verb: Phrase) -> float:
    return float(verb["trait"].worth() * (2 if "characters" in verb["side"] else -2))


@VOCABULARY.verb(
    "{side:side} get {trait:trait}",
    "{side} get {trait}",
    "{side}は{trait}",
    stands="aura",
    facts={"icon": "users", "varies": True},
    worth=_aura_worth,
    by_hand=False,
)
@VOCABULARY.verb(
    "{side:side} {trait:trait}",
    "{side} {trait}",
    "{side}は{trait}",
    stands="aura",
    facts={"icon": "users", "varies": True},
    worth=_aura_worth,
    by_hand=False,
)
def aura(act: Act, side: str, trait: Phrase) -> int:
    """Whether `it` is among those who get the trait."""
    is_other = act.it is not act.actor or side.startswith("all")
    return is_other and isinstance(act.it, Enemy) == side.endswith("enemies")

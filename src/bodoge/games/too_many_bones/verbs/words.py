"""Triggers, lists of words, amounts and conditions."""

from bodoge.games.too_many_bones.kits import NUMBERED
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Baddie
from bodoge.games.too_many_bones.units import chip_of
from bodoge.kit import Phrase, Vocabulary

VOCABULARY = V = Vocabulary()

V.trigger("always", "always", "always", "常時", lasts=True)
V.trigger("use", "use", "use", "使用")
V.trigger("use in battle", "use in battle", "use on your turn", "自分のターンに使用")
V.trigger("use outside battle", "use outside battle", "use outside battle", "戦闘外で使用")
V.trigger("use after rolling", "use after rolling", "use after you roll", "ロール後に使用")
V.trigger("use on a lock", "use on a lock", "use on a lock", "解錠中に使用")
V.trigger("before battle", "before battle", "before the battle", "戦闘前")
V.trigger(
    "before tyrant", "before the tyrant battle", "before the tyrant battle", "タイラント戦の前"
)
V.trigger(
    "tyrant battle", "at the tyrant battle", "as the tyrant battle starts", "タイラント戦の開始時"
)
V.trigger("battle start", "at battle start", "as a battle starts", "戦闘開始時")
V.trigger("battle end", "at battle end", "after a battle", "戦闘終了時")
V.trigger("round start", "at round start", "as each round starts", "各ラウンド開始時")
V.trigger("round end", "at round end", "after each round", "各ラウンド終了時")
V.trigger("turn start", "at turn start", "as its turn starts", "自分のターン開始時")
V.trigger("turn end", "at turn end", "as its turn ends", "自分のターン終了時")
V.trigger("attack", "after attacking", "after attacking", "攻撃した後")
V.trigger("attacked", "when attacked", "when attacked", "攻撃されたとき")
V.trigger("damaged", "when damaged", "on losing HP to damage", "ダメージで生命力を失ったとき")
V.trigger("entry", "when a baddie enters", "when a baddie enters", "悪党が登場したとき")
V.trigger("defeat", "when a baddie falls", "when a baddie is defeated", "悪党が倒れたとき")
V.trigger("recovery", "in recovery", "as Recovery starts", "回復フェイズ開始時")
V.trigger("failure", "on failure", "on failure", "失敗時")
V.trigger("bones", "on {n:number} bones", "on {n} {n:bone|bones}", "ボーン{n}個")
V.spans(
    {
        "turn": ("turn", "ターン"),
        "round": ("round", "ラウンド"),
        "battle": ("battle", "戦闘"),
        "day": ("day", "日"),
        "game": ("game", "ゲーム"),
    }
)

KEYWORDS = {
    "poison": ("Poison", "毒"),
    "weaken": ("Weaken", "衰弱"),
    "stun": ("Stun", "気絶"),
    "bleed": ("Bleed", "出血"),
    "terrify": ("Terrify", "恐怖"),
    "mischief": ("Mischief", "いたずら"),
    "thick skin": ("Thick Skin", "厚い皮"),
    "hardy": ("Hardy", "頑強"),
    "recover": ("Recover", "再生"),
    "shrouded": ("Shrouded", "隠密"),
    "lashback": ("Lashback", "反撃"),
    "rage": ("Rage", "激怒"),
    "break": ("Break", "武器破壊"),
    "corrosive": ("Corrosive", "腐食"),
    "signal": ("Signal", "合図"),
    "flight": ("Flight", "飛行"),
    "raiding": ("Raiding", "襲撃"),
}
_DICE = {"attack": ("Atk", "攻撃力"), "defence": ("Def", "防御力")}
_HP = {"hp": ("HP", "生命力")}
_DEX = {"dex": ("Dex", "敏捷力")}

V.words("keyword", KEYWORDS)
V.words("numbered keyword", {name: KEYWORDS[name] for name in NUMBERED})
V.words("numbered effect", {name: KEYWORDS[name] for name in ("poison", "weaken")})
V.words(
    "effect",
    {name: KEYWORDS[name] for name in ("poison", "weaken", "stun", "bleed", "terrify")}
    | {"disable": ("Disable", "封印"), "untargetable": ("Untargetable", "対象不可")},
)
V.words("die", {"attack": ("Atk", "攻撃"), "defence": ("Def", "防御")})
V.words("stat", _HP | _DEX | _DICE)
V.words("battle stat", _DEX | _DICE)
V.words("tyrant stat", _HP | _DICE | {"initiative": ("initiative", "イニシアチブ")})
V.words(
    "track",
    {
        "extra": ("extra baddies", "追加の悪党"),
        "form": ("attack form", "攻撃の型"),
        "target": ("target", "優先ターゲット"),
    },
)
V.words("points", {f"{n}-point": (f"{n}-point", f"{n}Pt") for n in (1, 5, 20)})
V.words("side", {"gearlocs": ("the gearlocs", "ギアロック"), "baddies": ("the baddies", "悪党")})
V.words("loot", {"loot": ("loot", "戦利品"), "trove loot": ("trove loot", "宝物戦利品")})
V.words("span", {"turn": ("turn", "ターン"), "battle": ("battle", "戦闘")})


@V.phrase("amount", "counters", "(your counters)", "（カウンターの数）")
def counters(scope: Scope) -> int:
    return scope.gearloc.counters if scope.gearloc else 0


@V.phrase(
    "amount", "party size", "(party size)", "（パーティーの人数）", facts={"is party size": True}
)
def party_size(scope: Scope) -> int:
    return scope.table.players


@V.phrase("amount", "def points", "(your active Def)", "（アクティブの防御点）")
def def_points(scope: Scope) -> int:
    return sum(die.points for die in scope.unit.active) if scope.unit else 0


@V.condition(
    "party of {n:number} or more",
    "the party is {n} or more",
    "パーティーが{n}人以上",
    facts={"party": lambda verb, players: players >= verb["n"]},
)
def party_of(scope: Scope, n: int) -> bool:
    return scope.table.players >= n


@V.condition("day {n:number} or later", "it is day {n} or later", "{n}日目以降")
def day_or_later(scope: Scope, n: int) -> bool:
    return scope.table.state.day >= n


@V.condition("round {n:number} or later", "it is round {n} or later", "第{n}ラウンド以降")
def round_or_later(scope: Scope, n: int) -> bool:
    battle = scope.table.state.battle
    return battle is not None and battle.round >= n


@V.condition(
    "{n:number} counter(s) or more", "you have {n} or more counters", "カウンターが{n}個以上"
)
def has_counters(scope: Scope, n: int) -> bool:
    return counters(scope) >= n


@V.condition(
    "{who:units} has {n:number} hp or less", "{who} is at {n} HP or less", "{who}の生命力が{n}以下"
)
def hp_at_most(scope: Scope, who: Phrase, n: int) -> bool:
    return any(unit.hp <= n for unit in who(scope))


@V.condition("{who:units} has {effect:effect}", "{who} has {effect}", "{who}が{effect}状態")
def has_effect(scope: Scope, who: Phrase, effect: str) -> bool:
    return any(effect in unit.effects for unit in who(scope))


@V.condition("{who:units} is {type:@types}", "{who} is of the {type} type", "{who}が{type}")
def is_of_type(scope: Scope, who: Phrase, type: str) -> bool:
    baddies = [unit for unit in who(scope) if isinstance(unit, Baddie)]
    return any(chip_of(scope.table, baddie.id).type == type for baddie in baddies)

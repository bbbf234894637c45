"""Triggers, lists of words, amounts and conditions."""

from msgspec.structs import replace

from bodoge.games.too_many_bones.cards import WATCHED
from bodoge.games.too_many_bones.kits import NUMBERED
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Baddie, Gearloc, Unit
from bodoge.games.too_many_bones.units import chip_of
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import Phrase

V = VOCABULARY

V.trigger("always", "always", "always", "常時", lasts=True)
V.trigger("use", "use", "use", "使用")
V.trigger("use in battle", "use in battle", "use on your turn", "自分のターンに使用")
V.trigger("use outside battle", "use outside battle", "use outside battle", "戦闘外で使用")
V.trigger("use in recovery", "use in recovery", "use in Recovery", "回復フェイズに使用")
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
V.trigger("day start", "at day start", "as each day starts", "各日の開始時")
V.trigger("success", "on success", "after a successful encounter", "遭遇に成功したとき")
V.trigger("before damage", "before damage", "before dealing damage", "攻撃のダメージの前")
V.trigger("hit", "on dealing damage", "on taking HP from a unit", "ダメージで生命力を奪ったとき")
V.trigger("kill", "on defeating a foe", "on defeating a foe", "敵を倒したとき")
V.trigger("falling", "when about to fall", "when about to fall", "倒れそうになったとき")
V.trigger("fallen", "when defeated", "on falling", "倒れたとき")
V.trigger("moved", "after moving", "after moving", "移動した後")
V.trigger("arrival", "on entering", "on entering the mat", "登場したとき")
V.trigger("rolled", "after rolling", "after rolling", "ロールした後")
V.trigger("loot used", "after using loot", "after using loot", "戦利品を使った後")
V.trigger(
    "plan used",
    "after using a backup plan",
    "after using a backup plan",
    "バックアッププランを使った後",
)
for _event, (_does, _ja) in {
    "turn start": ("starts its turn", "がターンを始めたとき"),
    "turn end": ("ends its turn", "がターンを終えたとき"),
    "attack": ("attacks", "が攻撃した後"),
    "attacked": ("is attacked", "が攻撃されたとき"),
    "damaged": ("is damaged", "がダメージで生命力を失ったとき"),
    "before damage": ("is about to deal damage", "の攻撃のダメージの前"),
    "hit": ("deals damage", "がダメージで生命力を奪ったとき"),
    "kill": ("defeats a foe", "が敵を倒したとき"),
    "falling": ("is about to fall", "が倒れそうになったとき"),
    "fallen": ("falls", "が倒れたとき"),
    "moved": ("moves", "が移動した後"),
    "arrival": ("enters", "が登場したとき"),
    "rolled": ("rolls", "がロールした後"),
    "loot used": ("uses loot", "が戦利品を使った後"),
    "plan used": ("uses a backup plan", "がバックアッププランを使った後"),
}.items():
    V.trigger(
        WATCHED + _event, f"when {{who:units}} {_does}", f"when {{who}} {_does}", "{who}" + _ja
    )
V.spans(
    {
        "turn": ("turn", "ターン"),
        "next turn": ("next turn", "次のターン"),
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


def known(scope: Scope, who: Phrase) -> list[Unit]:
    """Those whom a condition or an amount asks about, even one that has just left the mat."""
    found: list[Unit] = who(replace(scope, is_asking=True))
    return found


@V.phrase("amount", "counters", "your counters", "カウンターの数")
def counters(scope: Scope) -> int:
    return scope.gearloc.counters if scope.gearloc else 0


@V.phrase("amount", "party size", "party size", "パーティーの人数", facts={"is party size": True})
def party_size(scope: Scope) -> int:
    return scope.table.players


@V.phrase("amount", "def points", "your active Def", "アクティブの防御点")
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
    "{who:units} has {n:count} hp or less", "{who} is at {n} HP or less", "{who}の生命力が{n}以下"
)
def hp_at_most(scope: Scope, who: Phrase, n: int) -> bool:
    return any(unit.hp <= n for unit in known(scope, who))


@V.condition("{who:units} has {effect:effect}", "{who} has {effect}", "{who}が{effect}状態")
def has_effect(scope: Scope, who: Phrase, effect: str) -> bool:
    return any(effect in unit.effects for unit in known(scope, who))


@V.condition("{who:units} is {kind:kind}", "{who} is {kind}", "{who}が{kind}ユニット")
def is_of_kind(scope: Scope, who: Phrase, kind: Phrase) -> bool:
    return any(kind(scope, unit) for unit in known(scope, who))


@V.condition("{who:units} is {type:@types}", "{who} is of the {type} type", "{who}が{type}")
def is_of_type(scope: Scope, who: Phrase, type: str) -> bool:
    baddies = [unit for unit in known(scope, who) if isinstance(unit, Baddie)]
    return any(chip_of(scope.table, baddie.id).type == type for baddie in baddies)


@V.condition("round {n:number}", "it is round {n}", "第{n}ラウンド")
def round_is(scope: Scope, n: int) -> bool:
    battle = scope.table.state.battle
    return battle is not None and battle.round == n


@V.condition("in battle", "a battle is on", "戦闘中")
def in_battle(scope: Scope) -> bool:
    return scope.table.state.battle is not None


@V.condition("against the tyrant", "this is the tyrant battle", "タイラント戦")
def against_tyrant(scope: Scope) -> bool:
    return scope.table.state.encounter == scope.table.content.tyrant_card


@V.condition("the battle is won", "the battle is won", "戦闘に勝利した")
def is_won(scope: Scope) -> bool:
    battle = scope.table.state.battle
    return battle is not None and battle.won


@V.condition("{card:@persistents} persists", "{card} persists", "永続効果「{card}」がある")
def persists(scope: Scope, card: str) -> bool:
    return card in scope.table.state.persistents


@V.condition(
    "{who:units} carries {card:@loot}", "{who} carries {card}", "{who}が「{card}」を持っている"
)
def carries(scope: Scope, who: Phrase, card: str) -> bool:
    held = (item for unit in known(scope, who) if isinstance(unit, Gearloc) for item in unit.loot)
    return any(not item.locks and item.card.face == card for item in held)

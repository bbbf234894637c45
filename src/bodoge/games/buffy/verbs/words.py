"""The vocabulary's lists of words, its triggers and its limits."""

from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Text

words, trigger = VOCABULARY.words, VOCABULARY.trigger

words(
    "talent",
    {
        "butt-kicking": ("Butt-Kicking", "格闘"),
        "smarts": ("Smarts", "知性"),
        "weirdness": ("Weirdness", "魔術"),
        "charm": ("Charm", "魅力"),
    },
)
words(
    "attribute",
    {
        "hero": ("Hero", "ヒーロー"),
        "companion": ("Companion", "コンパニオン"),
        "villain": ("Villain", "ヴィラン"),
        "minion": ("Minion", "ミニオン"),
    },
)
words("side", {"good": ("good", "善"), "evil": ("evil", "悪")})
words("time", {"day": ("day", "昼"), "night": ("night", "夜")})
words(
    "timing",
    {
        "prologue": ("Prologue", "プロローグステップ"),
        "refresh": ("Refresh", "全快ステップ"),
        "movement": ("Movement", "移動ステップ"),
        "resource": ("Resource", "リソースステップ"),
        "conflict": ("Conflict", "対決ステップ"),
        "end": ("End", "終了ステップ"),
        "choose": ("Choose", "選択ステージ"),
        "battle": ("Battle", "バトルステージ"),
        "resolve": ("Resolve", "判定ステージ"),
        "discard": ("Discard", "ディスカードステージ"),
    },
)
VOCABULARY.lists["moment"] = dict(VOCABULARY.lists["timing"], draw=Text("Draw", "ドローステップ"))
words(
    "type",
    {
        "character": ("character", "キャラクター"),
        "action": ("action", "アクション"),
        "skill": ("skill", "スキル"),
        "item": ("item", "アイテム"),
        "event": ("event", "イベント"),
        "episode": ("episode", "エピソード"),
    },
)
words(
    "pile",
    {
        "hand": ("hand", "手札"),
        "deck": ("deck", "デッキ"),
        "discard pile": ("discard pile", "捨て札"),
    },
)
words(
    "span",
    {"conflict": ("conflict", "対決"), "turn": ("turn", "ターン"), "game": ("game", "ゲーム")},
)
words("bound", {"or more": ("or more", "以上"), "or less": ("or less", "以下")})

trigger("always", "always", " ", " ", lasts=True)  # It goes without saying on a card.
# BV-130: a usable effect works once per turn unless it says otherwise.
trigger(
    "use", "use in {timing:timing}", "use in {timing}", "{timing}に使用", facts={"span": "turn"}
)
trigger("start", "at the start of {timing:moment}", "as {timing} begins", "{timing}の開始時")
trigger("end", "at the end of {timing:moment}", "as {timing} ends", "{timing}の終わりに")
trigger("check", "target", "Target", "ターゲット")
trigger("check", "cancel", "Cancel", "キャンセル")
trigger("conflict_starts", "when a conflict starts", "when a conflict starts", "対決が始まったとき")
trigger("faced", "when faced", "when faced", "挑戦されたとき")
trigger("defeated", "when defeated", "reward", "報酬")
trigger(
    "played",
    "when {players:players} play(s) {cards:cards}",
    "when any {cards} is played by {players}",
    "{players}が{cards}を使ったとき",
)
for name, happens, ja in (
    ("enters", "enters play", "場に出た"),
    ("leaves", "leaves play", "場を離れた"),
    ("moves", "moves", "移動した"),
    ("levels", "levels up", "レベルアップした"),
    ("dies", "dies", "死亡した"),
    ("attacks", "attacks", "攻撃した"),
    ("attacked", "is attacked", "攻撃された"),
    ("wins", "wins a fight", "戦闘に勝った"),
    ("loses", "loses a fight", "戦闘に負けた"),
    ("faces", "faces a challenge", "挑戦した"),
    ("defeats", "defeats a challenge", "チャレンジを解決した"),
    ("fails", "fails a challenge", "挑戦に失敗した"),
):
    trigger(name, f"when {{who:who}} {happens}", f"when {{who}} {happens}", f"{{who}}が{ja}とき")
for name, happening, ja in (
    ("instead_death", "dying", "死亡する"),
    ("instead_discard", "being discarded", "捨て札になる"),
    ("instead_fatigue", "fatiguing", "疲労する"),
    ("instead_refresh", "refreshing", "全快する"),
    ("instead_unattach", "losing an attached card", "付いているカードを失う"),
):
    trigger(
        name,
        f"instead of {{who:who}} {happening}",
        f"instead of {{who}} {happening}",
        f"{{who}}が{ja}代わりに",
    )

VOCABULARY.limit("once", "once per {span:span}", "once per {span}", "1{span}に1回")
VOCABULARY.limit("unlimited", "without limit", "any number of times", "何回でも")

"""The vocabulary's lists of words, its triggers and its limits."""

from bodoge.games.buffy.spelling import STAGE_TIMINGS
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
for kind, names in (("fight", ("Fight", "戦闘")), ("challenge", ("Challenge", "挑戦"))):
    for stage in STAGE_TIMINGS:
        en, ja = VOCABULARY.lists["timing"][stage]
        VOCABULARY.lists["timing"][f"{kind}/{stage}"] = Text(
            f"{names[0]}/{en}", f"{names[1]}の{ja}"
        )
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
        "crypt": ("Crypt", "埋葬所"),
    },
)
VOCABULARY.spans(
    {
        "fight": ("fight", "戦闘"),
        "conflict": ("conflict", "対決"),
        "turn": ("turn", "ターン"),
        "next turn": ("turn and the next", "ターンと次のターン"),
        "game": ("game", "ゲーム"),
    }
)
words("extreme", {"most": ("highest", "最も高い"), "least": ("lowest", "最も低い")})
words("bound", {"or more": ("or more", "以上"), "or less": ("or less", "以下")})

trigger("always", "always", " ", " ", lasts=True)  # It goes without saying on a card.
# BV-130: a usable effect works once per turn unless it says otherwise.
trigger(
    "use", "use in {timing:timing}", "use in {timing}", "{timing}に使用", facts={"span": "turn"}
)
trigger("use", "use at any time", "use at any time", "いつでも使用", facts={"span": "turn"})
trigger("start", "at the start of {timing:moment}", "as {timing} begins", "{timing}の開始時")
trigger("end", "at the end of {timing:moment}", "as {timing} ends", "{timing}の終わりに")
trigger("start prologue", "at the start of the turn", "at the start of the turn", "ターンの開始時")
trigger("end end", "at the end of the turn", "at the end of the turn", "ターンの終わりに")
trigger("end discard", "after the conflict", "after the conflict", "対決の後に")
trigger("check", "target", "Target", "ターゲット")
trigger("check", "cancel", "Cancel", "キャンセル")
trigger("conflict_starts", "when a conflict starts", "when a conflict starts", "対決が始まったとき")
trigger("unattached", "when this is unattached", "when this is unattached", "これが外れたとき")
trigger("faced", "when faced", "when faced", "挑戦されたとき")
trigger("defeated", "when defeated", "reward", "報酬")
trigger("failed", "when failed", "on failure", "失敗したとき")
trigger(
    "played",
    "when {players:players} play(s) {cards:cards}",
    "when any {cards} is played by {players}",
    "{players}が{cards}を使ったとき",
)
for name, pattern, en, ja in (
    ("stacks", "stack(s) {cards:cards}", "any {cards} is stacked", "{cards}をスタックした"),
    ("discards", "discard(s) {cards:cards}", "any {cards} is discarded", "手札の{cards}を捨てた"),
    ("draws", "draw(s)", "cards are drawn", "カードを引いた"),
    ("gains", "gain(s) destiny", "DP are gained", "運命ポイントを得た"),
    ("forfeits", "lose(s) destiny", "DP are lost", "運命ポイントを失った"),
):
    said = f"when {en} by {{players}}", f"{{players}}が{ja}とき"
    trigger(name, f"when {{players:players}} {pattern}", *said)
trigger(
    "takes",
    "when {who:who} takes {cards:cards}",
    "when any {cards} is attached to {who}",
    "{who}に{cards}が付いたとき",
)
for name, happens, ja in (
    ("enters", "enters play", "場に出た"),
    ("leaves", "leaves play", "場を離れた"),
    ("moves", "moves", "移動した"),
    ("levels", "levels up", "レベルアップした"),
    ("dies", "dies", "死亡した"),
    ("attacks", "attacks", "攻撃した"),
    ("attacked", "is attacked", "攻撃された"),
    ("doubles", "stunt doubles", "スタントダブルになった"),
    ("fatigues", "fatigues", "疲労した"),
    ("refreshes", "refreshes", "全快した"),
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

VOCABULARY.limit("unlimited", "without limit", "any number of times", "何回でも")

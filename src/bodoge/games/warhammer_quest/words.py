"""The vocabulary, with its triggers and lists of words, and the measure of a verb's worth."""

from collections.abc import Callable

from bodoge.kit import Phrase, Vocabulary

VOCABULARY = Vocabulary()

# In wounds: what cards also give without a verb.
DIE_WORTH, GEAR_WORTH, DRAW_WORTH = 1.3, 1.5, 0.9


def apiece(unit: float) -> Callable[[Phrase], float]:
    """A verb's worth, in wounds: `unit` for each of its number and for each on whom it falls."""

    def worth(verb: Phrase) -> float:
        total = unit
        for arg in verb.args:
            if isinstance(arg, int):
                total *= arg
            elif isinstance(arg, Phrase):
                total *= arg.fact("crowd", 1)
        return total

    return worth


VOCABULARY.trigger("always", "always", " ", " ", lasts=True)
for _trigger in (
    ("use", "use", "use", "使用"),
    ("before", "before activation", "before activation", "起動前"),
    ("after", "after activation", "after activation", "起動後"),
    ("roll", "on roll", "any roll", "ロール時"),
    ("attack", "on attack", "on Attack", "戦闘時"),
    ("explore", "on explore", "on Explore", "探索時"),
    ("rest", "on rest", "on Rest", "休息時"),
    ("aid", "on aid", "on Aid", "支援時"),
    ("rolled", "after rolling", "after rolling", "ロール後"),
    ("wounded", "when wounded", "when wounded", "負傷時"),
    ("spawn", "on spawn", "on spawning", "出現時"),
    ("engage", "on engage", "on engaging", "接敵時"),
    ("reveal", "on reveal", "when revealed", "公開時"),
    ("defeat", "on defeat", "when you defeat an enemy", "敵を倒したとき"),
    ("defeat", "when defeated", "when defeated", "倒されたとき"),
    ("arrival", "on arrival", "on arrival", "到着時"),
    ("travel", "on travel", "on travel", "移動時"),
    ("hero_phase", "in the hero phase", "Hero phase", "ヒーローフェイズ"),
    ("enemy_phase", "in the enemy phase", "Enemy phase", "敵フェイズ"),
    ("location_phase", "in the location phase", "Location phase", "ロケーションフェイズ"),
    ("peril_phase", "in the peril phase", "Peril phase", "危機フェイズ"),
    ("round_end", "at round end", "round's end", "ラウンド終了時"),
):
    VOCABULARY.trigger(*_trigger)

VOCABULARY.spans(
    {
        "activation": ("activation", "起動"),
        "round": ("round", "ラウンド"),
        "location": ("location", "ロケーション"),
        "quest": ("quest", "シナリオ"),
    }
)
VOCABULARY.words(
    "status",
    {
        "inspired": ("Inspired", "鼓舞"),
        "bleeding": ("Bleeding", "出血"),
        "fevered": ("Fevered", "発熱"),
    },
)
VOCABULARY.words(
    "rank",
    {
        "standard": ("standard", "一般"),
        "elite": ("elite", "精鋭"),
        "nemesis": ("nemesis", "ネメシス"),
    },
)
_STRENGTHS = {"attack": ("attack", "攻撃値"), "resilience": ("resilience", "耐性")}
VOCABULARY.words("strength", _STRENGTHS)
VOCABULARY.words("stat", _STRENGTHS | {"health": ("health", "体力")})
VOCABULARY.words("colour", {"white": ("white", "白"), "black": ("black", "黒")})
VOCABULARY.words(
    "place",
    {
        "engaged": ("engaged with you", "接敵状態で"),
        "in the shadows": ("in the shadows", "シャドウゾーンに"),
    },
)

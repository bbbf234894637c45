"""The vocabulary, with its triggers and lists of words, and the measure of a verb's worth."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Phrase, Text, Vocabulary

F = TypeVar("F", bound=Callable[..., Any])

VOCABULARY = Vocabulary()

# In wounds: what cards also give without a verb.
DIE_WORTH, GEAR_WORTH, DRAW_WORTH = 1.3, 1.5, 0.9


def apiece(unit: float) -> Callable[[Phrase], float]:
    """A verb's worth, in wounds: `unit` for each of its number and for each on whom it falls."""

    @lru_cache(maxsize=512)
    def worth(verb: Phrase) -> float:
        total = unit
        for arg in verb.args:
            if isinstance(arg, int):
                total *= arg
            elif isinstance(arg, Phrase):
                total *= arg.fact("crowd", 1)
        return total

    return worth


def yours(verb: Callable[..., Any]) -> Callable[..., Callable[[F], F]]:
    """Registers the verbs that fall on "you". On an enemy's card, Japanese must say who that is."""

    def register(pattern: str, en: str, ja: str, *can: Any, **declared: Any) -> Any:
        declared["tags"] = [*declared.get("tags", ()), Tag.YOURS]
        return verb(pattern, en, ja, *can, aside=Text(en, f"ヒーローは{ja}"), **declared)

    return register


VOCABULARY.trigger("always", "always", " ", " ", lasts=True)
_OWN: dict[str, Any] = {
    "on activate": {"aside": Text("when it activates", "起動時")},
    "when attacked": {"aside": Text("when it is targeted", "攻撃されるとき")},
    "on hit": {"aside": Text("when it would be wounded", "この敵が負傷を受けるとき")},
    "on defeat": {"aside": Text("when defeated", "倒されたとき")},
}
for _name, _pattern, _en, _ja, _theirs in (  # The last is its English on an enemy's card.
    ("before", "before activation", "before activation", "起動前", "before the hero acts"),
    ("after", "after activation", "after activation", "起動後", "after the hero acts"),
    ("roll", "on roll", "any roll", "ロール時", "on the hero's roll"),
    ("attack", "on attack", "on Attack", "戦闘時", "on the hero's Attack"),
    ("explore", "on explore", "on Explore", "探索時", "on the hero's Explore"),
    ("rest", "on rest", "on Rest", "休息時", "on the hero's Rest"),
    ("aid", "on aid", "on Aid", "支援時", "on the hero's Aid"),
    ("target", "on target", "on targeting", "対象選択時", "once the hero has a target"),
    ("rolled", "after rolling", "after rolling", "ロール後", "after the hero rolls"),
    ("done", "after {kind:kind}", "after {kind}", "{kind}後", "after the hero's {kind}"),
    ("wounded", "when wounded", "when wounded", "負傷時", "when the hero is wounded"),
    ("draw", "on draw", "after a dungeon card", "ダンジョンカード解決後", "after a dungeon card"),
):
    VOCABULARY.trigger(_name, _pattern, _en, _ja, aside=Text(_theirs, f"ヒーローの{_ja}"))
for _trigger in (
    ("use", "use", "use", "使用"),
    ("equip", "on equip", "when this enters play", "場に出たとき"),
    ("fall", "when a hero falls", "when a hero is defeated", "ヒーローが倒されたとき"),
    ("spawn", "on spawn", "on spawning", "出現時"),
    ("engage", "on engage", "on engaging", "接敵時"),
    ("reveal", "on reveal", "when revealed", "公開時"),
    ("activate", "on activate", "when an enemy activates", "敵の起動時"),
    ("attacked", "when attacked", "when an enemy is targeted", "敵が攻撃されるとき"),
    ("hurt", "on hit", "when you wound an enemy", "敵に負傷を与えるとき"),
    ("defeat", "on defeat", "when you defeat an enemy", "敵を倒したとき"),
    ("defeat", "when defeated", "when defeated", "倒されたとき"),
    ("any", "on any {moment:moment}", "whenever {moment}", "{moment}たび"),
    ("start", "at quest start", "at the start of the quest", "シナリオ開始時"),
    ("arrival", "on arrival", "on arrival", "到着時"),
    ("travel", "on travel", "on travel", "移動時"),
    ("hero_phase", "in the hero phase", "Hero phase", "ヒーローフェイズ"),
    ("enemy_phase", "in the enemy phase", "Enemy phase", "敵フェイズ"),
    ("location_phase", "in the location phase", "Location phase", "ロケーションフェイズ"),
    ("peril_phase", "in the peril phase", "Peril phase", "危機フェイズ"),
    ("round_end", "at round end", "round's end", "ラウンド終了時"),
):
    VOCABULARY.trigger(*_trigger, **_OWN.get(_trigger[1], {}))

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
_KINDS = {
    "attack": ("Attack", "戦闘"),
    "explore": ("Explore", "探索"),
    "rest": ("Rest", "休息"),
    "aid": ("Aid", "支援"),
}
VOCABULARY.words("kind", _KINDS)
VOCABULARY.words(
    "moment",
    {
        "attack": ("a hero attacks", "ヒーローが攻撃する"),
        "explore": ("a hero explores", "ヒーローが探索する"),
        "rest": ("a hero rests", "ヒーローが休息する"),
        "aid": ("a hero aids", "ヒーローが支援する"),
        "roll": ("a hero is about to roll", "ヒーローがロールする"),
        "activation": ("a hero has acted", "ヒーローが行動を終える"),
        "wound": ("a hero is wounded", "ヒーローが負傷する"),
        "spawn": ("an enemy spawns face up", "敵が表向きで出現する"),
        "engage": ("an enemy engages", "敵が接敵する"),
        "defeat": ("an enemy is defeated", "敵が倒される"),
    },
)
VOCABULARY.words(
    "symbol",
    {
        "success": ("successes", "成功ポイント"),
        "shield": ("shields", "盾"),
        "spark": ("sparks", "火花"),
        "claw": ("claws", "爪痕"),
        "demon": ("demons", "悪魔"),
    },
)
VOCABULARY.words("threat", {"claw": ("claw", "爪痕"), "demon": ("demon", "悪魔")})
VOCABULARY.words("end", {"top": ("top", "上"), "bottom": ("bottom", "下")})
VOCABULARY.words(
    "measure",
    {
        "wounds": ("wounds", "負傷"),
        "remaining health": ("remaining health", "残り体力"),
        "tokens": ("success tokens", "成功トークン"),
        "items": ("items", "アイテム"),
        "gear": ("gear", "装備"),
        "conditions": ("conditions", "状態"),
        "engaged enemies": ("engaged enemies", "接敵中の敵"),
        "ready actions": ("ready actions", "アンタップ状態のアクション"),
        "exhausted actions": ("exhausted actions", "タップ状態のアクション"),
    },
)
VOCABULARY.words(
    "gauge",
    _STRENGTHS
    | {
        "health": ("health", "体力"),
        "remaining health": ("remaining health", "残り体力"),
        "wounds": ("wounds", "負傷"),
    },
)
VOCABULARY.words(
    "deed",
    {kind: (kind, ja) for kind, (_, ja) in _KINDS.items()}
    | {
        "make ranged attacks": ("make ranged attacks", "遠隔攻撃"),
        "heal": ("heal", "負傷を回復"),
        "use items": ("use items", "アイテムを使用"),
        "use gear": ("use gear", "装備を使用"),
        "gain tokens": ("gain success tokens", "成功トークンを獲得"),
        "spend tokens": ("spend success tokens", "成功トークンを使用"),
        "gain progress": ("gain progress", "進行を獲得"),
    },
)
VOCABULARY.words(
    "restraint",
    {
        "be attacked": ("be attacked", "攻撃されない"),
        "be attacked at range": ("be attacked at range", "遠隔攻撃されない"),
        "move": ("move", "他のゾーンへ移らない"),
        "be discarded": ("be discarded", "捨札にならない"),
        "act": ("act", "起動しても何もしない"),
    },
)

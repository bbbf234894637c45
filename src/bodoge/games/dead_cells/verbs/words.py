"""The vocabulary's word lists, triggers and conditions."""

from operator import eq

from bodoge.games.dead_cells.cards import COLOURS, SPACES, SPANS
from bodoge.games.dead_cells.position.fighters import GROUP, Act
from bodoge.games.dead_cells.state import Body, Enemy, Hero
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Text

# Where the manual controls list each verb.
HEALTH = Text("Damage and healing", "ダメージと回復")
TOKENS = Text("Shields and statuses", "盾と状態異常")
ENEMIES = Text("Enemies and the fight", "敵と戦闘")
GOODS = Text("Items and loot", "アイテムと戦利品")
CARDS = Text("Cards and equipment", "カードと装備")
LASTING = Text("For a while", "一定期間の効果")
RUN = Text("The run and the campaign", "ランとキャンペーン")

# Each kind of fighter that an effect can name, and the classes that count as it.
CLASSES = {
    "a monster": ("monster", "elite"),  # DC-124: a boss is none.
    "an elite": ("elite",),
    "a boss": ("boss",),
    "a non-elite monster": ("monster",),
    "a hazard": ("hazard",),
    "an enemy": ("monster", "elite", "boss", "hazard"),
    "a character": ("character",),
}

# Each spelling of an item, and the name that the state knows it by.
ITEMS = {
    **dict.fromkeys(("tooth", "teeth"), "tooth"),
    **{item + s: item for item in ("cell", "potion", "key", "blueprint") for s in ("", "s")},
    **{f"{colour} scroll{s}": colour for colour in COLOURS for s in ("", "s")},
    **dict.fromkeys(("scroll", "scrolls"), "scroll"),
    "equipment": "equipment",
}
_COLOURS = {
    "survival": ("Survival", "サバイバル"),
    "tactics": ("Tactics", "タクティクス"),
    "brutality": ("Brutality", "ブルータリティ"),
}
_TOKENS = {
    "tooth": ("gold tooth", "金歯"),
    "teeth": ("gold teeth", "金歯"),
    **{
        item + s: (item + s, ja)
        for item, ja in (("cell", "セル"), ("potion", "ポーション"), ("key", "鍵"))
        for s in ("", "s")
    },
}
_GIFTS = {
    "scroll": ("scroll of any colour", "好きな色の巻物"),
    "scrolls": ("scrolls of any colours", "好きな色の巻物"),
    **{
        f"{colour} scroll{s}": (f"{en} scroll{s}", f"{ja}の巻物")
        for colour, (en, ja) in _COLOURS.items()
        for s in ("", "s")
    },
    "equipment": ("equipment", "装備"),
}
_BLUEPRINTS = {"blueprint": ("blueprint", "設計図"), "blueprints": ("blueprints", "設計図")}

# A run of neighbouring spaces, such as R1-R2.
RANGES = {
    first if start == end else f"{first}-{last}": tuple(range(start, end + 1))
    for start, first in enumerate(SPACES)
    for end, last in enumerate(SPACES)
    if start <= end
}

_words = VOCABULARY.words
_words("bearer", {GROUP.row: ("The group", "グループ")})
_words("colour", _COLOURS)
_words("token", _TOKENS)
_words("gift", _GIFTS)
_words("item", _TOKENS | _GIFTS | _BLUEPRINTS)
_words("space", {space: (space, space) for space in SPACES})
_words("range", {name: (name.replace("-", "–"), name.replace("-", "〜")) for name in RANGES})
_words("terrain", {"wall": ("wall", "壁"), "hole": ("hole", "穴")})
_words(
    "status",
    {
        "poison": ("poison", "毒"),
        "bleeding": ("bleeding", "出血"),
        "burning": ("burning", "炎上"),
        "freeze": ("a freeze", "凍結"),
        "mark": ("a mark", "標的"),
    },
)
_words(
    "class",
    {
        "a monster": ("a monster", "モンスター"),
        "an elite": ("an elite", "エリート"),
        "a boss": ("a boss", "ボス"),
        "a non-elite monster": ("a non-elite monster", "エリート以外のモンスター"),
        "a hazard": ("a hazard", "障害物"),
        "an enemy": ("an enemy", "敵"),
        "a character": ("a character", "キャラクター"),
    },
)
_words(
    "stat",
    {
        "health": ("health", "最大体力"),
        "slots": ("equipment slots", "装備スロット"),
        "hand size": ("hand size", "手札の枚数"),
        "healer price": ("to the Healer's price", "ヒーラーの価格"),
        "healer stock": ("to the Healer's limit", "ヒーラーの回数"),
        "merchant price": ("to the Merchant's price", "商人の価格"),
        "merchant stock": ("to the Merchant's cards", "商人の品数"),
        "collector price": ("to the Collector's price", "コレクターの価格"),
        "collector stock": ("to the Collector's cards", "コレクターの品数"),
    },
)
_words(
    "deed",
    {
        "kills": ("monsters killed", "モンスター撃破"),
        "elite kills": ("elites killed", "エリート撃破"),
        "fights": ("fights survived", "戦闘での生存"),
        "biomes": ("biomes crossed", "バイオーム踏破"),
        "loots": ("hauls of loot", "戦利品の獲得"),
        "blocks": ("blocks", "ブロック"),
        "skills": ("skills used", "スキルの使用"),
        "statuses": ("statuses inflicted", "状態異常の付与"),
        "potions": ("potions drunk", "ポーションの使用"),
        "bosses": ("bosses beaten", "ボス撃破"),
        "bells": ("bells rung", "鐘を鳴らすこと"),
        "checks": ("checks passed", "チェック成功"),
        "purchases": ("purchases", "金歯での購入"),
        "runs": ("runs ended", "ランの終了"),
        "achievement": ("× its goal", "このカードの目標"),
    },
)
_words(
    "constraint",
    {
        "no potions": ("no potions", "ポーション禁止"),
        "no skills": ("no skills", "スキル禁止"),
        "brittle shields": ("two shields per damage", "1ダメージにつき盾2個が必要"),
        "slow start": ("the First Player skips round 1", "ファーストプレイヤーはラウンド1を休む"),
    },
)
_words(
    "purgeable",
    {
        "card": ("card", "カード"),
        "combat card": ("combat card", "戦闘カード"),
        "equipment": ("piece of equipment", "装備"),
    },
)

_SPAN_NAMES = ("ラウンド", "ターン", "戦闘", "バイオーム", "ラン")
VOCABULARY.spans({span: (span, ja) for span, ja in zip(SPANS, _SPAN_NAMES, strict=True)})
VOCABULARY.limit(
    "once_in_all",
    "once per {span:period} for the group",
    "once per {span} for the whole group",
    "グループ全体で1{span}に1回",
    facts={"shared": True},
)

_trigger = VOCABULARY.trigger
_trigger("round", "round {n:number}", "round {n}", "ラウンド{n}")
_trigger(
    "instead",
    "instead in round {n:number}",
    "round {n}, instead",
    "ラウンド{n}、代わりに",
    facts={"often": 0.45},
)
_trigger(
    "extra",
    "extra in round {n:number}",
    "round {n}, extra",
    "ラウンド{n}、追加で",
    facts={"often": 1.1},
)
_trigger("skill", "skill", "skill", "スキル", facts={"often": 0.4})
_trigger("always", "always", "always", "常時", lasts=True)
_trigger("kill", "on kill", "on a kill", "敵を撃破したとき", facts={"often": 0.7})
_trigger("death", "on death", "on death", "撃破ボーナス")
_trigger("attacked", "on attacked", "when attacked", "攻撃されたとき", facts={"often": 0.7})
_trigger(
    "blocked",
    "on blocked",
    "when a shield stops damage",
    "盾でダメージを防いだとき",
    facts={"often": 0.5},
)
_trigger("damaged", "on damaged", "when damaged", "ダメージを受けたとき", facts={"often": 0.5})
_trigger("loot", "on loot", "after looting", "戦利品を盗んだとき", facts={"often": 0.4})
_trigger("enter", "on enter", "when it appears", "登場したとき")
_trigger("turn_start", "on turn start", "at the turn's start", "ターン開始時")
_trigger("combat_end", "on combat end", "after the fight", "戦闘終了時")
_trigger(
    "biome_start", "on biome start", "on entering a biome", "バイオーム開始時", facts={"often": 0.5}
)
_trigger("run_start", "on run start", "at the run's start", "ラン開始時", facts={"often": 0.5})
_trigger("market", "on market", "on reaching the market", "市場に着いたとき", facts={"often": 0.4})
_trigger("run_end", "on run end", "at the run's end", "ラン終了時", facts={"often": 0.3})
_trigger(
    "round_start", "on round start", "at a round's start", "ラウンド開始時", facts={"often": 3}
)
_trigger("round_end", "on round end", "at a round's end", "ラウンド終了時", facts={"often": 3})
_trigger(
    "round_end",
    "on end of round {n:number}",
    "at the end of round {n}",
    "ラウンド{n}の終了時",
    facts={"fits": eq},
)
_trigger("block", "on block", "when you block", "ブロックしたとき", facts={"often": 0.5})
_trigger("hit", "on hit", "when you deal damage", "ダメージを与えたとき", facts={"often": 1.5})
_trigger(
    "inflict",
    "on inflict",
    "when you inflict a status",
    "状態異常を与えたとき",
    facts={"often": 0.5},
)
_trigger(
    "afflicted", "on afflicted", "when given a status", "状態異常を受けたとき", facts={"often": 0.3}
)
_trigger("skilled", "on skill", "after using a skill", "スキルを使ったとき", facts={"often": 0.4})
_trigger(
    "potion", "on potion", "after drinking a potion", "ポーションを使ったとき", facts={"often": 0.2}
)
_trigger("equip", "on equip", "when equipped", "装備したとき", facts={"often": 0.5})
_trigger("dying", "on dying", "when about to die", "死亡しそうになったとき", facts={"often": 0.5})
_trigger(
    "enemy_death", "on enemy death", "when an enemy dies", "敵が倒れたとき", facts={"often": 1.5}
)
_trigger(
    "inflict",
    "on inflict {status:status}",
    "when you inflict {status}",
    "{status}を与えたとき",
    facts={"often": 0.3, "fits": eq},
)
_trigger(
    "afflicted",
    "on afflicted with {status:status}",
    "when given {status}",
    "{status}を受けたとき",
    facts={"often": 0.1, "fits": eq},
)
_trigger(
    "enemy_arrives",
    "on enemy reaching {spaces:range}",
    "when an enemy moves or appears in {spaces}",
    "敵が{spaces}に入ったとき",
    facts={"often": 0.7, "fits": lambda spaces, at: at in RANGES[spaces]},
)
_trigger(
    "wounding",
    "before damage",
    "when about to take damage",
    "ダメージを受ける直前",
    facts={"often": 0.7},
)
_trigger(
    "unequip",
    "on discarding equipment",
    "on discarding equipment",
    "装備を捨てたとき",
    facts={"often": 0.2},
)
_trigger("feat", "after {n:number} {deed:deed}", "after {n} {deed}", "{deed}を{n}回達成したとき")


@VOCABULARY.condition("there is a {terrain:terrain}", "there is a {terrain}", "{terrain}がある")
def has_terrain(act: Act, terrain: str) -> bool:
    fight = act.table.state.fight
    return fight is not None and fight.terrain == terrain


@VOCABULARY.condition("it is round {n:number}", "it is round {n}", "ラウンド{n}")
def in_round(act: Act, n: int) -> bool:
    fight = act.table.state.fight
    return fight is not None and fight.round == n


@VOCABULARY.condition("it has {status:status}", "the target has {status}", "対象が{status}状態")
def has_status(act: Act, status: str) -> bool:
    if not isinstance(act.it, Body):
        return False
    return bool(act.it.frozen) if status == "freeze" else status in act.it.tokens


@VOCABULARY.condition(
    "it is in {spaces:range}", "the target is in {spaces}", "対象の位置が{spaces}"
)
def stands_in(act: Act, spaces: str) -> bool:
    return isinstance(act.it, Enemy) and act.it.at in RANGES[spaces]


@VOCABULARY.condition("it is {kind:class}", "the target is {kind}", "対象が{kind}")
def is_of_class(act: Act, kind: str) -> bool:
    return isinstance(act.it, Body) and is_a(act, act.it, kind)


def is_a(act: Act, body: Body, kind: str) -> bool:
    return act.table.content.classes.get(body.id, "character") in CLASSES[kind]


@VOCABULARY.condition(
    "{colour:colour} is at least {n:number}",
    "your {colour} is at least {n}",
    "自分の{colour}が{n}以上",
)
def has_level(act: Act, colour: str, n: int) -> bool:
    hero = act.actor
    if not isinstance(hero, Hero):
        return False
    return hero.levels[0 if hero.is_serenade else COLOURS.index(colour)] >= n


@VOCABULARY.condition(
    "hurt",
    "you have damage",
    "自分がダメージを受けている",
    aside=Text("this enemy has damage", "この敵がダメージを受けている"),
)
def is_hurt(act: Act) -> bool:
    return act.actor is not None and act.actor.damage > 0


@VOCABULARY.condition(
    "{feat:@upgrades} is at least {n:number}",
    "the count on {feat} is at least {n}",
    "{feat}の進行が{n}以上",
)
def has_progress(act: Act, feat: str, n: int) -> bool:
    return act.table.state.campaign.progress.get(feat, 0) >= n


@VOCABULARY.condition("no lantern is lit", "no lantern is lit", "ランタンがすべて消えている")
def is_dark(act: Act) -> bool:
    return act.table.state.lanterns == 0


@VOCABULARY.condition("it is dead", "the target is dead", "対象が死亡している")
def is_dead(act: Act) -> bool:
    return isinstance(act.it, Body) and act.it.dead


@VOCABULARY.condition("{space:space} is free", "{space} is free", "{space}が空いている")
def is_free(act: Act, space: str) -> bool:
    fight = act.table.state.fight
    return fight is not None and fight.spaces[SPACES.index(space)] is None


@VOCABULARY.condition(
    "you are first player", "you are the First Player", "自分がファーストプレイヤー"
)
def is_first(act: Act) -> bool:
    state = act.table.state
    return bool(state.heroes) and act.actor is state.heroes[state.first]


@VOCABULARY.condition(
    "you are in {spaces:range}",
    "you are in {spaces}",
    "自分の位置が{spaces}",
    aside=Text("this enemy is in {spaces}", "この敵の位置が{spaces}"),
)
def stands_there(act: Act, spaces: str) -> bool:
    return isinstance(act.actor, Enemy) and act.actor.at in RANGES[spaces]


@VOCABULARY.condition(
    "your card shows {colour:colour}",
    "your played card shows {colour}",
    "自分の出したカードのシンボルが{colour}",
)
def shows(act: Act, colour: str) -> bool:
    hero, fight, cards = act.actor, act.table.state.fight, act.table.content.cards
    if not (isinstance(hero, Hero) and fight and fight.revealed):
        return False
    return any(colour in cards[laid.card.face].symbols for laid in hero.laid)


@VOCABULARY.condition("rune {rune:@runes} is active", "the {rune} is active", "{rune}が有効")
def is_active(act: Act, rune: str) -> bool:
    return rune in act.table.state.campaign.runes

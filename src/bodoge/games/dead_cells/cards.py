"""The tables of a pack, one class each."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from bodoge.games.dead_cells import timings
from bodoge.kit import LEVEL_RULE, NO_EFFECT, Column, Effect, Level, Named, Row, Text

Colour = Literal["survival", "tactics", "brutality"]
Status = Literal["poison", "bleeding", "burning", "freeze", "mark"]
TileShape = Literal["encounter", "elite", "treasure", "door", "merchant", "teleporter"]
UpgradeDeck = Literal["survival", "tactics", "brutality", "well", "secret"]

COLOURS: tuple[Colour, ...] = ("survival", "tactics", "brutality")
STATUSES: tuple[Status, ...] = ("poison", "bleeding", "burning", "freeze", "mark")
SPACES = ("L", "R1", "R2", "R3")
STALLS = ("healer", "merchant", "collector")
MARKET_STATS = tuple(f"{stall} {stat}" for stall in STALLS for stat in ("price", "stock"))
AREAS = ("start", "during", "skill", "feat")
SERENADE = "serenade"  # Stands for its deck, whichever side of its board is up.

SPANS = ("round", "turn", "fight", "biome", "run")  # The shortest first.

REACTIONS = ("attacked", "blocked", "damaged")
# These happen to the whole table, so the mutation board hears them once.
FOR_ALL = (
    *("round_start", "round_end", "enemy_death", "enemy_arrives", "combat_end"),
    *("biome_start", "market", "run_start", "run_end"),
)
_OF_A_FIGHTER = (
    "always",
    "round",
    "kill",
    "block",
    "hit",
    "inflict",
    "afflicted",
    "wounding",
    "dying",
)
LASTING = (*_OF_A_FIGHTER, *REACTIONS, *FOR_ALL, "skill", "skilled", "loot", "potion", "unequip")
WORN = (*LASTING, "instead", "extra", "equip", "death")
HOSTILE = (*_OF_A_FIGHTER, *REACTIONS, *FOR_ALL[:5], "death", "enter", "turn_start")
_FOUND = ("", "combat_end")

Copies = Annotated[int, Column("枚数", "Copies in the box.", "箱に入っている枚数。", least=1)]
Symbols = Annotated[
    tuple[Colour, ...], Column("シンボル", "Its symbols for checks.", "チェックに使うシンボル。")
]
Immunities = Annotated[
    tuple[Status, ...], Column("免疫", "Statuses it never receives.", "受けない状態異常。")
]
Health = Annotated[
    int, Column("体力", "The damage that kills it.", "死亡するダメージ量。", least=1)
]
CompanionHealth = Annotated[
    int, Column("体力", "Health, if it is a companion.", "仲間の場合の体力。")
]


Style = Annotated[
    Text,
    Column(
        "戦い方",
        "A sentence on how to play it or against it, shown where people choose or meet it.",
        "戦い方を述べる一文。選ぶときや出会うときに表示されます。",
        is_remark=True,
    ),
]


def _track(heading: str) -> Column:
    return Column(
        heading,
        "The steps of this scroll track, from the left, with | between.",
        "この巻物トラックの能力。左から順に | で区切ります。",
        triggers=LASTING,
    )


def _power(heading: str) -> Column:
    return Column(
        heading,
        "Its power when the player's top discard shows this symbol.",
        "プレイヤーの捨て札の一番上にこのシンボルがあるときの能力。",
        triggers=LASTING,
    )


def _lines() -> Column:
    return Column(
        "効果",
        "Its lines for rounds 1 to 3.",
        "ラウンド1〜3のアクション。",
        triggers=("round",),
        by_hand=timings.combat_card,
    )


class Character(Named, frozen=True, kw_only=True):
    """A character's board."""

    health: Health = 3
    immune: Immunities = ()
    effect: Annotated[
        Effect,
        Column("効果", "What is active from the start.", "最初から有効な能力。", triggers=LASTING),
    ] = NO_EFFECT
    survival: Annotated[Effect, _track("サバイバル")]
    tactics: Annotated[Effect, _track("タクティクス")]
    brutality: Annotated[Effect, _track("ブルータリティ")]
    style: Style = Text()

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("person",)


class Side(Named, frozen=True, kw_only=True):
    """A side of Serenade's board. It starts on the first, and Power Up turns to the next."""

    health: Health = 4
    immune: Immunities = ()
    effect: Annotated[Effect, _lines()]
    track: Annotated[Effect, _track("トラック")]
    survival: Annotated[Effect, _power("サバイバル")] = NO_EFFECT
    tactics: Annotated[Effect, _power("タクティクス")] = NO_EFFECT
    brutality: Annotated[Effect, _power("ブルータリティ")] = NO_EFFECT


class CombatCard(Named, frozen=True, kw_only=True):
    """A starter combat card, or the malaise card."""

    owner: Annotated[
        str,
        Column(
            "持ち主",
            "The character, or a side of Serenade, whose deck it starts in. Empty for malaise.",
            "最初に入っているデッキのキャラクター、またはセレナーデの面。病疫カードは空欄。",
            refers="characters|serenade",
        ),
    ] = ""
    copies: Copies = 1
    symbols: Symbols = ()
    effect: Annotated[Effect, _lines()] = NO_EFFECT


class Equipment(Named, frozen=True, kw_only=True):
    """A piece of equipment or a companion. Blueprints are drawn in the order of their rows."""

    biome: Annotated[
        str,
        Column(
            "バイオーム",
            "The biome whose blueprint it is. Empty for starting equipment.",
            "設計図として手に入るバイオーム。初期装備は空欄。",
            refers="biomes",
        ),
    ] = ""
    copies: Copies = 1
    health: CompanionHealth = 0
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What it does, and when.",
            "効果とそのタイミング。",
            triggers=WORN,
            by_hand=timings.equipment,
        ),
    ]


class Upgrade(Named, frozen=True, kw_only=True):
    """An upgrade, well or secret card. Rows are drawn in order, and further copies after them."""

    deck: Annotated[UpgradeDeck, Column("山札", "The deck it lies in.", "入っている山札。")]
    kind: Annotated[
        Literal["combat", "mutation", "instruction", "feat", "equipment"],
        Column("種類", "What becomes of it when it is opened.", "引いたときの扱い。"),
    ]
    copies: Copies = 1
    symbols: Symbols = ()
    health: CompanionHealth = 0
    effect: Annotated[
        Effect, Column("効果", "What it does.", "カードの効果。", by_hand=timings.upgrade)
    ] = NO_EFFECT


class Rune(Named, frozen=True, kw_only=True):
    """A rune. It opens the corridors and starts that name it."""

    effect: Annotated[
        Effect,
        Column("効果", "What else it does when active.", "有効な間の追加効果。", triggers=LASTING),
    ] = NO_EFFECT


class HouseRule(Level, frozen=True, kw_only=True):
    """A level's rule, which works as if it lay on the mutation board."""

    effect: Annotated[Effect, replace(LEVEL_RULE, triggers=LASTING)] = NO_EFFECT


class Foe(Named, frozen=True, kw_only=True):
    """Any card that fights the group."""

    is_foe: ClassVar[bool] = True

    copies: Copies = 1
    health: Health = 1
    place: Annotated[
        Literal["l", "r1", "r2", "r3"] | None,
        Column("配置", "The space it enters, if that is free.", "空いていれば登場するスペース。"),
    ] = None
    immune: Immunities = ()
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "Its lines for rounds 0 to 4, and its death bonus.",
            "ラウンド0〜4のアクションと撃破ボーナス。",
            triggers=HOSTILE,
            by_hand=timings.foe,
        ),
    ] = NO_EFFECT


class Monster(Foe, frozen=True, kw_only=True):
    biome: Annotated[
        str,
        Column(
            "バイオーム",
            "Where it lives. Empty if only other cards bring it in.",
            "登場するバイオーム。ほかのカードに呼び出されるだけなら空欄。",
            refers="biomes",
        ),
    ] = ""
    elite: Annotated[
        bool, Column("エリート", "Whether it is in the elite deck.", "エリートの山札に入るか。")
    ] = False

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("monster",)


class BossCard(Foe, frozen=True, kw_only=True):
    """A card of a boss fight. Forms follow one another in the order of their rows."""

    boss: Annotated[
        str, Column("ボス", "Whose card it is.", "どのボスのカードか。", refers="bosses")
    ]
    kind: Annotated[
        Literal["form", "action", "minion", "hazard"],
        Column(
            "種類",
            "An action adds its lines to the form's. A minion is a monster; a hazard is not.",
            "アクションはボスのアクションに加わります。手下はモンスターですが、障害物は違います。",
        ),
    ]

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("monster",) if self.kind in ("form", "minion") else ()

    @property
    def portrays(self) -> str:
        return self.boss if self.kind == "form" else self.id


class Boss(Named, frozen=True, kw_only=True):
    """A boss's sheet. The final boss is the one whose reward activates the Boss Cell."""

    setup: Annotated[
        Effect,
        Column(
            "準備",
            "What happens as the fight begins.",
            "ボス戦の開始時の処理。",
            triggers=("",),
            by_hand="by hand",
        ),
    ] = NO_EFFECT
    reward: Annotated[
        Effect,
        Column(
            "報酬", "The victory reward.", "勝利したときの報酬。", triggers=("",), by_hand="by hand"
        ),
    ] = NO_EFFECT
    style: Style = Text()

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("monster",)


class Biome(Named, frozen=True, kw_only=True):
    """One side of a biome board."""

    start: Annotated[
        bool, Column("開始地点", "Whether a run may start here.", "ここからランを始められるか。")
    ] = False
    rune: Annotated[
        str,
        Column("ルーン", "The rune needed to start here.", "開始に必要なルーン。", refers="runes"),
    ] = ""
    shares: Annotated[
        str,
        Column(
            "共用",
            "The biome whose tiles, monsters and blueprints it uses, if not its own.",
            "タイル・モンスター・設計図を別のバイオームと共用する場合、そのバイオーム。",
            refers="biomes",
        ),
    ] = ""
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What happens on entering it, or on starting a run in it.",
            "入ったとき、またはここからランを始めたときの効果。",
            triggers=("biome_start", "run_start"),
        ),
    ] = NO_EFFECT
    style: Style = Text()


class Space(Named, frozen=True, kw_only=True):
    """A space of a biome's map."""

    biome: Annotated[
        str, Column("バイオーム", "The map it is on.", "どのマップのマスか。", refers="biomes")
    ]
    shape: Annotated[
        Literal[TileShape, "start", "exit"],
        Column("形", "The tiles it takes, or start or exit.", "置くタイルの形、または入口・出口。"),
    ]
    column: Annotated[int, Column("列", "Its place from the left.", "左からの位置。", most=11)]
    row: Annotated[int, Column("行", "Its place from the top.", "上からの位置。", most=4)]
    leads: Annotated[
        str, Column("行き先", "Where an exit leads.", "出口の行き先。", refers="biomes|bosses")
    ] = ""
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What is printed beside it, resolved after its tile.",
            "マスに印刷された効果。タイルの後に解決します。",
            triggers=_FOUND,
        ),
    ] = NO_EFFECT


class Corridor(Row, frozen=True, kw_only=True):
    """An arrow from one space to another further right."""

    start: Annotated[str, Column("起点", "The space it leaves.", "出発するマス。", refers="spaces")]
    end: Annotated[str, Column("終点", "The space it reaches.", "到着するマス。", refers="spaces")]
    rune: Annotated[
        str, Column("ルーン", "The rune it needs.", "通るのに必要なルーン。", refers="runes")
    ] = ""
    locked: Annotated[bool, Column("施錠", "Whether it takes a key.", "鍵が必要か。")] = False
    hand_check: Annotated[
        Colour | None,
        Column("ハンドチェック", "The symbol to discard to pass.", "通るために捨てるシンボル。"),
    ] = None
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What happens on the way, such as a deck check.",
            "通るときの効果（デッキチェックなど）。",
            triggers=("",),
        ),
    ] = NO_EFFECT


class Tile(Row, frozen=True, kw_only=True):
    biome: Annotated[
        str,
        Column("バイオーム", "Whose tile it is.", "どのバイオームのタイルか。", refers="biomes"),
    ]
    shape: Annotated[TileShape, Column("形", "The spaces it fits.", "置けるマスの形。")]
    copies: Copies = 1
    change_first: Annotated[
        bool,
        Column("交代", "Whether the First Player changes.", "ファーストプレイヤーが交代するか。"),
    ] = False
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "Its icons, from the top.",
            "上から順のアイコン。",
            triggers=_FOUND,
            by_hand="by hand",
        ),
    ]
    name: Annotated[
        Text, Column("名前", "Its name, if it has one.", "名前があれば、その名前。")
    ] = Text()
    text: Annotated[
        Text,
        Column(
            "テキスト",
            "Rules text to show instead of the one made from the effect.",
            "効果から作られる文の代わりに表示するテキスト。",
        ),
    ] = Text()


def _price(heading: str, en: str, ja: str) -> Column:
    return Column(heading, f"{en}.", f"{ja}。", least=1)


def _slots(area: str, ja: str) -> Column:
    return Column(
        f"{ja}の枠", f"Slots for {area} cards.", f"{ja}のカードを置ける枚数。", least=1, most=12
    )


class MutationBoard(Row, frozen=True, kw_only=True):
    """What is printed on the mutation board. The last row counts."""

    healer_price: Annotated[
        int, _price("ヒーラーの価格", "Gold teeth to heal 1", "1回復の金歯の数")
    ] = 2
    healer_stock: Annotated[
        int, Column("ヒーラーの回数", "How often it heals.", "回復できる回数。")
    ] = 3
    merchant_price: Annotated[
        int, _price("商人の価格", "Gold teeth for equipment", "装備1枚の金歯の数")
    ] = 3
    merchant_stock: Annotated[
        int, Column("商人の品数", "Equipment shown.", "公開する装備の枚数。", most=6)
    ] = 2
    collector_price: Annotated[
        int, _price("コレクターの価格", "Gold teeth for a blueprint", "設計図1枚の金歯の数")
    ] = 4
    collector_stock: Annotated[
        int, Column("コレクターの品数", "Blueprints shown.", "公開する設計図の枚数。", most=6)
    ] = 1
    upgrade_price: Annotated[
        int, _price("アップグレードの価格", "Cells for an upgrade", "アップグレード1枚のセルの数")
    ] = 2
    well_price: Annotated[
        int, _price("井戸の価格", "Cells for a throw into the well", "井戸に1回投げるセルの数")
    ] = 1
    start_slots: Annotated[int, _slots("start-of-run", "ラン開始時")] = 4
    during_slots: Annotated[int, _slots("during-run", "ラン中")] = 6
    skill_slots: Annotated[int, _slots("skill", "スキル")] = 1
    feat_slots: Annotated[int, _slots("feat", "偉業")] = 3

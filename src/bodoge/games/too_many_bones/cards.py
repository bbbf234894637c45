"""The tables of a pack: gearlocs and their dice, baddies, encounters, loot and the lab."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from bodoge.kit import NO_EFFECT, Column, Effect, Named, Row, Text

CardSet = Literal["base", "undertow", "forty-days", "age-of-tyranny"]
Priority = Literal["weakest", "strongest", "two-weakest", "two-strongest"]

STATS = ("hp", "dex", "attack", "defence")

# What happens to one unit. Its own abilities wait for that name, and others' for WATCHED before it.
EVENTS = (
    *("turn start", "turn end", "attack", "attacked", "damaged", "before damage", "hit", "kill"),
    *("falling", "fallen", "moved", "arrival", "rolled", "loot used", "plan used"),
)
WATCHED = "any "
IN_BATTLE = (
    *("battle start", "battle end", "round start", "round end", "entry", "defeat"),
    *(WATCHED + event for event in EVENTS),
)
_OF_A_UNIT = (*IN_BATTLE, *EVENTS, "always")
_OF_A_DAY = ("before battle", "recovery", "tyrant battle", "day start", "success", "failure")
_USES = (
    "use",
    "use in battle",
    "use outside battle",
    "use after rolling",
    "use on a lock",
    "use in recovery",
)
_OF_A_GEARLOC = (*_OF_A_UNIT, *_USES, *_OF_A_DAY)
_OF_THE_WORLD = (*IN_BATTLE, *_OF_A_DAY, "before tyrant", "always")
_OF_A_TYRANT_DIE = ("", "before damage")

_REWARD = Column("報酬", "What success brings.", "成功したときの報酬。", triggers=("",))
Reward = Annotated[Effect, _REWARD]
Hp = Annotated[int, Column("生命力", "Its HP.", "生命力。", least=1)]
Attack = Annotated[int, Column("攻撃力", "Its Atk.", "攻撃力。", most=12)]
Defence = Annotated[int, Column("防御力", "Its Def.", "防御力。", most=12)]


def _face(number: int, triggers: tuple[str, ...]) -> Column:
    en, ja = f"Face {number}. Empty is a blank.", f"{number}つ目の面。空欄は効果なしです。"
    return Column(f"面{number}", en, ja, triggers=triggers, by_hand=_face_by_hand)


def _face_by_hand(row: Mapping[str, Any]) -> str:
    return "" if row.get("special") else "by hand"


def _choice_by_hand(row: Mapping[str, Any]) -> str:
    return "at battle start: by hand" if row.get("battle") else "by hand"


class Hero(Named, frozen=True, kw_only=True):
    """A gearloc's mat."""

    role: Annotated[Text, Column("役割", "How it plays, in a line.", "戦い方の短い説明。")] = Text()
    form: Annotated[
        Literal["melee", "ranged", "melee-ranged"],
        Column("攻撃の型", "Its attack form.", "攻撃の型。"),
    ]
    hp: Hp
    dex: Annotated[int, Column("敏捷力", "Its Dex.", "敏捷力。", least=1, most=12)]
    attack: Attack
    defence: Defence
    initiative: Annotated[
        tuple[int, ...],
        Column("イニシアチブ", "The faces of its initiative die.", "イニシアチブダイスの各面。"),
    ]
    counter: Annotated[
        Text, Column("カウンター", "What its counters stand for.", "カウンターの呼び名。")
    ] = Text()
    innate: Annotated[
        Effect,
        Column(
            "固有能力",
            "Its innate ability.",
            "固有能力。",
            triggers=_OF_A_GEARLOC,
            by_hand="use: by hand",
        ),
    ] = NO_EFFECT
    innate_plus: Annotated[
        Effect,
        Column(
            "固有能力+1",
            "What replaces the innate once six bones are spent.",
            "ボーン6個で強化された後の固有能力。",
            triggers=_OF_A_GEARLOC,
        ),
    ] = NO_EFFECT
    build: Annotated[
        tuple[str, ...],
        Column(
            "育成順",
            "The order in which bots train: hp, dex, attack, defence and ids of skills.",
            "ボットが訓練する順番。hp、dex、attack、defence、スキルのIDを並べます。",
        ),
    ] = ()

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("gearloc",)


_OF_A_FACE = ("", *_OF_A_GEARLOC)


class SkillDie(Named, frozen=True, kw_only=True):
    gearloc: Annotated[
        str, Column("ギアロック", "Whose die it is.", "持ち主のギアロック。", refers="gearlocs")
    ]
    number: Annotated[int, Column("番号", "Its place on the mat.", "マット上の番号。", least=1)]
    profession: Annotated[Text, Column("専門", "Its profession.", "属する専門分野。")] = Text()
    kind: Annotated[
        Literal["known", "starred", "follows", "consumable"],
        Column(
            "種類",
            "Known from the start, starred, following other skills, or a consumable.",
            "習得済み（known）、星付き（starred）、前提あり（follows）、消耗品（consumable）。",
        ),
    ]
    after: Annotated[
        tuple[str, ...],
        Column(
            "前提", "Skills, any of which leads to it.", "いずれかが前提のスキル。", refers="skills"
        ),
    ] = ()
    face1: Annotated[Effect, _face(1, _OF_A_FACE)] = NO_EFFECT
    face2: Annotated[Effect, _face(2, _OF_A_FACE)] = NO_EFFECT
    face3: Annotated[Effect, _face(3, _OF_A_FACE)] = NO_EFFECT
    face4: Annotated[Effect, _face(4, _OF_A_FACE)] = NO_EFFECT
    face5: Annotated[Effect, _face(5, _OF_A_FACE)] = NO_EFFECT
    face6: Annotated[Effect, _face(6, _OF_A_FACE)] = NO_EFFECT

    @property
    def faces(self) -> tuple[Effect, ...]:
        return (self.face1, self.face2, self.face3, self.face4, self.face5, self.face6)


class Plan(Named, frozen=True, kw_only=True):
    """A backup plan skill."""

    gearloc: Annotated[
        str,
        Column(
            "ギアロック",
            "Whose it is. Empty if only a card grants it.",
            "持ち主のギアロック。カードで得るものは空欄にします。",
            refers="gearlocs",
        ),
    ] = ""
    bones: Annotated[int, Column("ボーン", "Its cost in bones.", "必要なボーン。", least=1, most=6)]
    effect: Annotated[
        Effect, Column("効果", "What it does.", "効果。", triggers=("",), by_hand="by hand")
    ]


class BaddieType(Named, frozen=True, kw_only=True):
    """A type of baddie, with its tyrant die."""

    special: Annotated[
        bool,
        Column(
            "特殊",
            "Whether it has a stack and start cells of its own, as krelln and mechs do.",
            "クレルンやメックのように、専用のスタックと開始マスを持つかどうか。",
        ),
    ] = False
    raiders: Annotated[
        bool, Column("襲撃", "Whether Raiding counts it.", "「襲撃」が数えるタイプかどうか。")
    ] = False
    face1: Annotated[Effect, _face(1, _OF_A_TYRANT_DIE)] = NO_EFFECT
    face2: Annotated[Effect, _face(2, _OF_A_TYRANT_DIE)] = NO_EFFECT
    face3: Annotated[Effect, _face(3, _OF_A_TYRANT_DIE)] = NO_EFFECT
    face4: Annotated[Effect, _face(4, _OF_A_TYRANT_DIE)] = NO_EFFECT
    face5: Annotated[Effect, _face(5, _OF_A_TYRANT_DIE)] = NO_EFFECT
    face6: Annotated[Effect, _face(6, _OF_A_TYRANT_DIE)] = NO_EFFECT

    @property
    def faces(self) -> tuple[Effect, ...]:
        return (self.face1, self.face2, self.face3, self.face4, self.face5, self.face6)

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("monster",)


_HEADS = {"scales": "reptile", "bog": "slime", "krelln": "sea", "mech": "machine"}


class BaddieChip(Named, frozen=True, kw_only=True):
    type: Annotated[str, Column("タイプ", "Its type.", "悪党タイプ。", refers="types")]
    points: Annotated[Literal[1, 3, 5, 20], Column("Pts", "Its baddie points.", "悪党Pts。")]
    copies: Annotated[int, Column("枚数", "Chips in the box.", "チップの枚数。", least=1)] = 1
    set: Annotated[
        Literal["base", "undertow", "splice-and-dice"],
        Column(
            "セット",
            "Its box. The foundation is drawn from splice-and-dice.",
            "収録セット。基盤には splice-and-dice の悪党を使います。",
        ),
    ] = "base"
    hp: Hp
    attack: Attack
    defence: Defence
    initiative: Annotated[int, Column("イニシアチブ", "Its initiative.", "イニシアチブ。")]
    form: Annotated[
        Literal["melee", "ranged"], Column("攻撃の型", "Its attack form.", "攻撃の型。")
    ] = "melee"
    target: Annotated[
        Priority, Column("優先ターゲット", "Whom it prefers to attack.", "優先して狙う相手。")
    ] = "weakest"
    extra: Annotated[
        int,
        Column("追加の悪党", "The 5-point baddies it brings.", "連れてくる5Pt悪党の数。", most=2),
    ] = 0
    diagonal: Annotated[
        bool, Column("斜め移動", "Whether it moves diagonally.", "斜めに移動できるかどうか。")
    ] = False
    skills: Annotated[
        Effect,
        Column(
            "スキル",
            "Keywords, bones skills and other abilities: poison 2; hardy | on 1 bones: stun",
            "キーワード、ボーンスキル、その他の能力。例：poison 2; hardy | on 1 bones: stun",
            triggers=("", "bones", *_OF_A_UNIT),
            by_hand="at turn end: by hand",
        ),
    ] = NO_EFFECT

    @property
    def looks_like(self) -> tuple[str, ...]:
        return (_HEADS.get(self.type, self.type), "monster")


class Encounter(Named, frozen=True, kw_only=True):
    kind: Annotated[
        Literal["general", "solo", "special", "tyrant", "challenge"],
        Column(
            "種類",
            "Its deck. The one challenge is the tyrant card.",
            "遭遇の種類。challenge はタイラントカードで、1枚だけ用意します。",
        ),
    ]
    sets: Annotated[
        tuple[CardSet, ...], Column("セット", "The sets it belongs to.", "収録セット。")
    ] = ("base",)
    day: Annotated[
        int,
        Column(
            "日",
            "A special encounter's day. Empty if a card shuffles it in.",
            "特殊遭遇の日。カードの効果で山札に入るものは空欄にします。",
            most=3,
        ),
    ] = 0
    story: Annotated[Text, Column("物語", "What the party meets.", "遭遇の物語。")] = Text()
    reward: Annotated[Effect, replace(_REWARD, by_hand="by hand")] = NO_EFFECT


class Choice(Named, frozen=True, kw_only=True):
    """One way to meet an encounter."""

    encounter: Annotated[
        str, Column("遭遇", "The card it is on.", "この選択肢がある遭遇。", refers="encounters")
    ]
    battle: Annotated[bool, Column("戦闘", "Whether it is a battle.", "戦闘かどうか。")] = False
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What happens at once, and the battle's special rules.",
            "すぐに起こることと、戦闘の特別ルール。",
            triggers=("", "failure", "before battle", "recovery", "always", *IN_BATTLE),
            by_hand=_choice_by_hand,
        ),
    ] = NO_EFFECT
    reward: Reward = NO_EFFECT


class Persistent(Named, frozen=True, kw_only=True):
    """A persistent effect, which an encounter leaves for the rest of the game."""

    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What it does.",
            "効果。",
            triggers=_OF_THE_WORLD,
            by_hand="at battle start: by hand",
        ),
    ]


class Loot(Named, frozen=True, kw_only=True):
    copies: Annotated[int, Column("枚数", "Copies in its deck.", "山札の枚数。", least=1)] = 1
    uses: Annotated[
        int, Column("使用回数", "Its uses. Empty is permanent.", "使用回数。空欄は永続です。")
    ] = 0
    heavy: Annotated[bool, Column("重量", "Whether it takes 3 slots.", "3枠を使うかどうか。")] = (
        False
    )
    locks: Annotated[
        tuple[int, ...],
        Column(
            "錠前",
            "For trove loot: its lever, trip and force locks.",
            "宝物戦利品の錠前。レバー、トリップ、フォースの順に書きます。",
            least=1,
            most=9,
        ),
    ] = ()
    effect: Annotated[
        Effect,
        Column("効果", "What it does.", "効果。", triggers=_OF_A_GEARLOC, by_hand="use: by hand"),
    ]


class PlainDie(Row, frozen=True, kw_only=True):
    """A die that belongs to no gearloc or type."""

    use: Annotated[
        Literal["attack", "defence", "action", "intuition", "lab"],
        Column("用途", "What it is rolled for.", "ダイスの用途。"),
    ]
    copies: Annotated[int, Column("個数", "How many there are.", "個数。", least=1)] = 1
    faces: Annotated[tuple[str, ...], Column("面", "Its faces.", "各面。")]


class Track(Row, frozen=True, kw_only=True):
    """A track of the tyrant mat: extra, form or target."""

    positions: Annotated[
        tuple[str, ...],
        Column(
            "ポジション",
            "The setting of each red position in order, with - for the others.",
            "赤いポジションの設定を順に書きます。赤くないポジションは - です。",
        ),
    ]

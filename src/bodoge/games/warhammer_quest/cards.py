"""The tables of a pack."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from bodoge.kit import LEVEL_RULE, NO_EFFECT, ROMAN, Column, Effect, Level, Named, Text, fold

Kind = Literal["attack", "explore", "rest", "aid"]
KINDS: tuple[Kind, ...] = ("attack", "explore", "rest", "aid")

ROLL_TRIGGERS = ("roll", *KINDS, "target", "rolled")
HERO_TRIGGERS = ("before", "after", *ROLL_TRIGGERS, "done", "wounded", "draw", "fall")
ENEMY_TRIGGERS = ("spawn", "engage", "reveal", "activate", "attacked", "hurt", "defeat")
PHASE_TRIGGERS = ("hero_phase", "enemy_phase", "location_phase", "peril_phase", "round_end")
PARTY_TRIGGERS = ("start", "arrival", "travel", "any", *PHASE_TRIGGERS)
TRIGGERS = ("always", *HERO_TRIGGERS, *ENEMY_TRIGGERS, *PARTY_TRIGGERS)

_PLAIN = ("",)
_POOL = "gear|enemies|dungeon"

Copies = Annotated[int, Column("枚数", "Copies in the box.", "箱に入っている枚数。", 1, 20)]
Tier = Annotated[
    int, Column("ティア", "The tier: 1 is the easiest.", "ティア。1が最も易しい。", 1, 9)
]


def _effect(
    heading: str, en: str, ja: str, triggers: tuple[str, ...] = _PLAIN, **more: Any
) -> Column:
    return Column(heading, en, ja, triggers=triggers, **more)


def _tiers_in_digits(cell: str) -> str:
    def digits(place: str) -> str:
        tier = fold(place).removeprefix("tier").removeprefix("ティア")
        return (
            str(ROMAN.get(tier, tier))
            if tier in ROMAN or (place.strip()[:1].isalpha() and tier.isdigit())
            else place
        )

    return ",".join(map(digits, re.split("[,、\n]", cell)))


def _dungeon_by_hand(values: Mapping[str, Any]) -> str:
    return "use: by hand" if values.get("kind") == "item" else "by hand"


def _gear_by_hand(values: Mapping[str, Any]) -> str:
    return "" if values.get("slot") == "fortune" else "use: once per activation: by hand"


class Face(Named, frozen=True, kw_only=True):
    """A face of the white or the black die."""

    die: Annotated[
        Literal["white", "black"], Column("ダイス", "Which die has it.", "この目があるダイス。")
    ]
    copies: Annotated[int, Column("面数", "How many sides show it.", "この目がある面の数。", 1, 20)]
    successes: Annotated[
        int, Column("成功", "Successes (white die).", "成功ポイント（白ダイス）。", most=9)
    ] = 0
    shields: Annotated[
        int, Column("盾", "Shields (white die).", "盾の数（白ダイス）。", most=9)
    ] = 0
    again: Annotated[
        bool,
        Column("振り足し", "Whether it is rolled again and added.", "もう一度振って加えるか。"),
    ] = False
    claw: Annotated[bool, Column("爪痕", "A claw (black die).", "爪痕か（黒ダイス）。")] = False
    demon: Annotated[bool, Column("悪魔", "A demon (black die).", "悪魔か（黒ダイス）。")] = False


class HeroCard(Named, frozen=True, kw_only=True):
    health: Annotated[
        tuple[int, ...],
        Column("体力", "Health in parties of 2, 3 and 4.", "2人・3人・4人パーティーでの体力。", 1),
    ]
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Their own abilities.",
            "ヒーロー自身の能力。",
            ("use", *TRIGGERS),
            was_notes=True,
        ),
    ] = NO_EFFECT

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("person",)


class Action(Named, frozen=True, kw_only=True):
    hero: Annotated[
        str, Column("ヒーロー", "Whose card it is.", "持ち主のヒーロー。", refers="heroes")
    ]
    kind: Annotated[Kind, Column("種類", "Which of the four actions.", "アクションの種類。")]
    level: Annotated[
        Literal["basic", "advanced"], Column("レベル", "Basic or advanced.", "基本か上級か。")
    ]
    prepare: Annotated[
        bool, Column("準備", "Whether it has the prepare icon.", "準備アイコンがあるか。")
    ] = False
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Its lines, with exactly one roll. A line with a trigger holds while it is in use.",
            "カードの各行。ロールは1回だけ。タイミングのある行は、使用中だけ有効。",
            ("", "always", *ROLL_TRIGGERS, "wounded", "draw", "engage", "reveal", "hurt", "defeat"),
        ),
    ]


class Trait(Named, frozen=True, kw_only=True):
    """A family of enemies, for effects to name."""


class EnemyCard(Named, frozen=True, kw_only=True):
    is_foe: ClassVar[bool] = True

    tier: Tier
    rank: Annotated[
        Literal["standard", "elite", "nemesis"], Column("ランク", "Its rank.", "敵のランク。")
    ]
    trait: Annotated[
        str, Column("特性", "Its family.", "敵の種族。", refers="traits", declares="traits")
    ] = ""
    copies: Copies = 1
    attack: Annotated[int, Column("攻撃値", "Its attack value.", "攻撃値。")]
    health: Annotated[int, Column("体力", "Wounds that defeat it.", "倒すのに必要な負傷数。", 1)]
    resilience: Annotated[
        int, Column("耐性", "Successes it ignores in each attack.", "攻撃ごとに無視する成功数。")
    ] = 0
    bar: Annotated[
        Effect, _effect("行動", "Its keywords, from left to right.", "左から順に解決する行動。")
    ]
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Its text while face up.",
            "表向きの間の効果。",
            TRIGGERS,
            by_hand="on activate: by hand",
        ),
    ] = NO_EFFECT
    nemesis: Annotated[
        Effect, _effect("ネメシス効果", "What a nemesis adds to a demon.", "悪魔の目で起こる効果。")
    ] = NO_EFFECT
    enraged: Annotated[
        Effect,
        _effect(
            "激昂",
            "Its bar from the time that it is down to half its health.",
            "残り体力が半分以下になってからの行動。",
            label=Text("At half health: ", "体力半分で激昂："),
        ),
    ] = NO_EFFECT

    @property
    def looks_like(self) -> tuple[str, ...]:
        return (self.trait, "monster")


class Location(Named, frozen=True, kw_only=True):
    tier: Tier
    final: Annotated[
        bool,
        Column("最終", "Whether only a quest can name it.", "シナリオで指定したときだけ使うか。"),
    ] = False
    exploration: Annotated[
        int, Column("探索値", "Progress that explores it fully.", "踏破に必要な進行数。", 1)
    ]
    face_up: Annotated[
        int, Column("表向き", "Enemies that spawn engaged.", "接敵して出現する敵の数。", most=12)
    ] = 0
    face_down: Annotated[
        int,
        Column("裏向き", "Enemies that spawn in the shadows.", "裏向きで出現する敵の数。", most=12),
    ] = 0
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Its text. Without a trigger it resolves in the Location phase.",
            "効果。タイミングの指定がなければロケーションフェイズに解決する。",
            ("", *TRIGGERS),
            by_hand="on arrival: by hand | by hand",
        ),
    ] = NO_EFFECT


class DungeonCard(Named, frozen=True, kw_only=True):
    kind: Annotated[
        Literal["event", "item"], Column("種類", "An event or an item.", "イベントかアイテムか。")
    ]
    copies: Copies = 1
    treasure: Annotated[
        bool, Column("財宝", "Whether it lets the hero claim gear.", "装備を獲得できるか。")
    ] = False
    quest_only: Annotated[
        bool, Column("シナリオ専用", "Whether it enters only when named.", "指定時だけ使うか。")
    ] = False
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Without a trigger it resolves when drawn.",
            "タイミングの指定がなければ、引いたときに解決する。",
            ("", "use", *TRIGGERS),
            by_hand=_dungeon_by_hand,
        ),
    ] = NO_EFFECT


class Gear(Named, frozen=True, kw_only=True):
    slot: Annotated[
        Literal["weapon", "armour", "accessory", "fortune"],
        Column("部位", "What sort of gear it is.", "装備の種類。"),
    ]
    hero: Annotated[
        str,
        Column("ヒーロー", "Whose legendary gear it is.", "伝説級装備の持ち主。", refers="heroes"),
    ] = ""
    health: Annotated[int, Column("体力", "Health that it adds.", "増える体力。")] = 0
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Its text. Gear is depleted by a “use” ability that has no limit.",
            "効果。回数制限のない「use」の効果を使うと消耗する。",
            ("use", "equip", *TRIGGERS),
            by_hand=_gear_by_hand,
        ),
    ] = NO_EFFECT


class Twist(Named, frozen=True, kw_only=True):
    effect: Annotated[
        Effect,
        _effect(
            "効果",
            "Special rules for the quest that draws it.",
            "これを引いたシナリオの特別ルール。",
            TRIGGERS,
            by_hand="at quest start: by hand",
        ),
    ] = NO_EFFECT


class HouseRule(Level, frozen=True, kw_only=True):
    effect: Annotated[
        Effect, replace(LEVEL_RULE, triggers=TRIGGERS, by_hand="at quest start: by hand")
    ] = NO_EFFECT


class Quest(Named, frozen=True, kw_only=True):
    number: Annotated[
        int,
        Column(
            "番号",
            "Its place in the campaign; 0 for a delve.",
            "キャンペーンでの順番。深層探索は0。",
        ),
    ] = 0
    story: Annotated[Text, Column("物語", "Read at the start.", "開始時に読む物語。")] = Text()
    goal: Annotated[Text, Column("目標", "The goal in a few words.", "目標の短い説明。")]
    counter: Annotated[
        Text, Column("カウンター", "What the counter counts.", "カウンターが数えるもの。")
    ] = Text()
    tier: Tier
    enemies: Annotated[
        tuple[str, ...],
        Column("敵", "Enemies of which every copy is used.", "全枚数を使う敵。", refers="enemies"),
    ] = ()
    standards: Annotated[
        int, Column("一般の敵", "Random standard enemies.", "ランダムに加える一般の敵の数。")
    ] = 0
    elites: Annotated[
        int, Column("精鋭の敵", "Random elite enemies.", "ランダムに加える精鋭の敵の数。")
    ] = 0
    locations: Annotated[
        tuple[int | str, ...],
        Column(
            "ロケーション",
            "Those before the last, in order: each a location, or the tier of a random one.",
            "最終地点より前のロケーションを順に並べる。ランダムなものはティアで書く。",
            1,
            9,
            refers="locations",
            respell=_tiers_in_digits,
        ),
    ] = ()
    final: Annotated[
        str, Column("最終地点", "The last location.", "最後のロケーション。", refers="locations")
    ]
    dungeon: Annotated[
        int, Column("ダンジョン", "Cards in the dungeon deck.", "ダンジョンデッキの枚数。")
    ] = 12
    buried: Annotated[
        tuple[str, ...],
        Column(
            "埋もれたカード",
            "Dungeon cards shuffled into the bottom third of the deck.",
            "デッキの下3分の1に混ぜるダンジョンカード。",
            refers="dungeon",
        ),
    ] = ()
    gear: Annotated[
        int, Column("装備", "Random cards in the gear deck.", "装備デッキのランダムな枚数。")
    ] = 12
    nemesis: Annotated[
        str, Column("ネメシス", "Who starts in the lair.", "棲み処に置く敵。", refers="enemies")
    ] = ""
    demon: Annotated[
        Effect, _effect("ネメシス効果", "What a demon face does.", "悪魔の目で起こる効果。")
    ] = NO_EFFECT
    effect: Annotated[Effect, _effect("特別ルール", "Special rules.", "特別ルール。", TRIGGERS)] = (
        NO_EFFECT
    )
    track: Annotated[
        tuple[Literal["plain", "blue", "green", "red"], ...],
        Column("危機トラック", "The colour of each peril space.", "危機トラックの各マスの色。"),
    ]
    blue: Annotated[Effect, _effect("青", "A blue space's effect.", "青マスの効果。")] = NO_EFFECT
    green: Annotated[Effect, _effect("緑", "A green space's effect.", "緑マスの効果。")] = NO_EFFECT
    red: Annotated[Effect, _effect("赤", "A red space's effect.", "赤マスの効果。")] = NO_EFFECT
    ending: Annotated[
        Effect,
        _effect(
            "勝敗条件",
            "Lines of the form “if …: win” or “if …: lose”.",
            "「if …: win」または「if …: lose」の形の行。",
        ),
    ] = NO_EFFECT
    reward: Annotated[
        tuple[str, ...],
        Column("報酬", "Cards a win adds to the pool.", "勝利でプールに入るカード。", refers=_POOL),
    ] = ()
    penalty: Annotated[
        tuple[str, ...],
        Column("罰", "Cards a loss adds to the pool.", "敗北でプールに入るカード。", refers=_POOL),
    ] = ()
    nemesis_tier: Annotated[
        int,
        Column(
            "ネメシスのティア",
            "If it names no nemesis: the tier of a random one.",
            "ネメシスを指定しない場合、ランダムに選ぶネメシスのティア。",
            most=9,
        ),
    ] = 0
    twist: Annotated[
        bool, Column("異変", "Whether it draws a random twist.", "ランダムな異変を引くか。")
    ] = False

    def named_locations(self) -> list[str]:
        return [self.final, *(place for place in self.locations if isinstance(place, str))]

    def peril(self, space: int) -> Effect:
        """The effect of a space of the track, counted from 0."""
        colour = self.track[space]
        return NO_EFFECT if colour == "plain" else getattr(self, colour)

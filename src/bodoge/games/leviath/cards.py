"""The rows of a Leviath pack: the maps, their cells and the three kinds of card."""

from typing import Annotated

from bodoge.kit import NO_EFFECT, Column, Effect, Named, Row

# Sets of sea cells are stored as the bits of one 64-bit number.
HIGHEST_CELL = 63


class Map(Named, frozen=True, kw_only=True):
    """A map besides the usual one. Its text says how it plays."""


class Triangle(Row, frozen=True, kw_only=True):
    row: Annotated[
        int, Column("行", "Its row, from 0 at the top.", "上を0として数えた行。", most=15)
    ]
    col: Annotated[
        int,
        Column(
            "列",
            "Its column, from 0 at the left. It points up where row + col is even.",
            "左を0として数えた列。行と列の和が偶数なら上向きの三角形です。",
            most=31,
        ),
    ]
    map: Annotated[
        str,
        Column(
            "マップ",
            "The map it is on. Empty is the usual one.",
            "属するマップ。空欄は標準のマップです。",
            refers="maps",
        ),
    ] = ""


class Sea(Triangle, frozen=True, kw_only=True):
    number: Annotated[
        int, Column("番号", "The number on the cell.", "マスの番号。", least=1, most=HIGHEST_CELL)
    ]
    zone: Annotated[int, Column("海域", "The zone it belongs to.", "属する海域の番号。", least=1)]
    ship: Annotated[
        bool, Column("船", "Whether a ship starts here.", "開始時に船を置くかどうか。")
    ] = False
    lair: Annotated[
        bool,
        Column("潜伏", "Whether the kaiju may start here.", "怪獣の初期位置に選べるかどうか。"),
    ] = False
    harbour: Annotated[
        bool,
        Column("出航", "Whether ships from port enter here.", "港の船を出せるマスかどうか。"),
    ] = False


class Land(Triangle, frozen=True, kw_only=True):
    letter: Annotated[
        str, Column("文字", "Its letter, which its levee shares.", "陸地と堤防のアルファベット。")
    ]


class Action(Named, frozen=True, kw_only=True):
    day1: Annotated[int, Column("1日目", "Copies in day 1.", "1日目の枚数。")] = 0
    day2: Annotated[int, Column("2日目", "Copies in day 2.", "2日目の枚数。")] = 0
    day3: Annotated[int, Column("3日目", "Copies in day 3.", "3日目の枚数。")] = 0
    day4: Annotated[int, Column("4日目", "Copies in day 4.", "4日目の枚数。")] = 0
    thinned: Annotated[
        bool,
        Column(
            "人数調整",
            "Whether day 1 loses a copy for each human fewer than four.",
            "人間側が4人より1人少ないごとに、1日目から1枚抜くかどうか。",
        ),
    ] = False
    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What playing it does. With “on draw:” it happens at once and never enters a hand.",
            "使ったときの効果。「on draw:」で始めると、引いた時点で解決され手札に入りません。",
            by_hand="by hand",
        ),
    ] = NO_EFFECT

    @property
    def copies(self) -> tuple[int, ...]:
        """By day."""
        return (self.day1, self.day2, self.day3, self.day4)


class Awakening(Named, frozen=True, kw_only=True):
    copies: Annotated[int, Column("枚数", "Copies in the deck.", "山札に入る枚数。")]
    effect: Annotated[
        Effect, Column("効果", "What the kaiju does.", "怪獣が行う効果。", by_hand="by hand")
    ] = NO_EFFECT


class Evolution(Named, frozen=True, kw_only=True):
    stage: Annotated[
        int, Column("段階", "Its stage, 1 to 3.", "第何次の進化能力か（1～3）。", least=1, most=3)
    ]
    cost: Annotated[int, Column("コスト", "The energy it costs.", "消費するエネルギー。", most=7)]
    effect: Annotated[
        Effect, Column("効果", "What the kaiju does.", "怪獣が行う効果。", by_hand="by hand")
    ] = NO_EFFECT

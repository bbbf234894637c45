"""The tables of a pack: one for each type of card, and the ready decks and trait names."""

from typing import Annotated, Literal

from bodoge.games.buffy.spelling import respell_timing
from bodoge.kit import NO_EFFECT, Column, Effect, Named

Timing = Literal[
    "prologue",
    "refresh",
    "movement",
    "resource",
    "conflict",
    "end",
    "choose",
    "battle",
    "resolve",
    "discard",
    "fight/choose",
    "fight/battle",
    "fight/resolve",
    "fight/discard",
    "challenge/choose",
    "challenge/battle",
    "challenge/resolve",
    "challenge/discard",
]

_NUMBER_EN = "a character's talent, a challenge's goal or an action's boost. Empty is none."
_NUMBER_JA = "キャラクターの才能、チャレンジの目標値、アクションの修正値。空欄は「なし」です。"
_PERSON = Column(
    "人物",
    "The id of the person, shared by all their cards.",
    "人物のID。同一人物のカードで共通にします。",
)
_NEEDS = Column(
    "使用条件",
    "What one character must have, such as: smarts 3, vampire.",
    "1体のキャラクターが満たす条件。例：知性 3, 吸血鬼",
)


def _talent(en: str, ja: str) -> Column:
    return Column(ja, f"{en}: {_NUMBER_EN}", f"{ja}：{_NUMBER_JA}", least=-99)


def _effect(by_hand: str) -> Column:
    return Column("効果", "What it does.", "カードの効果。", by_hand=by_hand)


class Printed(Named, frozen=True, kw_only=True, eq=False):
    """What every card has."""

    set: Annotated[str, Column("セット", "The set it comes from.", "収録セット。")] = ""
    first_patrol: Annotated[
        bool,
        Column(
            "First Patrol",
            "A First Patrol card, barred from tournaments.",
            "大会では使えないFirst Patrolのカード。",
        ),
    ] = False
    only: Annotated[
        str,
        Column(
            "専用",
            "The person whose essence is needed to play it for its text.",
            "この人物のエッセンスを使うときだけ、効果のために使えます。",
        ),
    ] = ""
    effect: Annotated[Effect, _effect("by hand")] = NO_EFFECT


class Talented(Printed, frozen=True, kw_only=True, eq=False):
    """A card with a number for some of the four talents."""

    butt_kicking: Annotated[int | None, _talent("Butt-Kicking", "格闘")] = None
    smarts: Annotated[int | None, _talent("Smarts", "知性")] = None
    weirdness: Annotated[int | None, _talent("Weirdness", "魔術")] = None
    charm: Annotated[int | None, _talent("Charm", "魅力")] = None


class EssenceCard(Printed, frozen=True, kw_only=True, eq=False):
    effect: Annotated[Effect, _effect("always: by hand")] = NO_EFFECT
    person: Annotated[str, _PERSON]
    side: Annotated[
        Literal["good", "evil", "either"],
        Column("善悪", "The decks it may lead.", "使えるデッキの善悪。"),
    ] = "either"

    @property
    def looks_like(self) -> tuple[str, ...]:
        return ("person",)

    @property
    def portrays(self) -> str:
        return self.person


class CharacterCard(Talented, frozen=True, kw_only=True, eq=False):
    person: Annotated[str, _PERSON]
    attribute: Annotated[
        Literal["hero", "companion", "villain", "minion"],
        Column(
            "属性",
            "Heroes and Companions are good; Villains and Minions are evil.",
            "ヒーローとコンパニオンは善、ヴィランとミニオンは悪です。",
        ),
    ]
    level: Annotated[int, Column("レベル", "Its level.", "カードのレベル。", least=1)] = 1
    destiny: Annotated[
        int,
        Column(
            "運命", "The Destiny Points needed to level up.", "レベルアップに必要な運命ポイント。"
        ),
    ] = 0
    traits: Annotated[
        tuple[str, ...],
        Column(
            "特性",
            "Any words. Only vampire has a rule.",
            "任意の語。ルールがあるのは吸血鬼だけです。",
            declares="traits",
        ),
    ] = ()

    @property
    def looks_like(self) -> tuple[str, ...]:
        return (*self.traits, "person")

    @property
    def portrays(self) -> str:
        return self.person


class ChallengeCard(Talented, frozen=True, kw_only=True, eq=False):
    effect: Annotated[Effect, _effect("when faced: by hand")] = NO_EFFECT
    side: Annotated[Literal["good", "evil"], Column("善悪", "Who may face it.", "挑戦できる側。")]
    destiny: Annotated[
        int, Column("運命", "The Destiny Points it is worth.", "解決して得る運命ポイント。")
    ]
    needs: Annotated[
        tuple[str, ...],
        Column(
            "解決条件",
            "Traits or persons that a group must include to defeat it.",
            "解決するグループに必要な特性または人物。",
        ),
    ] = ()
    where: Annotated[
        tuple[str, ...],
        Column(
            "配置先",
            "Where it may be placed: park, ring, home, away, a location's id or a location type.",
            "配置できる場所：park、ring、home、away、ロケーションのIDまたは種別。",
        ),
    ] = ()


class LocationCard(Printed, frozen=True, kw_only=True, eq=False):
    effect: Annotated[Effect, _effect("always: by hand")] = NO_EFFECT
    unique: Annotated[
        bool, Column("ユニーク", "Only one may be in the town.", "場に1枚しか置けません。")
    ] = False
    types: Annotated[
        tuple[str, ...],
        Column(
            "種別",
            "Any words, such as school or outdoor.",
            "学校、屋外など任意の語。",
            declares="traits",
        ),
    ] = ()


class AttachedCard(Printed, frozen=True, kw_only=True, eq=False):
    needs: Annotated[tuple[str, ...], _NEEDS] = ()
    holder: Annotated[
        Literal["friendly", "opposing", "any"],
        Column("付け先", "Whose characters it attaches to.", "誰のキャラクターに付けるか。"),
    ] = "friendly"


class SkillCard(AttachedCard, frozen=True, kw_only=True, eq=False):
    pass


class ItemCard(AttachedCard, frozen=True, kw_only=True, eq=False):
    pass


class ActionCard(Talented, frozen=True, kw_only=True, eq=False):
    timing: Annotated[
        tuple[Timing, ...],
        Column(
            "タイミング",
            "The steps and stages to play it in, or Any. Fight/Battle is in a fight only. "
            "A reaction needs none.",
            "使えるステップやステージ、または「いつでも」。「戦闘／バトル」は戦闘に限ります。"
            "リアクションは空欄にできます。",
            respell=respell_timing,
        ),
    ] = ()
    needs: Annotated[tuple[str, ...], _NEEDS] = ()


class EventCard(Printed, frozen=True, kw_only=True, eq=False):
    duration: Annotated[
        Literal["instant", "turn", "game"],
        Column("持続", "How long its text is in force.", "効果が続く長さ。"),
    ] = "instant"


class EpisodeCard(Printed, frozen=True, kw_only=True, eq=False):
    part: Annotated[int, Column("パート", "1 or 2.", "1 または 2。", least=1, most=2)]
    sequel: Annotated[
        str,
        Column(
            "後編",
            "On a Part 1, the id of its Part 2.",
            "パート1に書く、パート2のID。",
            refers="episodes",
        ),
    ] = ""


class Trait(Named, frozen=True, kw_only=True, eq=False):
    """Names a trait or a location type in both languages."""


class ReadyDeck(Named, frozen=True, kw_only=True, eq=False):
    """Its `text` says how to play it."""

    is_extra = True

    cards: Annotated[
        tuple[str, ...],
        Column(
            "カード",
            "The id of every card of every pile, each with its count: 3 uppercut, 1 stake.",
            "すべての山のカードを、枚数とIDで並べます。例：3 uppercut, 1 stake",
        ),
    ]


CARD_TYPES: dict[str, type[Printed]] = {
    "essence": EssenceCard,
    "character": CharacterCard,
    "action": ActionCard,
    "skill": SkillCard,
    "item": ItemCard,
    "event": EventCard,
    "episode": EpisodeCard,
    "challenge": ChallengeCard,
    "location": LocationCard,
}

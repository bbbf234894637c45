"""The guided first run: one fight beside two bots, a fork and a treasure."""

from bodoge.games.dead_cells.state import Hero
from bodoge.kit import NOBODY, Lesson, LessonStep, Match, arrange, new_match, only, take

_HANDS = {
    "lamplighter": ("pickpocket", "twin-cut", "wick"),
    "geode": ("brace", "rockfall", "splinters"),
    "bramble": ("barb", "forage", "snarl"),
}
_FIRST_FIGHT = ("prison-encounter-1", "cellblock-rat", "chain-dragger")
_AFTERWARDS = ("prison-treasure-1", "rapier", "prison-encounter-1", "turnkey", "gloom-moth")


def _start() -> Match:
    match = new_match("dead-cells", 3, seed=1)
    with arrange(match, _FIRST_FIGHT) as state:
        state.heroes = [Hero(name, seat, seat=seat) for seat, name in enumerate(_HANDS)]
        state.phase = "embark"
    with arrange(match, _AFTERWARDS) as state:
        for hero in state.heroes:
            cards = hero.hand + hero.deck
            hero.hand = [take(cards, face) for face in _HANDS[hero.id]]
            hero.deck = cards
            for card in hero.hand + hero.deck:
                card.seen = only(hero.seat) if card in hero.hand else NOBODY
    return match


LESSON = Lesson(
    _start,
    seat=0,
    steps=(
        LessonStep("goal", ".group"),
        LessonStep("board", ".combat"),
        LessonStep("enemy", '[data-key="space-R2"]'),
        LessonStep("lift", '[data-key="space-R1"]'),
        LessonStep("hand", ".hand"),
        LessonStep("preview", ".forecast"),
        LessonStep("lay", play="lay:pickpocket"),
        LessonStep("announce", play="announce:loot>2", then=("lay:brace", "announce:block>1")),
        LessonStep("others", ".announced", then=("lay:barb",)),
        LessonStep("order", ".group"),
        LessonStep("slide", '[data-key="space-R1"]'),
        LessonStep("loot", play="loot:cell", then=("step:innate>1",)),
        LessonStep("assign", play="hero:lamplighter", then=("step:innate>1",)),
        LessonStep("skill", ".group .at-3 .is-skill"),
        LessonStep("status", ".token.is-poison"),
        LessonStep("shields", play="hero:geode"),
        LessonStep("bag", ".bag, .when .counts"),
        LessonStep("map", ".gate"),
        LessonStep("move", play="move:prison-2a"),
        LessonStep("equip", play="equip:lamplighter"),
        LessonStep("scrolls", '[data-key="hero-lamplighter"]'),
        LessonStep("flag", ".group .space"),
        LessonStep("last_round", '[data-key="space-R1"] .at-4'),
        LessonStep("market", ".when"),
        LessonStep("again"),
    ),
)

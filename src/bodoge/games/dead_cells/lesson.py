"""The guided first run: one fight beside two bots, a fork and a treasure."""

from bodoge.engine import NOBODY, Match, only, take
from bodoge.engine.staging import arrange
from bodoge.games.dead_cells.state import Hero
from bodoge.matches import new_match
from bodoge.ui.lesson import Lesson, Step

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
        Step("goal", ".party"),
        Step("board", ".combat"),
        Step("enemy", '[data-key="R2-chain-dragger"]'),
        Step("hand", ".dock"),
        Step("preview", ".forecast"),
        Step("lay", play="lay:pickpocket"),
        Step("announce", play="announce:loot>2", then=("lay:brace", "announce:block>1")),
        Step("others", ".announced", then=("lay:barb",)),
        Step("order", ".group"),
        Step("slide", '[data-key="R1-chain-dragger"]'),
        Step("loot", play="loot:cell"),
        Step("assign", play="hero:lamplighter"),
        Step("status", ".token.is-poison"),
        Step("shields", play="hero:geode"),
        Step("bag", ".bag"),
        Step("map", ".gate"),
        Step("move", play="move:prison-2a"),
        Step("equip", play="equip:lamplighter"),
        Step("scrolls", ".tracks"),
        Step("market", ".where"),
        Step("again", '[popovertarget="mutation-sheet"]'),
    ),
)

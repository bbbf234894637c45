"""The vocabulary, and the words in it that either side's cards may use."""

from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import day_of
from bodoge.kit import Vocabulary

VOCABULARY = Vocabulary()

VOCABULARY.trigger("on_draw", "on draw", "when drawn", "引いたとき")

# Conditions read only public facts, so the branch that a card takes betrays nothing.


@VOCABULARY.condition("day {n:number} or later", "it is day {n} or later", "{n}日目以降")
def is_late(use: Use, n: int) -> bool:
    return day_of(use.table.state) >= n


@VOCABULARY.condition(
    "energy {n:number} or more", "the kaiju has {n} or more energy", "エネルギーが{n}以上"
)
def is_charged(use: Use, n: int) -> bool:
    return use.table.state.energy >= n


@VOCABULARY.condition(
    "{n:number} or more flood(s)", "{n} or more land cells are flooded", "水没した陸地が{n}つ以上"
)
def is_flooded(use: Use, n: int) -> bool:
    return len(use.table.state.floods) >= n

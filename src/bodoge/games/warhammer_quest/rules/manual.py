"""Where a table with manual controls offers them."""

from collections.abc import Sequence

from bodoge.games.warhammer_quest.listeners import scope_of
from bodoge.games.warhammer_quest.rules.ending import check_ending
from bodoge.games.warhammer_quest.state import Dungeon, Hero
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import BY_HAND, HAND, Option


def controls(table: Dungeon) -> Sequence[Option]:
    """What goes last among the options of a main prompt."""
    return (BY_HAND,) if table.state.by_hand or table.content.has_unenforced else ()


async def change_by_hand(table: Dungeon, hero: Hero) -> None:
    await VOCABULARY.controls.change(scope_of(table, HAND, hero))
    check_ending(table)

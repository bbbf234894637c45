"""The manual controls, for cards that the players carry out themselves."""

from bodoge.games.too_many_bones.rules.triggers import cap_hp
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.state import Game, Gearloc
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import BY_HAND, HAND, Option


def beside(table: Game, options: list[Option]) -> list[Option]:
    """The options with the controls, unless they alone would make a question of it."""
    return [*options, BY_HAND] if table.state.by_hand and options[1:] else options


async def change(table: Game, gearloc: Gearloc) -> None:
    """It is nobody's doing, so it sets off nothing of that gearloc's own."""
    scope = scope_of(table, HAND)
    scope.seat = gearloc.seat
    await VOCABULARY.controls.change(scope)
    cap_hp(table)

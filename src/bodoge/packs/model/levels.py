"""Levels of difficulty: house rules that a pack lists, and the option that picks how many apply."""

from collections.abc import Mapping, Sized
from typing import Annotated, Any

from bodoge.effects import NO_EFFECT, Effect
from bodoge.engine import Setting, SetupError
from bodoge.language import worded
from bodoge.packs.model.columns import Column, Named
from bodoge.packs.model.pack import Pack

LEVEL_SETTING = Setting("level", 0)
LEVEL_RULE = Column(
    "効果",
    "The house rule that it adds to those of the rows above. The first row is level 1.",
    "上の行までのルールに追加されるハウスルール。最初の行がレベル1です。",
)


class Level(Named, frozen=True, kw_only=True, eq=False):
    """A row of the table ``levels``. The first is level 1."""

    effect: Annotated[Effect, LEVEL_RULE] = NO_EFFECT


def chosen_level(levels: Sized, options: Mapping[str, Any]) -> int:
    """The option's value. Raises `SetupError` if the pack has no such level."""
    level: int = options[LEVEL_SETTING.name]
    top = len(levels)
    if not 0 <= level <= top:
        raise SetupError(worded("setup.level" if top else "setup.no_levels", given=level, top=top))
    return level


def levels_of(pack: Pack) -> list[str]:
    """Their ids, from level 1 up."""
    return [row.id for row in pack.rows.values() if isinstance(row, Level)]

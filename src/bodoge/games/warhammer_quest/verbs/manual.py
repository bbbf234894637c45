"""How the verbs serve as manual controls."""

from collections.abc import Sequence
from types import MappingProxyType

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import BY_HAND, Controls, Term


@VOCABULARY.verbs("The roll", "ロール")(
    "stop for changes", "stop for changes by hand", "手動操作のために止める"
)
async def stop(scope: Scope) -> None:
    """For what can be changed only with the dice in view."""
    while await VOCABULARY.controls.change(scope) is BY_HAND:
        pass


class QuestControls(Controls):
    fills = MappingProxyType(
        {
            "heroes": ("a hero", "each hero"),
            "enemies": ("one enemy", "each enemy"),
            "those": ("that enemy",),
        }
    )

    def frames(self, term: Term) -> Sequence[str]:
        """What falls on "you", or holds for an enemy, first asks whom."""
        if term.act is stop:
            return ["for a hero: next time after rolling: {}"]
        frame = self.lasting if term.stands else "{}"
        if Tag.YOURS in term.tags or Tag.PREVENTS in term.tags:
            return [f"for a hero: {frame}"]
        if "those" in dict(term.holes).values():
            return [f"for _enemies: {frame}"]
        return [frame]

    def suits(self, context: Scope, term: Term) -> bool:
        state, roll = context.table.state, context.table.state.roll
        if Tag.SETS_UP in term.tags or Tag.ADJUSTS in term.tags:
            if roll is None or roll.struck:
                return False
            return not (roll.white and Tag.SETS_UP in term.tags)
        return bool(state.enemies) or not {"enemies", "those"} & set(dict(term.holes).values())

    def rows(self, context: Scope, tables: str) -> Sequence[str]:
        content = context.table.content
        if tables == "keywords":
            rows = content.keywords.values()
            return [row.id for row in rows if row.effect and not row.effect.on("")]
        cards = [card for table in tables.split("|") for card in getattr(content, table)]
        if tables == "gear|enemies|dungeon":
            return list(filter(content.may_pool, cards))
        return [card for card in cards if not content.is_fortune(card)]

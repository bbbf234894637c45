"""The manual controls: each verb, with its characters and players picked on the board."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import manual
from bodoge.games.buffy.spelling import TALENTS
from bodoge.games.buffy.tags import Tag
from bodoge.kit import BY_HAND, Context, Controls, Option, Term

_HAPPENING = {
    "_who": ("one character",),
    "_players": ("one player",),
    "_place": ("any space",),
    "_cards": ("card",),
}
_STANDING = {
    "_who": ("it",),
    "_cards": ("_type",),
    "_bonus": tuple(f"_signed {each}" for each in (*TALENTS, "to all talents")),
}


class ManualControls(Controls):
    lasting = "this _period: always: {}"
    fills = MappingProxyType(
        {
            "period": ("conflict", "turn", "next turn", "game"),
            "players": ("you", "each opponent", "each player"),
            "place": ("the park", "home", "an opposing home", "any space"),
            "count": tuple(map(str, range(10))),
        }
    )

    @cached_property
    def changes(self) -> dict[str, Term]:
        found: dict[str, Term] = {}
        for draft, term in super().changes.items():
            drafts = [draft.replace("_signed_count", "_signed")]
            for blank, fills in (_STANDING if term.stands else _HAPPENING).items():
                drafts = [each.replace(blank, fill) for each in drafts for fill in fills]
            found |= dict.fromkeys(drafts, term)
        return found

    async def allows(self, context: Play, source: str) -> bool:
        """A standing effect cannot choose, so whom it is for is asked first."""
        if self.vocabulary.effect(source).mentions(Tag.IT):
            await self.vocabulary.effect("choose one character").resolve(context)
        return True

    def suits(self, context: Play, term: Term) -> bool:
        state, during = context.table.state, term.facts.get("during")
        is_aimed = "who" in dict(term.holes)
        if (during and state.timing not in during) or (is_aimed and not state.characters):
            return False
        kind = term.facts.get("within")
        return not kind or (state.conflict is not None and state.conflict.kind == kind)

    def rows(self, context: Any, tables: str) -> Sequence[str]:
        content = context.table.content
        if tables != "traits":
            return super().rows(context, tables)
        return sorted({trait for card in content.of_type("character") for trait in card.traits})

    async def change(self, context: Context, also: Sequence[Option] = ()) -> Option:
        table = context.table
        answer = await super().change(context, manual.short_controls(table.state))
        if answer.kind != "control":
            return answer
        await manual.use_short_control(table, context.seat, answer)
        return BY_HAND

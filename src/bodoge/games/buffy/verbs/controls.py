"""The manual controls: each verb, with its characters and players picked on the board."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import manual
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
    "_bonus": ("_signed _talent", "_signed to all talents"),
}
_LASTING = "this _period: always: {}"


class ManualControls(Controls):
    fills = MappingProxyType(
        {
            "period": ("conflict", "turn", "next turn", "game"),
            "players": ("you", "each opponent", "each player"),
            "place": ("the park", "home", "an opposing home", "any space"),
            "count": tuple(map(str, range(11))),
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

    def frames(self, term: Term) -> Sequence[str]:
        if not term.stands:
            return ["{}"]
        return [f"choose one character; {_LASTING}" if "who" in dict(term.holes) else _LASTING]

    def suits(self, context: Play, term: Term) -> bool:
        state, during = context.table.state, term.facts.get("during")
        if during and state.timing not in during:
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

"""The manual controls: which verbs suit the moment, and whom they ask for."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from bodoge.games.too_many_bones.scope import Scope, bearer_of
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import is_fighting, reached
from bodoge.kit import Bearer, Controls, Phrase, Term


class BonesControls(Controls):
    fills = MappingProxyType(
        {
            "units": ("a gearloc", "a baddie", "all gearlocs", "all baddies"),
            "holders": ("it",),
            "period": ("turn", "next turn", "round", "battle", "day", "game"),
        }
    )
    lasting = "choose _units: this _period: {}"

    @cached_property
    def changes(self) -> dict[str, Term]:
        rank = {heading: place for place, heading in enumerate(headings.ORDER)}
        found = super().changes
        return dict(sorted(found.items(), key=lambda each: rank.get(each[1].heading, len(rank))))

    def suits(self, context: Scope, term: Term) -> bool:
        return Tag.IN_BATTLE not in term.tags or is_fighting(context)

    def rows(self, context: Scope, tables: str) -> Sequence[str]:
        content = context.table.content
        if tables == "encounters":
            return [card for card in content.encounters if card != content.tyrant_card]
        if tables == "types":
            return [kind.id for kind in content.types.values() if not kind.special]
        return super().rows(context, tables)

    def frames(self, term: Term) -> Sequence[str]:
        if Tag.OF_GEARLOC in term.tags:
            return ["as a gearloc: {}"]
        return ["as _units: {}"] if Tag.OF_UNIT in term.tags else super().frames(term)


async def bearers(scope: Scope, who: Phrase) -> list[Bearer]:
    return list(map(bearer_of, await reached(scope, who)))

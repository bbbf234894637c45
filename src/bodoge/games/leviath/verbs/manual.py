"""The manual controls. All see a change by hand, so none may bare a secret without leave."""

from collections.abc import Sequence

from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.vocabulary import BEAST, FLEET
from bodoge.kit import Controls, Phrase, Term, only

_PRYING = (Tag.ASKS, Tag.MINES, Tag.PRIES, Tag.AWAKENS)


class LeviathControls(Controls):
    # A cell is then chosen on the map. None is measured from the kaiju.
    fills = {  # noqa: RUF012
        "place": ("anywhere", "near a ship", "on a ship", "next to land"),
        "side": (BEAST, FLEET),
    }
    lasting = "until end of _period: {}"

    def frames(self, term: Term) -> Sequence[str]:
        return [*super().frames(term), *term.facts.get("chosen", ())]

    async def allows(self, use: Use, source: str) -> bool:
        table, step = use.table, self.vocabulary.step(source)
        own, other = (BEAST, use.human) if use.seat == KAIJU else (FLEET, KAIJU)
        if any(_intrudes(verb, own) for verb in step.verbs()):
            if await table.confirm(other, "leave", asker=use.seat, step=source):
                return True
            table.log("refused", "", seat=other, step=source)
            return False
        # That the kaiju tried and failed would show where it is not.
        if not (is_possible := step.can(use)):
            table.tell(only(use.seat), "pointless", "", step=source)
        return is_possible


def _intrudes(verb: Phrase, own: str) -> bool:
    return verb.fact("side") not in (own, "", None) or any(map(verb.has, _PRYING))

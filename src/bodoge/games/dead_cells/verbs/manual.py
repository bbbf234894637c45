"""What the manual controls offer."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.words import CARDS, ENEMIES, GOODS, HEALTH, LASTING, RUN, TOKENS
from bodoge.kit import Controls, Term

_HEADINGS = (HEALTH, TOKENS, LASTING, ENEMIES, GOODS, CARDS, RUN)
_WHO = ("a character", "all characters", "an enemy", "all enemies")


class DeadCellsControls(Controls):
    fills = MappingProxyType({"targets": _WHO})
    lasting = "for _targets: this _period: {}"

    @cached_property
    def changes(self) -> dict[str, Term]:
        ranks = {heading: rank for rank, heading in enumerate(_HEADINGS)}
        listed = [
            (named, term) for draft, term in super().changes.items() for named in self._named(draft)
        ]
        return dict(sorted(listed, key=lambda each: ranks.get(each[1].heading, len(ranks))))

    def _named(self, draft: str) -> list[str]:
        """One control for each stat, since blanks alone would not say what it is for."""
        stem, _, last = draft.rpartition(" _")
        if last not in ("stat", "capped"):
            return [draft]
        return [f"{stem} {stat}" for stat in self.vocabulary.lists[last]]

    def frames(self, term: Term) -> Sequence[str]:
        return ["for a character: {}"] if term.facts.get("own") else super().frames(term)

    def suits(self, context: Act, term: Term) -> bool:
        state = context.table.state
        if state.phase in ("gather", "prepare", "spend"):
            is_kept = term.heading in (GOODS, RUN) and "targets" not in dict(term.holes)
            return is_kept and not {Tag.FIGHTS, Tag.SETS_UP}.intersection(term.tags)
        if Tag.SETS_UP in term.tags and context.card in state.tiles.values():
            return state.phase == "move" or state.fight is not None
        needs_a_fight = Tag.FIGHTS in term.tags or Tag.SETS_UP in term.tags
        return state.fight is not None or not (needs_a_fight or term.heading == ENEMIES)

    def rows(self, context: Act, tables: str) -> Sequence[str]:
        state, content = context.table.state, context.table.content
        match tables:
            case "boss_cards|monsters":
                home = content.home.get(state.biome)
                own = [m.id for m in content.monsters.values() if m.biome in (home, "")]
                sheet = (each for each in content.boss_cards.values() if each.boss == state.boss)
                return [each.id for each in sheet if each.kind in ("minion", "hazard")] + own
            case "equipment|upgrades":
                return sorted({*state.equipment, *state.equipment_top, *state.equipment_discards})
            case "cards|upgrades":
                return [card for card in content.cards if card in content.upgrades]
            case "upgrades":
                return state.campaign.feats or list(content.feats)
        return super().rows(context, tables)

"""The tables and words of a Dead Cells pack."""

from bodoge.games.dead_cells import cards
from bodoge.games.dead_cells.checks import checked_content
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.verbs import VOCABULARY
from bodoge.kit import Keyword, Row, Schema

TABLES: dict[str, type[Row]] = {
    "characters": cards.Character,
    "serenade": cards.Side,
    "cards": cards.CombatCard,
    "equipment": cards.Equipment,
    "upgrades": cards.Upgrade,
    "runes": cards.Rune,
    "biomes": cards.Biome,
    "spaces": cards.Space,
    "corridors": cards.Corridor,
    "tiles": cards.Tile,
    "monsters": cards.Monster,
    "bosses": cards.Boss,
    "boss_cards": cards.BossCard,
    "mutation_board": cards.MutationBoard,
    "levels": cards.HouseRule,
    "keywords": Keyword,
}

SCHEMA = Schema(TABLES, VOCABULARY, checked_content, Content)

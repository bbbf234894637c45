"""The words that this game's effects may use. Importing a module registers its terms."""

from bodoge.games.dead_cells.verbs import campaign, combat, exploring, selectors
from bodoge.games.dead_cells.verbs.words import VOCABULARY

__all__ = ["VOCABULARY", "campaign", "combat", "exploring", "selectors"]

"""What a pack for this game must be."""

from bodoge.games.buffy.cards import CARD_TYPES, ReadyDeck, Trait
from bodoge.games.buffy.checks import checked_content
from bodoge.games.buffy.content import Content
from bodoge.games.buffy.verbs import VOCABULARY
from bodoge.kit import Keyword, Row, Schema

TABLES: dict[str, type[Row]] = {f"{name}s": kind for name, kind in CARD_TYPES.items()}
TABLES |= {"traits": Trait, "keywords": Keyword, "decks": ReadyDeck}


SCHEMA = Schema(TABLES, VOCABULARY, checked_content, Content)

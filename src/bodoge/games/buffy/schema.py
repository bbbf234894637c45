"""What a pack for this game must be."""

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES, ReadyDeck, Trait
from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.verbs import VOCABULARY
from bodoge.language import LANGUAGES, Text
from bodoge.packs import Row, Schema, Tables

TABLES: dict[str, type[Row]] = {f"{name}s": kind for name, kind in CARD_TYPES.items()}
TABLES |= {"traits": Trait, "decks": ReadyDeck}


def checked_content(tables: Tables) -> Content:
    """The content, whose ready decks must be legal at least in casual play."""
    content = Content(tables)
    if tables.problems:
        return content
    if not content.decks:
        tables.complain(None, "", "no_deck")
    for row in tables[ReadyDeck].values():
        for why in broken_rules(content, Deck(row.id, content.decks[row.id]), casual=True):
            said = (GAME.messages.say(lang, f"deck.{why.key}", why.values) for lang in LANGUAGES)
            tables.complain(row, "cards", "illegal_deck", why=Text(*said), rule=why.rule)
    return content


SCHEMA = Schema(TABLES, VOCABULARY, checked_content)

"""What a pack must hold for the rules to play with it."""

from bodoge.games.buffy import GAME, notices
from bodoge.games.buffy.cards import ActionCard, AttachedCard, ReadyDeck
from bodoge.games.buffy.content import (
    PLACEMENTS,
    TALENTS,
    Content,
    Facts,
    read_entry,
)
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.spelling import read_needs
from bodoge.games.buffy.tags import Tag
from bodoge.kit import LANGUAGES, Tables, Text, nearest

_NO_REACTION = (
    "use",
    "check",
    "faced",
    "defeated",
    "failed",
    "unattached",
    "instead_fatigue",
    "instead_refresh",
)


def checked_content(tables: Tables) -> Content:
    """The content, whose ready decks must be legal at least in casual play."""
    content = Content(tables)
    _check_cards(tables, content)
    for row in tables[ReadyDeck].values():
        for entry in row.cards:
            if read_entry(entry)[0] not in content.cards:
                close = nearest(entry, content.cards)
                tables.complain(row, "cards", "deck_card", word=entry, nearest=close)
    if tables.problems:
        return content
    notices.warn(tables, content)
    if not content.decks:
        tables.complain(None, "", "no_deck")
    for row in tables[ReadyDeck].values():
        for why in broken_rules(content, Deck(row.id, content.decks[row.id]), casual=True):
            said = (GAME.messages.say(lang, f"deck.{why.key}", why.values) for lang in LANGUAGES)
            tables.complain(row, "cards", "illegal_deck", why=Text(*said), rule=why.rule)
    return content


def _check_cards(tables: Tables, content: Content) -> None:
    complain = tables.complain
    places = {*PLACEMENTS}
    for location in content.of_type("location"):
        places |= {location.id, *location.traits}
    for card in content.cards.values():
        row = card.row
        for column, person in (("person", card.person), ("only", card.only)):
            if person and person not in content.first_cards:
                close = nearest(person, content.first_cards)
                complain(row, column, "person", word=person, nearest=close)
        if isinstance(row, ActionCard | AttachedCard):
            for word, least in (need for item in row.needs for need in read_needs(item)):
                if least is not None and word not in TALENTS:
                    complain(row, "needs", "talent", word=word, nearest=nearest(word, TALENTS))
        for place in card.where:
            if place not in places:
                complain(row, "where", "place", word=place, nearest=nearest(place, places))
        if card.type == "challenge" and not card.talents:
            complain(row, "smarts", "no_goal")
        if card.part == 1 and not (card.sequel and content.cards[card.sequel].part == 2):
            complain(row, "sequel", "no_sequel")
        if card.type == "action":
            _check_action(tables, card)
        elif card.duration == "instant" and any(each.trigger for each in row.effect.abilities):
            complain(row, "effect", "never_in_play")


def _check_action(tables: Tables, card: Facts) -> None:
    row, abilities = card.row, card.row.effect.abilities
    if not card.timing and (card.at_once or not card.reactions):
        tables.complain(row, "timing", "cell.empty")
    is_attached = row.effect.mentions(Tag.ATTACHES)
    stands = any(each.when == "always" for each in abilities) and not is_attached
    if stands or any(power.hook.split()[0] in _NO_REACTION for power in card.reactions):
        tables.complain(row, "effect", "no_reaction")
    elif card.reactions and abilities[0].trigger is None:
        tables.complain(row, "effect", "delayed")

"""The checked tables, indexed once for the rules."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bodoge.games.buffy import cards
from bodoge.games.buffy.powers import CardPower
from bodoge.games.buffy.spelling import TALENTS as TALENTS
from bodoge.games.buffy.spelling import TIMINGS, read_needs, read_traits, slug
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Keyword, Tables, Text, by_hook, fold, is_by_hand

SIDE_OF = {"hero": "good", "companion": "good", "villain": "evil", "minion": "evil"}
PLACEMENTS = ("park", "ring", "home", "away")
VAMPIRE = "vampire"

_PILES = {"essence": "essence", "challenge": "challenges", "location": "locations"}
_COUNTED = re.compile(r"(?:([0-9]{1,2})x? +)?(.+)")


@dataclass(slots=True, eq=False)
class Facts:
    """What is printed on a card, in one shape for every type."""

    id: str
    type: str
    row: cards.Printed
    powers: tuple[CardPower, ...] = ()
    at_once: tuple[CardPower, ...] = ()  # What happens as it is played.
    reactions: tuple[CardPower, ...] = ()  # The powers with which an action answers from hand.
    timing: frozenset[str] = frozenset()  # When it can be played from hand.
    within: dict[str, str] = field(default_factory=dict)  # Stages of a fight or a challenge only.
    person: str = ""
    side: str = ""
    attribute: str = ""
    level: int = 0
    destiny: int = 0  # Needed to level up, or won by defeating it.
    talents: dict[str, int] = field(default_factory=dict)  # Or a challenge's goals.
    boosts: dict[str, int] = field(default_factory=dict)
    traits: frozenset[str] = frozenset()  # Or a location's types.
    needs_talents: dict[str, int] = field(default_factory=dict)
    needs_traits: tuple[str, ...] = ()  # On a challenge, persons too.
    where: tuple[str, ...] = ()
    only: str = ""
    holder: str = ""
    unique: bool = False
    duration: str = ""
    part: int = 0
    sequel: str = ""
    enforced: bool = True  # False if its text is left to the players.
    copy_of: str = ""  # What its copies have in common (BV-11).
    pile: str = "resources"  # Or essence, challenges, locations or sequels (BV-8).


_BLANK = Facts("", "", cards.Printed(id="", name=Text()))


class Content:
    """`cards` is every card by id; `decks` is each ready deck's count of each card."""

    def __init__(self, tables: Tables) -> None:
        self.trait_names = {trait.id: trait.name for trait in tables[cards.Trait].values()}
        self._trait_ids = dict.fromkeys(VOCABULARY.aliases.folded(VAMPIRE), VAMPIRE) | {
            fold(name): trait
            for trait, names in self.trait_names.items()
            for name in (*names, trait)
            if name
        }
        people = tables[cards.CharacterCard].values()
        self._persons = {fold(name): slug(row.person) for row in people for name in row.name}
        for row in people:  # A person's id or a trait means itself, whoever is called that.
            for word in (row.person, *self.traits_in(row.traits)):
                self._persons.pop(fold(word), None)
        self.cards = {
            row.id: self._facts(card_type, row)
            for card_type, kind in cards.CARD_TYPES.items()
            for row in tables[kind].values()
        }
        self.playable = {
            timing: frozenset(card.id for card in self.cards.values() if timing in card.timing)
            for timing in TIMINGS
        }
        self.reactions = by_hook(each for card in self.cards.values() for each in card.reactions)
        self.counts_cards = any(each.mentions(Tag.COUNTS_CARDS) for _, _, each in tables.effects())
        self.keywords = tables[Keyword]
        self.first_cards: dict[str, list[str]] = {}  # Each person's level 1 cards.
        for card in self.of_type("character"):
            if card.level == 1:
                self.first_cards.setdefault(card.person, []).append(card.id)
        self.decks = {row.id: self._deck(row) for row in tables[cards.ReadyDeck].values()}

    def facts(self, card: str) -> Facts:
        """Blank for what has effects but is no card: a keyword, or a change by hand."""
        return self.cards.get(card, _BLANK)

    def of_type(self, card_type: str) -> list[Facts]:
        return [card for card in self.cards.values() if card.type == card_type]

    def name_of(self, word: str) -> Text:
        """The name of a person, a trait or a location."""
        if word in self.first_cards:
            return self.cards[self.first_cards[word][0]].row.name
        if word in self.cards:
            return self.cards[word].row.name
        return self.trait_names.get(word, Text(word))

    def traits_in(self, cell: tuple[str, ...]) -> list[str]:
        return [self._trait(each) for item in cell for each in read_traits(item, self._trait_ids)]

    def _trait(self, written: str) -> str:
        return self._trait_ids.get(fold(written), slug(written))

    def _facts(self, card_type: str, row: cards.Printed) -> Facts:
        card = Facts(row.id, card_type, row, only=slug(row.only))
        card.enforced = not row.text or (bool(row.effect) and not is_by_hand(row))
        card.copy_of = row.id
        card.pile = _PILES.get(card_type, "resources")
        card.powers = CardPower.of(row.id, row.effect.abilities)
        # Numbered apart from the others, for their limits' sake.
        card.at_once = tuple(
            CardPower(row.id, -n, "", ability, None, (), None)
            for n, ability in enumerate(row.effect.on(""), 1)
        )
        match row:
            case cards.EssenceCard():
                card.person, card.side = slug(row.person), row.side
            case cards.CharacterCard():
                card.person, card.attribute = slug(row.person), row.attribute
                card.side, card.level, card.destiny = SIDE_OF[row.attribute], row.level, row.destiny
                card.copy_of = f"{card.person} {card.level}"
                card.talents = dict.fromkeys(TALENTS, 0) | _numbers(row)
                card.traits = frozenset(self.traits_in(row.traits))
                card.timing = frozenset({"resource"})
            case cards.ChallengeCard():
                card.side, card.destiny, card.talents = row.side, row.destiny, _numbers(row)
                card.needs_traits = tuple(
                    self._persons.get(fold(need), need) for need in self.traits_in(row.needs)
                )
                card.where = tuple(map(self._trait, row.where))
            case cards.LocationCard():
                card.unique, card.traits = row.unique, frozenset(self.traits_in(row.types))
            case cards.AttachedCard():
                card.holder, card.boosts = row.holder, dict.fromkeys(TALENTS, 1)
                card.timing = frozenset({"resource"})
                self._read_needs(card, row.needs)
            case cards.ActionCard():
                card.boosts, card.reactions = _numbers(row), _reactions(card)
                _read_timing(card, row.timing)
                self._read_needs(card, row.needs)
            case cards.EventCard():
                card.duration, card.timing = row.duration, frozenset({"prologue"})
            case cards.EpisodeCard():
                card.part, card.sequel = row.part, row.sequel
                card.pile = "resources" if row.part == 1 else "sequels"
                card.timing, card.boosts = frozenset({"resource"}), dict.fromkeys(TALENTS, 1)
        return card

    def _read_needs(self, card: Facts, needs: tuple[str, ...]) -> None:
        for word, least in (need for item in needs for need in read_needs(item)):
            if least is None:
                card.needs_traits += tuple(self.traits_in((word,)))
            elif word in TALENTS:
                card.needs_talents[word] = least

    def _deck(self, row: cards.ReadyDeck) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for card, copies in map(read_entry, row.cards):
            if card in self.cards:
                counts[card] += copies
        return dict(+counts)


def _reactions(card: Facts) -> tuple[CardPower, ...]:
    """Its triggers. But those of an action that is attached work from there, like an item's."""
    attaches = card.row.effect.mentions(Tag.ATTACHES)
    return tuple(
        power
        for power in card.powers
        if power.verb is None and (not attaches or power.ability.body.mentions(Tag.ATTACHES))
    )


def _read_timing(card: Facts, timings: tuple[str, ...]) -> None:
    kinds: dict[str, set[str]] = {}
    for kind, _, timing in (each.rpartition("/") for each in timings):
        kinds.setdefault(timing, set()).add(kind)
    card.timing = frozenset(kinds)
    card.within = {t: kind for t, (kind, *others) in kinds.items() if kind and not others}


def read_entry(written: str) -> tuple[str, int]:
    """A card of a ready deck, and how many copies."""
    counted = _COUNTED.fullmatch(written)
    return (written, 0) if counted is None else (counted[2], int(counted[1] or 1))


def _numbers(row: cards.Talented) -> dict[str, int]:
    printed = zip(TALENTS, (row.butt_kicking, row.smarts, row.weirdness, row.charm), strict=True)
    return {talent: number for talent, number in printed if number is not None}

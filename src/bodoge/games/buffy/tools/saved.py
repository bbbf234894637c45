"""A deck as the builder stores it, with the changes that can be undone."""

from msgspec import field

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.names import cards_called, lone_name
from bodoge.games.buffy.decks.text import write_deck
from bodoge.kit import Language, Record, Text

MOST_NAME = 60
MOST_UNDONE = 50


class Version(Record):
    cards: dict[str, int]
    casual: bool
    tournament: bool


class SavedDeck(Record):
    """It keeps the ids of cards that have since left its pack, until its owner takes them out."""

    name: str = ""
    cards: dict[str, int] = field(default_factory=dict)
    casual: bool = False
    tournament: bool = False
    names: dict[str, Text] = field(default_factory=dict)  # By these, another pack's are found.
    earlier: list[Version] = field(default_factory=list)
    later: list[Version] = field(default_factory=list)  # Those undone, the next one last.

    def known(self, content: Content) -> Deck:
        return Deck(self.name, {id: n for id, n in self.cards.items() if id in content.cards})

    def lost(self, content: Content) -> dict[str, int]:
        return {id: n for id, n in self.cards.items() if id not in content.cards}

    def called(self, card: str) -> Text:
        return self.names.get(card, Text(card))

    def namesakes(self, content: Content) -> dict[str, str]:
        """For each lost card, the one card of this pack that has its name."""
        alike = {
            lost: {
                card.id
                for name in self.called(lost)
                if name
                for card in cards_called(content, name)
            }
            for lost in self.lost(content)
        }
        return {lost: cards.pop() for lost, cards in alike.items() if len(cards) == 1}

    def as_list(self, content: Content, lang: Language) -> str:
        lost = (
            f"{copies} {card}" + (f" // {self.names[card](lang)}\n" if card in self.names else "\n")
            for card, copies in self.lost(content).items()
        )
        return write_deck(content, self.known(content), lang) + "".join(lost)

    def version(self) -> Version:
        return Version(dict(self.cards), self.casual, self.tournament)

    def remember(self, content: Content, before: Version) -> None:
        """Makes what was done since `before` one step of `undo`."""
        if before == self.version():
            return
        self.earlier, self.later = [*self.earlier, before][-MOST_UNDONE:], []
        ids = dict.fromkeys(card for each in (*self.earlier, self.version()) for card in each.cards)
        self.names = {card: self.names[card] for card in ids if card in self.names}
        for card in (content.cards[card] for card in self.known(content).cards):
            self.names[card.id] = Text(lone_name(card, "en"), lone_name(card, "ja"))

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, towards: list[Version], behind: list[Version]) -> None:
        if towards:
            behind.append(self.version())
            then = towards.pop()
            self.cards, self.casual, self.tournament = then.cards, then.casual, then.tournament

"""What this game adds to a card's powers: whom each is about, and a limit for each copy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Effect, Phrase, Power

_QUALIFIERS = ("timing", "act", "allowance")

Scope = Literal["", "host", "here", "friendly"]


@dataclass(slots=True, eq=False)
class CardPower(Power):
    """Its hook is such as ``give``, ``use battle`` or ``forbid move``."""

    subject: Phrase | None = field(init=False)  # The characters or players that it is about.
    is_about: Callable[..., Any] = field(init=False)  # The subject's test, at its shortest.
    # What its subject is limited to, which spares the rules from asking about most characters.
    scope: Scope = field(init=False)
    space: str = field(init=False)
    trait: str = field(init=False)
    talent: str = field(init=False)  # The one talent that it changes, if it is just one.
    fixed: Any = field(init=False)  # Its bonus or quality, where that needs no working out.
    cards: Phrase | None = field(init=False)  # Those that its trigger waits for.
    within: str = field(init=False)  # The kind of conflict that it is used in, if just one.
    counts_cards: bool = field(init=False)
    text: str = ""  # The effect that it is of, if that is not its card's.

    def __post_init__(self) -> None:
        Power.__post_init__(self)
        head = self.verb or self.ability.trigger
        holes = head.holes if head else {}
        qualifier = next((holes[hole] for hole in holes if hole in _QUALIFIERS), "")
        self.within, _, qualifier = qualifier.rpartition("/")
        self.hook = f"{self.hook} {qualifier}".strip()
        self.cards = holes.get("cards")
        self.subject = holes.get("who") or holes.get("players")
        self.scope = self.space = self.trait = ""
        if self.subject:
            test = self.subject["kind"] if self.subject.has(Tag.ALL) else self.subject
            self.is_about = test.run
            self._note_limits(test)
        self.talent = (holes["bonus"].holes if "bonus" in holes else holes).get("talent", "")
        self.fixed = _fixed(holes.get("bonus") or holes.get("quality"))
        self.counts_cards = self.ability.body.mentions(Tag.COUNTS_CARDS)
        if head and self.ability.limit is None:
            self.span = head.fact("span", "")

    def _note_limits(self, test: Phrase) -> None:
        """Each word of "friendly vampire at the park" must hold, so each is a limit."""
        holes = test.holes
        self.scope = self.scope or test.fact("scope", "")
        self.trait = holes.get("trait", "")
        if "place" in holes:
            self.space = holes["place"].fact("space", "")
        if test.term.sort == "kind" and "kind" in holes and not test.has(Tag.NEGATES):
            self._note_limits(holes["kind"])

    def mark(self, owner: Any) -> str:
        """Each copy in play has a limit of its own, but all share one that is for the game."""
        copy = 0 if self.span == "game" else owner.serial
        return f"{owner.seat} {self.card} {self.index} {copy} {self.text}".rstrip()


def powers_in(card: str, text: str) -> tuple[CardPower, ...]:
    """Those of an ability that the card gave, or of a change by hand."""
    return _powers_of(card, VOCABULARY.effect(text))


@lru_cache(maxsize=1024)
def _powers_of(card: str, effect: Effect) -> tuple[CardPower, ...]:
    return CardPower.of(card, effect.abilities, text=effect.source)


def _fixed(given: Phrase | None) -> Any:
    return None if given is None or given.parts() else given.run(None)

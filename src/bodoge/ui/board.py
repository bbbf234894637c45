"""All that a game's screen is given: what one seat may know, and ways to draw its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from bodoge.engine import Decision, GameInfo, Message, Option, Outcome
from bodoge.engine.events import Event
from bodoge.language import Language
from bodoge.packs import Pack
from bodoge.ui.faces import Faces


@dataclass(slots=True)
class Sight:
    """One seat's knowledge at one moment. A board is drawn from this and never from a match."""

    seat: int | None
    players: int
    view: dict[str, Any]
    events: list[Event]
    waiting_for: int | None = None
    outcome: Outcome | None = None
    decision: Decision | None = None
    refusals: Mapping[Option, Message] = field(default_factory=dict)
    known: int | None = None  # How many of the events this page has shown before.
    pointing: bool = False  # The decision is another's, and may only be pointed at.
    pointed: Mapping[str, int] = field(default_factory=dict)  # Who points, by option id.
    marks: Mapping[str, str] = field(default_factory=dict)
    bots: frozenset[int] = frozenset()

    def offering(self, options: Sequence[Option]) -> "Sight":
        """Narrows the decision to these options, as a lesson or a replay does."""
        self.refusals = {}
        if self.decision is not None:
            self.decision = replace(self.decision, options=tuple(options)) if options else None
        return self


class Board(Faces):
    """Methods that take an option accept an `Option` or its id."""

    def __init__(
        self, game: GameInfo, pack: Pack, lang: Language, sight: Sight, names: Sequence[str] = ()
    ) -> None:
        super().__init__(game, pack, lang, names)
        self.sight = sight
        self.seat = sight.seat
        self.players = sight.players
        self.view = sight.view
        self.waiting_for = sight.waiting_for
        self.outcome = sight.outcome
        self.decision = decision = sight.decision
        self.prompt = decision.prompt if decision else ""
        self.marks = sight.marks
        self.bots = sight.bots
        self._offered = {option.id: option for option in decision.options} if decision else {}
        self._refused = {option.id: why for option, why in sight.refusals.items()}
        self._drawn: set[str] = set()

    @cached_property
    def log(self) -> list[dict[str, Any]]:
        """As `Match.log`, with each entry's `number`."""
        return self.entries(0)

    @cached_property
    def fresh(self) -> list[dict[str, Any]]:
        """The entries that are new since this page last changed."""
        return [] if self.sight.known is None else self.entries(self.sight.known)

    def entries(self, start: int) -> list[dict[str, Any]]:
        return [
            {"key": key, "rule": rule, "values": values, "number": number}
            for number, (key, rule, _, values) in enumerate(self.sight.events[start:], start)
        ]

    def options(self, kind: str | None = None) -> list[Option]:
        """The options on offer to this seat, or those of one kind."""
        return [option for option in self._offered.values() if kind in (None, option.kind)]

    def offered(self, option: Option | str) -> bool:
        return str(option) in self._offered

    def legal(self, option: Option | str) -> str:
        """The class that lights a piece whose option is on offer."""
        return "legal" if str(option) in self._offered else ""

    def label(self, option: Option | str) -> str:
        assert self.decision is not None
        return self.plain.label(self.decision, self._offered[str(option)])

    def why(self, option: Option | str) -> str:
        """Why the option is not on offer, if the rules say."""
        why = self._refused.get(str(option))
        return self.plain.refusal(why) if why else ""

    def act(self, option: Option | str, shortcut: str = "") -> Markup:
        """Attributes that make any element the option's control, or say why it is none."""
        option_id = str(option)
        if option_id in self._offered:
            self._drawn.add(option_id)
            kind = "point" if self.sight.pointing else "option"
            pointed = option_id in self.sight.pointed
            return _control(kind, option_id, self.label(option_id), shortcut, pointed)
        if why := self._refused.get(option_id):
            return _refused(self.plain.refusal(why), why.rule)
        return Markup()

    def undrawn(self) -> list[Option]:
        """The options that have no piece, which the frame makes buttons of."""
        return [option for option in self._offered.values() if option.id not in self._drawn]


@lru_cache(maxsize=4096)
def _control(kind: str, option_id: str, label: str, shortcut: str, pointed: bool) -> Markup:
    attributes = Markup(' data-{}="{}" role="button" tabindex="0" aria-label="{}"')
    attributes = attributes.format(kind, option_id, label)
    if shortcut:
        attributes += Markup(' aria-keyshortcuts="{}"').format(shortcut)
    return attributes + " data-pointed" * pointed


@lru_cache(maxsize=1024)
def _refused(reason: str, rule: str) -> Markup:
    return Markup(' tabindex="0" data-why="{}" data-rule="{}"').format(reason, rule)

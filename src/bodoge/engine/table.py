"""The table as a rule sees it: the state, the cards' data, and ways to ask, tell and draw."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from types import coroutine
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from msgspec import Struct

from bodoge.engine.audience import EVERYONE, NOBODY, Audience
from bodoge.engine.cards import Card, Pile, cards_in, deal_again
from bodoge.engine.chance import Chance, Face
from bodoge.engine.decisions import NO, YES, Decision, Option, OptionKind
from bodoge.engine.errors import RulesError
from bodoge.engine.events import Event, Message

S = TypeVar("S")
C = TypeVar("C")
T = TypeVar("T")
F = TypeVar("F", bound=Face)

MOST_ROLLS = 20_000  # For one answer, its effects included.

Refusals = Callable[[], Mapping[Option, Message]]
Asking = Generator[Decision, Option, T]


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    """Who won (nobody, in a draw or a cooperative loss) and by which ending."""

    winners: tuple[int, ...]
    reason: str


class GameOver(Exception):
    """Unwinds the running scene when the game ends."""


def _no_option(seat: int, prompt: str) -> RulesError:
    return RulesError(f"seat {seat} is asked {prompt!r} with no option")


class Observer(Protocol):
    """Is told what happens as it happens, with the state as it then stands."""

    def told(self, event: Event) -> None: ...

    def rolled(self, die: str, seat: int | None, face: Face) -> None: ...


class Table(Generic[S, C]):
    """`state` is all that changes; `content` is the compiled pack, which never does."""

    __slots__ = (
        "chance",
        "content",
        "effects_run",
        "events",
        "informed",
        "is_manual",
        "is_playout",
        "memo",
        "observer",
        "outcome",
        "players",
        "refusals",
        "resolving",
        "shuffles",
        "state",
    )

    def __init__(self, state: S, content: C, players: int, chance: Chance, shuffles: int) -> None:
        self.state = state
        self.content = content
        self.players = players
        self.chance = chance
        self.shuffles = shuffles
        self.outcome: Outcome | None = None
        self.events: list[Event] = []
        self.refusals: Refusals | None = None
        self.observer: Observer | None = None
        self.is_manual = False  # A change by hand is being made, which involves no secret.
        self.resolving = ""  # The card whose ability is being resolved, for an observer.
        self.is_playout = False  # Only the rules will touch the state, so they may keep a memo.
        self.memo: dict[Any, Any] | None = None
        # Both count from the last answer.
        self.informed = NOBODY
        self.effects_run = 0

    # Asking

    @coroutine
    def ask(
        self,
        seat: int,
        prompt: str,
        options: Sequence[Option],
        /,
        refusals: Refusals | None = None,
        **values: Any,
    ) -> Asking[Option]:
        """Asks even when there is one option, for when that fact would give a secret away.

        `refusals` says why other options are not on offer; it is called only for people.
        """
        if not options:
            raise _no_option(seat, prompt)
        self.refusals = refusals
        try:
            return (yield Decision(seat, prompt, tuple(options), values))
        finally:
            self.refusals = None  # It refers to this table, so a dropped match would linger.

    @coroutine
    def choose(
        self,
        seat: int,
        prompt: str,
        options: Sequence[Option],
        /,
        refusals: Refusals | None = None,
        **values: Any,
    ) -> Asking[Option]:
        """Like `ask`, but takes a lone option unasked. Everyone must be able to see it is alone."""
        if len(options) == 1:
            return options[0]
        if not options:
            raise _no_option(seat, prompt)
        self.refusals = refusals
        try:  # Going through `ask` would cost each decision a second generator.
            return (yield Decision(seat, prompt, tuple(options), values))
        finally:
            self.refusals = None

    async def pick(
        self, seat: int, prompt: str, kind: OptionKind, among: Iterable[T], /, **values: Any
    ) -> T:
        """`choose` among plain values, each offered as an option of `kind`."""
        options = list(map(kind.__getitem__, among))
        is_lone = len(options) == 1
        option = options[0] if is_lone else await self.ask(seat, prompt, options, **values)
        picked: T = option.args[0]
        return picked

    async def confirm(self, seat: int, prompt: str, /, **values: Any) -> bool:
        return await self.ask(seat, prompt, (YES, NO), **values) is YES

    # Telling

    def log(self, key: str, rule: str, /, **values: Any) -> None:
        """Tells everyone. Values are JSON-ready, and must not be changed afterwards."""
        self.events.append((key, rule, EVERYONE, values))
        if self.observer is not None:
            self.observer.told(self.events[-1])

    def tell(self, audience: Audience, key: str, rule: str, /, **values: Any) -> None:
        """Tells only `audience`. The others cannot notice that anything was told."""
        self.events.append((key, rule, audience, values))
        if self.observer is not None:
            self.observer.told(self.events[-1])

    def inform(self, audience: Audience) -> None:
        """Notes that `audience` has learnt a secret that is no card, which closes their undo."""
        self.informed |= audience

    def end(self, winners: Iterable[int], reason: str) -> NoReturn:
        self.outcome = Outcome(tuple(winners), reason)
        raise GameOver

    # Dice

    def roll(self, die: str, faces: Sequence[F], seat: int | None) -> F:
        """Rolls the die of that name in everyone's sight, for a seat or (None) for the game."""
        self.effects_run += 1
        if self.effects_run > MOST_ROLLS:
            raise RulesError(f"the die {die!r} is rolled again and again without end")
        face = self.chance.roll(faces)
        if self.observer is not None:
            self.observer.rolled(die, seat, face)
        return face

    # Cards

    def show(self, card: Card, audience: Audience = EVERYONE) -> Card:
        """Lets `audience` see the card. A card that nobody had seen closes everyone's undo."""
        self.informed |= audience & ~card.seen if card.seen else EVERYONE
        card.seen |= audience
        return card

    def draw(self, pile: Pile, audience: Audience = EVERYONE) -> Card:
        """Takes the top card and shows it."""
        return self.show(pile.pop(), audience)

    def shuffle(self, pile: Pile) -> None:
        """Shuffles face down: afterwards nobody knows which card is which."""
        lots = {card.lot for card in pile if card.seen != EVERYONE}
        if lots:
            # Some could not tell which cards went in, so these stay confused with their old lots.
            lot = min(lots)
            if len(lots) > 1:
                backs = {card.back for card in pile}
                for card in cards_in(self.state):
                    if card.lot in lots and card.back in backs:
                        card.lot = lot
        else:
            lot = self.shuffles = self.shuffles + 1
        for card in pile:
            card.seen = NOBODY
            card.lot = lot
        self.chance.shuffle(pile)

    def deal_unseen(self, seat: int) -> None:
        """Deals again, in place, every card in the state that `seat` has not seen."""
        deal_again(cards_in(self.state), seat, self.chance)

"""What a game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Container, Coroutine, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from bodoge.engine.audience import EVERYONE
from bodoge.engine.cards import cards_in
from bodoge.engine.decisions import Decision
from bodoge.engine.events import Message
from bodoge.engine.parties import Party
from bodoge.engine.settings import Setting
from bodoge.engine.table import Table

S = TypeVar("S")
C = TypeVar("C")

Scene = Coroutine[Any, Any, None]


class Record(Struct, forbid_unknown_fields=True):
    """A piece of stored state: a tree without sets, whose later fields all have defaults."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[C]):
    """How a match was asked for. `campaign` is what `Rules.carry` returned last time, or None."""

    players: int
    options: dict[str, Any]
    content: C
    campaign: Any


class Report(NamedTuple):
    """Facts about a finished game, for balance reports and campaigns."""

    roles: tuple[str, ...] = ()  # Each seat's side, character or deck.
    place: str = ""  # Where the game ended: a biome, a quest, a day.
    milestone: str = ""  # What the campaign achieved with this game, if anything.
    campaign_over: bool = False
    party: tuple[str, ...] = ()  # The characters, in the option's order. Also read before the end.
    next_place: str = ""  # Where the campaign goes on, if that is fixed.
    spot: str = ""  # A row that says more exactly where it ended: a location, an encounter.
    time: int = 0  # When it ended, as the message ``balance.time`` words it.
    level: int | None = None  # Of difficulty, in a game that has levels. Also read before the end.


class Rules(ABC, Generic[S, C]):
    """A game's rules. An instance holds nothing: all that changes is in the table's state."""

    state: type[S]
    campaign: type[Record] | None = None
    settings: tuple[Setting, ...] = ()
    party: Party | None = None
    """How a campaign's characters are named, if `settings` has the option ``party``."""
    daily: Mapping[str, Any] = MappingProxyType({})
    """The options of the game of the day, where the usual ones would make each day alike."""
    variant: str = ""
    """The option, if any, for `varied`. The state and the view hold its value under its name."""
    resumable: Container[str] = ()
    """Prompts at which a new scene would ask the same and go on alike. It speeds up search."""
    version: int = 1
    """Of the state and the campaign. Raise it for any change but a new field with a default."""

    @abstractmethod
    def start(self, setup: Setup[C]) -> S:
        """The state before the first scene, which does the shuffling. May raise `SetupError`."""

    @abstractmethod
    def scene(self, table: Table[S, C]) -> Scene:
        """Plays the next few decisions, from wherever the state says play stands."""

    @abstractmethod
    def view(self, table: Table[S, C], seat: int | None) -> dict[str, Any]:
        """What a seat (None: a spectator) may know, as fresh JSON-ready data."""

    @abstractmethod
    def concede(self, table: Table[S, C], seat: int) -> None:
        """Ends the game, or takes the seat out of it; the open scene is dropped either way."""

    @abstractmethod
    def recap(self, table: Table[S, C]) -> Message:
        """Where the game stands, in a few public words, for a list of games."""

    def varied(self, content: C, chosen: str) -> C:
        """What tables, boards and encodings have as content, such as with another map."""
        return content

    def upgrade(self, state: dict[str, Any], version: int, content: C) -> None:
        """Changes a stored state, as plain data, from `version` into the next."""
        raise NotImplementedError(f"{type(self).__name__} cannot upgrade version {version}")

    def upgrade_campaign(self, campaign: dict[str, Any], version: int) -> None:
        """Likewise for what `carry` returned, if that has changed too."""

    def redeal(self, table: Table[S, C], seat: int) -> None:
        """Makes up again, in place and from `table.chance`, all that `seat` does not know."""
        table.deal_unseen(seat)

    def reveal(self, table: Table[S, C], seat: int | None) -> dict[str, Any]:
        """The seat's view with every secret shown, for a replay. It may spoil the table."""
        for card in cards_in(table.state):
            card.seen = EVERYONE
        return self.view(table, seat)

    def carry(self, table: Table[S, C]) -> Record | None:
        """After the end of a campaign game, what the next one starts from."""
        return None

    def legacy(self, table: Table[S, C]) -> Record | None:
        """What a campaign owns after this game, even if no game follows."""
        return self.carry(table)

    def lasts(self, table: Table[S, C], decision: Decision) -> bool:
        """Whether the answer outlives the game. Its options must be no secret from any seat."""
        return False

    def report(self, table: Table[S, C]) -> Report:
        return Report()

    def may_talk(self, table: Table[S, C], seat: int | None) -> bool:
        """Whether chat, pointing and hints are allowed just now."""
        return True

    def talk_limit(self, table: Table[S, C]) -> int:
        """The seconds that several people have for the discussion now open, or 0 for no limit."""
        return 0

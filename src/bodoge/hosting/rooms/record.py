"""What is stored about a table besides its match. A new field needs a default."""

from typing import Any

from msgspec import field
from msgspec.msgpack import Decoder

from bodoge.engine import GameInfo, Message, Outcome, Record
from bodoge.engine.story import Story
from bodoge.hosting.words import new_id, new_secret
from bodoge.language import Text
from bodoge.viewing.preferences import Preferences

ME = "me"
"""In a list of seats: one for whoever makes the table. Several make it a shared device."""
OPEN = "human"
"""In a list of seats: one to be claimed with the invite."""
NOBODY = "nobody "
"""Begins the holder that keeps a reopened seat until its link is opened."""


class Seat(Record):
    name: str = ""
    bot: str | None = None
    """Who plays it, if no person does. In a seat that is also held, the bot is standing in."""
    holders: list[str] = field(default_factory=list)
    """Every identity of the person who sits here."""
    link: str | None = None
    """The digest of the key that carries this seat to another device."""
    votes: list[int] = field(default_factory=list)
    """The seats that agree to hand this one to a bot."""
    orders: list[str] = field(default_factory=list)
    """Its person's standing orders."""
    unready: float | None = None
    """Since when the waiting room has waited for its person to be ready."""
    asker: str | None = None
    """Someone with the invite who says that it is theirs, until they are answered."""
    earlier: int | None = None
    """The number of its person's seat in the game before."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and not self.holders

    @property
    def awaits_link(self) -> bool:
        return bool(self.holders) and self.holders[0].startswith(NOBODY)

    @property
    def stood_in(self) -> bool:
        return self.bot is not None and bool(self.holders)


class Settings(Record):
    """How a table is run, as opposed to the options of its game."""

    spectators: bool = False
    """Whether anyone with the table's address may watch."""
    pace: float = 0.0
    """The seconds that each bot move takes."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The `preferences`, by name."""

    @classmethod
    def of(cls, game: GameInfo, preferences: Preferences, spectators: bool = False) -> "Settings":
        return cls(spectators, preferences.pace(game), preferences._asdict())

    @property
    def preferences(self) -> Preferences:
        return Preferences.read(self.extra)

    @property
    def is_for_people(self) -> bool:
        """A table that a program made has no preferences."""
        return bool(self.extra)


class Line(Record):
    """A line of chat."""

    seat: int
    text: str
    time: float
    name: str = ""
    """Whose seat it was then, since people change and leave seats."""


class Happening(Record):
    """Something that befell a seat rather than the game. Its message is ``happened.<key>``."""

    key: str
    seat: int
    time: float
    name: str = ""


class Cast(Record):
    """Who and what a finished game was played as, for people's records."""

    roles: list[list[Text]]  # By seat.
    level: int | None = None


class RoomRecord(Record):
    game: str
    owner: str
    seats: list[Seat]
    title: str = ""
    settings: Settings = field(default_factory=Settings)
    options: dict[str, Any] | None = None
    """As they were given, secret picks included. None if the table began from a ready match."""
    invite: str = field(default_factory=new_secret)
    decision: str = field(default_factory=new_id)
    """Random, and new whenever the match changes, so that it tells nothing and never recurs."""
    rewinds: int = 0
    """How often the log has been cut back."""
    marks: dict[str, str] = field(default_factory=dict)
    pointing: dict[int, str] = field(default_factory=dict)
    talk_ends: float | None = None
    """When the time for the open discussion is up, if it is timed."""
    stuck: bool = False
    """A bot's move met a bug in the rules."""
    campaign: str | None = None
    run: int = 1
    next: str | None = None
    """The rematch, or the campaign's next run."""
    replaces: list[str] = field(default_factory=list)
    """The last few tables that were laid out for this run and then changed."""
    gathering: bool = False
    """The table is in its waiting room, where nobody moves. `waiting.gather` puts it there."""
    made_by_hand: bool = False
    """On a page, by a person. Programs and uploaders may download any table that is all theirs."""
    giving_up: list[int] = field(default_factory=list)
    """The seats that agree to end a cooperative game."""
    shut_out: list[str] = field(default_factory=list)
    """The last few identities whose seat was taken from them, so that they can be told."""
    daily: str = ""
    """The date, if this is that day's game."""
    editor: str = ""
    """The address of the form whose card is being tried here."""
    # Copied from the match, for lists.
    cast: Cast | None = None
    waiting_for: int | None = None
    outcome: Outcome | None = None
    recap: Message | None = None
    followed: list[int] = field(default_factory=list)
    """Of the steps that undo can reach, those that go back with the one before: what an order or a
    plan answered, and the rest of a change by hand."""
    acted: dict[int, list[int]] = field(default_factory=dict)
    """For each person's seat, how many events had been told before each of its last moves."""
    old_news: int = 0
    """If it was taken up in mid-game, how many events the first recaps leave out."""
    called: list[int] = field(default_factory=list)
    """The seats that have been sent a push since the table began to wait on them."""
    deputy: int | None = None
    """The seat that makes the bots' lasting choices, since the next in turn was away."""
    happenings: list[Happening] = field(default_factory=list)
    story: Story = ()
    """The last few beats and rolls, for viewers that lag or follow through another process."""

    def lead_to(self, table: str) -> None:
        """Names the table that follows, where whoever asked for a seat is now answered."""
        self.next = table
        for seat in self.seats:
            seat.asker = None


read_record = Decoder(RoomRecord).decode
read_line = Decoder(Line).decode

"""What a game gives the page frame."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from bodoge.engine import GameInfo, Option
from bodoge.ui.board import Board
from bodoge.ui.controls import Button
from bodoge.ui.cues import Cue
from bodoge.ui.digest import Gist
from bodoge.ui.endings import Ending

SEAT_HUES = ("teal", "orange", "purple", "green", "pink", "blue")


class Status(NamedTuple):
    """The top bar: a title such as "Turn 12", the phases' names, and the index of the current."""

    title: str = ""
    phases: Sequence[str] = ()
    current: int | None = None
    counts: Sequence[tuple[str, object, str]] = ()
    """For a phone, which has no side panel: up to three (icon, number, what it counts)."""
    sheet: str = ""
    """The id of a sheet that the title and the counts open."""


class SeatCard(NamedTuple):
    """A seat in the side panel. `counts` are (icon, number, what it counts)."""

    note: str = ""
    figure: str = ""
    hue: str = ""
    counts: Sequence[tuple[str, object, str]] = ()
    character: str = ""  # Whom the table is said to wait for, if the player has no name.


class Order(NamedTuple):
    """A way to answer that a player can leave to the table. Its label is ``order.<id>``."""

    id: str
    prompts: Collection[str]
    answer: Callable[[Board], Option | str | None]
    """Given that seat's board, at one of the prompts. None leaves the answer to the player."""
    standing: bool | None = None
    """Whether it is on at first. With None it is no standing order, and is given by a button."""
    tells: bool = False
    """Others can tell a secret from whether it answers, so among people it is off at first."""


class Screen:
    """A game's ``screen/__init__.py`` has `SCREEN`, an instance of a subclass of this."""

    figure = "cards"
    """The game's portrait in lists."""
    hue = "teal"
    pace = 0.7
    """The seconds that a bot's move takes at normal speed."""
    log_icons: Mapping[str, str] = MappingProxyType({})
    """An icon for each event key."""
    term_icons: Mapping[str, str] = MappingProxyType({})
    """An icon for each keyword of the glossary that is not itself an icon's name."""
    headings: Collection[str] = ()
    """The keys of the events that divide the log, such as a new turn."""
    turn = ("turn", "review.turn")
    """The event that begins each turn of a review's graph, and the message that names the turn.
    That is given the event's values, and `turn` as a count if they have none."""
    beats: Collection[str] = ()
    """The keys of public events at which a move's consequences pause to show the board."""
    shortcuts: Mapping[str, str] = MappingProxyType({})
    """A key for the prompt's buttons, by option id."""
    open_prompts: Collection[str] = ()
    """The prompts whose options all seats may see and point at. With open hands, all are."""
    orders: Sequence[Order] = ()
    lesser: Collection[str] = ()
    """The kinds of option that go in the main button's menu when they have no piece."""
    for_programs: Collection[str] = ()
    """The ids of options that a page leaves out, since people have a better way."""
    follow_ups: Collection[str] = ()
    """The prompts that finish a move, such as where it goes. At these, Escape is Undo."""

    def present(self, board: Board) -> Mapping[str, Any]:
        """Variables for board.html, besides `b` (the board), `view` and `t`."""
        return {}

    def present_result(self, board: Board, entry: Mapping[str, Any]) -> Mapping[str, Any]:
        """Variables for result.html, besides `b`, `t` and `entry`."""
        return {}

    def status(self, board: Board) -> Status:
        return Status()

    def seat(self, board: Board, seat: int) -> SeatCard:
        return SeatCard()

    def detail(self, board: Board) -> str:
        """The second line of the viewer's prompt."""
        return board.t.detail(board.decision) if board.decision else ""

    def buttons(self, board: Board) -> Sequence[Button]:
        """The prompt's main button, and then its menu. By default, a lone option with no piece."""
        return ()

    def label(self, board: Board, option: Option) -> str:
        """A name for an option whose id is only a place, such as a slot. Or "", for its message."""
        return ""

    def notes(self, board: Board) -> Mapping[str, str]:
        """What options will do, or their odds, in a few words: markup by option id."""
        return {}

    def losses(self, board: Board) -> Mapping[str, str]:
        """What options would throw away beyond undo, as a question by option id."""
        return {}

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        """How an entry of the viewer's log is told."""
        return Cue(icon=self.log_icons.get(entry["key"], "arrow"))

    def gist(self, board: Board, entry: Mapping[str, Any]) -> Gist | None:
        """Its part in the digest of a long recap. With None it keeps its sentence, if not quiet."""
        return None

    def ending(self, board: Board) -> Ending:
        return Ending()

    def may_mark(self, board: Board, name: str, value: str) -> bool:
        """Whether the viewer may set this mark, which all see and which uses no turn."""
        return False


@cache
def screen_of(game: GameInfo) -> Screen:
    screen: Screen = game.part("screen").SCREEN if game.has("screen") else Screen()
    return screen

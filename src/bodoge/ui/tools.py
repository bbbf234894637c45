"""A game's side pages, such as a deck builder: each edits one kind of stored document."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bodoge.engine import GameInfo
from bodoge.packs import Pack
from bodoge.ui.faces import Faces


class ToolError(ValueError):
    """Input that a tool turns down, worded for the person who gave it. Nothing is stored.

    With the name of the `field` that is at fault, it is shown beside that field.
    """

    def __init__(self, *args: object, field: str = "") -> None:
        super().__init__(*args)
        self.field = field


class Upload(NamedTuple):
    filename: str
    data: bytes


@dataclass(slots=True)
class Visit:
    """One request. `data` and `name` are the document's; `act` may change them.

    `act` may also change `query`, which says what page follows.
    """

    faces: Faces
    name: str
    data: bytes
    query: Mapping[str, str]
    form: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Upload] = field(default_factory=dict)
    others: Sequence[bytes] = ()  # The owner's other documents, if the tool `remembers`.
    pack_id: str = ""  # As the new-table form takes it; empty for the starter.
    notice: str = ""  # Shown above the page after `act`.
    version: int = 0  # The document's. A form sends it back as `seen`.


class Tool(ABC):
    """Its page is ``tools/<id>.html``; its messages are ``tool.<id>.title``, `.pitch`, `.new`."""

    id: str
    icon = "hammer"
    remembers = False
    fills: Sequence[str] = ()
    """The game's options for which a document may be picked when sitting down."""

    @abstractmethod
    def blank(self, pack: Pack) -> bytes:
        """A new document. Seal it, so that it has a format version."""

    @abstractmethod
    def present(self, visit: Visit) -> Mapping[str, Any]:
        """Variables for the template, besides `b` (the faces), `t`, `visit` and `here`."""

    @abstractmethod
    def act(self, visit: Visit) -> None:
        """Carries out a posted form, or raises `ToolError`."""

    def overwrites(self, visit: Visit) -> bool:
        """Whether the posted form could undo a change that its page did not show."""
        return True

    def download(self, visit: Visit) -> Upload | None:
        """The file to send for ``?download=…``."""
        return None

    def option_value(self, data: bytes, pack: Pack) -> str:
        """The document as the value of one of the options that it `fills`."""
        raise NotImplementedError

    def own_options(self, data: bytes) -> Mapping[str, Any]:
        """The game's other options, where the document is made for certain values of them."""
        return {}

    def samples(self, faces: Faces) -> list[tuple[str, str]]:
        """Values that bring a pack's own cards into play, each after its label.

        A new table with that pack is offered them, for the options that the tool `fills`, in order.
        """
        return []

    def objections(self, faces: Faces, option: str, options: Mapping[str, Any]) -> list[str]:
        """Why a table with these `options` cannot start with that one, which the tool `fills`.

        The first line is a few words to mark the choice with, and the rest give the causes.
        """
        return []


def tools_of(game: GameInfo) -> Sequence[Tool]:
    tools: Sequence[Tool] = game.part("tools").TOOLS if game.has("tools") else ()
    return tools

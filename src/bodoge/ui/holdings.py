"""What a game shows on a campaign's page.

Its ``screen/campaign.py`` has ``holdings(faces, carried, party) -> Holdings``, which is given
what `Rules.legacy` returned and the characters' ids. Either may name rows that the pack lacks.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from bodoge.engine import GameInfo, Record
from bodoge.ui.faces import Faces


class Holding(NamedTuple):
    """A row of the pack."""

    id: str
    note: str = ""
    hue: str = "grey"
    state: Literal["", "won", "lost", "next", "locked"] = ""
    icon: str = "cards"
    """For a row that has none of its own."""


class Rack(NamedTuple):
    title: str
    holdings: Sequence[Holding]
    room: int = 0
    """How many it can hold, if empty places are to be shown."""


class Holdings(NamedTuple):
    characters: Mapping[str, Holding] = MappingProxyType({})
    goals: Rack | None = None
    """What the campaign is played for, in order."""
    racks: Sequence[Rack] = ()


def holdings_of(faces: Faces, carried: Record, party: Sequence[str]) -> Holdings:
    game: GameInfo = faces.game
    if not (game.has("screen") and game.has("screen.campaign")):
        return Holdings()
    found: Holdings = game.part("screen.campaign").holdings(faces, carried, party)
    return found

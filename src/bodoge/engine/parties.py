"""The option ``party``, by which a campaign's players keep their characters."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from bodoge.engine.errors import SetupError
from bodoge.engine.settings import unknown
from bodoge.language import Text, worded

PARTY = "party"


class Party(NamedTuple):
    """The option holds ids with commas between. The one at `n` is seat ``n % players``'s."""

    cast: Callable[[Any], Collection[str]]
    """All the characters in a pack's content."""
    size: Callable[[int], int] = lambda players: players
    about: Callable[[Any], Text] | None = None
    """Given a character's row, a sentence that a form shows while it is chosen."""

    def named(self, content: Any, players: int, options: Mapping[str, Any]) -> list[str]:
        """An id for each place, or an empty one where the player is to be asked."""
        if not options[PARTY]:
            return []
        cast, size = list(self.cast(content)), self.size(players)
        places = [name.strip() for name in options[PARTY].rstrip(", ").split(",")]
        names = [name for name in places if name]
        for name in names:
            if name not in cast:
                raise SetupError(unknown("character", name, cast))
        if len(set(names)) < len(names) or len(places) > size:
            raise SetupError(worded("setup.party", size=size))
        return places if names else []


def free_for(place: int, cast: Collection[str], named: Sequence[str]) -> list[str]:
    """The character that was named for a place, or else all that were named for none."""
    if place < len(named) and named[place]:
        return [named[place]]
    return [character for character in cast if character not in named]

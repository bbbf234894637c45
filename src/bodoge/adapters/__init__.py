"""The games as numbers, and as environments of `gymnasium`, `pettingzoo` and `openspiel`."""

from typing import Any

from bodoge.encoding.codec import codec_of
from bodoge.engine import IllegalMove, Match
from bodoge.simulation.extras import needs

__all__ = ["decode", "encode"]


def encode(match: Match) -> tuple[Any, Any]:
    """The deciding seat's observation and mask of actions, as NumPy arrays."""
    if match.decision is None:
        raise IllegalMove("The game is over.")
    with needs("gymnasium"):
        return codec_of(match).arrays(match, match.decision.seat)


def decode(match: Match, action: int) -> str:
    """The id of the option that has this action number."""
    return codec_of(match).option(action)

"""Registering verbs by their heading among the manual controls, and by the side that does them.

A verb's `worth` is that of keeping it for a later turn, and its fact ``boon`` what it does for the
humans where no tag says, both in rough units of a won game. It is `secret` if whether it can be
done depends on the kaiju's cell.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from bodoge.games.leviath.vocabulary import VOCABULARY

F = TypeVar("F", bound=Callable[..., Any])

QUESTIONS = "Questions", "探知"
MINES = "Mines", "機雷"
SHIPS = "Ships", "船"
KAIJU_ITSELF = "The kaiju", "怪獣"
LAND = "Land and levees", "陸地と堤防"
CARDS = "Cards", "カード"
LASTING = "For a time", "持続する効果"


def verbs(heading: tuple[str, str], side: str = "") -> Callable[..., Callable[[F], F]]:
    def register(*args: Any, facts: Any = (), **declared: Any) -> Callable[[F], F]:
        return VOCABULARY.verbs(*heading)(*args, facts={"side": side, **dict(facts)}, **declared)

    return register

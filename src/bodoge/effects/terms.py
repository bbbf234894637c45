"""The entries of a vocabulary, and what each declares about itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict

from bodoge.language import Text

UNHEADED = Text("Other changes", "その他")


class Declared(TypedDict, total=False):
    """What a term may say of itself as it is registered. Nothing else should know it by name."""

    tags: Collection[str]
    """The kinds that it belongs to, in the game's own words, for `Phrase.has`."""
    facts: Mapping[str, Any]
    """Values of the game's own, such as an icon, for `Phrase.fact`."""
    worth: float | Callable[[Any], float]
    """What it is worth to a bot, or a function of the phrase that says."""
    secret: bool
    """Whether it can be done depends on a secret, so a choice that holds it is always asked."""
    stands: str
    """Of a verb that holds instead of happening: the hook by which the rules ask for it."""
    happens: bool
    """Of a verb that stands: it may also be carried out."""
    lasts: bool
    """Of a trigger or a block: the verbs under it stand, as after ``always`` or ``this turn``."""
    branches: bool
    """Of a block: its steps are alternatives, one of which must be possible for it to be."""
    weight: Callable[[Any], float]
    """Of a block that always runs its steps: what it multiplies their worth by, given its head."""
    aside: Text
    """Its wording on a row that `is_foe`, if the usual one would seem to be about the foe."""
    heading: Text
    """Of a verb: where the manual controls list it."""
    by_hand: bool
    """False for a verb that means nothing without a card, or that repeats another."""
    check: Callable[[Any, Any, Any], str]
    """Given a pack's tables, a row and the phrase: the key of a problem with its use, or "".

    The problem's message may name the pattern as ``{term}``, and the words and numbers in it.
    """


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """One entry of a vocabulary. `holes` are (name, sort), in the order `act` takes them."""

    name: str
    sort: str
    pattern: str
    wording: Text
    holes: tuple[tuple[str, str], ...]
    act: Callable[..., Any]
    can: Callable[..., bool] | None = None
    tags: Collection[str] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    worth: float | Callable[[Any], float] = 0.0
    secret: bool = False
    stands: str = ""
    happens: bool = False
    lasts: bool = False
    branches: bool = False
    weight: Callable[[Any], float] | None = None
    aside: Text | None = None
    heading: Text = UNHEADED
    by_hand: bool = True
    check: Callable[[Any, Any, Any], str] | None = None


def _number(context: Any, n: int) -> int:
    return n


NUMBER = Term("number", "amount", "{n:number}", Text("{n}", "{n}"), (("n", "number"),), _number)

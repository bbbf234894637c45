"""A portrait is a file whose address says all that is in it, so pages stay light."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from urllib.parse import quote_plus, unquote_plus

from bodoge.ui.pieces import Portrait
from bodoge.ui.portraits.casting import cast, head_for
from bodoge.ui.portraits.kit import Part, stamp
from bodoge.ui.portraits.looks import read_look
from bodoge.ui.portraits.painting import paint

FOLDER = "/static/portraits/"
ROUTE = FOLDER + "{stamp}/{seed}.svg"


def portrait(who: str, cell: str = "", kinds: Sequence[str] = ()) -> Portrait:
    """Where the cell names no head, it is one of these `kinds`."""
    look = read_look(cell)
    words = [entry.words.en for entry in look.entries]
    if "head" not in look.parts:
        words.insert(0, head_for(who, kinds))
    seed = blake2b(who.encode(), digest_size=4).hexdigest()
    path = ROUTE.format(stamp=stamp(), seed=seed)
    return Portrait(f"{path}?look={quote_plus(','.join(words), safe=',')}")


def sample(part: Part) -> Portrait:
    """The part on a plain figure."""
    plain = () if part.slot == "head" else ("tan man", "no hair", "grey tee", "teal ground")
    return portrait("sample" if plain else part.name.en, ",".join((part.name.en, *plain)))


def portrait_at(address: str) -> str:
    """The file at an address that `portrait` gave."""
    seed, _, look = address.rpartition("/")[2].partition(".svg?look=")
    return portrait_file(seed, unquote_plus(look))


@lru_cache(maxsize=512)
def portrait_file(seed: str, cell: str) -> str:
    return paint(cast(seed, read_look(cell)))

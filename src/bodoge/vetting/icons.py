"""The emblems and looks that a pack may name. They belong to the pages, not to packs."""

import re
from functools import cache
from itertools import islice

from bodoge.engine import GameInfo
from bodoge.engine.game import find_game
from bodoge.packs import Named, Pack, Problem
from bodoge.packs.model.limits import MOST_PROBLEMS
from bodoge.packs.model.problems import nearest, quoted
from bodoge.ui.portraits.looks import read_look
from bodoge.ui.templating import symbols


@cache
def icon_names(game: GameInfo) -> list[str]:
    found = re.findall(r'<symbol[^>]* id="([if]-[^"]+)"', symbols(game))
    return sorted({name.removeprefix("i-") for name in found})


def notices_of(pack: Pack) -> list[Problem]:
    """What was left out in reading the pack, and the emblems and looks that cannot be drawn."""
    known = icon_names(find_game(pack.game))
    named = (row for row in pack.rows.values() if isinstance(row, Named) and row.icon)
    undrawn = [row for row in named if row.icon.removeprefix("i-") not in known]
    looks = (
        Problem(pack.places[row.id]._replace(column="look"), *fault)
        for row in pack.rows.values()
        if isinstance(row, Named)
        for fault in read_look(row.look).faults
    )
    return [*pack.notices, *islice(looks, MOST_PROBLEMS)] + [
        Problem(
            pack.places[row.id]._replace(column="icon"),
            "cell.icon",
            {"value": quoted(row.icon), "nearest": nearest(row.icon, known)},
        )
        for row in undrawn[:MOST_PROBLEMS]
    ]

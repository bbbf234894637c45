"""Which rows of a pack are its owner's, though the starter has changed since it was copied."""

from bodoge.engine.game import find_game
from bodoge.packs.building.outdated import outdated_rows
from bodoge.packs.model.pack import Pack
from bodoge.packs.opening import starter_pack


def own_rows(pack: Pack) -> list[str]:
    """The ids of those that the owner added or changed."""
    starter = starter_pack(find_game(pack.game))
    outdated = outdated_rows(pack, starter)
    return [row for row in pack.rows_unlike(starter) if row not in outdated]

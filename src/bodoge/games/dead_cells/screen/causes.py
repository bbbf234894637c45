"""Who or what made an event happen."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.dead_cells.cards import Corridor, Space, Tile
from bodoge.kit import Board

Entry = Mapping[str, Any]

_BY_RULE = {"DC-57": "potion", "DC-117": "healer"}


def is_place(b: Board, row_id: str) -> bool:
    """These have no names."""
    return isinstance(b.pack.rows.get(row_id), Corridor | Space | Tile)


def name_of(b: Board, row_id: str) -> str:
    """As plain text. A place goes by its kind."""
    row = b.pack.rows.get(row_id)
    if isinstance(row, Corridor):
        return b.plain("cause.corridor")
    if isinstance(row, Space | Tile):
        return b.plain(f"shape.{row.shape}")
    return b.name(row_id) if row else ""


def actor_of(b: Board, entry: Entry) -> Mapping[str, Any]:
    """The values of the entry that began the line under way, if one did."""
    earlier = b.walk(entry["number"], -1, ("round", "played", "tile", "fight_won", "fight_over"))
    acts = ("acts", "enemy_acts", "used", "track_skill")
    return next((each["values"] for each in earlier if each["key"] in acts), {})


def cause_of(b: Board, entry: Entry) -> str:
    """As plain text, or nothing where a fighter's own line on the board shows it."""
    values = entry["values"]
    if entry["rule"] in _BY_RULE:
        return b.plain(f"cause.{_BY_RULE[entry['rule']]}")
    by, who = values.get("by", ""), values.get("who")
    if who and who == actor_of(b, entry).get("who") and (by == who or entry["key"] == "shielded"):
        return ""
    return b.plain("cause.ability", who=who) if by == who else name_of(b, by)

"""Who or what made an event happen."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.dead_cells.cards import Corridor, Space, Tile
from bodoge.games.dead_cells.tags import Tag
from bodoge.kit import Board, If

Entry = Mapping[str, Any]

_BY_RULE = {"DC-57": "potion", "DC-117": "healer"}
_AFTER_A_LINE = {"acts", "enemy_acts", "skipped", "round", "poisoned", "bled", "moved"}
_AFTER_A_LINE |= {"fight_over", "rune", "gained"}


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


def unmet_attack(b: Board, entry: Entry) -> str:
    """The words of an enemy's line, if it is an attack whose condition did not hold."""
    who, number = entry["values"]["who"], entry["number"]
    began = (each for each in b.walk(number, -1, ("played",)) if each["key"] == "round")
    n = next((each["values"]["round"] for each in began), 0)
    steps = b.content.scripts[who].lines[n] if b.content.classes[who] != "boss" else ()
    if not steps or not all(isinstance(step, If) and not step.otherwise for step in steps):
        return ""
    if not all(verb.has(Tag.HARMS) for step in steps for verb in step.verbs()):
        return ""
    if (then := next(b.walk(number, 1), None)) is None:
        is_unmet = b.view["phase"] != "round"
    else:
        is_unmet = then["key"] in _AFTER_A_LINE and then["values"].get("by") != who
    return " ".join(map(b.pack.wording(b.lang, True).step, steps)) if is_unmet else ""


def is_after_a_death(b: Board, entry: Entry) -> bool:
    """DC-108: the fight is played out, but what fails in it no longer matters."""
    return any(each["key"] == "died" for each in b.walk(entry["number"], -1, ("played",)))

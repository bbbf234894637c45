"""A fight, a turn against a boss, or a tile without a fight, as the log has it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from bodoge.games.dead_cells.screen.causes import actor_of
from bodoge.games.dead_cells.screen.glyphs import tracks_of
from bodoge.kit import Board

WOUNDS = ("hit", "poisoned", "darkness", "worms")


class Account(NamedTuple):
    start: int  # The number of its first entry.
    killed: list[str]
    taken: Counter[str]  # By character.
    gains: Counter[str]  # By item.
    end: int


def ends_fight(key: str, rule: str) -> bool:
    """A turn against a boss ends as the First Player changes, or with the run."""
    return key in ("fight_won", "fight_over", "victory") or (key, rule) == (
        "first_player",
        "DC-126",
    )


def account_of(b: Board, end: int) -> Account:
    events, start = b.sight.events, end
    while (
        start
        and events[start - 1][0] not in ("tile", "exit")
        and not ends_fight(*events[start - 1][:2])
    ):
        start -= 1
        if events[start][0] == "boss":
            break
    account = Account(start, [], Counter(), Counter(), end)
    for key, _, _, values in events[start:end]:
        if key == "killed":
            account.killed.append(values["who"])
        elif key in WOUNDS and values["who"] not in b.content.foes:
            account.taken[values["who"]] += values["n"]
        elif key in ("gained", "looted"):
            account.gains[values["item"]] += values["n"]
    return account


def visit_to(b: Board, tile: int) -> Account | None:
    """What came of the tile or the market of that entry, if it is over and there was no fight."""
    events = b.sight.events
    for number in range(tile + 1, len(events)):
        if events[number][0] in ("biome", "boss"):
            return account_of(b, number)
        if events[number][0] in ("entered", "played"):
            return None
        if events[number][0] in ("tile", "exit", "run_lost"):
            return account_of(b, number)
    return account_of(b, len(events)) if b.prompt == "move" else None


def ability_learnt(b: Board, number: int) -> str:
    """What the scroll of that entry gave, in words."""
    values = b.sight.events[number][3]
    tracks = tracks_of(b.content, values["who"])
    steps, level = tracks.get("track") or tracks[values["colour"]], 0
    for key, _, _, then in b.sight.events[:number]:
        if key in ("advanced", "retreated") and then["who"] == values["who"]:
            is_same = "track" in tracks or then["colour"] == values["colour"]
            level += is_same * (1 if key == "advanced" else -1)
    return b.pack.wording(b.lang).ability(steps[level])


def cause_of_death(b: Board, number: int) -> tuple[str, dict[str, Any]]:
    """How the fighter of that entry came to die: the key of a message, and its values."""
    key, _, _, before = b.sight.events[number - 1]
    values = b.sight.events[number][3]
    if number and before.get("who") == values["who"]:
        if key in ("poisoned", "bled", "darkness", "worms"):
            return key, values
        if key in ("hit", "afflicted") and is_fighter(b, by := before.get("by", "")):
            if key == "hit" and (gear := gear_of(b, before)):
                return "through", values | {"by": by, "through": gear}
            is_acting = actor_of(b, {"number": number}).get("who") == by
            return "ability" if key == "hit" and not is_acting else key, values | {"by": by}
    return "plain", values


def gear_of(b: Board, blow: Mapping[str, Any]) -> str:
    """The equipment or the mutation that a fighter's blow came from, if any."""
    through: str = blow.get("through", "")
    return "" if is_fighter(b, through) else through


def is_fighter(b: Board, row_id: str) -> bool:
    content = b.content
    return row_id in content.foes or row_id in content.characters or row_id in content.sides

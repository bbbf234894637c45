"""What caused an event, which the log shows only by what comes before it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from bodoge.games.warhammer_quest.screen.reasons import reasons
from bodoge.kit import Board

Entry = Mapping[str, Any]

# What follows one of these is its doing.
_CAUSES = {"acted", "activated", "demon", "drew", "used", "depleted", "location", "peril_struck"}
_CAUSES |= {"round", "enemy_phase", "travelled", "arrived", "by_hand"}
NEXT_TURN = {"acted", "idle", "enemy_phase", "location", "peril", "peril_struck", "travelled"}
_OF_A_LIFE = {"enemy_defeated", "activated", "engaged", "revealed", "spawned"}


def event_at(board: Board, number: int) -> tuple[str, Entry]:
    events = board.sight.events
    return (events[number][0], events[number][3]) if 0 <= number < len(events) else ("", {})


def is_armour(board: Board, number: int) -> bool:
    """Whether the event is a card's being spent to prevent wounds, or their prevention."""
    key, values = event_at(board, number)
    beside = (event_at(board, number + step) for step in (-1, 0, 1))
    return key in ("used", "depleted", "prevented") and any(
        kind == "prevented" and told["card"] == values["card"] for kind, told in beside
    )


def cause_of(board: Board, number: int) -> tuple[str, Entry]:
    """Armour that is spent to stop a blow is the cause of nothing else."""
    for each in board.walk(number, -1):
        if each["key"] in _CAUSES and not is_armour(board, each["number"]):
            return each["key"], each["values"]
    return "", {}


def before_wounds(board: Board, number: int) -> tuple[str, Entry]:
    """The event before wounds land or are stopped, passing over any armour that stopped some."""
    return next(event_at(board, n) for n in range(number - 1, -2, -1) if not is_armour(board, n))


def hurt_by(board: Board, number: int, card: str = "") -> str:
    """The name of what deals the wounds that land at this event. `card` is what the log says."""
    before, claws = before_wounds(board, number)
    if not card and before == "clawed" and claws.get("enemies"):
        return "+".join(map(board.name, claws["enemies"]))
    if not card and before == "bled":
        return board.plain("condition.bleeding")
    cause, by = cause_of(board, number)
    if card in ("", board.view["quest"]) and cause in ("demon", "peril_struck"):
        return board.plain("screen.demon" if cause == "demon" else "phase.peril")
    card = card or (by["card"] if cause in ("activated", "drew", "location") else "")
    return board.name(card) if card else ""


def why_so_many(board: Board, number: int) -> str:
    """Why the wounds at this event are not the printed attack of those who dealt them."""
    _, rule, _, wound = board.sight.events[number]
    before, claws = before_wounds(board, number)
    earlier = takewhile(lambda each: is_armour(board, each["number"]), board.walk(number, -1))
    armour = sum(each["values"]["n"] for each in earlier if each["key"] == "prevented")
    if rule == "WQ-44" and before == "clawed" and claws.get("enemies"):
        return reasons(board, claws["enemies"], wound, claws["shields"], armour)
    if rule == "WQ-71" and wound.get("cause") in board.content.enemies:
        return reasons(board, [wound["cause"]], wound, 0, armour)
    return ""


def striker(board: Board, number: int) -> str:
    """Who or what wounds an enemy. The rules credit a hero even with what no hero did."""
    key, blow = event_at(board, number)
    if key == "enemy_defeated" and event_at(board, number - 1)[0] == "enemy_wounded":
        fatal = event_at(board, number - 1)[1]
        blow = fatal if fatal.get("slot") == blow.get("slot") else blow
    cause, content = blow.get("cause", ""), board.content
    things = content.enemies, content.locations, content.quests, content.gear
    return str(cause if any(cause in rows for rows in things) else blow.get("by", ""))


def health_changes(board: Board, hero: str) -> dict[str, int]:
    """What the hero has lost since the viewer's last move, by its cause, and what was healed."""
    changes: Counter[str] = Counter()
    for entry in [] if board.sight.since is None else board.entries(board.sight.since):
        key, values = entry["key"], entry["values"]
        if key == "healed" and values["hero"] == hero:
            changes[board.plain("end.figure.healed")] += values["n"]
        elif key in ("wounded", "wounded_by") and values["hero"] == hero:
            changes[hurt_by(board, entry["number"], values.get("cause", ""))] -= values["n"]
    return changes


def after_roll(board: Board, number: int) -> list[Entry]:
    return list(board.walk(number, 1, NEXT_TURN))


def _since(board: Board, number: int) -> Iterator[Entry]:
    """What the recap tells before that event, nearest first."""
    first = board.sight.since or 0
    return takewhile(lambda each: each["number"] >= first, board.walk(number, -1))


def acts_in_a_later_round(board: Board, acted: Entry) -> bool:
    """Whether this hero's last action in the recap was in an earlier round."""
    is_later = False
    for each in _since(board, acted["number"]):
        if each["key"] == "acted" and each["values"]["hero"] == acted["values"]["hero"]:
            return is_later
        is_later |= each["key"] == "round"
    return False


def bleeding_from(board: Board, bled: Entry) -> str:
    """The card that made the hero bleed, if that was within the recap."""
    gained = {"hero": bled["values"]["hero"], "condition": "bleeding"}.items()
    for each in _since(board, bled["number"]):
        if each["key"] == "condition" and gained <= each["values"].items():
            return str(each["values"].get("cause", ""))
    return ""


def is_dying_deed(board: Board, entry: Entry) -> bool:
    """Whether it comes of the text of an enemy that has just been defeated."""
    if (cause := entry["values"].get("cause")) not in board.content.enemies:
        return False
    earlier = board.walk(entry["number"], -1, NEXT_TURN)
    own = (each["key"] for each in earlier if each["values"].get("card") == cause)
    return next((key for key in own if key in _OF_A_LIFE), "") == "enemy_defeated"


def is_by_ability(board: Board, number: int) -> bool:
    """Whether this progress comes in an action that is not exploring."""
    cause, by = cause_of(board, number)
    return cause == "acted" and board.row(by["card"]).kind != "explore"

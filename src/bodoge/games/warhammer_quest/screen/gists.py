"""A long recap's digest: what came of each hero's action, each enemy's turn and each place."""

from itertools import takewhile

from bodoge.games.warhammer_quest.screen.cues import (
    NEXT_TURN,
    Entry,
    cause_of,
    event_at,
    hurt_by,
    is_anothers_choice,
    is_armour,
    is_by_ability,
    is_forced,
)
from bodoge.kit import Board, Gist

# The board shows these, or what follows tells them.
_SHOWN = {"enemy_readied", "action_exhausted", "resisted"}
_SHOWN |= {"peril_struck", "counter"}
_SUCCESSES = {"enemy_wounded", "progress", "healed", "tokens"}
_SPAWNS = {"spawned", "spawned_in_shadows", "lurking"}
_PLAIN = {"progress", "progress_lost", "explored", "arrived", "enemy_healed", "changed"}
_PLAIN |= {"used", "depleted", "equipped", "trained", "smith", "drew", "stayed"}
_ON_A_HERO = {"wounded", "wounded_by", "healed", "tokens", "condition"}
_TURNS = {"acted", "activated", "location", "arrived", "peril_struck"}
_TURNS |= {"round", "enemy_phase", "settlement", "idle", "travelled", "by_hand"}


def _actor(board: Board, number: int) -> str:
    """The hero, enemy or place in whose turn the event falls. Peril goes by the quest."""
    for earlier in range(number, -1, -1):
        key, values = event_at(board, earlier)
        if key == "acted" or (key in ("used", "depleted") and not is_armour(board, earlier)):
            return str(values["hero"])
        if key in _TURNS:
            return str(board.view["quest"] if key == "peril_struck" else values.get("card", ""))
    return ""


def gist_of(board: Board, entry: Entry) -> Gist | None:
    key, values, number = entry["key"], entry["values"], entry["number"]
    if key in _SHOWN or (key != "prevented" and is_armour(board, number)):
        return Gist()
    actor = values.get("by") or _actor(board, number)
    if key in ("used", "depleted", "equipped", "trained", "smith", "stayed"):
        actor = values["hero"]
    if not actor:
        return None
    by = board.plain("phase.peril") if actor == board.view["quest"] else board.name(actor)
    if key == "condition_ended":
        is_cure = values["condition"] != "inspired" and values["hero"] == actor
        return Gist(by, "cured", values) if is_cure else None
    if key in ("engaged", "retreated"):  # An enemy's own steps come down to whom it wounds.
        is_led = actor in board.content.heroes and values.get("hero", actor) == actor
        return Gist(by, key, {"cards": [values["card"]]}) if is_led else Gist()
    if key in _ON_A_HERO:
        return _on_a_hero(board, entry, by, is_own=values["hero"] == actor)
    if key in _SPAWNS and not (key != "lurking" and board.row(values["card"]).rank == "nemesis"):
        return Gist(by, "spawned", {"n": values.get("n", 1)})
    if key == "enemy_defeated" and board.row(values["card"]).rank == "nemesis":
        return None  # Told whole, it keeps its place after the rage and before the flight.
    if key in ("enemy_defeated", "enemy_exhausted"):
        return Gist(by, key, {"cards": [values["card"]]})
    if key == "enemy_wounded":
        is_fatal = event_at(board, number + 1)[0] == "enemy_defeated"
        return Gist() if is_fatal else Gist(by, key, {"card": values["card"], "n": values["n"]})
    if key in ("changed", "enemy_healed") and values["card"] != actor:
        return Gist(by, f"other.{key}", values)
    if key == "clawed" and values["shields"] >= values["damage"]:
        return Gist(by, "blocked", {"cards": values["enemies"]})
    if key == "prevented":
        return Gist(by, key, values)
    if key == "acted" and is_forced(board, values):
        return Gist(by, "forced", {"card": values["card"]})
    if key == "progress" and is_by_ability(board, number):
        return Gist(by, "by_ability", values)
    if key == "location" and is_anothers_choice(board, values):
        return Gist(by, "chooses", {"hero": values["hero"]})
    if key == "rolled":
        return _roll(board, number, by)
    if key == "smith":  # Its `n` is a total.
        return Gist(by, key)
    return Gist(by, key, values) if key in _PLAIN else None


def _roll(board: Board, number: int, by: str) -> Gist:
    """What came of an action names it well enough, if anything did."""
    later = (event[0] for event in board.sight.events[number + 1 :])
    cause, values = cause_of(board, number)
    if cause != "acted" or _SUCCESSES & set(takewhile(lambda key: key not in NEXT_TURN, later)):
        return Gist()
    return Gist(by, "rolled", {"card": values["card"]})


def _on_a_hero(board: Board, entry: Entry, by: str, is_own: bool) -> Gist:
    key, values, number = entry["key"], entry["values"], entry["number"]
    told = {name: values[name] for name in ("hero", "n", "condition") if name in values}
    if not is_own and key == "wounded_by" and by == board.plain("phase.peril"):
        return Gist(by, "struck", {"cards": [values["hero"]], "wounds": values["n"]})
    if not is_own and key == "condition":
        return Gist(by, "afflicted", {"cards": [told.pop("hero")], "n": 1, **told})
    if not is_own:
        return Gist(by, f"other.{key.removesuffix('_by')}", told)
    if key.startswith("wounded"):
        cause = hurt_by(board, number, values.get("cause", ""))
        return Gist(by, "wounded", told | {"cause": cause})
    return Gist(by, key, told)

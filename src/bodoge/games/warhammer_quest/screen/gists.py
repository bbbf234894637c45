"""A long recap's digest: what came of each hero's actions, what hurt them, and each place."""

from collections import Counter
from itertools import takewhile

from bodoge.games.warhammer_quest.screen.causes import (
    NEXT_TURN,
    Entry,
    after_roll,
    before_wounds,
    bleeding_from,
    cause_of,
    event_at,
    hurt_by,
    is_armour,
    is_by_ability,
    is_dying_deed,
    striker,
    why_so_many,
)
from bodoge.games.warhammer_quest.screen.cues import (
    SPAWNS,
    is_anothers_choice,
    is_forced,
    is_nemesis,
)
from bodoge.kit import Board, Gist

# The board shows these, or what follows tells them.
_SHOWN = {"enemy_readied", "action_exhausted", "resisted"}
_SHOWN |= {"peril_struck", "counter"}
_SUCCESSES = {"enemy_wounded", "progress", "healed", "tokens"}
_PLAIN = {"progress", "progress_lost", "explored", "arrived", "enemy_healed", "changed"}
_PLAIN |= {"used", "depleted", "equipped", "trained", "smith", "drew", "stayed"}
_ON_A_HERO = {"healed", "tokens", "condition"}
_OF_A_NEMESIS = {"spawned", "spawned_in_shadows", "enraged", "enemy_defeated", "fled"}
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
    if key in ("wounded", "wounded_by"):
        return _hurt(board, entry)
    if key == "hero_defeated":
        return Gist(board.name(values["hero"]), key)
    if key in _OF_A_NEMESIS and is_nemesis(board, values["card"]):
        is_old = (
            key == "enemy_defeated" and "by" not in values
        )  # The first release named no slayer.
        return None if is_old else Gist(board.name(values["card"]), f"nemesis.{key}", values)
    actor = striker(board, number) if "by" in values else _actor(board, number)
    if key in ("used", "depleted", "equipped", "trained", "smith", "stayed"):
        actor = values["hero"]
    cause, content = values.get("cause"), board.content
    is_carried = key in _ON_A_HERO and actor in content.locations and cause in content.gear
    if is_carried or (key in SPAWNS and cause in content.enemies):
        actor = cause
    if not actor:
        return None
    by = board.plain("phase.peril") if actor == board.view["quest"] else board.name(actor)
    if actor == cause and is_dying_deed(board, entry):
        by = board.plain("gist.dying", enemy=by)
    if key == "condition_ended":
        is_cure = values["condition"] != "inspired" and values["hero"] == actor
        return Gist(by, "cured", values) if is_cure else Gist()
    if key == "engaged" and cause_of(board, number)[0] == "location":
        return Gist(by, "other.engaged", values)
    if key in ("engaged", "retreated"):  # An enemy's own steps come down to whom it wounds.
        is_led = actor in board.content.heroes and values.get("hero", actor) == actor
        is_news = is_led and not _is_slain(board, number, values)
        return Gist(by, key, {"cards": [values["card"]]}) if is_news else Gist()
    if key == "condition" and values["hero"] == actor and _has_bled(board, number, values):
        return Gist()
    if key in _ON_A_HERO:
        return _on_a_hero(key, values, by, is_own=values["hero"] == actor)
    if key in SPAWNS:
        return Gist(by, "spawned", {"n": values.get("n", 1)})
    if key in ("enemy_defeated", "enemy_exhausted"):
        return Gist(by, key, {"cards": [values["card"]]})
    if key == "enemy_wounded":
        is_fatal = event_at(board, number + 1)[0] == "enemy_defeated"
        return Gist() if is_fatal else Gist(by, key, _tally(board.name(values["card"]), values))
    if key in ("changed", "enemy_healed") and values["card"] != actor:
        return Gist(by, f"other.{key}", values)
    if key == "drew" and values["hero"] != actor:
        return Gist(by, "other.drew", values)
    if key == "clawed" and values["shields"] >= values["damage"]:
        return Gist(by, "blocked", {"cards": values["enemies"]})
    if key == "prevented":
        return Gist(by, key, values)
    if key == "acted" and is_forced(board, values):
        return Gist(by, "forced", {"card": values["card"]})
    if key == "progress" and values.get("cause", actor) != actor:
        return Gist(by, "progress_by", values)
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


def _is_slain(board: Board, number: int, engaged: Entry) -> bool:
    """Whether the enemy falls in the action that drew it in."""
    return any(
        later["key"] == "enemy_defeated" and later["values"]["card"] == engaged["card"]
        for later in after_roll(board, number)
    )


def _has_bled(board: Board, number: int, gained: Entry) -> bool:
    """Whether this is Bleeding, which is among what has hurt the hero since."""
    later = board.sight.events[number:]
    return gained["condition"] == "bleeding" and any(
        key == "bled" and values["hero"] == gained["hero"] for key, _, _, values in later
    )


def _hurt(board: Board, entry: Entry) -> Gist | None:
    """All that hurt a hero stands by their name, but for peril, which strikes many alike."""
    values, number = entry["values"], entry["number"]
    if not (cause := hurt_by(board, number, values.get("cause", ""))):
        return None
    began, peril = cause_of(board, number)
    if began == "peril_struck" and cause == board.plain("phase.peril"):
        struck = {"cards": [values["hero"]], "n": 1, "wounds": values["n"]}
        return Gist(cause, "struck", struck | {"space": peril["space"]})
    before, _ = before_wounds(board, number)
    if before == "clawed" and not values.get("cause"):
        cause = board.plain("gist.claws", enemy=cause)
    if before == "bled" and (card := bleeding_from(board, entry)):
        cause = board.plain("gist.bleeding", card=card)
    if is_dying_deed(board, entry):
        cause = board.plain("gist.dying", enemy=cause)
    cause += why_so_many(board, number)
    return Gist(board.name(values["hero"]), "hurt", _tally(cause, values))


def _tally(name: str, values: Entry) -> Entry:
    return {"tally": Counter({name: values["n"]})}


def _on_a_hero(key: str, values: Entry, by: str, is_own: bool) -> Gist:
    told = {name: values[name] for name in ("hero", "n", "condition") if name in values}
    if not is_own and key == "condition":
        return Gist(by, "afflicted", {"cards": [told.pop("hero")], "n": 1, **told})
    return Gist(by, key if is_own else f"other.{key}", told)

"""A long recap's digest: a fight or a visit that is over by its sums, and the rest by fighter."""

from bodoge.games.dead_cells.screen.account import (
    ability_learnt,
    cause_of_death,
    ends_fight,
    gear_of,
    is_fighter,
    visit_to,
)
from bodoge.games.dead_cells.screen.causes import Entry, cause_of, is_after_a_death, unmet_attack
from bodoge.games.dead_cells.screen.namesakes import acting, reacting, told_apart
from bodoge.kit import Board, Gist

# The board shows these, or they change nothing.
_SHOWN = {"announced", "announced_nothing", "played", "printed_lines", "passed", "turned"}
_SHOWN |= {"moved", "on_sale", "entered", "first_player", "track_skill", "shielded"}
_OF_A_FIGHT = {"afflicted", "frozen", "poisoned", "healed", "looted", "gained", "used"}
_OF_A_FIGHT |= {"shuriken", "cured", "thawed", "drank"}
_STOPPED = {"blocked", "unharmed", "guarded", "immune", "warded"}
_ATTACKS = {"hit", "killed", "companion_hit", "missed", "skipped", "prevented", *_STOPPED}
_FAILED = {"hand_check_failed", "deck_check_failed"}
_OF_A_VISIT = {"gained", "healed", "hand_check", "paid", *_FAILED}
_BY_WHO = {"blocked", "healed", "looted", "equipped", "used", "skipped", "poisoned"}
_BY_WHO |= {"hand_check", "hand_check_failed", "immune", "prevented"}


def _is_lasting(entry: Entry) -> bool:
    """Attacks, even those that came to nothing, and potions are news until the next fight."""
    return entry["key"] in _ATTACKS or _is_potion(entry)


def _is_potion(entry: Entry) -> bool:
    return (entry["key"], entry["rule"]) == ("healed", "DC-57")


def _is_summed_up(b: Board, entry: Entry) -> bool:
    """By the line of a fight or a visit, which opens all that happened in it."""
    key, number, events = entry["key"], entry["number"], b.sight.events
    if key in _OF_A_VISIT:
        places = (n for n in range(number, -1, -1) if events[n][0] in ("tile", "exit"))
        visit = (start := next(places, None)) is not None and visit_to(b, start)
        if visit and number < visit.end:
            return not (key in _FAILED and visit.taken)  # The failure is why they were hurt.
    if _is_lasting(entry):
        return _is_followed(b, entry, "played")
    return key in _OF_A_FIGHT and any(ends_fight(*event[:2]) for event in events[number + 1 :])


def _is_followed(b: Board, entry: Entry, key: str) -> bool:
    return any(event[0] == key for event in b.sight.events[entry["number"] + 1 :])


def _is_toll(b: Board, entry: Entry) -> bool:
    """Whether this is a corridor's check, on which the next space follows at once."""
    later = (each["key"] for each in b.walk(entry["number"], 1))
    following = next((key for key in later if key not in ("drew", "reshuffled")), "")
    return entry["key"] == "hand_check" and following in ("tile", "exit")


def gist_of(b: Board, entry: Entry) -> Gist | None:
    key, number = entry["key"], entry["number"]
    if ends_fight(key, entry["rule"]):
        return None
    is_by_tile = key == "first_player" and b.sight.events[number - 1][0] == "tile"
    if is_by_tile and not _is_followed(b, entry, key):
        return Gist(b.name(entry["values"]["who"]), "leads")
    if key in _SHOWN or _is_summed_up(b, entry):
        return Gist()
    values = told_apart(b, number, entry["values"])
    if key == "tile" and values["shape"] == "encounter":
        return Gist()
    if _is_toll(b, entry):
        return Gist(b.name(values["who"]), "toll")
    if key == "advanced":
        return Gist(b.name(values["who"]), "learns", {"ability": ability_learnt(b, number)})
    if key == "killed":
        cause, told = cause_of_death(b, entry["number"])
        how = "burnt" if cause == "afflicted" else key
        fallen = {"cards": [values["who"]]}
        is_blow = cause in ("hit", "through", "ability", "afflicted")
        return Gist(b.name(told_apart(b, number, told)["by"]), how, fallen) if is_blow else None
    if key == "companion_hit" and is_fighter(b, values.get("by", "")):
        return Gist(b.name(values["by"]), "hit", {"who": values["card"], "n": values["n"]})
    if key in _STOPPED and is_fighter(b, values.get("by", "")):
        spared = {"cards": [values["who"]], **_only(values, "status")}
        return Gist(b.name(values["by"]), f"stopped.{key}", spared)
    if key == "enemy_acts" and unmet_attack(b, entry):
        return Gist() if _is_followed(b, entry, "played") else Gist(b.name(values["who"]), "unmet")
    if key == "missed":
        who = "" if reacting(b, number) or is_after_a_death(b, entry) else acting(b, number)
        return Gist(b.name(who), key) if who else Gist()
    if _is_potion(entry):
        return Gist(b.name(values["who"]), "potion", _only(values, "n"))
    if key in ("hit", "afflicted", "frozen") and is_fighter(b, values.get("by", "")):
        following = b.sight.events[entry["number"] + 1 :][:1]
        if any(event[0] in ("killed", "died") for event in following):
            return Gist()
        if key == "hit" and gear_of(b, values):
            return Gist(b.name(values["by"]), "through", _only(values, "who", "n", "through"))
        return Gist(b.name(values["by"]), key, _only(values, "who", "n" * (key == "hit"), "status"))
    if key == "gained":
        is_bounty = values.get("by") in b.content.foes
        source = b.plain("cause.bounty") if is_bounty else cause_of(b, entry)
        return Gist(source, key, _only(values, "item", "n"))
    if key == "healed" and values.get("by") != values["who"] and (healer := cause_of(b, entry)):
        return Gist(healer, "heals", _only(values, "who", "n"))
    if key == "unlocked":
        return Gist("", key, {"cards": [values["card"]]})
    if key in _BY_WHO:
        named = _only(values, "n", "item", "card", "status", "colour")
        return Gist(b.name(values["who"]), key, named)
    return None


def _only(values: Entry, *names: str) -> Entry:
    return {name: values[name] for name in names if name in values}

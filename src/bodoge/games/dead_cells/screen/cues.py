"""How each event is told: its weight in the recap, its words, its motion and its sound."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.screen.account import (
    Account,
    ability_learnt,
    account_of,
    cause_of_death,
    ends_fight,
    gear_of,
    is_fighter,
    visit_to,
)
from bodoge.games.dead_cells.screen.causes import (
    Entry,
    actor_of,
    cause_of,
    is_after_a_death,
    is_place,
    unmet_attack,
)
from bodoge.games.dead_cells.screen.glyphs import ICONS, prizes_of
from bodoge.games.dead_cells.screen.namesakes import acting, reacting, told_apart
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue, count


def _each(keys: str, cue: Cue) -> dict[str, Cue]:
    return dict.fromkeys(keys.split(), cue)


# A tone is for a character, and is turned round for an enemy.
CUES = {
    **_each("run biome round interbiome", Cue(QUIET, "flag")),
    **_each("acts enemy_acts", Cue(QUIET, "sword")),
    **_each("reshuffled discarded drew", Cue(QUIET, "cards")),
    **_each("turned played printed_lines", Cue(ORDINARY, "cards", sound="card")),
    **_each("announced announced_nothing", Cue(ORDINARY, "chat", sound="card")),
    **_each("used track_skill power", Cue(ORDINARY, "skill")),
    **_each("missed crowded thawed scroll_wasted", Cue(ORDINARY, "cross")),
    **_each("joined passed", Cue(ORDINARY, "users")),
    **_each("hit companion_hit darkness worms", Cue(NOTABLE, "sword", tone="bad", sound="hit")),
    **_each(
        "blocked guarded warded immune unharmed prevented",
        Cue(NOTABLE, "shield", tone="good", sound="block"),
    ),
    **_each("afflicted infested sickened", Cue(NOTABLE, "weird", tone="bad", sound="magic")),
    **_each("healed cured recovered", Cue(NOTABLE, "heart", tone="good", sound="heal")),
    **_each("gained looted", Cue(NOTABLE, "loot", tone="good", sound="gain")),
    **_each(
        "lost retreated disarmed unshielded spoilt", Cue(NOTABLE, "cross", tone="bad", sound="loss")
    ),
    **_each("dropped left_behind set_aside purged", Cue(ORDINARY, "cross")),
    **_each("blueprint unlocked", Cue(NOTABLE, "book", tone="good", sound="gain")),
    **_each("learnt mounted progressed", Cue(ORDINARY, "evolve", tone="good")),
    **_each("hand_check unlocked_door", Cue(NOTABLE, "check", tone="good", sound="yes")),
    **_each("hand_check_failed deck_check_failed", Cue(NOTABLE, "cross", tone="bad", sound="no")),
    **_each("rune boss_cell feat powered_up", Cue(BIG, "rune", tone="good", sound="magic")),
    **_each("boss form cursed", Cue(BIG, "skull", tone="bad", sound="alarm")),
    **_each("fight_won fight_over", Cue(BIG, "flag", sound="yes")),
    "tile": Cue(NOTABLE, "door", sound="step"),
    "exit": Cue(NOTABLE, "arrow", sound="step"),
    "first_player": Cue(ORDINARY, "flag"),
    "entered": Cue(NOTABLE, "skull"),
    "boss_turn": Cue(NOTABLE, "crown", sound="card"),
    "left": Cue(NOTABLE, "door"),
    "moved": Cue(ORDINARY, "arrow"),
    "shielded": Cue(ORDINARY, "shield", tone="good"),
    "skipped": Cue(ORDINARY, "frozen"),
    "frozen": Cue(NOTABLE, "frozen", tone="bad", sound="magic"),
    "poisoned": Cue(NOTABLE, "poison", tone="bad", sound="hit"),
    "bled": Cue(QUIET, "bleeding", tone="bad"),
    "shuriken": Cue(ORDINARY, "spark"),
    "killed": Cue(NOTABLE, "skull", tone="bad", sound="death"),
    "died": Cue(BIG, "skull", tone="bad", sound="death"),
    "drank": Cue(ORDINARY, "potion", tone="good"),
    "paid": Cue(ORDINARY, "tooth", sound="gain"),
    "on_sale": Cue(ORDINARY, "tooth", sound="card"),
    "advanced": Cue(NOTABLE, "scroll", tone="good", sound="gain"),
    "equipped": Cue(NOTABLE, "axe-shield", tone="good", sound="gain"),
    "lanterns": Cue(ORDINARY, "torch"),
    "bell": Cue(NOTABLE, "charm", sound="magic"),
    "opened": Cue(NOTABLE, "cell", tone="good", sound="magic"),
    "victory": Cue(BIG, "crown", tone="good", sound="yes", result=True),
    "run_won": Cue(NOTABLE, "cell", tone="good"),
    "run_lost": Cue(NOTABLE, "cell", tone="bad", sound="loss"),
}
_SIGNS = {
    **dict.fromkeys(("hit", "poisoned", "darkness", "worms"), "−"),
    **dict.fromkeys(("healed", "gained", "looted"), "+"),
}
_BLOWS = ("hit", "blocked", "afflicted", "frozen", "poisoned")
_STALLS = {"DC-117": "healer", "DC-119": "collector"}
_TONES: dict[str, Any] = {"fight_won": "good", "lost": "bad"}
_TURNED: dict[str, Any] = {"good": "bad", "bad": "good", "": ""}


def cue(b: Board, entry: Entry) -> Cue:
    found = _told(b, entry)
    if found.weight == NOTABLE and _is_summed_up(b, entry):
        return found._replace(weight=ORDINARY)
    return found._replace(weight=ORDINARY) if _is_stale(b, entry, found.weight) else found


def _is_summed_up(b: Board, entry: Entry) -> bool:
    """By its enemy's death, or by the line for its tile or its market."""
    key, values, number = entry["key"], entry["values"], entry["number"]
    events = b.sight.events
    if key in _BLOWS and values["who"] in b.content.foes:
        later = takewhile(lambda event: event[0] != "tile", events[number + 1 :])
        if any(event[0] == "killed" and event[3]["who"] == values["who"] for event in later):
            return True
    if key not in ("gained", "healed"):
        return False
    places = (n for n in range(number, -1, -1) if events[n][0] in ("tile", "exit"))
    visit = (start := next(places, None)) is not None and visit_to(b, start)
    return bool(visit and number < visit.end)


def _is_stale(b: Board, entry: Entry, weight: int) -> bool:
    """A fight's blows give way to the line that sums it up, and all else to the next fight."""
    if weight < NOTABLE:
        return False
    events, lasts = b.sight.events, weight == BIG or entry["key"] in ("advanced", "equipped")
    later = (events[n] for n in range(entry["number"] + 1, len(events)))
    return any(key == "played" or (not lasts and ends_fight(key, rule)) for key, rule, *_ in later)


def _told(b: Board, entry: Entry) -> Cue:
    key, values = entry["key"], told_apart(b, entry["number"], entry["values"])
    found = CUES.get(key, Cue())
    if values is not entry["values"]:
        entry = {**entry, "values": values}
        found = found._replace(says=b.t.line(entry, "brief"))
    if found.tone and "who" in values:
        is_foe = values["who"] in b.content.foes
        target = f"space-{SPACES[values['at']]}" if is_foe else f"hero-{values['who']}"
        found = found._replace(target=target, tone=_TURNED[found.tone] if is_foe else found.tone)
    if key in _SIGNS:
        found = found._replace(number=f"{_SIGNS[key]}{values['n']}")
    if values.get("status", values.get("item")) in ICONS:
        found = found._replace(icon=ICONS[values.get("status") or values["item"]])
    if key in _TELLERS:
        found = _TELLERS[key](b, entry, found)
    if "marks" in values:
        marks = b.t("told.marks", n=values["marks"])
        found = found._replace(says=(found.says or b.t.line(entry, "brief")) + marks, adds=marks)
    return found


def _next_key(b: Board, entry: Entry) -> str:
    following = b.sight.events[entry["number"] + 1 : entry["number"] + 2]
    return following[0][0] if following else ""


def _caused(b: Board, entry: Entry, found: Cue) -> Cue:
    if cause := cause_of(b, entry):
        return found._replace(says=b.t(f"told.by.{entry['key']}", cause=cause, **entry["values"]))
    return found


def _blow(b: Board, entry: Entry, found: Cue) -> Cue:
    key, values = entry["key"], entry["values"]
    if _next_key(b, entry) in ("killed", "died"):
        found = found._replace(weight=QUIET)  # The death's line tells it.
    by = values.get("by", "")
    if is_place(b, by) or by not in b.pack.rows:
        return _caused(b, entry, found) if key == "hit" else found
    actor, source = actor_of(b, entry), f"hero-{by}" * is_fighter(b, by)
    is_acting = actor.get("who") == by
    if by in b.content.foes:
        source = f"space-{SPACES[actor['at']]}" if is_acting else ""
    form = "told"
    if key in ("hit", "afflicted") and is_fighter(b, by) and ("through" in values or not is_acting):
        form = "told.through" if gear_of(b, values) else "told.ability"
    return found._replace(source=source, says=b.t(f"{form}.{key}", **values))


def _companion_hit(b: Board, entry: Entry, found: Cue) -> Cue:
    values = entry["values"]
    if not is_fighter(b, values.get("by", "")):
        return found
    return found._replace(says=b.t("told.hit", who=values["card"], **values))


def _dropped(b: Board, entry: Entry, found: Cue) -> Cue:
    if entry["rule"] != "DC-102":
        return found
    says = b.t("told.death.plain", who=entry["values"]["card"])
    return found._replace(weight=NOTABLE, icon="skull", tone="bad", says=says)


def _shielded(b: Board, entry: Entry, found: Cue) -> Cue:
    """Those that come together share a line."""
    events, number = b.sight.events, entry["number"]

    def is_alike(at: int) -> bool:
        return events[at][0] == "shielded" and events[at][3] == entry["values"]

    if number + 1 < len(events) and is_alike(number + 1):
        return found._replace(weight=QUIET)
    n = len(list(takewhile(is_alike, range(number, -1, -1))))
    if n == 1:
        return _caused(b, entry, found)
    cause = cause_of(b, entry)
    key = "told.by.shields" if cause else "told.shields"
    return found._replace(says=b.t(key, cause=cause, n=n, **entry["values"]))


def _death(b: Board, entry: Entry, found: Cue) -> Cue:
    cause, values = cause_of_death(b, entry["number"])
    return found._replace(says=b.t(f"told.death.{cause}", **told_apart(b, entry["number"], values)))


def _missed(b: Board, entry: Entry, found: Cue) -> Cue:
    if _next_key(b, entry) == "missed" or is_after_a_death(b, entry):
        return found._replace(weight=QUIET)
    if who := reacting(b, entry["number"]):
        return found._replace(says=b.t("told.ability.missed", who=who))
    who = acting(b, entry["number"])
    return found._replace(says=b.t("told.missed", who=who)) if who else found


def _enemy_acts(b: Board, entry: Entry, found: Cue) -> Cue:
    if not (line := unmet_attack(b, entry)):
        return found
    return Cue(ORDINARY, "cross", says=b.t("told.unmet", who=entry["values"]["who"], line=line))


def _moved(b: Board, entry: Entry, found: Cue) -> Cue:
    values = entry["values"]
    if entry["rule"] == "DC-64":
        return found._replace(says=b.t("told.slid", **values))
    mover = actor_of(b, entry).get("who", values["who"])
    is_own = mover == values["who"]
    return found if is_own else found._replace(says=b.t("told.moved", by=mover, **values))


def _drank(b: Board, entry: Entry, found: Cue) -> Cue:
    return found._replace(weight=QUIET) if _next_key(b, entry) == "healed" else found


def _paid(b: Board, entry: Entry, found: Cue) -> Cue:
    stall = _STALLS.get(entry["rule"], "merchant")
    return found._replace(says=b.t("told.paid", stall=stall, **entry["values"]))


def _unlocked(b: Board, entry: Entry, found: Cue) -> Cue:
    """Blueprints are handed in as the market opens."""
    earlier = (b.sight.events[n][0] for n in reversed(range(entry["number"])))
    is_handed_in = next((key for key in earlier if key != "unlocked"), "") == "interbiome"
    return found._replace(says=b.t("told.handed_in", **entry["values"])) if is_handed_in else found


def _turned(b: Board, entry: Entry, found: Cue) -> Cue:
    if entry["rule"] != "DC-36":
        return found
    later = b.sight.events[entry["number"] + 1 : entry["number"] + 3]
    if any(event[0] == "deck_check_failed" for event in later):
        return found._replace(weight=QUIET)
    return found._replace(says=b.t("told.matched", **entry["values"]))


def _first_player(b: Board, entry: Entry, found: Cue) -> Cue:
    if b.sight.events[entry["number"] - 1][0] == "tile":
        found = found._replace(says=b.t("told.handed_on", **entry["values"]))
    return _fight_s_end(b, entry, found)


def _entered(b: Board, entry: Entry, found: Cue) -> Cue:
    """Those that come in together share a line."""
    if _next_key(b, entry) == "entered":
        return found._replace(weight=QUIET)
    latest = reversed(b.sight.events[max(0, entry["number"] - 3) : entry["number"] + 1])
    cards = [event[3]["card"] for event in takewhile(lambda event: event[0] == "entered", latest)]
    if len(cards) == 1:
        return found
    key = "told.entered" if len(set(cards)) == len(cards) == 2 else "told.entered_many"
    return found._replace(says=b.t(key, cards=cards[::-1], n=len(cards)))


def _tile(b: Board, entry: Entry, found: Cue) -> Cue:
    """Once it is over, one line for all that came of it, which opens its text and its events."""
    shape = entry["values"]["shape"]
    found = found._replace(icon=ICONS[shape])
    if not (visit := visit_to(b, entry["number"])):
        return found._replace(weight=ORDINARY if shape in ("encounter", "elite") else NOTABLE)
    failure = _failure(b, visit, entry["values"]["card"])
    says = Markup(" ").join([b.t("told.visited", shape=shape), *failure, *_visit_sums(b, visit)])
    return found._replace(weight=BIG, says=says, result=True)


def _exit(b: Board, entry: Entry, found: Cue) -> Cue:
    """Likewise for the market, once the group has left it."""
    if not (visit := visit_to(b, entry["number"])):
        return found
    says = Markup(" ").join([b.t("told.market", **entry["values"]), *_visit_sums(b, visit)])
    return found._replace(weight=BIG, says=says, result=True)


def _visit_sums(b: Board, visit: Account) -> list[str]:
    events = b.sight.events[visit.start : visit.end]
    sums = _sums(b, visit)[not visit.taken :]
    if healed := sum(values["n"] for key, _, _, values in events if key == "healed"):
        sums.append(count("heart", f"+{healed}", b.plain("screen.health")))
    if paid := sum(values["n"] for key, _, _, values in events if key == "paid"):
        sums.append(count("tooth", f"−{paid}", b.plain("item.tooth")))
    return sums


def _failure(b: Board, visit: Account, tile: str) -> list[str]:
    """A check that was failed, with what the tile's checks would have given."""
    events = b.sight.events[visit.start : visit.end]
    if not any(key.endswith("check_failed") for key, *_ in events):
        return []
    prizes = (item for each in b.row(tile).effect.abilities for item in prizes_of(each.body))
    items = [b.plain(f"item.{item}") for item in dict.fromkeys(prizes)]
    return [b.t("told.check_missed", items=items) if items else b.t("told.check_failed")]


def _sums(b: Board, account: Account) -> list[str]:
    """The damage taken, and then the chief gains."""
    taken = account.taken.total()
    sums: list[str] = [count("heart", f"−{taken}" if taken else "±0", b.plain("screen.taken"))]
    for item, n in account.gains.most_common(3):
        sums.append(count(ICONS[item], f"+{n}", b.plain(f"item.{item}")))
    return sums


def _advanced(b: Board, entry: Entry, found: Cue) -> Cue:
    ability = ability_learnt(b, entry["number"])
    return found._replace(says=b.t("told.advanced", who=entry["values"]["who"], ability=ability))


def _mismatch(b: Board, entry: Entry, found: Cue) -> Cue:
    earlier = reversed(b.sight.events[max(0, entry["number"] - 2) : entry["number"]])
    turned = next((values for key, _, _, values in earlier if key == "turned"), None)
    return found._replace(says=b.t("told.mismatch", **turned)) if turned else found


def _gain(b: Board, entry: Entry, found: Cue) -> Cue:
    if entry["key"] == "looted":
        return found._replace(source="loot")
    weight = ORDINARY if actor_of(b, entry) else NOTABLE
    return _caused(b, entry, found._replace(target="bag", weight=weight))


def _equipped(b: Board, entry: Entry, found: Cue) -> Cue:
    return found._replace(source="subject", card=entry["values"]["card"])


def _opened(b: Board, entry: Entry, found: Cue) -> Cue:
    values = entry["values"]
    return found._replace(source=f"deck-{values['deck']}", target="opened", card=values["card"])


def _fight_s_end(b: Board, entry: Entry, found: Cue) -> Cue:
    """One line for the whole fight, which opens it round by round."""
    key = entry["key"]
    if not ends_fight(key, entry["rule"]):
        later = b.sight.events[entry["number"] + 1 :]
        is_latest = all(event[0] != key for event in later)
        return found._replace(weight=NOTABLE if is_latest else ORDINARY)
    account = account_of(b, entry["number"])
    sums = [b.t(f"told.{key}", **entry["values"]), *_sums(b, account)]
    is_fatal = any(event[0] == "died" for event in b.sight.events[account.start : entry["number"]])
    if is_fatal:
        sums[0] = b.t("told.fight_lost")
    says, tone = Markup(" ").join(sums), _TONES.get("lost" if is_fatal else key, "")
    return found._replace(weight=BIG, tone=tone, says=says, result=True, divides=True)


def _run_lost(b: Board, entry: Entry, found: Cue) -> Cue:
    """Against a boss, nothing else closes the last turn."""
    fought = b.sight.events[account_of(b, entry["number"]).start : entry["number"]]
    return found._replace(result=any(event[0] == "played" for event in fought))


_TELLERS: dict[str, Callable[[Board, Entry, Cue], Cue]] = {
    **dict.fromkeys(_BLOWS, _blow),
    **dict.fromkeys(("killed", "died"), _death),
    **dict.fromkeys(("gained", "looted"), _gain),
    **dict.fromkeys(("fight_won", "fight_over"), _fight_s_end),
    **dict.fromkeys(("healed", "lost", "rune"), _caused),
    **{"shielded": _shielded, "companion_hit": _companion_hit, "dropped": _dropped},
    **{"missed": _missed, "entered": _entered, "tile": _tile, "exit": _exit, "equipped": _equipped},
    **{"opened": _opened, "run_lost": _run_lost, "advanced": _advanced},
    **{"deck_check_failed": _mismatch, "turned": _turned, "first_player": _first_player},
    **{"moved": _moved, "drank": _drank, "paid": _paid, "unlocked": _unlocked},
    "enemy_acts": _enemy_acts,
}


def by_round(b: Board, start: int, end: int) -> list[tuple[int | None, list[Cue]]]:
    """A fight's cues from the reveal on, each with its words. The cards come under no round."""
    rounds: list[tuple[int | None, list[Cue]]] = []
    for number in range(start, end):
        key, _, _, values = b.sight.events[number]
        if key == "round" or (key == "played" and not rounds):
            rounds.append((values.get("round"), []))
        if rounds and key != "round":
            rounds[-1][1].extend(retold(b, number, number + 1))
    return [(n, told) for n, told in rounds if told]


def retold(b: Board, start: int, end: int) -> list[Cue]:
    """The cues of these entries, each with its words."""
    told = []
    for number, (key, rule, _, values) in enumerate(b.sight.events[start:end], start):
        entry = {"key": key, "rule": rule, "values": values, "number": number}
        found = _told(b, entry)
        if found.weight > QUIET:
            told.append(found._replace(says=found.says or b.t.line(entry, "brief")))
    return told

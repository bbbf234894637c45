"""How each event is told: its weight in the recap, its few words, its motion and its sound."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from bodoge.games.buffy.given import key_of
from bodoge.games.buffy.rules.victory import PARK_TO_WIN
from bodoge.games.buffy.screen.arena import RESULTS, Clash, tone_of
from bodoge.games.buffy.screen.seats import BADGES, ICONS, place_name
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue, icon

Entry = Mapping[str, Any]

# As another player's act. One's own weighs less.
CUES = {
    "conceded": Cue(BIG, "flag"),
    "restarted": Cue(NOTABLE, "undo"),
    "manual_on": Cue(ORDINARY, "gear"),
    "unenforced": Cue(NOTABLE, "gear"),
    "manual": Cue(NOTABLE, "gear"),
    "nudged": Cue(NOTABLE, "gear"),
    "by_hand": Cue(NOTABLE, "gear"),
    "granted": Cue(ORDINARY, "hourglass"),
    "tallied": Cue(ORDINARY, "plus"),
    "conditioned": Cue(NOTABLE, "marked"),
    "relieved": Cue(ORDINARY, "heart"),
    "cancelled": Cue(NOTABLE, "cross", sound="block"),
    "ended": Cue(NOTABLE, "hourglass"),
    "cleared": Cue(ORDINARY, "heart"),
    "lowered": Cue(NOTABLE, "evolve"),
    "fights_next": Cue(NOTABLE, "fist"),
    "called_off": Cue(NOTABLE, "cross"),
    "unstacked": Cue(NOTABLE, "cards", sound="card"),
    "controlled": Cue(NOTABLE, "users", sound="magic"),
    "hand_kept": Cue(NOTABLE, "hidden"),
    "topped": Cue(ORDINARY, "cards"),
    "to_deck": Cue(NOTABLE, "cards"),
    "park_count": Cue(NOTABLE, "tree"),
    "revealed": Cue(ORDINARY, "crown"),
    "starts": Cue(QUIET, "play"),
    "time": Cue(NOTABLE, "moon"),
    "passed": Cue(ORDINARY, "hourglass"),
    "auto_on": Cue(QUIET, "hourglass"),
    "auto_off": Cue(QUIET, "hourglass"),
    "placed": Cue(NOTABLE, "plus", sound="card"),
    "levelled": Cue(NOTABLE, "evolve", sound="magic"),
    "attached": Cue(NOTABLE, "plus", sound="card"),
    "handed": Cue(ORDINARY, "arrow"),
    "played": Cue(NOTABLE, "cards", sound="magic"),
    "episode": Cue(NOTABLE, "scroll", sound="magic"),
    "used": Cue(NOTABLE, "spark", sound="magic"),
    "chosen": Cue(NOTABLE, "marked"),
    "triggered": Cue(ORDINARY, "spark"),
    "challenge_placed": Cue(ORDINARY, "flag", sound="card"),
    "challenge_under": Cue(ORDINARY, "flag"),
    "drew": Cue(QUIET, "cards", sound="card"),
    "reshuffled": Cue(QUIET, "cards"),
    "discarded": Cue(ORDINARY, "cards"),
    "fetched": Cue(ORDINARY, "cards", sound="card"),
    "hand_revealed": Cue(NOTABLE, "eye"),
    "moved": Cue(NOTABLE, "boot", sound="step"),
    "fatigued": Cue(ORDINARY, "hourglass"),
    "refreshed": Cue(ORDINARY, "heart", sound="heal"),
    "refreshed_all": Cue(QUIET, "heart"),
    "died": Cue(NOTABLE, "skull", sound="death"),
    "to_discard": Cue(NOTABLE, "cards"),
    "to_hand": Cue(NOTABLE, "cards"),
    "to_crypt": Cue(NOTABLE, "tomb"),
    "attacked": Cue(NOTABLE, "fist", sound="alarm"),
    "faced": Cue(NOTABLE, "flag", sound="alarm"),
    "doubled": Cue(NOTABLE, "users", sound="block"),
    "joined": Cue(NOTABLE, "users", sound="step"),
    "withdrew": Cue(NOTABLE, "boot"),
    "stacked": Cue(NOTABLE, "cards", sound="card"),
    "decides": Cue(NOTABLE, "spark"),
    "locked": Cue(ORDINARY, "lock"),
    "goal": Cue(ORDINARY, "flag"),
    "goal_ignored": Cue(ORDINARY, "flag"),
    "reward": Cue(NOTABLE, "destiny"),
    "fight_won": Cue(NOTABLE, "fist", sound="hit"),
    "fight_left": Cue(NOTABLE, "fist"),
    "fight_tied": Cue(NOTABLE, "fist", sound="hit"),
    "fight_void": Cue(NOTABLE, "fist"),
    "defeated": Cue(NOTABLE, "flag", sound="yes"),
    "failed": Cue(NOTABLE, "flag", sound="no"),
    "gained": Cue(NOTABLE, "destiny", sound="gain"),
    "lost": Cue(NOTABLE, "destiny", sound="loss"),
    "park_held": Cue(NOTABLE, "tree"),
    "park_lost": Cue(NOTABLE, "tree"),
}
# By these rules an event is routine, or follows from a result whose line says it all.
_ROUTINE = {
    "discarded": ("BV-86", "BV-100"),
    "fatigued": ("BV-62", "BV-103", "BV-108", "BV-116"),
    "gained": ("BV-106", "BV-115"),
    "passed": ("BV-32",),
}
# These matter only until their conflict has a result.
_OF_A_CONFLICT = frozenset(
    {"attacked", "faced", "doubled", "joined", "stacked", "passed", "decides", "locked", "goal"}
    | {"goal_ignored", "reward", "withdrew"}
)
# The board may show nothing of what these did, so their lines quote the card.
_QUOTED = ("played", "episode", "used")
_LONGEST_QUOTE = {"en": 110, "ja": 55}  # What fits the three lines of a phone.
_FOLDED = {"moved": "who", "placed": "card", "discarded": "discard"}
_FATES = ("gained", "lost", "park_held", "park_lost", "died", "to_discard", "to_hand", "to_crypt")


def cue_of(board: Board, entry: Entry) -> Cue:
    key, values = entry["key"], entry["values"]
    cue = CUES.get(key, Cue())
    if key == "time" and values["time"] == "day":
        cue = cue._replace(icon="sun")
    if key in RESULTS:
        return _result(board, entry, cue)
    if board.sight.known is not None and entry["number"] >= board.sight.known:
        cue = _moving(board, key, values, cue)
    weight = _weight(board, entry, cue.weight)
    if weight == QUIET:
        return cue._replace(weight=QUIET)
    if key in _FATES and (seat := board.seat) is not None:
        is_gain, is_own = key in ("gained", "park_held"), values["seat"] == seat
        cue = cue._replace(tone="good" if is_gain == is_own else "bad")
    return cue._replace(weight=weight, says=_says(board, entry))


def _weight(board: Board, entry: Entry, weight: int) -> int:
    key, values = entry["key"], entry["values"]
    if entry["rule"] in _ROUTINE.get(key, ()):
        return QUIET
    later = board.sight.events[entry["number"] + 1 :]
    if key in _OF_A_CONFLICT and any(event[0] in RESULTS for event in later):
        return QUIET
    if key in _FOLDED and _run(later, entry):
        return QUIET
    if key == "died" and entry["rule"] in ("BV-53", "BV-107"):
        return ORDINARY  # The fight's own line comes first.
    if key == "park_held":
        if any(event[0] in ("park_held", "park_lost") for event in later):
            return QUIET
        return BIG if values["n"] >= PARK_TO_WIN - 2 else weight
    is_own_act = board.seat is not None and values.get("seat") == board.seat and key not in _FATES
    return max(QUIET, weight - 1) if is_own_act else weight


def _run(events: Iterable[Any], entry: Entry) -> list[str]:
    """The cards of the events that are told in one line with this, up to the turn's edge."""
    key, values = entry["key"], entry["values"]
    return [
        told[_FOLDED[key]]
        for kind, rule, _, told in takewhile(lambda event: event[0] != "turn", events)
        if kind == key
        and (rule, told["seat"], told.get("space"))
        == (entry["rule"], values["seat"], values.get("space"))
    ]


def _says(board: Board, entry: Entry) -> str:
    key, values = entry["key"], entry["values"]
    if key in _FOLDED:
        earlier = board.sight.events[board.sight.since or 0 : entry["number"]]
        cards = [*_run(reversed(earlier), entry)[::-1], values[_FOLDED[key]]]
        values = {**values, "cards": cards[:2], "more": len(cards) - 2}
        key = f"many_{key}" if cards[2:] else key
    if entry["rule"] == "BV-28":  # The space is named as it was, before any location.
        values = {**values, "place": board.plain(f"space.{values['space']}")}
    elif "space" in values:
        values = {**values, "place": place_name(board, values["space"])}
    if entry["rule"] == "BV-32":
        key = "located"
    following = board.sight.events[entry["number"] + 1 :][:1]
    if key == "attached" and any(event[:2] == ("fatigued", "BV-62") for event in following):
        key = "learned"
    said = board.t.say(f"told.{key}", values) if board.t.knows(f"told.{key}") else None
    said = said or board.t.line(entry, "brief")
    is_unseen = key == "triggered" and all(
        CUES.get(event[0], Cue()).weight == QUIET for event in following
    )
    if (key in _QUOTED or is_unseen) and values["seat"] != board.seat:
        said += _quote(board, values["card"])
    return _badged(values.get("seat"), said)


def _quote(board: Board, card: str) -> str:
    text, most = board.text(card), _LONGEST_QUOTE[board.lang]
    if len(text) > most:
        text = text[: most - 1] + "…"
    return text and board.t("told.does", text=text)


def _badged(seat: int | None, said: str) -> str:
    return said if seat is None else Markup("{} {}").format(BADGES[seat], said)


def _result(board: Board, entry: Entry, cue: Cue) -> Cue:
    key, values = entry["key"], entry["values"]
    if "conflict" not in values:
        return cue._replace(says=_badged(values.get("seat"), board.t.line(entry, "brief")))
    clash = Clash(**values["conflict"])
    said = board.t.line(entry, "brief")
    if key == "fight_won":
        (talent,) = clash.totals
        (loser,) = clash.defenders if clash.result == "attacker" else clash.attackers
        said = board.t.say("told.beats", {**values, "loser": loser, "talent": talent})
    elif key == "defeated":
        said = board.t("told.defeats", about=clash.challenge, n=clash.reward)
    elif key == "failed" and (short := clash.shortfalls(clash.attacker)):
        talent = max(short, key=short.__getitem__)
        said = board.t("told.short", about=clash.challenge, n=short[talent])
        said += icon(ICONS[talent], board.plain(f"talent.{talent}"))
    cue = cue._replace(
        says=_badged(values.get("seat"), said), result=True, adds=_totals(board, clash)
    )
    if tone := tone_of(board, clash):
        # A banner must not push out what is being stacked against the viewer now.
        now = board.view["conflict"]
        is_busy = now and now["stacks"] and now["stage"] != "discard"
        weight = NOTABLE if is_busy else BIG
        return cue._replace(weight=weight, tone="good" if tone == "ahead" else "bad")
    return cue


def _totals(board: Board, clash: Clash) -> str:
    """For the log: the talent that decided a fight, or each goal and what was brought to it."""
    if not clash.challenge:
        return board.t("told.by_talent", talent=next(iter(clash.totals)))
    goals = [
        board.t("told.met" if own >= goal else "told.missed", talent=talent, n=own, goal=goal)
        for talent, (own, goal) in clash.totals.items()
    ]
    needs = [board.content.name_of(need)(board.lang) for need in clash.lacking]
    return Markup(" ").join([*goals, *(board.t("face.needs", needs=need) for need in needs)])


def _moving(board: Board, key: str, values: Entry, cue: Cue) -> Cue:
    seat = values.get("seat")
    if seat is None:
        return cue
    hand = "hand" if seat == board.seat else f"score-{seat}"
    match key:
        case "placed" | "challenge_placed":
            return cue._replace(source=hand, target=f"space-{values['space']}", card=values["card"])
        case "attached":
            target = _piece(board, seat, values["who"])
            return cue._replace(source=hand, target=target, card=values["card"])
        case "played" | "episode" | "used":
            target = "arena" if board.view["conflict"] else "space-park"
            return cue._replace(source=hand, target=target, card=values["card"])
        case "stacked":
            target, number = f"talent-{values['talent']}", f"{values['n']:+}"
            return cue._replace(source=hand, target=target, card=values["card"], number=number)
        case "handed":
            giver, taker = (_piece(board, seat, values[name]) for name in ("who", "to"))
            return cue._replace(source=giver, target=taker, card=values["item"])
        case "levelled":
            return cue._replace(target=_piece(board, seat, values["card"]), number="↑")
        case "gained" | "lost":
            number = f"{'+' if key == 'gained' else '−'}{values['n']}"
            return cue._replace(target=f"score-{seat}", number=number)
        case "park_held":
            return cue._replace(target="space-park", number=f"{values['n']}/{PARK_TO_WIN}")
    return cue


def _piece(board: Board, seat: int, card: str) -> str:
    return key_of(seat, board.content.cards[card].person)

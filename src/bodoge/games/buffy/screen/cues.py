"""How each event is told: its weight in the recap, its motion and its sound."""

from itertools import takewhile

from bodoge.games.buffy.given import key_of
from bodoge.games.buffy.rules.victory import PARK_TO_WIN
from bodoge.games.buffy.screen.arena import RESULTS, Clash, tone_of
from bodoge.games.buffy.screen.causes import FOLDED, Cause, Entry, alike, cause_of, is_effect
from bodoge.games.buffy.screen.lines import badged, line_of, result_line, totals_line
from bodoge.games.buffy.screen.seats import ICONS
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue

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
    "refreshed_all": Cue(ORDINARY, "heart"),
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
    "drew": ("BV-86",),
    "fatigued": ("BV-62",),
    "gained": ("BV-106", "BV-115"),
    "passed": ("BV-32",),
}
# These matter only until their conflict has a result.
_OF_A_CONFLICT = frozenset(
    {"attacked", "faced", "doubled", "joined", "stacked", "passed", "decides", "locked", "goal"}
    | {"goal_ignored", "reward", "withdrew", "drew"}
)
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
    cause = cause_of(board, entry)
    weight = QUIET if _goes_unsaid(board, entry, cause) else _weight(board, entry, cause)
    if weight == QUIET:
        return cue._replace(weight=QUIET)
    if key in _FATES and (seat := board.seat) is not None:
        is_gain, is_own = key in ("gained", "park_held"), values["seat"] == seat
        cue = cue._replace(tone="good" if is_gain == is_own else "bad")
    return cue._replace(weight=weight, says=line_of(board, entry, cause))


def _goes_unsaid(board: Board, entry: Entry, cause: Cause | None) -> bool:
    """It is routine, or another line tells it."""
    key, rule = entry["key"], entry["rule"]
    if rule in _ROUTINE.get(key, ()):
        return True
    later = board.sight.events[entry["number"] + 1 :]
    is_passing = key in _OF_A_CONFLICT or rule == "BV-103"
    if is_passing and any(event[0] in RESULTS for event in later):
        return True
    match key:
        case "triggered":
            effects = takewhile(lambda event: is_effect(*event[:2]), later)
            return any(_shows(board, event[0], event[3]) for event in effects)
        case "park_held":
            seats = [told["seat"] for kind, _, _, told in later if kind in (key, "park_lost")]
            return entry["values"]["seat"] in seats
        case "refreshed_all":
            return any(event[0] == key for event in later)
        case "fatigued" if cause and (cause.key, cause.card) == ("used", entry["values"]["who"]):
            return True  # The cost, which its text gives.
    return key in FOLDED and bool(alike(later, entry))


def _shows(board: Board, key: str, values: Entry) -> bool:
    """Of all draws, only the viewer's own are told."""
    if key == "drew":
        return board.seat is not None and values["seat"] == board.seat
    return CUES.get(key, Cue()).weight > QUIET


def _weight(board: Board, entry: Entry, cause: Cause | None) -> int:
    key, values = entry["key"], entry["values"]
    weight = CUES.get(key, Cue()).weight
    is_own = board.seat is not None and values.get("seat") == board.seat
    if key == "drew":
        return ORDINARY if _shows(board, key, values) else QUIET
    if key == "died" and entry["rule"] in ("BV-53", "BV-107"):
        return ORDINARY  # The fight's own line comes first.
    if key == "park_held" and values["n"] >= PARK_TO_WIN - 2:
        return BIG
    is_sited = key == "challenge_placed" and board.content.cards[values["card"]].where
    if is_sited or key == "challenge_under":
        return weight  # With one space for it, or none, nobody was asked.
    if cause and (cause.key == "triggered" or cause.seat != board.seat):
        return max(weight, NOTABLE) if is_own and weight > QUIET else weight
    is_chosen = key not in (*_FATES, "triggered", "fatigued", "refreshed_all")
    return max(QUIET, weight - 1) if is_own and is_chosen else weight


def _result(board: Board, entry: Entry, cue: Cue) -> Cue:
    values = entry["values"]
    if "conflict" not in values:
        return cue._replace(says=badged(values.get("seat"), board.t.line(entry, "brief")))
    clash = Clash(**values["conflict"])
    says, adds = result_line(board, entry, clash), totals_line(board, clash)
    cue = cue._replace(says=says, result=True, adds=adds)
    if not clash.challenge:
        cue = cue._replace(icon=ICONS[next(iter(clash.totals))])
    if tone := tone_of(board, clash):
        # A banner must not push out what is being stacked against the viewer now.
        now = board.view["conflict"]
        is_busy = now and now["stacks"] and now["stage"] != "discard"
        weight = NOTABLE if is_busy else BIG
        return cue._replace(weight=weight, tone="good" if tone == "ahead" else "bad")
    return cue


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

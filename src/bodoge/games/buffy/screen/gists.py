"""A long recap's digest: what each player did, after their badge."""

from bodoge.games.buffy.screen.arena import RESULTS
from bodoge.games.buffy.screen.causes import ACTS, Entry, cause_of
from bodoge.games.buffy.screen.cues import cue_of
from bodoge.games.buffy.screen.seats import BADGES, place_name
from bodoge.kit import QUIET, Board, Gist

_PLAIN = (*ACTS, "attached", "levelled", "challenge_placed")
_SHOWN = ("discarded", "revealed", "refreshed_all")  # On the pile, and in the town.


def gist_of(board: Board, entry: Entry) -> Gist | None:
    key, values = entry["key"], entry["values"]
    if key in _SHOWN:
        return Gist()
    if key in ("moved", "placed", "fatigued") and entry["rule"] != "BV-32":
        return _to_a_character(board, entry)
    if key == "died":
        return Gist(BADGES[values["seat"]], key, {"cards": [values["who"]]})
    if key in ("gained", "lost") and cue_of(board, entry).weight > QUIET:
        return Gist(BADGES[values["seat"]], key, {"n": values["n"]})
    if key in ("played", "used") and _is_in_this_conflict(board, entry):
        return None  # Its sentence quotes the text, which explains the totals to be answered.
    if key == "triggered" and cue_of(board, entry).weight > QUIET:
        return None  # No effect of it shows, so only the text in its sentence says what it did.
    return Gist(BADGES[values["seat"]], key, values) if key in _PLAIN else None


def _is_in_this_conflict(board: Board, entry: Entry) -> bool:
    later = {event[0] for event in board.sight.events[entry["number"] :]}
    return bool(board.view["conflict"]) and later.isdisjoint({"faced", "attacked", *RESULTS})


def _to_a_character(board: Board, entry: Entry) -> Gist:
    """A card may do it to anybody's, so it goes under that card's player."""
    key, values, cause = entry["key"], entry["values"], cause_of(board, entry)
    if key == "fatigued" and not cause:  # The usual cost of a deed.
        return Gist()
    told = {"cards": [values.get("who") or values["card"]], "n": 1}
    if "space" in values:
        told["place"] = place_name(board, values["space"])
    return Gist(BADGES[cause.seat if cause else values["seat"]], key, told)

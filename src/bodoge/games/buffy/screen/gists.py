"""A long recap's digest: what each player did, after their badge."""

from bodoge.games.buffy.screen.arena import RESULTS
from bodoge.games.buffy.screen.cues import Entry, cue_of
from bodoge.games.buffy.screen.seats import BADGES, place_name
from bodoge.kit import QUIET, Board, Gist

_OWN_MOVE = "BV-89"
_CAUSES = ("played", "episode", "used", "triggered")
_PLAIN = (*_CAUSES, "attached", "levelled", "challenge_placed")
_SHOWN = ("discarded", "revealed")  # On the pile, and in the town.


def _mover(board: Board, entry: Entry) -> int:
    """A card's effect may move anybody's character."""
    if entry["rule"] != _OWN_MOVE:
        for key, _, _, values in reversed(board.sight.events[: entry["number"]]):
            if key in _CAUSES:
                return int(values["seat"])
            if key == "turn" or key in RESULTS:
                break
    return int(entry["values"]["seat"])


def gist_of(board: Board, entry: Entry) -> Gist | None:
    key, values = entry["key"], entry["values"]
    if key == "moved" or (key == "placed" and entry["rule"] != "BV-32"):
        seat = _mover(board, entry) if key == "moved" else values["seat"]
        cards = [values["who" if key == "moved" else "card"]]
        place = place_name(board, values["space"])
        return Gist(BADGES[seat], key, {"cards": cards, "n": 1, "place": place})
    if key in _SHOWN:
        return Gist()
    if key in ("fatigued", "died") and cue_of(board, entry).weight > QUIET:
        return Gist(BADGES[values["seat"]], key, {"cards": [values["who"]], "n": 1})
    if key in ("gained", "lost") and cue_of(board, entry).weight > QUIET:
        return Gist(BADGES[values["seat"]], key, {"n": values["n"]})
    return Gist(BADGES[values["seat"]], key, values) if key in _PLAIN else None

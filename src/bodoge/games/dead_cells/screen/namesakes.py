"""Enemies of one name in a fight are told apart by their spaces."""

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.screen.causes import Entry, actor_of
from bodoge.kit import Board, Marked


def told_apart(b: Board, number: int, values: Entry) -> Entry:
    """The values of this entry, or of a line about it. The same object if none is marked."""
    marked: dict[str, str] = {}
    if "at" in values and _has_namesake(b, number, who := values.get("who", "")):
        at, says_where_to = values["at"], b.sight.events[number][0] == "moved"
        marked["who"] = Marked(who, SPACES[at] if says_where_to else _spaces(b, number, at))
    if _has_namesake(b, number, by := values.get("by", "")) and by == (actor := acting(b, number)):
        marked["by"] = actor
    return {**values, **marked} if marked else values


def acting(b: Board, number: int) -> str:
    """Whose line is under way at this entry, if anyone's."""
    actor = actor_of(b, {"number": number})
    who: str = actor.get("who", "")
    if "at" not in actor or not _has_namesake(b, number, who):
        return who
    began = next(n for n in range(number, -1, -1) if b.sight.events[n][3] is actor)
    return Marked(who, _spaces(b, began, actor["at"]))


def reacting(b: Board, number: int) -> str:
    """Whose ability this entry comes of, if that is not whose line is under way."""
    by: str = b.sight.events[number][3].get("by", "")
    return "" if by == actor_of(b, {"number": number}).get("who") else by


def _has_namesake(b: Board, number: int, card: str) -> bool:
    if card not in b.content.foes:
        return False
    entered = 0
    for key, _, _, values in reversed(b.sight.events[:number]):
        if key in ("tile", "boss"):
            break
        entered += key == "entered" and values["card"] == card
    return entered > 1


def _spaces(b: Board, number: int, at: int) -> str:
    """Where it stood as the cards were revealed; then where it stands or fell, if elsewhere."""
    events, first, now = b.sight.events, at, at
    for key, _, _, values in reversed(events[:number]):
        if key in ("played", "tile") or (key == "entered" and values["space"] == SPACES[first]):
            break
        first = _swapped(first, values) if key == "moved" else first
    for key, _, _, values in events[number:]:
        if key in ("fight_won", "fight_over") or (
            key in ("killed", "left") and values["at"] == now
        ):
            break
        now = _swapped(now, values) if key == "moved" else now
    return SPACES[first] if now == first else f"{SPACES[first]}→{SPACES[now]}"


def _swapped(at: int, move: Entry) -> int:
    """An enemy that moves changes places with whoever stood there."""
    start, end = move["at"], SPACES.index(move["space"])
    return int({start: end, end: start}.get(at, at))

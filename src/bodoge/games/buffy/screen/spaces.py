"""The town as it is drawn: where each space lies, what stands there and what can be done there."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from bodoge.games.buffy import town
from bodoge.games.buffy.given import key_of
from bodoge.games.buffy.screen.seats import Who, named, tires
from bodoge.kit import Board, Button, Option

_CROWDS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 60)  # The sizes that town.css has rows for.
_FULL_SHEET = 12  # Pieces and movers that a phone's sheet has room for.
# By a location's icon. Any other has houses.
_SKYLINES = {
    **dict.fromkeys(("chalice", "tomb"), "church"),
    **dict.fromkeys(("gear", "burning", "wave", "anchor"), "works"),
    **dict.fromkeys(("charm", "potion", "users"), "club"),
    **dict.fromkeys(("book", "fist", "flask", "city"), "hall"),
}
_OWN_ACTS = {"movement": "move", "conflict": "fight"}


class Figure(NamedTuple):
    who: Who
    key: str
    option: str
    """What choosing it would mean now, whether or not that is on offer."""
    offered: Sequence[Option | str]
    classes: str
    same: str
    """Stands for all of `who`, as a key to what was drawn of it before."""


class Space(NamedTuple):
    id: str
    area: str
    home: int | None
    location: str | None
    skyline: str
    challenges: Sequence[dict[str, Any]]
    figures: Sequence[Figure]
    option: str
    movers: Sequence[Figure]
    """The viewer's characters that could step here."""
    arrivals: Sequence[Button]
    same: str | None
    """Likewise for all its pieces, unless one has an option."""

    @property
    def size(self) -> int:
        return len(self.challenges) + len(self.figures)

    @property
    def crowd(self) -> str:
        return crowd_of(self.size)


def crowd_of(size: int) -> str:
    return f"n{next((most for most in _CROWDS if size <= most), _CROWDS[-1])}"


def spaces_of(board: Board) -> list[Space]:
    """The ring is turned so that the viewer's home is at the bottom."""
    ring, first = town.ring(board.players), 4 * (board.seat or 0)
    areas = {space: f"p{(at - first) % len(ring)}" for at, space in enumerate(ring)}
    figures = _figures(board)
    able = [each for each in figures if board.prompt == "movement" and board.offered(each.option)]
    spaces = []
    for space, there in board.view["spaces"].items():
        near = town.neighbours(board.players)[space]
        here = [each for each in figures if each.who["space"] == space]
        movers = [each for each in able if each.who["space"] in near]
        has_room = len(here) + len(there["challenges"]) + len(movers) <= _FULL_SHEET
        spaces.append(
            Space(
                space,
                areas.get(space, town.PARK),
                there["home"],
                there["location"],
                _skyline(board, space, there["location"]),
                there["challenges"],
                here,
                f"{'challenge' if board.prompt == 'challenge' else 'space'}:{space}",
                movers,
                [_arrival(board, each.who, space) for each in movers if has_room and board.is_live],
                _same(board, there["challenges"], here),
            )
        )
    return spaces


def _skyline(board: Board, space: str, location: str | None) -> str:
    if not location:
        return "park" if space == town.PARK else "lamp"
    return _SKYLINES.get(board.content.cards[location].row.icon, "houses")


def _same(board: Board, challenges: list[dict[str, Any]], figures: list[Figure]) -> str | None:
    has_option = any(board.offered(f"face:{each['card']}") for each in challenges)
    if has_option or "traces" in board.view or any(each.offered for each in figures):
        return None
    return "".join([repr(challenges), *(each.classes + each.same for each in figures)])


def _arrival(board: Board, who: Who, space: str) -> Button:
    label = board.plain("screen.move_here", card=who["card"])
    plan = board.plan(label, f"move:{who['person']}", f"space:{space}")
    note = board.plain("note.tires") if tires(board, who, space) else ""
    return Button(board.name(who["card"]), plan, note)


def _figures(board: Board) -> list[Figure]:
    news, chosen, gifts = _news(board), _chosen(board), board.options("give")
    figures = []
    for who in sorted(board.view["characters"], key=itemgetter("seat")):
        seat, person = who["seat"], who["person"]
        key, act = key_of(seat, person), seat == board.seat and _OWN_ACTS.get(board.prompt)
        option = f"{act}:{person}" if act else f"who:{seat}>{person}"
        offered: list[Option | str] = [option] if board.offered(option) else []
        offered += [gift for gift in gifts if seat == board.seat and gift.args[1] == person]
        marks = {"tired": who["fatigued"], "fresh": key in news, "picked": key in chosen}
        classes = [f"s{seat}", *filter(marks.get, marks), *["lit"] * bool(offered)]
        figures.append(Figure(who, key, option, offered, " ".join(classes), repr(who)))
    return figures


def _news(board: Board) -> set[str]:
    """The others' characters that have come or moved since the viewer's last move."""
    since = board.sight.since
    return {
        key_of(values["seat"], board.content.cards[values.get("who") or values["card"]].person)
        for key, _, _, values in ([] if since is None else board.sight.events[since:])
        if key in ("moved", "placed", "levelled") and values["seat"] != board.seat
    }


def subject_of(board: Board) -> Who:
    """The character that a question of where it goes or whom it attacks is about."""
    assert board.decision is not None
    asked = board.decision.values
    return named(board, asked.get("owner", board.seat), board.content.cards[asked["card"]].person)


def _chosen(board: Board) -> set[str]:
    if board.prompt in ("move", "send", "target"):
        who = subject_of(board)
        return {key_of(who["seat"], who["person"])}
    conflict = board.view["conflict"]
    return {
        key_of(conflict[side], person)
        for side in (("attacker", "defender") if conflict else ())
        for person in conflict[f"{side}s"]
    }

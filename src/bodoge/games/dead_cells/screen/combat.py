"""What the combat grid shows besides the view: whose card goes where, who acts, and forecasts."""

from typing import Any, NamedTuple

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.screen.preview import Preview, preview
from bodoge.games.dead_cells.state import Campaign, Hero
from bodoge.kit import Board

View = dict[str, Any]


class Column(NamedTuple):
    """One of the three cards of a fight: whose it is, and the card if it is down."""

    at: int
    hero: View
    laid: View | None
    first: bool  # Of that character's cards.


class Grid(NamedTuple):
    columns: list[Column]
    rounds: range
    keys: dict[str, str]  # By space. Each follows its enemy as it moves.
    acting: tuple[str, int, str] | None  # Whose line is carried out: id, place and card.
    own: int | None  # The column in which the viewer's next card will go.
    previews: dict[str, Preview]  # By card in hand.
    announces: bool  # Whether an announcement is asked for with that card.
    geared: list[set[int]]  # By character, the rounds in which equipment adds or offers an action.


def grid(b: Board) -> Grid:
    view, columns = b.view, _columns(b.view, b.players)
    fight, previews = view["fight"], {}
    waiting = [n for n, column in enumerate(columns) if column.at == b.seat and not column.laid]
    own = waiting[0] if waiting and not fight["revealed"] and len(columns) == 3 else None
    if own is not None and b.seat is not None:
        hand = dict.fromkeys(view["heroes"][b.seat]["hand"])
        previews = {card: preview(b.content, view, b.players, b.seat, card) for card in hand}
    cards = [enemy[part] for enemy in fight["enemies"].values() for part in ("id", "action")]
    early = fight["round"] == 0 and any(b.content.scripts[card].lines[0] for card in cards if card)
    rounds, announces = range(0 if early else 1, 5), b.players > 1 and own in (0, 1)
    geared = [_geared(b, hero) for hero in view["heroes"]]
    return Grid(columns, rounds, _keys(b), _acting(b), own, previews, announces, geared)


def _geared(b: Board, hero: View) -> set[int]:
    worn = Hero(hero["id"], 0, equipment=[item["id"] for item in hero["equipment"]])
    return {n for n, timed in enumerate(b.content.kit(worn, Campaign()).rounds) if timed}


def _columns(view: View, players: int) -> list[Column]:
    heroes, first = list(enumerate(view["heroes"])), view["first_player"]
    columns = []
    for at, hero in heroes[first:] + heroes[:first]:
        if at != view["fight"]["passer"]:
            two = at == (0 if players == 1 else first) and players < 3
            cards = max(1 + two, len(hero["laid"]))
            laid = hero["laid"] + [None] * 2
            columns += [Column(at, hero, laid[n], n == 0) for n in range(cards)]
    return columns


def _keys(b: Board) -> dict[str, str]:
    """Follows each enemy back to the entry at which it came in, which tells twins apart."""
    events, stood = b.sight.events, {space: space for space in b.view["fight"]["enemies"]}
    keys = {space: f"foe-{space}" for space in stood}
    for number in reversed(range(len(events))):
        key, _, _, values = events[number]
        if not stood or key in ("tile", "boss"):
            break
        if key == "entered" and values["space"] in stood:
            keys[stood.pop(values["space"])] = f"foe-{number}"
        elif key == "moved":
            swap = {values["space"]: SPACES[values["at"]], SPACES[values["at"]]: values["space"]}
            stood = {swap.get(then, then): now for then, now in stood.items()}
    return keys


def _acting(b: Board) -> tuple[str, int, str] | None:
    for key, _, _, values in reversed(b.sight.events[-12:]):
        if key in ("acts", "enemy_acts"):
            return values["who"], values["at"], values.get("line", "")
        if key in ("round", "played", "poisoned"):
            break
    return None

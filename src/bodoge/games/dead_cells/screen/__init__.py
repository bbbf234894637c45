"""The board: a map, a combat grid, the market or the camp, above the characters' boards."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from markupsafe import Markup

from bodoge.games.dead_cells.rules.ending import PRICES
from bodoge.games.dead_cells.rules.upgrades import AREAS, area_of
from bodoge.games.dead_cells.screen import glyphs
from bodoge.games.dead_cells.screen.atlas import OUTLINES, atlas_of, bosses_beyond
from bodoge.games.dead_cells.screen.choices import IN_A_FIGHT, choices
from bodoge.games.dead_cells.screen.preview import Preview, preview, try_hit
from bodoge.kit import Board, Screen, SeatCard, Status

View = dict[str, Any]

_STAGES = {
    **{"gather": "gather", "prepare": "camp", "embark": "camp", "spend": "camp"},
    **{"lay": "combat", "round": "combat", "market": "market"},
}
_STEPS = ("lay", "0", "1", "2", "3", "4")


class Column(NamedTuple):
    """One of the three cards of a fight: whose it is, and the card if it is down."""

    at: int
    hero: View
    laid: View | None
    first: bool  # Of that character's cards.


class Recap(NamedTuple):
    """How a run went, and the cards that its cells have opened, the latest first."""

    fallen: list[str]
    kills: int
    opened: list[str]


def _stage(board: Board) -> str:
    view = board.view
    if view["phase"] == "embark" and view["biome"]:
        return "map"
    return _STAGES.get(view["phase"], "map")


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


def _previews(board: Board) -> dict[str, Preview]:
    """For a seat that has a card still to lay, even before its turn comes."""
    seat, view = board.seat, board.view
    waiting = [column.at for column in _columns(view, board.players) if column.laid is None]
    if seat is None or seat not in waiting or view["fight"]["revealed"] or len(waiting) > 3:
        return {}
    hand = dict.fromkeys(view["heroes"][seat]["hand"])
    return {card: preview(board.content, view, board.players, seat, card) for card in hand}


def _acting(board: Board) -> tuple[str, int, str] | None:
    """Whose line is being carried out: their id, their place and the card."""
    for key, _, _, values in reversed(board.sight.events[-12:]):
        if key in ("acts", "enemy_acts"):
            return values["who"], values["at"], values.get("line", "")
        if key in ("round", "played", "poisoned"):
            break
    return None


def _blow(board: Board) -> View | None:
    """While a move plays out, the hit that has just landed."""
    events = board.sight.events
    if board.waiting_for is not None or not events:
        return None
    key, _, _, values = events[-1]
    return {"key": key, **values} if key in ("hit", "poisoned", "blocked") else None


def _recap(board: Board) -> Recap:
    fallen, kills, opened = [], 0, list[str]()
    for key, _, _, values in board.sight.events:
        if key == "died":
            fallen.append(values["who"])
        elif key == "killed":
            kills += 1
        elif key == "opened":
            opened.insert(0, values["card"])
        elif key in ("run_won", "run_lost"):
            opened = []
    return Recap(fallen, kills, opened)


def _attacker(board: Board, seat: int, card: str) -> int:
    """Which character deals this card's damage. A solo player has two to choose from."""
    if board.players > 1:
        return seat
    for at, hero in enumerate(board.view["heroes"]):
        held = [laid["card"] for laid in hero["laid"]] + [item["id"] for item in hero["equipment"]]
        if card in (hero["id"], *held):
            return at
    for key, _, _, values in reversed(board.sight.events):
        if key == "used" and values["card"] == card:  # A mutation's skill.
            return int(values["at"])
    return int(board.view["first_player"])


def _outcomes(board: Board) -> dict[str, str]:
    """What a hit would come to, for each enemy or character that may take it."""
    decision, said = board.decision, dict[str, str]()
    if decision is None or decision.prompt not in ("target", "assign"):
        return said
    asked = decision.values
    by = _attacker(board, decision.seat, asked["card"]) if decision.prompt == "target" else None
    for option in board.options("enemy") + board.options("hero"):
        n, fatal = try_hit(
            board.content,
            board.view,
            board.players,
            by,
            option.arg,
            asked["n"],
            asked["unblockable"],
        )
        key = option.kind if fatal else "hurts" if n else "stopped"
        said[option.id] = board.plain(f"screen.outcome.{key}", n=n)
    return said


class DeadCellsScreen(Screen):
    figure = "f-lantern"
    hue = "purple"
    pace = 0.5
    headings = ("run", "biome", "round", "interbiome", "run_won", "run_lost")
    beats = (
        *("tile", "played", "hit", "blocked", "shielded", "afflicted", "frozen", "poisoned"),
        *("killed", "died", "looted", "moved", "missed", "skipped", "guarded", "form"),
    )
    open_prompts = (
        "spend",
        "merchant",
        "collector",
        "healer",
        "passer",
        "start",
        "equip",
        "scroll",
    )
    term_icons = MappingProxyType(glyphs.ICONS | {"invisible": "hidden", "first_player": "flag"})
    log_icons = MappingProxyType(
        {
            **dict.fromkeys(("hit", "companion_hit", "acts", "enemy_acts"), "sword"),
            **dict.fromkeys(("blocked", "shielded", "warded", "guarded"), "shield"),
            **dict.fromkeys(("killed", "died", "entered", "bled", "boss", "boss_turn"), "skull"),
            **dict.fromkeys(("played", "turned", "discarded", "reshuffled", "learnt"), "cards"),
            **dict.fromkeys(("gained", "looted"), "loot"),
            **dict.fromkeys(("used", "track_skill", "power"), "skill"),
            **dict.fromkeys(("announced", "announced_nothing"), "chat"),
            **dict.fromkeys(("equipped", "dropped", "unlocked"), "axe-shield"),
            **{"first_player": "flag", "poisoned": "poison", "frozen": "frozen", "healed": "heart"},
            **{"advanced": "scroll", "drank": "potion", "paid": "tooth", "opened": "cell"},
            **{"rune": "rune", "tile": "door", "victory": "crown", "afflicted": "weird"},
        }
    )

    def present(self, board: Board) -> Mapping[str, Any]:
        view, content = board.view, board.content
        worded = choices(board)
        stage = "choices" if worded and board.prompt not in IN_A_FIGHT else _stage(board)
        in_combat = stage == "combat"
        mutations = view["campaign"]["mutations"]
        return {
            "g": glyphs,
            "stage": stage,
            "atlas": view["biome"] and atlas_of(content, view["biome"]["id"]),
            "outlines": OUTLINES,
            "columns": _columns(view, board.players) if in_combat else [],
            "previews": _previews(board) if in_combat else {},
            "acting": _acting(board) if in_combat else None,
            "outcomes": _outcomes(board),
            "blow": _blow(board),
            "choices": worded,
            "recap": _recap(board) if view["phase"] == "spend" else None,
            "bosses_beyond": bosses_beyond,
            "prices": PRICES,
            "room": AREAS,
            "areas": {
                area: [card for card in mutations if area_of(content.upgrades[card]) == area]
                for area in ("start", "during", "skill")
            },
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        fight = view["fight"]
        if _stage(board) != "combat":
            return Status(say(f"screen.stage.{view['phase']}"))
        title = say("screen.stage.lay")
        if fight["boss"]:
            title = say("screen.boss_turn", n=fight["boss"]["turn"])
        names = [say("screen.lay" if step == "lay" else f"round.{step}") for step in _STEPS]
        return Status(title, names, fight["round"] + 1 if fight["revealed"] else 0)

    def seat(self, board: Board, seat: int) -> SeatCard:
        view = board.view
        if seat >= len(view["heroes"]):
            return SeatCard()
        hero, say = view["heroes"][seat], board.plain
        counts = [("heart", max(0, hero["health"] - hero["damage"]), say("screen.health"))]
        figure, hue = board.row(hero["id"]).icon, glyphs.hue_of(board.content, hero["id"])
        return SeatCard(board.name(hero["id"]), figure, hue, counts)

    def detail(self, board: Board) -> str:
        decision = board.decision
        if decision and decision.prompt in ("assign", "afflict", "target"):
            card, said = decision.values["card"], []
            if card not in board.content.tiles:
                said.append(board.t("screen.caused_by", card=card))
            if decision.prompt == "afflict":
                said.append(board.t(f"glossary.{decision.values['status']}.text"))
            return Markup(" ").join(said)
        if decision and decision.prompt == "lay" and board.players == 1:
            return board.t("screen.lay_alone", n=decision.values["n"])
        if board.prompt == "merchant" and board.options("drop"):
            return board.t("screen.may_drop")
        return super().detail(board)


SCREEN = DeadCellsScreen()

"""The board: a map, a combat grid, the market or the camp, above the characters' boards."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from markupsafe import Markup, escape

from bodoge.games.dead_cells.cards import Corridor
from bodoge.games.dead_cells.rules.upgrades import area_of
from bodoge.games.dead_cells.screen import combat, cues, ending, glyphs, orders
from bodoge.games.dead_cells.screen.account import account_of, visit_to
from bodoge.games.dead_cells.screen.atlas import atlas_of
from bodoge.games.dead_cells.screen.causes import name_of
from bodoge.games.dead_cells.screen.choices import choices
from bodoge.games.dead_cells.screen.gists import gist_of
from bodoge.games.dead_cells.screen.outcomes import outcomes
from bodoge.kit import PASS, Board, Button, Cue, Ending, Gist, Screen, SeatCard, Status

_STAGES = {
    **{"gather": "gather", "prepare": "camp", "embark": "camp", "spend": "camp"},
    **{"lay": "combat", "round": "combat", "market": "market"},
}
# Their options are pieces of the stage, or open from it.
_STAGED = ("healer", "prepare")
# An effect asks these, and they say which.
_CAUSED = {"assign", "afflict", "target", "choose", "discard", "heal", "cure", "victim", "shift"}
_CAUSED |= {"infest", "sicken", "disarm", "gift", "bonus"}


def _corridor(board: Board) -> str:
    """The one whose effect is asking, before the group has left its tile."""
    card = board.decision.values.get("card", "") if board.decision else ""
    return str(card) if isinstance(board.pack.rows.get(card), Corridor) else ""


def _stage(board: Board) -> str:
    view = board.view
    if view["phase"] == "embark" and view["biome"]:
        return "map"
    if view["phase"] == "ending" and view["fight"]:
        return "combat"
    return _STAGES.get(view["phase"], "map")


def _advice(board: Board) -> str:
    """How to play a boss or a biome, as the group meets it. A first fight has enough to explain."""
    view = board.view
    sheet, biome = view["fight"]["boss"], view["biome"]
    is_new = sheet["turn"] == 1 if sheet else len(biome["path"]) == 2
    is_first = view["campaign"]["runs"] == biome["number"] == 1
    row = board.row(view["boss"] or biome["id"])
    return str(row.style(board.lang)) if is_new and not is_first else ""


class DeadCellsScreen(Screen):
    figure = "f-lantern"
    hue = "purple"
    pace = 0.5
    headings = ("run", "biome", "round", "interbiome")
    turn = ("tile", "screen.nth_space")
    beats = (
        *("tile", "played", "round", "hit", "blocked", "afflicted", "frozen", "poisoned"),
        *("killed", "died", "looted", "guarded", "form"),
    )
    open_prompts = (
        *("spend", "merchant", "collector", "healer"),
        *("first", "passer", "start", "equip", "scroll"),
    )
    follow_ups = ("announce",)
    term_icons = MappingProxyType(glyphs.ICONS | {"invisible": "hidden", "first_player": "flag"})
    orders = orders.ORDERS

    def present(self, board: Board) -> Mapping[str, Any]:
        view, content = board.view, board.content
        results = outcomes(board)
        stage, worded = _stage(board), choices(board, results)
        if worded and stage != "combat" and board.prompt not in _STAGED:
            stage = "choices"
        mutations = view["campaign"]["mutations"]
        return {
            "g": glyphs,
            "stage": stage,
            "atlas": view["biome"] and atlas_of(content, view["biome"]["id"]),
            "grid": combat.grid(board) if stage == "combat" else None,
            "outcomes": results,
            "choices": worded,
            "verdict": ending.cause(board) if view["phase"] == "spend" else "",
            "opened": ending.opened(board) if view["phase"] == "spend" else [],
            "corridor": _corridor(board),
            "prices": content.prices,
            "room": content.room,
            "areas": {
                area: [card for card in mutations if area_of(content.upgrades[card]) == area]
                for area in ("start", "during", "skill")
            },
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        phase, fight = view["phase"], view["fight"]
        if not view["biome"]:
            return Status(say(f"screen.stage.{phase}"), sheet="run-sheet" * (phase != "gather"))
        # The top row has room only for the last part of a name such as "Castle: Keep".
        title = re.split(": |・", board.name(view["boss"] or view["biome"]["id"]))[-1]
        bag = view["bag"]["tokens"]
        counts = [(x, bag.get(x, 0), say(f"item.{x}")) for x in ("tooth", "cell", "potion")]
        if phase not in ("lay", "round"):
            return Status(title, [say(f"screen.stage.{phase}")], 0, counts, "run-sheet")
        now = fight["round"] if fight["revealed"] else -1
        rounds = [say("log.round", round=n) if n == now else say(f"round.{n}") for n in range(5)]
        return Status(title, [say("screen.lay"), *rounds], now + 1, counts, "run-sheet")

    def seat(self, board: Board, seat: int) -> SeatCard:
        view = board.view
        if seat >= len(view["heroes"]):
            return SeatCard()
        hero, say = view["heroes"][seat], board.plain
        counts = [("heart", max(0, hero["health"] - hero["damage"]), say("screen.health"))]
        figure, hue = board.figure(hero["id"]), glyphs.hue_of(board.content, hero["id"])
        return SeatCard(board.name(hero["id"]), figure, hue, counts)

    def detail(self, board: Board) -> str:
        decision = board.decision
        if decision and decision.prompt in _CAUSED:
            said = []
            if cause := name_of(board, decision.values["card"]):
                said.append(board.t("screen.caused_by", cause=cause))
            if decision.prompt == "afflict":
                said.append(board.t(f"glossary.{decision.values['status']}.text"))
            return Markup(" ").join(said)
        if decision and decision.prompt == "lay" and (advice := _advice(board)):
            return escape(advice)
        if decision and decision.prompt == "lay" and board.players < 3:
            key = "screen.lay_alone" if board.players == 1 else "screen.lay_in_pair"
            return board.t(key, n=decision.values["n"])
        if decision and decision.prompt == "loot" and not board.options("loot"):
            return board.t("screen.potion_instead")
        return super().detail(board)

    def buttons(self, board: Board) -> Sequence[Button]:
        if not board.offered(PASS):
            return ()
        if board.prompt == "redraw" and board.is_live:
            redraw = board.commit(board.plain("screen.done"), 0, len(board.options()) + 2, PASS)
            return redraw, board.button(PASS)
        return (board.button(PASS),)

    def notes(self, board: Board) -> Mapping[str, str]:
        return {option: outcome.words for option, outcome in outcomes(board).items()}

    def losses(self, board: Board) -> Mapping[str, str]:
        return orders.losses(board)

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        return cues.cue(board, entry)

    def present_result(self, board: Board, entry: Mapping[str, Any]) -> Mapping[str, Any]:
        account = (visit_to if entry["key"] in ("tile", "exit") else account_of)(
            board, entry["number"]
        )
        return {"g": glyphs, "account": account, "cues": cues}

    def gist(self, board: Board, entry: Mapping[str, Any]) -> Gist | None:
        return gist_of(board, entry)

    def ending(self, board: Board) -> Ending:
        return ending.ending(board)


SCREEN = DeadCellsScreen()

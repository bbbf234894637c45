"""What would come of picking each fighter, by option id."""

from typing import Any, NamedTuple

from bodoge.games.dead_cells.screen.causes import actor_of
from bodoge.games.dead_cells.screen.preview import rebuilt, try_hit, try_status
from bodoge.kit import Board, Option

View = dict[str, Any]


class Outcome(NamedTuple):
    key: str
    words: str
    before: int  # Health left.
    after: int

    @property
    def is_fatal(self) -> bool:
        return not self.after


def outcomes(b: Board) -> dict[str, Outcome]:
    options = [option for option in b.options() if option.kind in ("enemy", "hero", "potion")]
    return {option.id: found for option in options if (found := _outcome(b, option))}


def body_of(b: Board, option: Option) -> View:
    if option.kind == "enemy":
        enemy: View = b.view["fight"]["enemies"][option.arg]
        return enemy
    heroes: list[View] = b.view["heroes"]
    return next(hero for hero in heroes if hero["id"] == option.arg)


def _outcome(b: Board, option: Option) -> Outcome | None:
    assert b.decision is not None
    body, asked = body_of(b, option), b.decision.values
    left = body["health"] - body["damage"]
    if option.kind == "potion" or b.prompt in ("heal", "healer"):
        most = (
            body["damage"] if option.kind == "potion" else asked["n"] if b.prompt == "heal" else 1
        )
        n = min(most, body["damage"])
        return Outcome("heals", b.plain("screen.outcome.heals", n=n), left, left + n)
    if b.prompt in ("target", "assign"):
        by = _attacker(b, asked["card"])
        n, fatal = _hit(b, by, option)
        key = "hurts" if n else "stopped"
    elif b.prompt == "afflict" and b.view["fight"]:
        key, fatal = try_status(b.content, b.view, b.players, option.arg, asked["status"])
        n = 0
    else:
        return None
    words = b.plain(
        f"screen.outcome.{option.kind if fatal else key}", n=n, status=asked.get("status")
    )
    if b.prompt == "target" and option.kind == "enemy":
        words = _with_answer(b, by, option, words)
    return Outcome(key, words, left, 0 if fatal else left - n)


def _hit(b: Board, by: str, option: Option, in_return: bool = False) -> tuple[int, bool]:
    assert b.decision is not None
    asked, table = b.decision.values, rebuilt(b.content, b.view, b.players)
    blow = asked["n"], asked["unblockable"]
    return try_hit(table, asked["card"], by, option.arg, *blow, in_return=in_return)


def _with_answer(b: Board, by: str, option: Option, words: str) -> str:
    """An enemy answers only the character whose line is under way."""
    if actor_of(b, {"number": len(b.sight.events)}).get("who") != by:
        return words
    n, fatal = _hit(b, by, option, in_return=True)
    key = "screen.outcome.fatal_answer" if fatal else "screen.outcome.answer"
    return b.plain(key, result=words, n=n) if n > 0 else words


def _attacker(b: Board, card: str) -> str:
    """The space of the enemy, or the id of the character, that deals this card's damage."""
    assert b.decision is not None
    heroes, fight = b.view["heroes"], b.view["fight"]
    if b.prompt == "assign":
        enemies = fight["enemies"] if fight else {}
        return next((at for at, foe in enemies.items() if card in (foe["id"], foe["action"])), "")
    if b.players > 1:
        return str(heroes[b.decision.seat]["id"])
    for hero in heroes:
        held = [laid["card"] for laid in hero["laid"]] + [item["id"] for item in hero["equipment"]]
        if card in (hero["id"], *held):
            return str(hero["id"])
    for key, _, _, values in reversed(b.sight.events):
        if key == "used" and values["card"] == card:  # A mutation's skill.
            return str(values["who"])
    return str(heroes[b.view["first_player"]]["id"])

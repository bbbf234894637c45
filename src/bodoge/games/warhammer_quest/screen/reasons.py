"""Why an enemy's blow is not its printed attack."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from bodoge.kit import Board, If


def reasons(
    board: Board, attackers: list[str], wound: Mapping[str, Any], shields: int, armour: int
) -> str:
    """As plain text in brackets, or nothing.

    Armour has a line of its own. What nothing else accounts for is still owned up to.
    """
    found: Counter[str] = Counter()
    for card, n in wound.get("changes", ()):
        found[_source(board, card, n, attackers)] += n
    found[board.plain("why.shields")] -= shields
    printed = sum(board.row(card).attack for card in attackers)
    found[board.plain("why.other")] += wound["n"] + armour - printed - found.total()
    parts = [
        f"{why}\N{NO-BREAK SPACE}{'+' if n > 0 else '−'}{abs(n)}" for why, n in found.items() if n
    ]
    return board.plain("why.all", parts=parts) if parts else ""


def _source(board: Board, card: str, n: int, attackers: list[str]) -> str:
    """An attacker's own text goes by its condition, if it has just one."""
    if not card:
        return board.plain("why.strengthened" if n > 0 else "why.weakened")
    if card not in attackers:
        return board.name(card)
    bodies = [ability.body for ability in board.row(card).effect.abilities]
    if len(bodies) != 1 or not isinstance(bodies[0], If) or bodies[0].otherwise:
        return board.plain("why.ability")
    condition = board.pack.wording(board.lang, True).phrase(bodies[0].head)
    return condition.removeprefix(board.plain("why.this_enemy"))

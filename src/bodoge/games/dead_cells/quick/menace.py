"""What an enemy threatens, and what is gained by stopping it."""

from functools import lru_cache
from typing import NamedTuple

from bodoge.games.dead_cells.position.fighters import Act, Run
from bodoge.games.dead_cells.quick.moves import Line, as_it_stands, lines_of, move_of
from bodoge.games.dead_cells.quick.worth import step_worth
from bodoge.games.dead_cells.scripts import Script
from bodoge.games.dead_cells.state import Enemy

_AID = 0.3  # The harm that a shield or a heal on another enemy is taken for.


class Menace(NamedTuple):
    bounty: float  # What its death is worth, besides the lines that it stops.
    thorns: float  # The harm of wounding it without killing it.


@lru_cache(maxsize=4096)
def menace_of(script: Script) -> Menace:
    def worth(*hooks: str) -> float:
        return sum(step_worth(p.ability.body) for p in script.kit.powers if p.hook in hooks)

    guards = any(power.hook == "guard" for power in script.kit.powers)
    spite = min(0, worth("enemy_death", "round_start", "round_end"))
    return Menace(
        worth("death") - spite + (2.5 if guards else 0.2), abs(worth("attacked", "damaged"))
    )


def _harm(line: Line, act: Act) -> float:
    harm = 0.0
    for move in line:
        if move.step:
            harm += _harm(tuple(move_of(verb, True) for verb in as_it_stands(move.step, act)), act)
        elif move.action in ("harm", "cost"):
            harm += move.n
        elif move.action in ("shield", "mend"):
            harm += _AID * move.n * min(move.targets, 2)
    return max(0.0, harm)


def harm_in(table: Run, enemy: Enemy, *rounds: int) -> float:
    """Of those lines, if nothing about the fight changed until then."""
    lines = lines_of(table.content.script(enemy), True)
    act = Act(table, 0, enemy.id, None, enemy)
    return sum(_harm(lines[n], act) for n in rounds if lines[n])


def harm_to_come(table: Run, enemy: Enemy) -> float:
    return harm_in(table, enemy, *(n for n in range(enemy.acted + 1, 5) if n not in enemy.frozen))

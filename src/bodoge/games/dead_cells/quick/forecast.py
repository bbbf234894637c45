"""A rough, fast playing-out of a fight, from which the quick bot picks its cards."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from bodoge.games.dead_cells.position.fighters import Run, enemies, fight_of
from bodoge.games.dead_cells.position.stats import guards, health, is_immune
from bodoge.games.dead_cells.quick.worth import step_worth
from bodoge.games.dead_cells.scripts import Script
from bodoge.games.dead_cells.state import Enemy, Stash
from bodoge.games.dead_cells.tags import action_of
from bodoge.games.dead_cells.verbs.worth import ITEM, STATUS, characters_hit, reach
from bodoge.kit import Step, grants_in

ANYWHERE = (0, 1, 2, 3)
OUTRIGHT = 3  # The damage that a kill is taken for.


class Move(NamedTuple):
    action: str
    n: int = 1
    spaces: tuple[int, ...] = ANYWHERE
    targets: int = 1


Plan = tuple[tuple[Move, ...], ...]  # By round.


class Menace(NamedTuple):
    """What an enemy does to the group in each round, and what its death is worth."""

    harm: tuple[float, ...]
    shields: tuple[int, ...]
    bounty: float


@lru_cache(maxsize=4096)
def moves_of(step: Step) -> tuple[Move, ...]:
    moves = []
    for verb in step.verbs():
        action = action_of(verb)
        if action != "damage" and action not in STATUS:
            moves.append(Move(action))
        elif characters_hit(verb["targets"]):
            moves.append(Move("recoil"))
        else:
            n = verb.holes.get("n", OUTRIGHT) if action == "damage" else 1
            moves.append(Move(action, n, *reach(verb["targets"])))
    if any(grants_in(step)):
        moves.append(Move("lasting", round(step_worth(step))))
    return tuple(moves)


@lru_cache(maxsize=4096)
def plan_of(script: Script, skill: Step | None) -> Plan:
    """A card's moves, with each Skill icon standing for `skill`."""
    skilled = moves_of(skill) if skill else ()
    return tuple(
        tuple(
            each
            for step in line
            for move in moves_of(step)
            for each in (skilled if move.action == "skill" else (move,))
        )
        for line in script.lines
    )


@lru_cache(maxsize=64)
def guess(action: str, n: int) -> Plan:
    """What a face-down card is taken to do: what was announced, and a little damage."""
    plan: list[tuple[Move, ...]] = [()] * 5
    plan[2 if n != 2 else 3] = (Move("damage", 1, (1,)),)
    if action:
        plan[n] = (Move(action, 1, (0, 1)),)
    return tuple(plan)


@lru_cache(maxsize=4096)
def menace_of(script: Script) -> Menace:
    verbs = [[verb for step in line for verb in step.verbs()] for line in script.lines]
    return Menace(
        tuple(sum(max(0.0, -step_worth(verb)) for verb in line) for line in verbs),
        tuple(sum(action_of(verb) == "block" for verb in line) for line in verbs),
        sum(step_worth(power.ability.body) for power in script.kit.on.get("death", ()))
        + (2.5 if any(power.hook == "guard" for power in script.kit.powers) else 0.2),
    )


def harm_to_come(table: Run, enemy: Enemy) -> float:
    harm = menace_of(table.content.script(enemy)).harm
    return sum(harm[n] for n in range(enemy.acted + 1, 5) if n not in enemy.frozen)


def hauls(loot: Stash) -> dict[str, float]:
    """What each kind of loot is worth."""
    found = {item: ITEM[item] * n for item, n in loot.tokens.items()}
    for item, cards in (("equipment", loot.equipment), ("blueprint", loot.blueprints)):
        if cards:
            found[item] = ITEM[item] * len(cards)
    return found


class _Foe:
    def __init__(self, table: Run, enemy: Enemy) -> None:
        content, tokens = table.content, enemy.tokens
        self.script = content.script(enemy)
        self.menace = menace_of(self.script)
        self.boss = content.classes[enemy.id] == "boss"
        self.health = health(table, enemy) - enemy.damage
        self.guards = guards(table, enemy, None)
        self.is_immune = partial(is_immune, table, enemy)
        self.shields = tokens.get("shield", 0) + tokens.get("golden", 0)
        self.poison = tokens.get("poison", 0)
        self.mark = tokens.get("mark", 0)
        self.burning = "burning" in tokens
        self.doomed = False
        self.frozen = 0


class _Forecast:
    def __init__(self, table: Run) -> None:
        self.board: list[_Foe | None] = [None] * 4
        for enemy in enemies(table.state):
            self.board[enemy.at] = _Foe(table, enemy)
        self.loot = sorted(hauls(fight_of(table.state).loot).values())
        self.score = self.shields = 0.0

    def play(self, plans: list[Plan]) -> float:
        board = self.board
        for n in (1, 2, 3):
            self.enemies_act(board[:1], n)
            for plan in plans:
                for move in plan[n]:
                    self.make(move, n)
            self.enemies_act(board[1:], n)
            for at, foe in enumerate(board):
                if foe and (foe.poison or foe.doomed):
                    self.wound(at, foe, foe.health if foe.doomed and n == 3 else foe.poison)
            for at in (2, 3, 2):
                if (foe := board[at]) and not (board[at - 1] or foe.boss):
                    board[at - 1], board[at] = foe, None
        self.enemies_act(board, 4)
        return self.score

    def enemies_act(self, foes: Iterable[_Foe | None], n: int) -> None:
        for foe in foes:
            if foe is None or not foe.script.lines[n]:
                continue
            if foe.frozen and n < 4:
                foe.frozen -= 1
                continue
            harm = foe.menace.harm[n]
            stopped = min(harm, self.shields)
            self.shields -= stopped
            self.score -= harm - stopped
            foe.shields += foe.menace.shields[n]

    def make(self, move: Move, n: int) -> None:
        action = move.action
        if action == "block":
            self.shields += 1
        elif action == "lasting":
            self.score += move.n / 2
        elif action == "loot":
            self.score += self.loot.pop() if self.loot else 0
        elif action in ("heal", "recoil"):
            self.score += 0.7 if action == "heal" else -1
        elif action == "damage" or action in STATUS:
            board = self.board
            among = [
                (foe.health + foe.shields, at, foe)
                for at in move.spaces
                if (foe := board[at]) and n not in foe.script.invisible
            ]
            for _, at, foe in sorted(among, key=lambda each: each[:2])[: move.targets]:
                self.affect(move, at, foe)

    def affect(self, move: Move, at: int, foe: _Foe) -> None:
        action = move.action
        if action == "damage":
            stopped = min(move.n, foe.shields)
            foe.shields -= stopped
            self.wound(at, foe, move.n - stopped)
        elif foe.is_immune(action):
            return
        elif action == "burning" and foe.burning:
            self.wound(at, foe, foe.health)
        else:
            foe.burning |= action == "burning"
            foe.doomed |= action == "bleeding"
            foe.poison += action == "poison"
            foe.mark += action == "mark"
            foe.frozen += action == "freeze"
            self.score += 0.8 if foe.boss and action in ("poison", "mark") else 0.05

    def wound(self, at: int, foe: _Foe, n: int) -> None:
        if not n or (foe.boss and any(other and other.guards for other in self.board)):
            return
        foe.health -= n + foe.mark
        self.score += (n + foe.mark) * (0.7 if foe.boss else 0.15)
        if foe.health <= 0:
            self.board[at] = None
            self.score += foe.menace.bounty


def forecast(table: Run, plans: list[Plan]) -> float:
    """How well the fight would go for the group if these were its cards."""
    return _Forecast(table).play(plans)

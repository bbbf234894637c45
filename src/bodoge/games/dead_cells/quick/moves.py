"""Effects boiled down to the few kinds of move that the quick bot can foresee."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.quick.worth import step_worth
from bodoge.games.dead_cells.scripts import Kit, Script
from bodoge.games.dead_cells.tags import Tag, action_of, plain
from bodoge.games.dead_cells.verbs.worth import STATUS, characters_hit, reach
from bodoge.kit import Either, If, Phrase, Step, grants_in, steps_of

ANYWHERE = (0, 1, 2, 3)
OUTRIGHT = 3  # The damage that a kill is taken for.


class Move(NamedTuple):
    action: str
    n: float = 1
    spaces: tuple[int, ...] = ANYWHERE
    targets: int = 1
    pierces: bool = False
    aim: Phrase | None = None  # Targets that are more than a range.
    step: Step | None = None  # Of "varied": what must be worked out when its time comes.


Line = tuple[Move, ...]
Plan = tuple[Line, ...]  # By round.


def as_it_stands(step: Step, act: Act) -> Iterator[Phrase]:
    """The verbs that it would carry out now, with their amounts counted."""
    if isinstance(step, Phrase):
        if step.term.sort == "verb":
            yield step.now(act)
    elif isinstance(step, If):
        if branch := step.body if step.head.run(act) else step.otherwise:
            yield from as_it_stands(branch, act)
    elif isinstance(step, Either):
        yield from as_it_stands(max(step.branches, key=step_worth), act)
    else:
        for part in step.parts():
            yield from as_it_stands(part, act)


def move_of(verb: Phrase, is_hostile: bool) -> Move:
    """`is_hostile` says that an enemy does it, to which "self" is no character."""
    action, holes = action_of(verb), verb.holes
    targets = holes.get("targets")
    if targets is None:
        if verb.has(Tag.LEAVES) or action == "block":
            return Move("leave" if verb.has(Tag.LEAVES) else "block")
        return Move("cost", -verb.worth()) if verb.worth() < 0 or is_hostile else Move(action)
    is_own = is_hostile and plain(targets).has(Tag.OWN)
    is_back = is_hostile and plain(targets).has(Tag.FOLLOWS)
    if (characters_hit(targets) or is_back) and not is_own:
        if action in ("block", "heal") and not is_hostile:
            return Move(action, holes.get("n", 1))
        harm = abs(verb.worth()) if verb.has(Tag.HARMS) else -verb.worth()
        return Move("harm", harm, pierces=action != "damage" or verb.has(Tag.PIERCES))
    if verb.has(Tag.LEAVES):
        return Move("leave") if is_own else Move("damage", OUTRIGHT, *reach(targets), True)
    if action not in ("damage", "block", "heal", *STATUS):
        return Move("cost", 0 if is_hostile else -verb.worth() / 2)
    is_range = plain(targets) is targets and not (is_hostile or targets.has(Tag.FOLLOWS))
    name = {"block": "shield", "heal": "mend"}.get(action, action)
    n = holes.get("n", OUTRIGHT if action in ("damage", "heal") else 1)
    pierces = verb.has(Tag.PIERCES) or "n" not in holes
    return Move(name, n, *reach(targets), pierces, None if is_range else targets)


@lru_cache(maxsize=4096)
def moves_of(step: Step, is_hostile: bool = False) -> Line:
    moves = []
    for each in steps_of(step):
        if type(each) is Phrase:
            moves.append(move_of(each, is_hostile))
        else:
            moves.append(Move("varied", step=each))
    if not is_hostile and any(grants_in(step)):
        moves.append(Move("cost", -step_worth(step) / 2))
    return tuple(moves)


@lru_cache(maxsize=4096)
def lines_of(script: Script, is_hostile: bool = False) -> Plan:
    return tuple(
        tuple(move for step in line for move in moves_of(step, is_hostile)) for line in script.lines
    )


@lru_cache(maxsize=4096)
def plan_of(script: Script, kit: Kit) -> Plan:
    """A card's moves, with the best timed equipment of each round."""
    plan = []
    for steps, line, timed in zip(script.lines, lines_of(script), kit.rounds, strict=True):
        usual = sum(map(step_worth, steps))
        ways = [(usual, line)]
        for power in (*timed.instead, *timed.extra) if timed else ():
            body, adds = power.ability.body, power.hook == "extra"
            ways.append((step_worth(body) + usual * adds, line * adds + moves_of(body)))
        plan.append(max(ways, key=lambda way: way[0])[1])
    return tuple(plan)


@lru_cache(maxsize=4096)
def habits_of(kit: Kit) -> Plan:
    """What a character or the mutation board does in each round, whatever is played."""
    return tuple(
        tuple(m for p in timed.automatic for m in moves_of(p.ability.body)) if timed else ()
        for timed in kit.rounds
    )


@lru_cache(maxsize=4096)
def best_skill(kit: Kit) -> Line:
    skills = [power.ability.body for power in kit.on.get("skill", ()) if not power.is_dear]
    return moves_of(max(skills, key=step_worth)) if skills else ()


@lru_cache(maxsize=64)
def guess(action: str, n: int) -> Plan:
    """What a face-down card is taken to do: what was announced, and a little damage."""
    plan: list[Line] = [()] * 5
    plan[2 if n != 2 else 3] = (Move("damage", 1, (1,)),)
    if action:
        plan[n] = (Move(action, 1, (0, 1)),)
    return tuple(plan)

"""Baddie chips off the mat: the active stacks, the battle queue, and the defeated."""

from collections.abc import Callable

from bodoge.games.too_many_bones.options import STACK
from bodoge.games.too_many_bones.splice import Chip, queue_recipe
from bodoge.games.too_many_bones.state import Game, battle_of
from bodoge.games.too_many_bones.units import points_of
from bodoge.kit import EVERYONE, Card, Pile, new_cards

D6 = (1, 2, 3, 4, 5, 6)


def build_stacks(table: Game) -> None:
    """TMB-18, TMB-19 and TMB-21: a shuffled stack for each value, and for krelln and mechs."""
    state, content = table.state, table.content
    types = list(state.tyrant.types)
    state.stacks = {"1": [], "5": [], "20": []}
    if state.special_stacks:
        special = [kind.id for kind in content.types.values() if kind.special]
        state.stacks |= {kind: [] for kind in special}
        types += special
    boxed, state.box = state.box, []
    for chip in boxed:
        if content.chips[chip].type in types:
            name = content.stack_of[chip]
            state.stacks[name].append(Card(chip, name))
        else:
            state.box.append(chip)
    for stack in state.stacks.values():
        table.shuffle(stack)


def face_up(table: Game, chip: str) -> Card:
    return Card(chip, table.content.stack_of[chip])


def _refill(table: Game, name: str) -> Pile:
    """TMB-19: an empty stack is refilled with the defeated baddies of its value."""
    state, stack_of = table.state, table.content.stack_of
    stack = state.stacks.setdefault(name, [])
    if not stack and (chips := [chip for chip in state.defeated if stack_of[chip] == name]):
        state.defeated = [chip for chip in state.defeated if stack_of[chip] != name]
        stack += new_cards(chips, name, EVERYONE)
        table.shuffle(stack)
    return stack


def draw(table: Game, name: str) -> Card | None:
    """The top chip of a stack, as it lies. TMB-20: else one from out of play, or none."""
    if stack := _refill(table, name):
        return stack.pop()
    return _take_any(table, table.state.box, lambda chip: table.content.stack_of[chip.id] == name)


def _take_any(table: Game, chips: list[str], wanted: Callable[[Chip], bool]) -> Card | None:
    fitting = [chip for chip in chips if wanted(table.content.chips[chip])]
    if not fitting:
        return None
    chip = table.chance.pick(fitting)
    chips.remove(chip)
    return face_up(table, chip)


def seek(table: Game, name: str, wanted: Callable[[Chip], bool]) -> Card | None:
    """TMB-79: looks through a stack and reshuffles it, then the defeated, then the box."""
    state = table.state
    stack = state.stacks.get(name, [])
    table.inform(EVERYONE)
    found = next((c for c in reversed(stack) if wanted(table.content.chips[c.face])), None)
    if found is not None:
        stack.remove(table.show(found))
    scouted: Pile = []
    while stack and stack[-1].seen:
        scouted.insert(0, stack.pop())
    table.shuffle(stack)
    stack += scouted
    return found or _take_any(table, state.defeated, wanted) or _take_any(table, state.box, wanted)


def of_type(table: Game, kind: str, value: int) -> Card | None:
    return seek(table, str(value), lambda chip: (chip.type, chip.points) == (kind, value))


def build_queue(table: Game, points: int, only: str = "") -> Pile:
    """TMB-78: as many 20s as fit, then 5s, then 1s, with the higher values on top.

    Once the type that is `only` wanted runs out, others make up the points.
    """
    drawn = [
        (of_type(table, only, value) if only else None) or draw(table, str(value))
        for value in queue_recipe(points)
    ]
    return [chip for chip in reversed(drawn) if chip is not None]


def enqueue(table: Game, chip: Card | None, cause: str, on_top: bool = False) -> None:
    """TMB-79: by point order, below those of its own value."""
    if chip is None:
        return
    queue, points = battle_of(table).queue, points_of(chip)
    place = 0
    while place < len(queue) and (on_top or points_of(queue[place]) < points):
        place += 1
    queue.insert(place, chip)
    table.log("enqueued", "TMB-79", points=points, cause=cause)


def enqueue_at(table: Game, chip: Card | None, end: str, cause: str) -> None:
    """At the "top" or the "bottom", even of a queue that is yet to be built."""
    if chip is None:
        return
    battle = battle_of(table)
    is_built = battle.step != "muster"
    if end == "top":
        (battle.queue if is_built else table.state.fray.first).append(chip)
    else:
        (battle.queue if is_built else table.state.fray.last).insert(0, chip)
    table.log("enqueued", "TMB-79", points=points_of(chip), cause=cause)


def put_under(table: Game, chip: Card) -> None:
    table.state.stacks.setdefault(chip.back, []).insert(0, chip)


def return_undefeated(table: Game, chip: str) -> None:
    """TMB-113."""
    if chip != table.content.tyrant_card:
        put_under(table, face_up(table, chip))


def defeat(table: Game, chip: str) -> None:
    """TMB-32: the first four go to the lab."""
    slots = table.state.lab.slots
    if "" in slots:
        slot = slots.index("")
        slots[slot] = chip
        table.log("to_lab", "TMB-32", card=chip, slot=slot + 1)
    else:
        table.state.defeated.append(chip)


async def scout(table: Game, seat: int) -> None:
    """TMB-68: a d6 says which stacks may be looked into."""
    roll = table.roll("d6", D6, seat)
    table.log("scouts", "TMB-68", seat=seat, roll=roll)
    values = (1,) if roll <= 3 else (1, 5) if roll <= 5 else (1, 5, 20)
    hidden = [v for v in values if any(not chip.seen for chip in _refill(table, str(v)))]
    if not hidden:
        return
    stack = table.state.stacks[str(await table.pick(seat, "scout", STACK, hidden))]
    chip = table.show(next(chip for chip in reversed(stack) if not chip.seen))
    table.log("scouted", "TMB-68", seat=seat, card=chip.face)
    if not await table.confirm(seat, "scouted", card=chip.face):
        stack.remove(chip)
        stack.insert(0, chip)
        table.log("buried", "TMB-68", card=chip.face)

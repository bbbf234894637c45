"""The lab: the silent draft of its dice, filling its slots, and the splice."""

from bodoge.games.too_many_bones.options import CHIP, LAB_DIE, LAB_SLOT, TYRANT_DIE
from bodoge.games.too_many_bones.rules import stacks
from bodoge.games.too_many_bones.splice import DIE_SLOTS, RULE_OF, Splice, explain
from bodoge.games.too_many_bones.state import Game

EMPTY = ("", "", "", "")


def roll_dice(table: Game) -> None:
    """TMB-26: the bag passes left, and its holder draws four dice and rolls them."""
    lab = table.state.lab
    lab.bag = (lab.bag + 1) % table.players
    lab.findings, lab.spliced, lab.spliced_dice = [], [], []
    bag = list(table.content.lab_dice)
    drawn = [bag.pop(table.chance.below(len(bag))) for _ in DIE_SLOTS]
    lab.rolled = [table.roll("lab", die, lab.bag) for die in drawn]
    table.log("lab_roll", "TMB-26", seat=lab.bag, symbols=list(lab.rolled))


async def draft(table: Game) -> None:
    """TMB-27 and TMB-28: each holder of the bag places one die and passes it on."""
    lab = table.state.lab
    free = [LAB_SLOT[slot] for slot, die in zip(DIE_SLOTS, lab.dice, strict=True) if not die]
    while lab.rolled:
        dice = list(map(LAB_DIE.__getitem__, dict.fromkeys(lab.rolled)))
        (symbol,) = (await table.choose(lab.bag, "lab-die", dice)).args
        placed = await table.choose(lab.bag, "lab-slot", free, symbol=symbol)
        free.remove(placed)
        (slot,) = placed.args
        lab.rolled.remove(symbol)
        lab.dice[DIE_SLOTS.index(slot)] = symbol
        table.log("lab_placed", "TMB-27", seat=lab.bag, symbol=symbol, slot=slot)
        lab.bag = (lab.bag + 1) % table.players
    table.state.stage = "encounter"


def _fill_from_queue(table: Game) -> None:
    """TMB-34 and TMB-35: a peaceful day's queue is dealt into the slots."""
    state = table.state
    queue = stacks.build_queue(table, state.day * table.players)
    for slot in range(min(len(queue), len(EMPTY))):
        state.lab.slots[slot] = table.draw(queue).face
        table.log("to_lab", "TMB-34", card=state.lab.slots[slot], slot=slot + 1)
    while queue:
        stacks.put_under(table, queue.pop())


async def splice(table: Game) -> None:
    """TMB-36 to TMB-38 and TMB-57: each die in turn, then the lab is cleared."""
    state, content, lab = table.state, table.content, table.state.lab

    async def ask(question: str, among: list[str]) -> str:
        kind = TYRANT_DIE if question.endswith("die") else CHIP
        slot = DIE_SLOTS[len(lab.findings)]
        return await table.pick(state.leader, question, kind, among, slot=slot)

    if not state.fought:
        _fill_from_queue(table)
    if state.day > 1:
        lab.spliced, lab.spliced_dice = list(lab.slots), list(lab.dice)
        splicing = Splice(state.tyrant, lab.slots, content.chips, content.tracks, ask)
        for die_slot, symbol in enumerate(lab.dice):
            finding = await splicing.resolve(die_slot, symbol)
            lab.findings.append(finding)
            key, values = explain(finding)
            rule = "TMB-39" if key == "alone" else RULE_OF[symbol]
            table.log(f"splice.{key}", rule, slot=DIE_SLOTS[die_slot], **values)
            if symbol == "skill" and finding.dropped:
                state.defeated.append(finding.dropped)
    state.defeated += [chip for chip in lab.slots if chip]
    lab.slots, lab.dice = list(EMPTY), list(EMPTY)
    state.stage = "reward"

"""Spending training points on stats and skills."""

from functools import partial
from math import comb

from bodoge.games.too_many_bones.cards import STATS
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.options import LEARN, TRAIN
from bodoge.games.too_many_bones.state import Game, Gearloc
from bodoge.games.too_many_bones.units import kit_of, lasting_stat
from bodoge.kit import Message, Option, message

MOST_RISES = 6  # TMB-59


def trainable(table: Game, gearloc: Gearloc) -> list[str]:
    """TMB-59, TMB-63 and TMB-64."""
    known = set(gearloc.skills)
    stats = [s for s in STATS if gearloc.trained[s] < MOST_RISES and s not in gearloc.failed]
    return stats + [
        skill.id
        for skill in table.content.tree[gearloc.id]
        if skill.id not in known and (skill.kind == "starred" or not known.isdisjoint(skill.after))
    ]


async def spend_point(table: Game, gearloc: Gearloc) -> None:
    """TMB-60 to TMB-63: one attempt. A point with nothing left to buy is lost."""
    if options := [(TRAIN if what in STATS else LEARN)[what] for what in trainable(table, gearloc)]:
        refusals = partial(_refusals, table, gearloc)
        chosen = await table.choose(
            gearloc.seat, "train", options, refusals=refusals, n=gearloc.points
        )
        what = chosen.arg
        if what not in STATS:
            gearloc.skills.append(what)
            table.log("learns", "TMB-64", seat=gearloc.seat, unit=gearloc.id, card=what)
        elif _passes(table, gearloc, what):
            raise_stat(table, gearloc, what)
        else:
            gearloc.failed.append(what)
            table.log("training_fails", "TMB-63", seat=gearloc.seat, unit=gearloc.id, stat=what)
            return
    gearloc.points -= 1
    gearloc.failed.clear()


def raise_stat(table: Game, gearloc: Gearloc, stat: str) -> None:
    """TMB-59 and TMB-60."""
    if gearloc.trained[stat] < MOST_RISES:
        gearloc.trained[stat] += 1
        gearloc.hp += stat == "hp"
        value = lasting_stat(table, gearloc, stat)
        table.log("trains", "TMB-60", seat=gearloc.seat, unit=gearloc.id, stat=stat, n=value)


def _passes(table: Game, gearloc: Gearloc, stat: str) -> bool:
    """TMB-61 and TMB-62: no die may show bones, and Def may reroll those that do once."""
    die = table.content.dice.get(stat)
    if die is None:
        return True
    count = lasting_stat(table, gearloc, stat)

    def bones_of(count: int) -> int:
        faces = [table.roll(stat, die, gearloc.seat) for _ in range(count)]
        if faces:
            rule = "TMB-62" if stat == "defence" else "TMB-61"
            table.log("rolls", rule, unit=gearloc.id, die=stat, faces=faces)
        return faces.count(0)

    count = bones_of(bones_of(count) if stat == "defence" else count)
    rerolls = kit_of(table, gearloc).traits.get(f"training {stat}", 0)
    return count <= rerolls and not bones_of(count)


def odds(content: Content, stat: str, value: int, rerolls: int = 0) -> float:
    """The chance of raising a stat from that value, with a card's `rerolls`."""
    die = content.dice.get(stat)
    if die is None:
        return 1.0
    bones = die.count(0) / len(die)
    stays = bones * bones if stat == "defence" else bones
    return sum(
        comb(value, n) * (stays * (1 - bones)) ** n * (1 - stays) ** (value - n)
        for n in range(min(rerolls, value) + 1)
    )


def _refusals(table: Game, gearloc: Gearloc) -> dict[Option, Message]:
    why = {TRAIN[stat]: message("stat_maxed", "TMB-59") for stat in STATS}
    why |= {TRAIN[stat]: message("just_failed", "TMB-63") for stat in gearloc.failed}
    for skill in table.content.tree[gearloc.id]:
        if skill.kind == "consumable":
            why[LEARN[skill.id]] = message("consumable", "TMB-64")
        elif skill.id not in gearloc.skills:
            why[LEARN[skill.id]] = message("needs_skill", "TMB-64", skills=list(skill.after))
    return why

"""The quick bot: each prompt has a function that scores its options."""

from collections.abc import Callable
from random import Random

from bodoge.games.dead_cells.position.fighters import Run
from bodoge.games.dead_cells.quick import fighting, planning
from bodoge.games.dead_cells.quick.outlook import clock, evaluate, horizon
from bodoge.kit import Decision, Option

__all__ = ["choose", "clock", "evaluate", "horizon"]

Scorer = Callable[[Run, Decision, Option], float]

_SCORERS: dict[str, Scorer] = {
    "lay": fighting.lay,
    "announce": fighting.announce,
    "target": fighting.target,
    "assign": fighting.assign,
    "afflict": fighting.afflict,
    "choose": fighting.choose,
    "number": planning.number,
    "potion": fighting.potion,
    "loot": fighting.loot,
    **dict.fromkeys(("skill", "instead", "extra"), fighting.use),
    "prepare": planning.prepare,
    "first": planning.strongest,
    "start": planning.start,
    "move": planning.move,
    **dict.fromkeys(("either", "may", "shop"), planning.branch),
    **dict.fromkeys(("check", "redraw", "discard"), planning.discard),
    **dict.fromkeys(("passer", "heal", "cure", "healer"), planning.weakest),
    **dict.fromkeys(("wounded", "victim", "infest", "sicken"), planning.strongest),
    "scroll": planning.scroll,
    **dict.fromkeys(("power", "train", "bonus"), planning.symbol),
    **dict.fromkeys(("equip", "forfeit"), planning.equip),
    **dict.fromkeys(("merchant", "collector"), planning.buy),
    "spend": planning.spend,
    "learn": planning.learn,
    "aside": planning.aside,
    "purge_from": planning.purge_from,
    "purge": planning.purge,
}


def choose(table: Run, decision: Decision, random: Random) -> Option:
    score = _SCORERS.get(decision.prompt)
    if score is None:
        return random.choice(decision.options)
    return max(decision.options, key=lambda option: score(table, decision, option))

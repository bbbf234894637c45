"""The quick bot's rules of thumb. It reads only its own hand and what lies face up."""

from collections.abc import Callable
from random import Random

from bodoge.games.buffy.quick import battle, picks, steps, uses
from bodoge.games.buffy.quick.outlook import EFFORT, clock, evaluate, horizon, shortlist
from bodoge.games.buffy.state import Game
from bodoge.kit import PASS, Decision, Option

__all__ = ["EFFORT", "choose", "clock", "evaluate", "horizon", "obvious", "shortlist"]

_ANSWERS: dict[str, Callable[[Game, Decision], Option]] = {
    **dict.fromkeys(("prologue", "refresh", "resource", "conflict", "end", "discard"), steps.watch),
    **dict.fromkeys(("keep", "excess", "give_up"), steps.discard),
    **dict.fromkeys(("move", "send"), picks.destination),
    **dict.fromkeys(("attach", "give"), picks.holder),
    **dict.fromkeys(("shed", "strip", "exchange"), picks.held),
    "movement": steps.movement,
    "challenge": steps.place_challenge,
    "fetch": steps.fetch,
    "react": uses.react,
    "spoil": steps.spoil,
    "unstack": picks.stacked,
    "episode": picks.episode,
    "number": picks.number,
    "top_stack": battle.top_stack,
    "choose": battle.choose_stage,
    "battle": battle.battle,
    "resolve": battle.resolve_stage,
    "time": picks.time_of_day,
    "home": picks.home,
    "target": picks.target,
    "defender": picks.defender,
    "whom": picks.whom,
    "may": uses.may,
    "either": uses.either,
}


def obvious(decision: Decision) -> Option | None:
    options = decision.options
    if options[0] is PASS or decision.prompt not in _ANSWERS:  # Any acts come before a pass.
        return options[0]
    return steps.unthinking(options) if decision.prompt == "resource" else None


def choose(table: Game, decision: Decision, random: Random) -> Option:
    option = obvious(decision) or _ANSWERS[decision.prompt](table, decision)
    if option.kind == "use" and PASS in decision.options and _unlimited(table, option):
        return PASS if random.random() < 0.25 else option  # Or it might never stop.
    return option


def _unlimited(table: Game, option: Option) -> bool:
    powers = table.content.facts(option.arg).powers
    return option.args[1] >= len(powers) or not powers[option.args[1]].span

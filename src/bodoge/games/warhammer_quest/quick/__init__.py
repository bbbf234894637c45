"""The quick bot's rules of thumb: each option is scored, and the best is taken."""

from random import Random

from bodoge.games.warhammer_quest.quick.outlook import clock, evaluate, horizon
from bodoge.games.warhammer_quest.quick.scores import SCORES, Asked
from bodoge.games.warhammer_quest.state import Dungeon
from bodoge.kit import Decision, Option

__all__ = ["choose", "clock", "evaluate", "horizon"]


def choose(table: Dungeon, decision: Decision, random: Random) -> Option:
    options = decision.options
    if len(options) == 1:
        return options[0]
    if decision.prompt == "muster":
        veterans = table.state.campaign.veterans
        return random.choice([option for option in options if option.arg in veterans] or options)
    score, asked = SCORES[decision.prompt], Asked(table, decision)
    return max(options, key=lambda option: score(asked, option))

"""bodoge: five board and card games, with every rule enforced.

>>> import bodoge
>>> match = bodoge.new_match("leviath", players=2, seed=7)
>>> bot = bodoge.bot("quick", seed=1)
>>> while match.decision is not None:
...     match.play(bot.choose(match))
>>> match.outcome.reason in {"capture", "flood", "wipeout", "time"}
True
"""

from bodoge.bots import bot
from bodoge.bots.advice import advise, estimate
from bodoge.engine import Decision, IllegalMove, Match, Option, Outcome, SaveError, SetupError
from bodoge.engine.game import catalog
from bodoge.engine.replay import answers as history
from bodoge.matches import load, new_match
from bodoge.packs import PackError

__all__ = [
    "Decision",
    "IllegalMove",
    "Match",
    "Option",
    "Outcome",
    "PackError",
    "SaveError",
    "SetupError",
    "advise",
    "bot",
    "catalog",
    "estimate",
    "history",
    "load",
    "new_match",
]

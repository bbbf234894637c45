"""What every game stands on: scenes, decisions, chance, cards and who has seen them, events."""

from bodoge.engine.audience import EVERYONE, NOBODY, Audience, only
from bodoge.engine.cards import Card, Pile, faces, new_cards, take
from bodoge.engine.chance import Chance
from bodoge.engine.decisions import NO, PASS, YES, Decision, Option, OptionKind
from bodoge.engine.errors import IllegalMove, RulesError, SaveError, SetupError
from bodoge.engine.events import Message, message
from bodoge.engine.game import GameInfo
from bodoge.engine.match import Match
from bodoge.engine.rules import Record, Report, Rules, Scene, Setup
from bodoge.engine.settings import Setting
from bodoge.engine.table import Outcome, Table

__all__ = [
    "EVERYONE",
    "NO",
    "NOBODY",
    "PASS",
    "YES",
    "Audience",
    "Card",
    "Chance",
    "Decision",
    "GameInfo",
    "IllegalMove",
    "Match",
    "Message",
    "Option",
    "OptionKind",
    "Outcome",
    "Pile",
    "Record",
    "Report",
    "Rules",
    "RulesError",
    "SaveError",
    "Scene",
    "Setting",
    "Setup",
    "SetupError",
    "Table",
    "faces",
    "message",
    "new_cards",
    "only",
    "take",
]

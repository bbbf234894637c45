"""All that a game imports of bodoge.

`kit.encoding`, `kit.tools` and `kit.testing` hold what only some parts of a game need.
"""

from bodoge.effects import (
    BRANCH,
    HAND,
    NO_EFFECT,
    Ability,
    Block,
    Context,
    Effect,
    EffectLoop,
    Either,
    If,
    May,
    Pay,
    Phrase,
    Power,
    Sequence,
    Spent,
    Step,
    Vocabulary,
    by_hook,
    in_force,
    refresh,
    steps_of,
)
from bodoge.effects.aliases import ROMAN, fold
from bodoge.effects.general import add_alternatives, add_general_terms, extremes
from bodoge.effects.granting import Grant, grants_in
from bodoge.effects.manual import BY_HAND, BY_HAND_SETTING, UNENFORCED, Controls
from bodoge.effects.manual import PROMPTS as MANUAL_PROMPTS
from bodoge.effects.terms import Declared, Term
from bodoge.effects.tokens import add_counters, add_tokens
from bodoge.effects.traces import Bearer, Granted, Traces
from bodoge.engine import (
    EVERYONE,
    NO,
    NOBODY,
    PASS,
    YES,
    Audience,
    Card,
    Chance,
    Decision,
    GameInfo,
    IllegalMove,
    Match,
    Message,
    Option,
    OptionKind,
    Pile,
    Record,
    Report,
    Rules,
    Scene,
    Setting,
    Setup,
    SetupError,
    Table,
    faces,
    message,
    new_cards,
    only,
    take,
)
from bodoge.engine.cards import cards_in, deal_again
from bodoge.engine.parties import Party, free_for
from bodoge.engine.settings import unknown
from bodoge.engine.staging import AtHand, arrange
from bodoge.engine.table import Refusals
from bodoge.language import LANGUAGES, Language, Text
from bodoge.matches import new_match
from bodoge.packs import Column, Keyword, Named, Pack, PackError, Row, Schema, Tables
from bodoge.packs.caching import cached_method, per_pack
from bodoge.packs.model.levels import LEVEL_RULE, LEVEL_SETTING, Level, chosen_level
from bodoge.packs.model.pack import is_by_hand
from bodoge.packs.model.problems import nearest
from bodoge.ui.board import Board
from bodoge.ui.controls import Button
from bodoge.ui.cues import BIG, NOTABLE, ORDINARY, QUIET, Cue
from bodoge.ui.digest import Gist
from bodoge.ui.endings import Ending, Figure, Moment, Player
from bodoge.ui.faces import Faces
from bodoge.ui.holdings import Holding, Holdings, Rack
from bodoge.ui.lesson import Lesson
from bodoge.ui.lesson import Step as LessonStep
from bodoge.ui.marks import Marked
from bodoge.ui.pieces import count, icon, symbol
from bodoge.ui.screen import SEAT_HUES, Order, Screen, SeatCard, Status

__all__ = [
    "BIG",
    "BRANCH",
    "BY_HAND",
    "BY_HAND_SETTING",
    "EVERYONE",
    "HAND",
    "LANGUAGES",
    "LEVEL_RULE",
    "LEVEL_SETTING",
    "MANUAL_PROMPTS",
    "NO",
    "NOBODY",
    "NOTABLE",
    "NO_EFFECT",
    "ORDINARY",
    "PASS",
    "QUIET",
    "ROMAN",
    "SEAT_HUES",
    "UNENFORCED",
    "YES",
    "Ability",
    "AtHand",
    "Audience",
    "Bearer",
    "Block",
    "Board",
    "Button",
    "Card",
    "Chance",
    "Column",
    "Context",
    "Controls",
    "Cue",
    "Decision",
    "Declared",
    "Effect",
    "EffectLoop",
    "Either",
    "Ending",
    "Faces",
    "Figure",
    "GameInfo",
    "Gist",
    "Grant",
    "Granted",
    "Holding",
    "Holdings",
    "If",
    "IllegalMove",
    "Keyword",
    "Language",
    "Lesson",
    "LessonStep",
    "Level",
    "Marked",
    "Match",
    "May",
    "Message",
    "Moment",
    "Named",
    "Option",
    "OptionKind",
    "Order",
    "Pack",
    "PackError",
    "Party",
    "Pay",
    "Phrase",
    "Pile",
    "Player",
    "Power",
    "Rack",
    "Record",
    "Refusals",
    "Report",
    "Row",
    "Rules",
    "Scene",
    "Schema",
    "Screen",
    "SeatCard",
    "Sequence",
    "Setting",
    "Setup",
    "SetupError",
    "Spent",
    "Status",
    "Step",
    "Table",
    "Tables",
    "Term",
    "Text",
    "Traces",
    "Vocabulary",
    "add_alternatives",
    "add_counters",
    "add_general_terms",
    "add_tokens",
    "arrange",
    "by_hook",
    "cached_method",
    "cards_in",
    "chosen_level",
    "count",
    "deal_again",
    "extremes",
    "faces",
    "fold",
    "free_for",
    "grants_in",
    "icon",
    "in_force",
    "is_by_hand",
    "message",
    "nearest",
    "new_cards",
    "new_match",
    "only",
    "per_pack",
    "refresh",
    "steps_of",
    "symbol",
    "take",
    "unknown",
]

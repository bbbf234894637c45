"""The least that a game in a package of its own needs to import."""

from bodoge.effects import NO_EFFECT, Ability, Context, Effect, Phrase, Vocabulary
from bodoge.engine import (
    EVERYONE,
    NOBODY,
    PASS,
    Card,
    Decision,
    GameInfo,
    Match,
    Message,
    Option,
    OptionKind,
    Pile,
    Record,
    Report,
    Rules,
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
from bodoge.engine.staging import arrange
from bodoge.language import Text
from bodoge.matches import new_match
from bodoge.packs import Column, Named, Row, Schema, Tables
from bodoge.ui.board import Board
from bodoge.ui.lesson import Lesson
from bodoge.ui.lesson import Step as LessonStep
from bodoge.ui.screen import Screen, SeatCard, Status

__all__ = [
    "EVERYONE",
    "NOBODY",
    "NO_EFFECT",
    "PASS",
    "Ability",
    "Board",
    "Card",
    "Column",
    "Context",
    "Decision",
    "Effect",
    "GameInfo",
    "Lesson",
    "LessonStep",
    "Match",
    "Message",
    "Named",
    "Option",
    "OptionKind",
    "Phrase",
    "Pile",
    "Record",
    "Report",
    "Row",
    "Rules",
    "Schema",
    "Screen",
    "SeatCard",
    "Setting",
    "Setup",
    "SetupError",
    "Status",
    "Table",
    "Tables",
    "Text",
    "Vocabulary",
    "arrange",
    "faces",
    "message",
    "new_cards",
    "new_match",
    "only",
    "take",
]

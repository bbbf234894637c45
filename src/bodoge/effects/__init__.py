"""The effect language: one grammar for all games, and a vocabulary for each."""

from bodoge.effects.abilities import Power, Spent, by_hook, in_force, refresh
from bodoge.effects.context import HAND, Context
from bodoge.effects.errors import EffectError, EffectLoop
from bodoge.effects.steps import (
    BRANCH,
    NO_EFFECT,
    Ability,
    Block,
    Effect,
    Either,
    ForEach,
    If,
    May,
    Pay,
    Phrase,
    Repeat,
    Sequence,
    Step,
    steps_of,
)
from bodoge.effects.vocabulary import Vocabulary

__all__ = [
    "BRANCH",
    "HAND",
    "NO_EFFECT",
    "Ability",
    "Block",
    "Context",
    "Effect",
    "EffectError",
    "EffectLoop",
    "Either",
    "ForEach",
    "If",
    "May",
    "Pay",
    "Phrase",
    "Power",
    "Repeat",
    "Sequence",
    "Spent",
    "Step",
    "Vocabulary",
    "by_hook",
    "in_force",
    "refresh",
    "steps_of",
]

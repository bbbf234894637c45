"""The checks that every game inherits, and helpers for writing tests as play. Needs pytest."""

from bodoge.engine.staging import arrange, script
from bodoge.kit.testing.checks import GameChecks
from bodoge.kit.testing.comparing import assert_twins
from bodoge.kit.testing.packs import pack_with
from bodoge.kit.testing.playing import (
    asked,
    finish,
    keys,
    logged,
    offered,
    play,
    positions,
    quick_choice,
)

__all__ = [
    "GameChecks",
    "arrange",
    "asked",
    "assert_twins",
    "finish",
    "keys",
    "logged",
    "offered",
    "pack_with",
    "play",
    "positions",
    "quick_choice",
    "script",
]

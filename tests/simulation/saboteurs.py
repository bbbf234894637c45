"""Bots that go wrong, for ``--bots tests.simulation.saboteurs:NAME``."""

import os
import random
from pathlib import Path


class Crasher:
    """Fails in about half of its games, at the tenth decision."""

    def __init__(self, seed):
        self.doomed = random.Random(seed).random() < 0.5

    def choose(self, match):
        if self.doomed and match.steps >= 10:
            raise ZeroDivisionError("no more ideas")
        return match.decision.options[0]


class Peeker:
    """Reports where the kaiju seems to be, then spoils the match that it was handed."""

    seen = ()

    def choose(self, match):
        Peeker.seen += (match.view(0)["kaiju"],)
        option = match.decision.options[0]
        match.concede(1)
        return option


class Killer:
    """Ends its own process, once: when it finds the file that the environment names."""

    def choose(self, match):
        try:
            Path(os.environ["KILLER_FUSE"]).unlink()
        except FileNotFoundError:
            return match.decision.options[0]
        os._exit(1)

"""Trains a model for Leviath, rates it, and seats it in the browser.

    pip install ".[tournament]"
    python examples/imitator.py [GAMES]

The model is one linear layer that learns from 150 games to choose as the quick bot does.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

import bodoge
from bodoge.adapters import decode, encode

MODEL = "imitator.npy"


def train(games=150):
    weights, teacher = None, bodoge.bot("quick", seed=0)
    for seed in range(games):
        match = bodoge.new_match("leviath", seed=seed)
        while match.decision is not None:
            seen, mask = encode(match)
            if weights is None:
                weights = np.zeros((len(mask), len(seen)), np.float32)
            legal, taught = mask.nonzero()[0], teacher.choose(match)
            odds = np.exp(scores(weights, seen, legal))
            right = np.array([decode(match, action) == taught.id for action in legal])
            weights[legal] += 0.03 * np.outer(right - odds / odds.sum(), seen.clip(-1, 1))
            match.play(taught)
    return weights


def scores(weights, seen, legal):
    found = weights[legal] @ seen.clip(-1, 1)
    return found - found.max()


class Imitator:
    def __init__(self, model=MODEL):
        self.weights = np.load(model)

    def choose(self, match):
        seen, mask = encode(match)
        legal = mask.nonzero()[0]
        return decode(match, legal[scores(self.weights, seen, legal).argmax()])


if __name__ == "__main__":
    here, bot = Path(__file__).parent, "imitator:Imitator"
    print("Training…", flush=True)
    np.save(here / MODEL, train(*map(int, sys.argv[1:])))
    subprocess.run(["bodoge", "tournament", "leviath", "--bots", f"random,quick,{bot}"], cwd=here)
    print('To play it, press Leviath\'s "Friends, options" and give Imitator a seat.', flush=True)
    with suppress(KeyboardInterrupt):
        subprocess.run(["bodoge", "serve", "--bot", f"Imitator={bot}"], cwd=here)

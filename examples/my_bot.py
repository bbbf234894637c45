"""A bot of your own. From this folder: bodoge simulate leviath --bots my_bot:Flooder,quick"""

import random


class Flooder:
    """A kaiju that eats what it can, and otherwise saves up for tsunamis."""

    LIKES = ("predation", "tsunami", "silence")

    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, match):
        """`match` is a sample: read it, clone it and play it on as you please."""
        view, options = match.view(match.decision.seat), match.decision.options
        by_kind = {option.kind: option for option in options}
        if view["energy"] >= 5 and "move" in by_kind and "tsunami" not in by_kind:
            return by_kind["move"]
        liked = [by_kind[kind] for kind in self.LIKES if kind in by_kind]
        return liked[0] if liked else self.random.choice(options)

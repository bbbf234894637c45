"""A small NumPy learner that comes to beat `random` at Buffy, through PettingZoo.

    python learner.py [EPISODES]

It is REINFORCE over a liking for each action and each kind of action. Wins are rare news, so
it is rewarded on the way for getting characters into the Park, which it reads off its
observation. It keeps one set of likings for when it is there, and one for when it is not.
"""

import sys

import numpy as np

from bodoge.adapters.pettingzoo import env

DISCOUNT = 0.5
RATE = 1.0


class Learner:
    def __init__(self, table, chance):
        self.chance = chance
        kinds = [action.partition(":")[0] for action in table.actions]
        # The weights of the kinds come after those of the actions.
        self.kind_of = len(kinds) + np.unique(kinds, return_inverse=True)[1]
        self.weights = np.zeros((2, self.kind_of.max() + 1))
        self.squares = np.full_like(self.weights, 0.1)

    def act(self, in_park, legal):
        """An action, and the gradient of its log-probability over the legal ones."""
        weights = self.weights[in_park]
        odds = np.exp(weights[legal] + weights[self.kind_of[legal]])
        odds /= odds.sum()
        picked = self.chance.choice(len(legal), p=odds)
        return legal[picked], (np.arange(len(legal)) == picked) - odds

    def learn(self, steps, rewards):
        gradient, later = np.zeros_like(self.weights), 0
        for (in_park, legal, slopes), reward in zip(steps[::-1], rewards[::-1], strict=True):
            later = reward + DISCOUNT * later
            gradient[in_park, legal] += later * slopes
            np.add.at(gradient[in_park], self.kind_of[legal], later * slopes)
        self.squares += gradient**2
        self.weights += RATE * gradient / np.sqrt(self.squares)


def character_cells(table, ending):
    """One cell of each character's part of an observation."""
    return [
        cell
        for cell, name in enumerate(table.features)
        if name.startswith("view.characters[") and name.endswith(ending)
    ]


def episode(table, learner, seat, chance):
    """Plays against random moves, learns from it, and returns whether it won."""
    mine, parked = character_cells(table, f".seat={seat}"), character_cells(table, ".space=park")
    steps, scores, won = [], [], False
    table.reset(seed=chance.integers(2**31))
    for agent in table.agent_iter():
        seen, reward, over, cut, _ = table.last()
        legal = seen["action_mask"].view(bool).nonzero()[0]
        action = None if over or cut else legal[chance.integers(len(legal))]
        if agent == f"player_{seat}":
            in_park = int(seen["observation"][mine] @ seen["observation"][parked] > 0)
            scores.append(in_park)
            won = reward > 0
            if action is not None:
                action, slopes = learner.act(in_park, legal)
                steps.append((in_park, legal, slopes))
        table.step(action)
    learner.learn(steps, np.diff(scores))
    return won


def train(episodes, seed=0):
    """Whether it won each episode. It takes the two seats in turn."""
    table, chance = env("buffy", players=2), np.random.default_rng(seed)
    learner = Learner(table, chance)
    return [episode(table, learner, number % 2, chance) for number in range(episodes)]


if __name__ == "__main__":
    wins = train(int(sys.argv[1]) if sys.argv[1:] else 60)
    for start in range(0, len(wins), 10):
        print(f"from episode {start + 1}: won {np.mean(wins[start : start + 10]):.0%}")

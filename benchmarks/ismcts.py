"""Our search against OpenSpiel's Python ISMCTS in Leviath, with equal time for each decision.

    python benchmarks/ismcts.py [--games 100] [--seconds 0.1]

Both are timed by CPU time, so a busy machine changes nothing. ISMCTS uses all of its time and
finishes the simulation that it has begun; ours stops early when a choice is clear.
"""

import argparse
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import bodoge
import bodoge.adapters.openspiel
from bodoge.bots import race
from bodoge.simulation.stats import Rate


class OutOfTime(Exception):
    pass


class TimedISMCTS(ISMCTSBot):
    """The library's bot counts simulations. This one stops it at a deadline instead."""

    def __init__(self, game, seconds, chance):
        evaluator = RandomRolloutEvaluator(1, chance)
        super().__init__(game, evaluator, 2.0, 10**9, random_state=chance)
        self.seconds, self.simulated = seconds, 0

    def run_search(self, state):
        self.deadline = process_time() + self.seconds
        try:
            return super().run_search(state)
        except OutOfTime:
            return self.get_final_policy(state, self._root_node)

    def sample_root_state(self, state):
        if process_time() > self.deadline and self._root_node.total_visits > 0:
            raise OutOfTime
        self.simulated += 1
        return super().sample_root_state(state)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1)
    args = parser.parse_args()
    race.perf_counter = process_time
    game, chance = pyspiel.load_game("bodoge_leviath"), np.random.RandomState(1000)
    theirs = TimedISMCTS(game, args.seconds, chance)
    ours = bodoge.bot("search", seed=1000, seconds=args.seconds)
    sides, overall = [Rate(), Rate()], Rate()
    spent, choices = {"search": 0, "ISMCTS": 0}, {"search": 0, "ISMCTS": 0}
    for number in range(args.games):
        seat, state = number % 2, game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            if state.is_chance_node() or len(actions) == 1:
                state.apply_action(chance.choice(actions))
                continue
            began = process_time()
            if state.current_player() == seat:
                who, action = "search", game.action_for(ours.choose(state.match))
            else:
                who, action = "ISMCTS", theirs.step(state)
            spent[who] += process_time() - began
            choices[who] += 1
            state.apply_action(action)
        sides[seat].add(state.returns()[seat] > 0)
        overall.add(state.returns()[seat] > 0)
    print(f"search as the kaiju   {sides[0]}\nsearch as the humans  {sides[1]}")
    print(f"over both sides       {overall}")
    for who, bot in (("search", ours), ("ISMCTS", theirs)):
        seconds, simulations = spent[who] / choices[who], bot.simulated / choices[who]
        print(f"{who}: {seconds:.3f} s of CPU and {simulations:.0f} simulations a choice")


if __name__ == "__main__":
    main()

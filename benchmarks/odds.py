"""Fits each game's odds to quick bots' play, or checks them on fresh games.

    python -m benchmarks.odds fit [GAME…] [--games N]
    python -m benchmarks.odds check [GAME…] [--games N]

`fit` rewrites the game's weights.toml. `check` gives, for each player count, how far predictions
are off in five bins, on average over the positions, and the Brier score.
"""

import argparse
import json
from importlib.resources import files
from itertools import count, islice
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import bodoge
from bodoge.bots import odds
from bodoge.bots.advice import WORLDS
from bodoge.bots.futures import result
from bodoge.bots.thumb import rules_of_thumb
from bodoge.packs import starter_pack

FRESH = 9_000_000  # The first seed that no fit uses.
LOOKS = {"fit": 24, "check": 8}  # Positions taken from a game.
USUAL_LENGTH = {"leviath": 100, "buffy": 700}
BINS, MOST_RUNS = 5, 16


def options_for(game, players, random):
    """Any setting that changes the odds, mostly as it usually is."""
    content, options = starter_pack(game).content, {}
    for setting in game.rules.settings:
        if setting.name == "level":
            options["level"] = random.choice([0, 0, 0, 0, 0, 1, 2, 3, 4])
        elif setting.name == "mode":
            options["mode"] = random.choice(setting.choices)
        elif setting.name.startswith(("deck", "map")) and (setting.seat or 0) < players:
            options[setting.name] = random.choice(list(setting.cards(content)))
    return options


def matches(game, players, first_seed):
    """New matches without end. The caller plays each out, and a campaign then goes on from it."""
    for seed in count(first_seed, MOST_RUNS):
        campaign, options = None, options_for(game, players, Random(seed))
        for run in range(MOST_RUNS):
            match = bodoge.new_match(
                game.id, players, seed=seed + run, options=options, campaign=campaign
            )
            yield match
            campaign = match.campaign
            if campaign is None or game.rules.report(match.table).campaign_over:
                break


def watched(match, look, looks, random):
    """Plays the match out. Gives what `look` saw at some decisions, with how that seat fared."""
    choose, seen = rules_of_thumb(match.game), []
    share = looks / USUAL_LENGTH.get(match.game.id, 200)
    while decision := match.decision:
        if random.random() < share:
            seen.append((look(match), decision.seat))
        match.play(choose(match.table, decision, random))
    return [(found, result(match, match.outcome, seat)) for found, seat in seen]


def positions(game, players, games, first_seed, look, looks):
    random = Random(first_seed)
    played = islice(matches(game, players, first_seed + 100_000 * players), games)
    return [each for match in played for each in watched(match, look, looks, random)]


def fit(game, games):
    def look(match):
        return odds.features(game, match.table, match.decision.seat)

    seen = [each for n in game.players for each in positions(game, n, games, 0, look, LOOKS["fit"])]
    columns = DictVectorizer(sparse=False)
    rows = columns.fit_transform({k: float(v) for k, v in found.items()} for found, _ in seen)
    # One game's positions share their ending, so the weights are held back more than is usual.
    model = LogisticRegression(C=0.05, fit_intercept=False, solver="newton-cholesky")
    model.fit(rows, [won == 1 for _, won in seen])
    weights = zip(columns.feature_names_, model.coef_[0], strict=True)
    lines = [f"# Made by: python -m benchmarks.odds fit {game.id} --games {games}"]
    lines += [f"{json.dumps(name)} = {weight:.3f}" for name, weight in weights]
    (files(game.package) / odds.WEIGHTS).write_text("\n".join(lines) + "\n", encoding="utf-8")


def scores(said, won):
    bins = np.minimum(BINS - 1, (said * BINS).astype(int))
    off = np.abs(np.bincount(bins, said - won)).sum() / len(won)
    return f"off by {100 * off:4.1f} points, Brier {np.mean((said - won) ** 2):.3f}"


def check(game, games):
    def look(match):
        samples = (match.sample(world).table for world in range(WORLDS))
        judged = [odds.judged(game, table, match.decision.seat) for table in samples]
        return bodoge.estimate(match), sum(judged) / WORLDS

    for players in game.players:
        seen = positions(game, players, games, FRESH, look, LOOKS["check"])
        said, won = (np.array(column) for column in zip(*seen, strict=True))
        fitted, judged = (scores(column, won) for column in said.T)
        print(f"{game.id}, {players} players: {fitted}; evaluate {judged}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=LOOKS)
    parser.add_argument("titles", nargs="*", default=list(bodoge.catalog()))
    parser.add_argument("--games", type=int, default=400, help="at each player count")
    given = parser.parse_args()
    for title in given.titles:
        (fit if given.job == "fit" else check)(bodoge.catalog()[title], given.games)


if __name__ == "__main__":
    main()

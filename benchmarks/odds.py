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
from statistics import fmean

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
LOOKS = {"fit": 24, "check": 4}  # Positions taken from a game.
USUAL_LENGTH = {"leviath": 100, "buffy": 700}
BINS, MOST_RUNS = 5, 16
LAMBDA, ROUNDS = 0.8, 4


def options_for(game, players, random):
    """Any setting that changes the odds, mostly as it usually is."""
    content, options = starter_pack(game).content, {}
    for setting in game.rules.settings:
        if setting.name == "level":
            options["level"] = random.choice([0, 0, 0, 0, 0, 1, 2, 3, 4])
        elif setting.name == "days":
            options["days"] = random.choice([8, 8, 8, 10, 12])
        elif setting.name == "mode":
            options["mode"] = random.choice(setting.choices)
        elif setting.name.startswith(("deck", "map")) and (setting.seat or 0) < players:
            options[setting.name] = random.choice(["", *setting.cards(content)])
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
    """Plays the match out. Gives what `look` saw at some decisions, and how each seat fared."""
    choose, seen = rules_of_thumb(match.game), []
    share = looks / USUAL_LENGTH.get(match.game.id, 200)
    while decision := match.decision:
        if random.random() < share:
            seen.append(look(match))
        match.play(choose(match.table, decision, random))
    return seen, [result(match, match.outcome, seat) for seat in range(match.players)]


def played(game, players, games, first_seed, look, looks):
    random, fresh = Random(first_seed), matches(game, players, first_seed + 100_000 * players)
    return [watched(match, look, looks, random) for match in islice(fresh, games)]


def described(game, table):
    """For each seat, unless all fare alike."""
    seats = range(1 if game.cooperative else table.players)
    return [odds.features(game, table, seat, odds.worth(game, table, seat)) for seat in seats]


def fitted(games):
    """Weights by name. A position learns from the next ones as well as the ending: TD(λ)."""
    courses = [
        ([found for found in course if not isinstance(found, bool)], won)
        for seen, results in games
        for course, won in zip(zip(*seen, strict=True), results, strict=False)
    ]
    columns = DictVectorizer(sparse=False)
    rows = columns.fit_transform(found for course, _ in courses for found in course)
    endings = [(step == 0, won) for course, won in courses for step in range(len(course))[::-1]]
    targets = np.array([won for _, won in endings])
    # One game's positions share their ending, so the weights are held back more than is usual.
    model = LogisticRegression(C=0.05, fit_intercept=False, solver="newton-cholesky")
    for _ in range(ROUNDS):
        # A target between 0 and 1 is a win and a loss, each with its share of the weight.
        both, wins = np.vstack([rows, rows]), np.repeat([True, False], len(rows))
        said = model.fit(both, wins, np.r_[targets, 1 - targets]).predict_proba(rows)[:, 1]
        for at in reversed(range(len(rows))):
            if not endings[at][0]:
                targets[at] = LAMBDA * targets[at + 1] + (1 - LAMBDA) * said[at + 1]
    return dict(zip(columns.feature_names_, model.coef_[0], strict=True))


def write(game, weights, games):
    lines = [f"# Made by: python -m benchmarks.odds fit {game.id} --games {games}"]
    lines += [f"{json.dumps(name)} = {weight:.3f}" for name, weight in weights.items()]
    (files(game.package) / odds.WEIGHTS).write_text("\n".join(lines) + "\n", encoding="utf-8")


def fit(game, games):
    def look(match):
        return described(game, match.table)

    seen = [each for n in game.players for each in played(game, n, games, 0, look, LOOKS["fit"])]
    write(game, fitted(seen), games)


def scores(said, won):
    bins = np.minimum(BINS - 1, (said * BINS).astype(int))
    off = np.abs(np.bincount(bins, said - won)).sum() / len(won)
    return f"off by {100 * off:4.1f} points, Brier {np.mean((said - won) ** 2):.3f}"


def check(game, games):
    def look(match):
        seat, samples = match.decision.seat, map(match.sample, range(WORLDS))
        judged = fmean(odds.worth(game, each.table, seat) for each in samples)
        return bodoge.estimate(match), judged, seat

    for players in game.players:
        games_seen = played(game, players, games, FRESH, look, LOOKS["check"])
        rows = [(*said, won[seat]) for seen, won in games_seen for *said, seat in seen]
        estimated, judged, won = np.array(rows).T
        found = f"{scores(estimated, won)}; evaluate {scores(judged, won)}"
        print(f"{game.id}, {players} players: {found}", flush=True)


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

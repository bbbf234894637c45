"""Does --each-card find one overpowered card among ten harmless ones, and only that?

python -m benchmarks.each_card [GAME…] [--repeats N]

The harmless ones are copies of the starter's, drawn afresh for each repeat. Leviath has only ten
action cards, so there the copies also trade days.
"""

import argparse
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from bodoge.kit.testing import pack_with
from bodoge.simulation.batch import plan
from bodoge.simulation.each_card import EachCard
from bodoge.simulation.studies import for_a_while

HARMLESS, CPU_SECONDS = 10, 300
PLANTED = {
    "leviath": ("actions", "mine", "lay up to 4 mines anywhere; find the zone"),
    "dead-cells": ("equipment", "rapier", "extra in round 1: deal 4 to each enemy"),
    "warhammer-quest": ("gear", "notched-sword", "on attack: deal 3 to each enemy"),
    "too-many-bones": ("loot", "trail-mix", "use: deal 9 to each baddie"),
    "buffy": ("actions", "outwit", "gain 4 destiny"),
}


def pack_for(game, seed, planting):
    table, model, effect = PLANTED[game]
    rows = pack_with(game).source.tables[table]
    copied = Random(seed).sample(rows, HARMLESS)
    added = [row | {"id": f"copy-{row['id']}"} for row in copied]
    if game == "leviath":
        on_draw = pack_with(game).content.on_draw
        held = [n for n, row in enumerate(copied) if row["id"] not in on_draw]
        for n, other in zip(held, held[1:] + held[:1], strict=True):
            added[n] |= {f"day{day}": copied[other].get(f"day{day}", "") for day in range(1, 5)}
    if planting:
        row = next(row for row in rows if row["id"] == model)
        added.append(row | {"id": "planted", "effect": effect, "text": "", "text_ja": ""})
    return pack_with(game, **{table: added})


class Result(NamedTuple):
    first: str
    standing_out: list[str]
    games: int
    equal_split: int  # Had each row as many seeds in the first stage as the one that took most.
    seconds: float


def study(game, seed, planting):
    pack, began = pack_for(game, seed, planting), process_time()
    batch, found = plan(game, seed=seed, pack=pack), EachCard.of(pack)
    while found.tasks(batch) and process_time() - began < CPU_SECONDS:
        for_a_while(found, batch, 1)
    findings, games = found.findings(batch), found.progress(batch)[0]
    most = max(each.seeds for each in findings)
    equal_split = games + sum(2 * (most - each.seeds) for each in findings)
    out = [each.id for each in findings if each.clear]
    result = Result(findings[0].id, out, games, equal_split, round(process_time() - began, 1))
    print(game, seed, "planted" if planting else "harmless", result, flush=True)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PLANTED))
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.repeats)
    for game in given.games:
        planted = [study(game, seed, True) for seed in seeds]
        harmless = [study(game, seed, False) for seed in seeds]
        both = planted + harmless
        print(
            f"{game}: planted first {sum(each.first == 'planted' for each in planted)},"
            f" standing out {sum('planted' in each.standing_out for each in planted)};"
            f" false alarms {sum(bool(each.standing_out) for each in harmless)};"
            f" at most {max(each.seconds for each in both):.0f} CPU seconds;"
            f" {mean(each.games for each in both):.0f} games a study"
            f" against {mean(each.equal_split for each in both):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()

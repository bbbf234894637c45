"""Does --each-card find one overpowered card among ten harmless ones, and only that?

python -m benchmarks.each_card [GAME…] [--repeats N]

The harmless ones are copies of the starter's, drawn afresh for each repeat. Leviath's days nearly
tell its cards apart, so there the copies trade days, or each would only be set against itself.
"""

import argparse
from random import Random
from time import process_time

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


def study(game, seed, planting):
    pack, began = pack_for(game, seed, planting), process_time()
    batch, found = plan(game, seed=seed, pack=pack), EachCard.of(pack)
    while found.tasks(batch) and process_time() - began < CPU_SECONDS:
        for_a_while(found, batch, 1)
    equal_split = 2 * len(found.rows) * batch.games
    return found.findings(batch), found.progress(batch)[0], equal_split, process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PLANTED))
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    given = parser.parse_args()
    for game in given.games:
        for seed in range(given.seed, given.seed + given.repeats):
            for planting in (True, False):
                findings, games, equal_split, seconds = study(game, seed, planting)
                first, out = findings[0], [each.id for each in findings if each.clear]
                print(
                    f"{game} {seed} {'planted' if planting else 'harmless'}: first {first.id}"
                    f" ({first.effect:+.2f}, {first.seeds} seeds), standing out {out},"
                    f" {games} games against {equal_split}, {seconds:.0f} CPU seconds",
                    flush=True,
                )


if __name__ == "__main__":
    main()

"""A tally as lines of text."""

from collections.abc import Iterator, Mapping

from bodoge.simulation.batch import Batch
from bodoge.simulation.stats import Rate, quantile
from bodoge.simulation.tally import Tally


def summary(batch: Batch, tally: Tally) -> str:
    return "\n".join(_lines(batch, tally))


def _lines(batch: Batch, tally: Tally) -> Iterator[str]:
    counts = ", ".join(map(str, batch.players))
    played = f"campaigns of {tally.matches} runs" if batch.campaign else "games"
    yield f"{batch.game}: {tally.games} {played}, players: {counts}, seed {batch.seed}"
    yield from _section("Wins, with 95% intervals", _wins(batch, tally))
    yield from _section("Wins by role", dict(sorted(tally.roles.items())))
    endings = sorted(tally.reasons.items(), key=lambda ending: (-ending[1], ending[0]))
    yield from _section("Endings", {name: Rate(count, tally.matches) for name, count in endings})
    places = dict(sorted(tally.places.items()))
    if tally.cooperative:
        yield from _section("Wins by the place where play ended", places)
    if batch.campaign:
        yield from _section("Wins by run", {f"run {n}": rate for n, rate in tally.by_run.items()})
        yield from _section("Campaigns that reached each milestone", _milestones(tally))
    low, middle, high = (quantile(tally.lengths, share) for share in (0.1, 0.5, 0.9))
    yield f"\nDecisions a match: median {middle}; 8 in 10 take {low} to {high}"
    if tally.failed:
        yield f"\nCrashed or never ended, and left out of the rates: {tally.failed}"
    for failure in tally.failures:
        yield f"  game {failure.number}: {failure.error}"
        if failure.save:
            yield f"    bodoge.load opens {failure.save}"


def _wins(batch: Batch, tally: Tally) -> dict[str, Rate]:
    rates = {}
    for players, seats in sorted(tally.by_players.items()):
        table = f"{players} players, " if len(batch.players) > 1 else ""
        if tally.cooperative:
            rates[f"{table}party"] = seats[0]
        else:
            rates |= {f"{table}seat {n} ({batch.bot_at(n)})": rate for n, rate in seats.items()}
    return rates


def _milestones(tally: Tally) -> dict[str, str]:
    lines = {}
    for name in sorted(tally.milestones, key=lambda name: quantile(tally.milestones[name], 0.5)):
        rate, median = tally.reached(name)
        when = "the median campaign never does" if median is None else f"median run {median}"
        lines[name] = f"{rate}; {when}"
    return lines


def _section(title: str, rows: Mapping[str, object]) -> Iterator[str]:
    if rows:
        yield f"\n{title}"
        width = max(map(len, rows))
        yield from (f"  {name:<{width}}  {value}" for name, value in rows.items())

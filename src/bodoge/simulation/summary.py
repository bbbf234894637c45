"""A batch as text, or as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from bodoge.language import Language
from bodoge.packs import stored_pack
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import Comparison, Totals
from bodoge.simulation.each_card import EachCard
from bodoge.simulation.labels import Labels
from bodoge.simulation.stats import Rate, quantile
from bodoge.simulation.tally import Tally


def summary(
    batch: Batch, totals: Totals, study: EachCard | None = None, lang: Language = "en"
) -> str:
    """The answer is in `lang`. The totals name things by their ids, and are always in English."""
    say, rival = Labels(stored_pack(batch.pack), lang), batch.rival and stored_pack(batch.rival)
    lines = [answer(batch, totals, study, lang)]
    if study is not None:
        lines += _each_card(batch, study, say)
    lines += ["", *_lines(batch, totals.tally), *_failures(totals.tally, "")]
    if rival:
        lines += _compared(totals.comparison(batch), Labels(rival, "en", stored_pack(batch.pack)))
        lines += _failures(totals.rival, " with the second pack")
    return "\n".join(lines)


def answer(batch: Batch, totals: Totals, study: EachCard | None, lang: Language) -> str:
    """To the question that the batch was played for, in a sentence or two."""
    pack = stored_pack(batch.pack)
    if study is not None:
        return Labels(pack, lang).which_card(study, batch)
    if batch.rival is not None:
        return Labels(stored_pack(batch.rival), lang, pack).verdict(totals.comparison(batch))
    return Labels(pack, lang).overall(totals.tally)


def as_json(batch: Batch, totals: Totals, study: EachCard | None = None) -> dict[str, Any]:
    data = _figures(batch, totals.tally)
    if study is not None:
        data["cards"] = [
            each._asdict() | {"clear": each.stands_out} for each in study.findings(batch)
        ]
    if batch.rival is not None:
        data["compared"] = _figures(batch, totals.rival)
        data["differences"] = [
            difference._asdict() | {"clear": difference.clear}
            for difference in totals.comparison(batch).differences
        ]
    return data


def _figures(batch: Batch, tally: Tally) -> dict[str, Any]:
    def wins(rate: Rate) -> dict[str, int]:
        return {"played": rate.trials, "wins": rate.hits}

    data: dict[str, Any] = {
        "games": tally.games,
        "wins": [tally.seats.get(seat, Rate()).hits for seat in range(max(batch.players))],
        "reasons": dict(sorted(tally.reasons.items())),
        "decisions": tally.decisions,
        "roles": {role: wins(rate) for role, rate in sorted(tally.roles.items())},
        "places": {place: wins(rate) for place, rate in sorted(tally.places.items())},
        "failed": tally.failed,
        "failures": [
            {"game": failure.number, "error": failure.error, "save": failure.save}
            for failure in tally.failures
        ],
    }
    if batch.campaign:
        data["runs"] = [wins(rate) for _, rate in sorted(tally.by_run.items())]
        data["milestones"] = {
            name: {"campaigns": sum(runs.values()), "median_run": tally.reached(name)[1]}
            for name, runs in sorted(tally.milestones.items())
        }
    return data


def _lines(batch: Batch, tally: Tally) -> Iterator[str]:
    counts = ", ".join(map(str, batch.players))
    say = Labels(stored_pack(batch.pack))
    played = say("campaigns" if batch.campaign else "games", n=tally.games, runs=tally.matches)
    yield f"{batch.game}: {played}, players: {counts}, seed {batch.seed}"
    if not tally.matches:
        return
    yield from _section("Wins, with 95% intervals", _wins(batch, tally))
    yield from _section("Wins by role", dict(sorted(tally.roles.items())))
    endings = sorted(tally.reasons.items(), key=lambda ending: (-ending[1], ending[0]))
    yield from _section("Endings", {name: Rate(count, tally.matches) for name, count in endings})
    lost = sum(tally.death_times.values())
    for title, deaths in (("deaths", say.deaths(tally)), ("death_times", say.death_times(tally))):
        shares = {name: Rate(count, lost) for name, count in deaths.items()}
        yield from _section(say(f"heading.{title}"), shares)
    if batch.campaign:
        yield from _section("Wins by run", {f"run {n}": rate for n, rate in tally.by_run.items()})
        yield from _section("Campaigns that reached each milestone", _milestones(tally))
    low, middle, high = (quantile(tally.lengths, share) for share in (0.1, 0.5, 0.9))
    yield f"\nDecisions a match: median {middle}; 8 in 10 take {low} to {high}"


def _compared(comparison: Comparison, say: Labels) -> Iterator[str]:
    rows = {}
    for line in comparison.differences:
        before, after = say.amount(line, line.before), say.amount(line, line.after)
        span = f"{say.change(line, line.low)} to {say.change(line, line.high)}"
        mark = "  BEYOND NOISE" if line.clear else ""
        rows[say.measure(line)] = f"{before:>6} -> {after:>6}  ({span}){mark}"
    yield from _section("From the first pack to the second, on the same seeds", rows)
    used = {row.id: f"{row.before} -> {row.after}" for row in comparison.changed}
    yield from _section(say("heading.changed"), used)


def _each_card(batch: Batch, study: EachCard, say: Labels) -> Iterator[str]:
    rows = {
        say.card(each.id): say(
            "cards.line", points=say.points(each), wins=say.wins(each), n=2 * each.seeds
        )
        + f"  {say('cards.stands_out').upper()}" * each.stands_out
        for each in study.findings(batch)
    }
    yield from _section(say("heading.each_card"), rows)
    if rows:
        yield say("cards.method")
    if study.unmeasured:
        yield say("cards.unmeasured", names=[say.card(row) for row in study.unmeasured])


def _failures(tally: Tally, pack: str) -> Iterator[str]:
    if tally.failed:
        yield f"\nCrashed or never ended{pack}, and left out of the rates: {tally.failed}"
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

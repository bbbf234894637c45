"""A batch as text, or as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.cells import cell_len, set_cell_size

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
    say, rival = Labels(stored_pack(batch.pack), lang), batch.rival and stored_pack(batch.rival)
    lines = [answer(batch, totals, study, lang)]
    if study is not None:
        lines += _each_card(batch, study, say)
    lines += ["", *_lines(batch, totals.tally, say), *_failures(totals.tally, "totals.failed", say)]
    if rival:
        lines += _compared(totals.comparison(batch), Labels(rival, lang, stored_pack(batch.pack)))
        lines += _failures(totals.rival, "totals.rival_failed", say)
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
        data["cards"] = [each._asdict() for each in study.findings(batch)]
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


def _lines(batch: Batch, tally: Tally, say: Labels) -> Iterator[str]:
    counts = ", ".join(map(str, batch.players))
    played = say("campaigns" if batch.campaign else "games", n=tally.games, runs=tally.matches)
    yield say("totals.batch", game=batch.game, played=played, counts=counts, seed=str(batch.seed))
    if not tally.matches:
        return

    def rates(title: str, rows: Mapping[str, Rate]) -> Iterator[str]:
        return _section(say(title), {name: _rate(say, rate) for name, rate in rows.items()})

    yield from rates("totals.wins", _wins(batch, tally, say))
    roles = {_id(say, role, "role"): rate for role, rate in sorted(tally.roles.items())}
    yield from rates("totals.roles", roles)
    endings = sorted(tally.reasons.items(), key=lambda ending: (-ending[1], ending[0]))
    shares = {_id(say, name, "reason"): Rate(count, tally.matches) for name, count in endings}
    yield from rates("heading.endings", shares)
    lost = sum(tally.death_times.values())
    for title, deaths in (("deaths", say.deaths(tally)), ("death_times", say.death_times(tally))):
        yield from rates(f"heading.{title}", {name: Rate(n, lost) for name, n in deaths.items()})
    if batch.campaign:
        runs = {say("totals.run", n=n): rate for n, rate in tally.by_run.items()}
        yield from rates("heading.runs", runs)
        yield from _section(say("heading.milestones"), _milestones(tally, say))
    low, middle, high = (quantile(tally.lengths, share) for share in (0.1, 0.5, 0.9))
    yield "\n" + say("totals.length", middle=middle, low=low, high=high)


def _compared(comparison: Comparison, say: Labels) -> Iterator[str]:
    rows = {}
    for line in comparison.differences:
        before, after = say.amount(line, line.before), say.amount(line, line.after)
        span = say("range", low=say.change(line, line.low), high=say.change(line, line.high))
        mark = f"  {say('clear').upper()}" * line.clear
        rows[say.measure(line)] = f"{before:>6} -> {after:>6}  ({span}){mark}"
    yield from _section(say("totals.compared"), rows)
    used = {_id(say, row.id): f"{row.before} -> {row.after}" for row in comparison.changed}
    yield from _section(say("heading.changed"), used)


def _each_card(batch: Batch, study: EachCard, say: Labels) -> Iterator[str]:
    rows = {
        say.card(each.id): say(
            "cards.line", points=say.points(each), wins=say.wins(each), n=2 * each.seeds
        )
        + f"  {say('cards.stands_out').upper() if each.clear else say.remark(each)}".rstrip()
        for each in study.findings(batch)
    }
    yield from _section(say("heading.each_card"), rows)
    if rows:
        yield say("cards.method")
    if study.unmeasured:
        yield say("cards.unmeasured", names=[say.card(row) for row in study.unmeasured])


def _failures(tally: Tally, title: str, say: Labels) -> Iterator[str]:
    if tally.failed:
        yield "\n" + say(title, n=tally.failed)
    for failure in tally.failures:
        yield "  " + say("totals.failure", n=failure.number, error=failure.error)
        if failure.save:
            yield "    " + say("totals.save", path=failure.save)


def _wins(batch: Batch, tally: Tally, say: Labels) -> dict[str, Rate]:
    rates = {}
    for players, seats in sorted(tally.by_players.items()):
        table = say("totals.table", n=players) if len(batch.players) > 1 else ""
        if tally.cooperative:
            rates[table + say("totals.party")] = seats[0]
        else:
            for n, rate in seats.items():
                rates[table + say("totals.seat", n=n, bot=batch.bot_at(n))] = rate
    return rates


def _milestones(tally: Tally, say: Labels) -> dict[str, str]:
    lines = {}
    for name in sorted(tally.milestones, key=lambda name: quantile(tally.milestones[name], 0.5)):
        rate, median = tally.reached(name)
        key = "totals.never" if median is None else "totals.median"
        lines[_id(say, name, "milestone")] = say(key, rate=_rate(say, rate), n=median)
    return lines


def _rate(say: Labels, rate: Rate) -> str:
    low, high = rate.interval
    return say("totals.rate", share=rate.share, low=low, high=high, n=rate.trials)


def _id(say: Labels, name: str, kind: str = "") -> str:
    """An id is English enough. In another language its name comes before it."""
    worded = name if say.lang == "en" else say.name(name, kind)
    return name if worded == name else f"{worded} ({name})"


def _section(title: str, rows: Mapping[str, object]) -> Iterator[str]:
    if rows:
        yield f"\n{title}"
        width = max(map(cell_len, rows))
        yield from (f"  {set_cell_size(name, width)}  {value}" for name, value in rows.items())

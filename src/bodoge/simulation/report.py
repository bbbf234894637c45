"""A batch as one page that needs no other file."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bodoge.engine.game import find_game
from bodoge.language import Language, messages
from bodoge.packs import Named, Pack, stored_pack
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import Totals
from bodoge.simulation.labels import Labels
from bodoge.simulation.stats import Estimate, Rate, quantile
from bodoge.simulation.tally import Tally

BARS = 30

Rates = list[tuple[str, Rate]]


class CardLine(NamedTuple):
    id: str
    share: float
    uses: int
    association: Estimate | None


class Bar(NamedTuple):
    low: int
    high: int
    games: int


def report(batch: Batch, totals: Totals, lang: Language = "en") -> str:
    pack, tally = stored_pack(batch.pack), totals.tally
    say = Labels(pack, lang)
    rival = None if batch.rival is None else stored_pack(batch.rival)
    unused, silent_tables = _unused(pack, tally)
    first, second = (each.source.name(lang) for each in (pack, rival or pack))
    versus = say("heading.comparison", first=first, second=second)
    if first == second:  # An edited export keeps the starter's name.
        versus = messages().say(lang, "packs.comparison")
    pages = Environment(
        loader=PackageLoader(__package__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("report.html").render(
        say=say,
        batch=batch,
        tally=tally,
        game=find_game(batch.game).title(lang),
        pack=pack.source.name(lang),
        versus=versus,
        rival_say=rival and Labels(rival, lang),
        comparison=rival and totals.comparison(batch),
        sections=[section for section in _sections(batch, tally, say) if section[1]],
        bars=_bars(tally.lengths),
        lengths=[quantile(tally.lengths, share) for share in (0.1, 0.5, 0.9)],
        cards=_cards(tally),
        unused=unused,
        silent_tables=[say.table(table) for table in silent_tables],
        failed=tally.failed + totals.rival.failed,
        failures=tally.failures + totals.rival.failures,
    )


def _sections(batch: Batch, tally: Tally, say: Labels) -> Iterator[tuple[str, Rates]]:
    yield "wins", _wins(tally, say)
    roles = [(say.name(role, "role"), rate) for role, rate in tally.roles.items()]
    yield "roles", _highest_first(roles)
    if batch.campaign:
        yield "runs", [(say("run", n=n), rate) for n, rate in sorted(tally.by_run.items())]
        yield "milestones", _highest_first(_milestones(tally, say))
    endings = tally.reasons.items()
    yield "endings", _shares({say.name(reason, "reason"): count for reason, count in endings})
    ends = {
        say.name(place, "place"): rate.trials - (rate.hits if tally.cooperative else 0)
        for place, rate in tally.places.items()
    }
    yield "deaths" if tally.cooperative else "places", _shares(ends)


def _wins(tally: Tally, say: Labels) -> Rates:
    rates = []
    for players, seats in sorted(tally.by_players.items()):
        table = say("players", n=players)
        if tally.cooperative:
            rates.append((table, seats[0]))
        else:
            rates += [(f"{table} · {say.seat(seat)}", rate) for seat, rate in seats.items()]
    return rates


def _milestones(tally: Tally, say: Labels) -> Rates:
    rates = []
    for milestone in tally.milestones:
        name, (rate, median) = say.name(milestone, "milestone"), tally.reached(milestone)
        rates.append((name if median is None else say("median_run", name=name, n=median), rate))
    return rates


def _shares(counts: dict[str, int]) -> Rates:
    total = sum(counts.values())
    return _highest_first([(name, Rate(count, total)) for name, count in counts.items() if count])


def _highest_first(rates: Rates) -> Rates:
    return sorted(rates, key=lambda line: (-line[1].share, line[0]))


def _bars(lengths: dict[int, int]) -> list[Bar]:
    if not lengths:
        return []
    least = min(lengths)
    width = ceil((max(lengths) - least + 1) / BARS)
    counts: Counter[int] = Counter()
    for length, games in lengths.items():
        counts[(length - least) // width] += games
    return [
        Bar(least + index * width, least + (index + 1) * width - 1, counts[index])
        for index in range(max(counts) + 1)
    ]


def _cards(tally: Tally) -> list[CardLine]:
    """Those most surely tied to winning first, and those most surely tied to losing last."""
    lines = [
        CardLine(card, tally.used_in[card] / tally.matches, uses, tally.association(card))
        for card, uses in sorted(tally.uses.items())
    ]

    def sureness(line: CardLine) -> float:
        found = line.association
        return found.value / (found.high - found.low) if found else 0.0

    return sorted(lines, key=sureness, reverse=True)


def _unused(pack: Pack, tally: Tally) -> tuple[dict[str, list[str]], list[str]]:
    """The unused cards of each table, and the tables of which no log names any row."""
    unused, silent = {}, []
    for table, rows in pack.source.tables.items():
        ids = [cells["id"] for cells in rows if isinstance(pack.rows.get(cells["id"]), Named)]
        left = [card for card in ids if card not in tally.uses]
        if left and left == ids:
            silent.append(table)
        elif left:
            unused[table] = left
    return unused, silent

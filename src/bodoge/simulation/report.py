"""A batch as one page that needs no other file."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bodoge.engine.game import find_game
from bodoge.language import Language, messages
from bodoge.packs import Named, Pack, stored_pack
from bodoge.packs.ownership import own_rows
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import Totals
from bodoge.simulation.each_card import EachCard
from bodoge.simulation.labels import Labels
from bodoge.simulation.stats import Rate, quantile
from bodoge.simulation.summary import answer
from bodoge.simulation.tally import DeckUse, Tally

BARS = 30

Rates = list[tuple[str, Rate]]


class CardLine(NamedTuple):
    id: str
    share: float
    uses: int
    did: str


class Bar(NamedTuple):
    low: int
    high: int
    games: int


def report(
    batch: Batch, totals: Totals, lang: Language = "en", study: EachCard | None = None
) -> str:
    pack, tally = stored_pack(batch.pack), totals.tally
    say = Labels(pack, lang)
    rival = None if batch.rival is None else stored_pack(batch.rival)
    own = dict.fromkeys(own_rows(pack))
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
        rival_say=rival and Labels(rival, lang, pack),
        comparison=rival and totals.comparison(batch),
        sections=[section for section in _sections(batch, tally, say) if section[1]],
        bars=_bars(tally.lengths),
        lengths=[quantile(tally.lengths, share) for share in (0.1, 0.5, 0.9)],
        answer=answer(batch, totals, study, lang),
        findings=study and study.findings(batch),
        unmeasured=study.unmeasured if study else [],
        own_cards=[_card(tally, row, say) for row in own if isinstance(pack.rows[row], Named)],
        cards=[_card(tally, row, say) for row in _most_used(tally) if row not in own],
        decks=[
            (say.name(name, "role"), [_card(tally, row, say, deck) for row in _most_used(deck)])
            for name, deck in sorted(tally.decks.items())
        ],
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
    if tally.cooperative:
        yield "deaths", _shares(say.deaths(tally))
        lost = sum(tally.death_times.values())
        yield "death_times", [(when, Rate(n, lost)) for when, n in say.death_times(tally).items()]
    else:
        yield "places", _shares({say.name(p, "place"): n.trials for p, n in tally.places.items()})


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


def _most_used(tally: Tally | DeckUse) -> list[str]:
    return sorted(tally.uses, key=lambda card: (-tally.uses[card], card))


def _card(tally: Tally, card: str, say: Labels, deck: DeckUse | None = None) -> CardLine:
    counts = deck or tally
    share = counts.used_in.get(card, 0) / max(1, counts.matches)
    return CardLine(card, share, counts.uses.get(card, 0), say.deeds(tally, card))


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

"""A study of decks as lines of text, or as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from bodoge.simulation.decks.games import Change, Deck, Meeting
from bodoge.simulation.decks.ranking import Ranking
from bodoge.simulation.decks.swaps import DeckTest
from bodoge.simulation.decks.versions import Versions
from bodoge.simulation.decks.words import Words
from bodoge.simulation.stats import Rate


def ranking_lines(study: Ranking, job: Meeting, say: Words) -> Iterator[str]:
    yield say.which_deck(study)
    yield ""
    for n, place in enumerate(study.places(job), 1):
        yield f"{n}. {place.deck.name(say.lang)}: {say.rate(place.wins)}"
        for rival, rate in place.against if job.decks[2:] else ():
            yield f"     {say('versus', name=rival.name)}: {say.rate(rate)}"


def ranking_json(study: Ranking, job: Meeting) -> dict[str, Any]:
    decks = [
        _wins(place.deck, place.wins) | {"against": [_wins(*each) for each in place.against]}
        for place in study.places(job)
    ]
    return {"decks": decks, "clear": not study.rivals_of_the_best(job)}


def versions_lines(study: Versions, job: Meeting, say: Words) -> Iterator[str]:
    yield say.which_version(study)
    rows = (
        f"{rival.name(say.lang)}: {say.rate(old)} → {say.rate(new)}"
        for rival, old, new in study.against(job)
    )
    yield from _section(say("heading.field"), rows)


def versions_json(study: Versions, job: Meeting) -> dict[str, Any]:
    old, new = (
        _wins(deck, rate) | {"against": [_wins(row[0], row[1:][n]) for row in study.against(job)]}
        for n, (deck, rate) in enumerate(zip(job.decks, study.overall(), strict=True))
    )
    change = study.change(job)
    return {"old": old, "new": new, "verdict": change.verdict, **_change(change)}


def swaps_lines(study: DeckTest, job: Meeting, say: Words) -> Iterator[str]:
    yield say.which_card(study)
    if not study.wins:
        return
    yield say.overall(study)
    rivals = (f"{rival.name(say.lang)}: {say.rate(rate)}" for rival, rate in study.against(job))
    yield from _section(say("heading.field"), rivals)
    swaps = (
        f"{say.swap(each)}: {say(f'verdict.{each.verdict}')} · {say.effect(each)}"
        for each in study.tried(job)
    )
    yield from _section(say("heading.swaps"), swaps, say("method"))
    never = (f"{say.card(card)}: {say.uses(record)}" for card, record in study.never_played(job))
    yield from _section(say("heading.never"), never)
    cards = (
        f"{say.card(card)}: {say.uses(record)}\n    {say.when_drawn(record)}"
        for card, record in study.records(job)
    )
    yield from _section(say("heading.cards"), cards, say("drawn_note"))


def swaps_json(study: DeckTest, job: Meeting) -> dict[str, Any]:
    return _wins(job.decks[0], study.overall()) | {
        "against": [_wins(*each) for each in study.against(job)],
        "cards": [
            {"id": card, "drawn": each.drawn.trials, "wins": each.drawn.hits}
            | {"drawn_early": each.early.trials, "wins_early": each.early.hits}
            | {"played": each.played, "spent": each.spent}
            for card, each in study.records(job)
        ],
        "never_played": [card for card, _ in study.never_played(job)],
        "swaps": [
            {"out": each.out, "in": each.new, "copies": each.copies, "verdict": each.verdict}
            | {"games": each.wins.games}
            | {"wins": _change(each.wins), "standing": _change(each.standing)}
            for each in study.tried(job)
        ],
    }


def _wins(deck: Deck, rate: Rate) -> dict[str, Any]:
    low, high = rate.interval
    return {"name": deck.id, "wins": rate.hits, "games": rate.trials, "low": low, "high": high}


def _change(change: Change) -> dict[str, Any]:
    return {"change": change.after - change.before, "low": change.low, "high": change.high}


def _section(title: str, rows: Iterable[str], *notes: str) -> list[str]:
    lines = [f"  {row}" for row in rows]
    return ["", title, *lines, *notes] if lines else []

"""How a run went, from its log."""

from collections import Counter, defaultdict

from bodoge.games.dead_cells.screen.account import (
    WOUNDS,
    account_of,
    cause_of_death,
    ends_fight,
)
from bodoge.games.dead_cells.screen.glyphs import hue_of
from bodoge.kit import Board, Ending, Figure, Moment, Player

_MOST_GAINED = 6  # The camp behind the sheet has them all.
_FIGURES = {"dealt": "sword", "kills": "skull", "blocked": "shield", "looted": "loot"}


def cause(b: Board) -> str:
    view = b.view
    if view["won"]:
        return b.plain("summary.won", boss=view["boss"])
    for number, (key, *_) in enumerate(b.sight.events):
        if key == "died":
            how, values = cause_of_death(b, number)
            death = b.plain(f"told.death.{how}", **values)
            if view["boss"]:
                return b.plain("summary.at_boss", death=death)
            return b.plain("summary.in_biome", death=death, biome=view["biome"]["id"])
    return b.plain("summary.given_up")


def opened(b: Board) -> list[str]:
    """The cards that the run's cells have opened, the latest first."""
    cards = []
    for key, _, _, values in reversed(b.sight.events):
        if key == "opened":
            cards.append(values["card"])
        elif key in ("run_won", "run_lost"):
            break
    return cards


def ending(b: Board) -> Ending:
    events, say, campaign = b.sight.events, b.plain, b.view["campaign"]
    ends = [number for number, event in enumerate(events) if ends_fight(*event[:2])]
    if b.view["boss"] and not b.view["won"]:
        ends += [number for number, event in enumerate(events) if event[0] == "run_lost"]
    curve = [account_of(b, end).taken.total() for end in ends]
    fights = sum(event[0] in ("fight_won", "fight_over", "boss") for event in events)
    gained = [
        values["card"] for key, _, _, values in events if key in ("rune", "unlocked", "opened")
    ]
    blanks = [card for card in opened(b) if not b.text(card)]
    figures = [Figure(icon, say(f"summary.{name}")) for name, icon in _FIGURES.items()]
    return Ending(
        cause(b),
        say("summary.about", run=max(1, campaign["runs"]), n=fights),
        [*figures, Figure("wound", say("summary.taken"), honour=False)],
        _players(b),
        _moments(b, ends, curve),
        curve,
        say("summary.curve"),
        [card for card in dict.fromkeys(gained) if card not in blanks][-_MOST_GAINED:],
        (say("summary.blanks", n=len(blanks)) if blanks else "") + _next(b),
    )


def _players(b: Board) -> list[Player]:
    content, heroes = b.content, b.view["heroes"]
    tallies = defaultdict[str, Counter[str]](Counter)

    def tally(who: str) -> Counter[str]:
        return tallies[heroes[-1]["id"] if who in content.sides else who]

    for number, (key, _, _, values) in enumerate(b.sight.events):
        if key in WOUNDS and values["who"] in content.foes:
            tally(values.get("by", ""))["dealt"] += values["n"]
        elif key in WOUNDS:
            tally(values["who"])["taken"] += values["n"]
        elif key in ("blocked", "looted"):
            tally(values["who"])[key] += values["n"]
        elif key == "killed":
            tally(cause_of_death(b, number)[1].get("by", ""))["kills"] += 1
    return [
        Player(
            hero["seat"],
            [tallies[hero["id"]][name] for name in (*_FIGURES, "taken")],
            b.name(hero["id"]),
            b.figure(hero["id"]),
            hue_of(content, hero["id"]),
        )
        for hero in heroes
    ]


def _moments(b: Board, ends: list[int], curve: list[int]) -> list[Moment]:
    """The three that rank highest, with at most one of a kind."""
    say, place, ranked = b.plain, "", dict[int, Moment]()
    worst = ends[curve.index(max(curve))] if any(curve) else None

    def note(rank: int, number: int, title: str, good: bool | None) -> None:
        point = next((n for n, end in enumerate(ends) if end >= number), None)
        if good is False:  # A setback opens where its fight began, and could still go otherwise.
            number = account_of(b, number).start
            if any(moment.entry == number for moment in ranked.values() if moment.good is False):
                return
        ranked.setdefault(rank, Moment(number, title, b.name(place) if place else "", good, point))

    for entry in b.log:
        key, values, number = entry["key"], entry["values"], entry["number"]
        if key in ("biome", "boss"):
            place = values.get("biome") or values["card"]
        if key == "victory":
            note(0, number, say.line(entry), True)
        elif key == "died" or (key == "killed" and b.content.classes[values["who"]] != "boss"):
            how, told = cause_of_death(b, number)
            rank = 0 if key == "died" else 2 if b.content.classes[values["who"]] == "elite" else 7
            note(rank, number, say(f"told.death.{how}", **told), key == "killed")
        elif key in _RANKS:
            note(_RANKS[key], number, say.line(entry), None if key == "boss" else True)
        elif number == worst:
            note(4, number, say("summary.worst", n=max(curve)), False)
    return sorted(ranked[rank] for rank in sorted(ranked)[:3])


_RANKS = {"form": 1, "rune": 3, "boss": 5, "exit": 6, "equipped": 8}


def _next(b: Board) -> str:
    campaign = b.view["campaign"]
    boss = next((boss for boss in b.content.bosses if boss not in campaign["bosses"]), None)
    run = campaign["runs"] + 1
    return b.plain("summary.next", run=run, boss=boss) if boss else b.plain("summary.done", run=run)

"""Leviath as numbers, for PettingZoo and OpenSpiel."""

from typing import get_args

from bodoge.games.leviath import options
from bodoge.games.leviath.content import DAYS, MOST_HUMANS, STAGES, Content
from bodoge.games.leviath.state import Phase
from bodoge.kit import Option
from bodoge.kit.encoding import NUMBER, SKIP, Counts, Fields, OneOf, Slots, every, plain

VERSION = 1

LEGS_KEPT = 3  # Of the kaiju's route.


def actions(content: Content) -> list[Option]:
    chart = content.chart
    on_a_cell = (options.GO, options.EAT, options.PING, options.MINE, options.LIFT, options.LAUNCH)
    return [
        *plain(options),
        *(step for steps in content.ship_steps for _, step in steps),
        *(option for kind in on_a_cell for option in every(kind, chart.sea_rows)),
        *every(options.ZONE, chart.zones),
        *every(options.LEVEE, chart.letters),
        *every(options.WAVE, chart.letters),
        *every(options.PLAY, content.actions),
        *every(options.DISCARD, content.actions),
        *every(options.EVOLVE, content.evolutions),
        *every(options.CELL, chart.sea_rows),
        *dict.fromkeys(map(options.line_option, chart.lines)),
        *every(options.DRAIN, chart.letters),
        *every(options.REPAIR, chart.letters),
        *every(options.SCRAP, chart.letters),
        *every(options.MATE, range(1, MOST_HUMANS + 1)),
        *every(options.TAKE, content.actions),
        *every(options.DISCARD, content.evolutions),
    ]


def unused(content: Content) -> list[str]:
    """Each map has numbers of its own, which other maps leave alone."""
    elsewhere = (row for rows in content.cells.values() for row in rows if row.map != content.map)
    return [*content.all_maps, *(row.id for row in elsewhere)]


def asked(content: Content) -> Fields:
    return Fields(steps=NUMBER, left=NUMBER, distance=NUMBER, named=Counts(content.chart.zones))


def view(content: Content) -> Fields:
    sea = content.chart.sea_rows
    cells, letters = Counts(sea), Counts(content.chart.letters, [None])
    cards = Counts(content.actions, [None], key="card")
    return Fields(
        turn=NUMBER,
        phase=OneOf(get_args(Phase)),
        human=OneOf(range(1, MOST_HUMANS + 1)),
        steps_left=NUMBER,
        playing=OneOf(content.actions, content.evolutions, content.awakenings),
        ships=Counts(sea, [None]),
        mines=cells,
        aimed=cells,
        lifted=cells,
        supply=NUMBER,
        floods=letters,
        levees=Fields(stock=letters, built=letters, scrapped=letters),
        energy=NUMBER,
        kaiju=OneOf(sea),
        route=Slots(LEGS_KEPT, Fields(turn=NUMBER, how=SKIP, cell=OneOf(sea)), last=True),
        possible=cells,
        aid=SKIP,
        map=SKIP,
        evolutions=Slots(len(STAGES), Fields(card=OneOf(content.evolutions), stage=NUMBER)),
        hands=Slots(MOST_HUMANS + 1, cards),
        deck=NUMBER,
        day=OneOf(DAYS),
        discards=cards,
        awakenings=NUMBER,
        spent=Counts(content.evolutions, content.awakenings),
        traces=SKIP,
        rules=SKIP,
    )

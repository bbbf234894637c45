from itertools import combinations

import bodoge
from bodoge.games.leviath.chart import numbers

CHART = bodoge.new_match("leviath").table.content.chart
SEA = range(1, 37)


def test_land_is_lettered_and_sea_is_numbered():
    """LV-5"""
    assert CHART.letters == tuple("ABCDE")
    assert numbers(CHART.sea) == tuple(SEA)


def test_the_sea_falls_into_nine_zones_of_four():
    """LV-6"""
    assert [numbers(zone) for zone in CHART.zones.values()] == [
        (1, 7, 8, 9),
        (2, 3, 10, 11),
        (4, 5, 12, 13),
        (6, 14, 15, 24),
        (16, 17, 18, 19),
        (20, 21, 22, 23),
        (25, 26, 27, 32),
        (28, 33, 34, 35),
        (29, 30, 31, 36),
    ]


def test_cells_are_adjacent_only_along_an_edge():
    """LV-7"""
    counts = {cell: CHART.neighbours[cell].bit_count() for cell in SEA}
    assert sum(counts.values()) == 2 * 46
    assert [cell for cell in SEA if counts[cell] == 2] == [
        *range(1, 8),
        *(15, 16, 24, 25, 31, 32, 33, 35, 36),
    ]
    assert numbers(CHART.neighbours[29]) == (21, 28, 30)


def test_tsunamis_follow_the_lines_to_the_nearest_land():
    """LV-8, LV-54, LV-55"""
    assert {letter: numbers(sources) for letter, sources in CHART.sources.items()} == {
        "A": (1, 2, 3, 8, 9, 18, 19, 27, 28, 34, 35),
        "B": (1, 2, 3, 7, 8, 10, 11, 16, 20, 21, 29, 30, 36),
        "C": (1, 2, 3, 4, 5, 6, 9, 10, 12, 13, 17, 18, 22, 23, 25, 31),
        "D": (4, 5, 6, 11, 12, 14, 15, 19, 20, 24, 26, 27, 32),
        "E": (4, 5, 6, 13, 14, 21, 22, 28, 29, 33, 34),
    }


def test_distance_goes_round_land():
    """LV-9"""
    assert CHART.distance(3, 4) == 4
    assert max(CHART.distance(*pair) for pair in combinations(SEA, 2)) == 9

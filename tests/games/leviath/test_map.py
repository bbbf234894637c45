from itertools import combinations

import pytest

import bodoge
from bodoge.encoding.codec import Codec, codec_of
from bodoge.engine import SetupError
from bodoge.games.leviath.chart import numbers
from bodoge.games.leviath.screen.shapes import shapes_of
from bodoge.kit.testing import offered, pack_with, play, positions
from bodoge.packs import PackError
from bodoge.packs.opening import open_upload
from bodoge.printing.choosing import all_pieces
from bodoge.ui.faces import Faces
from bodoge.viewing.alone import render_alone
from tests.games.leviath import invariants
from tests.packs.sheets import extension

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


def on_the_strait(players=2, seed=1, **rest):
    return bodoge.new_match("leviath", players, seed=seed, options={"map": "long-strait"}, **rest)


def test_the_strait_has_the_boxs_counts_and_starts_in_narrower_waters():
    """LV-70"""
    match = on_the_strait()
    chart = match.table.content.chart
    assert (chart.letters, numbers(chart.sea)) == (tuple("ABCDE"), tuple(SEA))
    for zone in chart.zones.values():
        assert (zone.bit_count(), chart.reach(zone & -zone, 3, ~zone)) == (4, zone)
    assert match.view(0)["ships"] == [4, 10, 14, None]
    assert offered(match) == ["go:27", "go:29", "go:31"]
    assert min(chart.neighbours[cell].bit_count() for cell in SEA) == 2
    assert chart.rim.bit_count() > len(SEA) / 2 > CHART.rim.bit_count()
    assert shapes_of(chart).has_room


def test_ships_sail_by_the_chosen_map_after_a_save_too():
    """LV-70"""
    match = bodoge.load(play(on_the_strait(), "go:27").save())
    assert match.view(None)["map"] == "long-strait"
    assert [step for step in offered(match) if "ship:4>" in step] == ["ship:4>2", "ship:4>7"]


@pytest.mark.parametrize("bot", ["random", "quick"])
def test_games_on_the_strait_are_sound_and_have_numbers_of_their_own(bot):
    for players in (2, 5):
        match = on_the_strait(players, players)
        codec = codec_of(match)
        for _ in positions(match, bot):
            invariants.check(match)
            invariants.check(match.sample(1))
            assert len(codec.legal(match)) == len(offered(match))
    assert codec.fingerprint == Codec("leviath", options={"map": "long-strait"}).fingerprint
    assert codec.fingerprint != codec_of(bodoge.new_match("leviath")).fingerprint


def test_each_map_is_drawn_and_printed_as_itself():
    for match in (bodoge.new_match("leviath"), on_the_strait()):
        chart = match.table.content.chart
        assert f'd="{shapes_of(chart).area(chart.zones[1])}"' in render_alone(match, 1, "en")
    boards = [piece for piece in all_pieces(Faces(match.game, match.pack, "en")) if piece.is_board]
    assert [(piece.name, len(piece.rows)) for piece in boards] == [
        ("The map", 41),
        ("The Long Strait", 42),
    ]


def test_an_extension_that_names_no_map_changes_the_usual_one():
    pack = open_upload(extension(sea_csv="id,number,row,col,zone\nmy-cove,37,4,0,10\n"))
    assert 37 in bodoge.new_match("leviath", pack=pack).table.content.chart.sea_rows
    assert 37 not in on_the_strait(pack=pack).table.content.chart.sea_rows


def test_a_map_is_checked_by_itself_and_one_without_cells_is_not_offered():
    with pytest.raises(PackError, match=r"maps.*start for the kaiju"):
        pack_with("leviath", sea=[{"id": f"strait-{n}", "lair": ""} for n in (27, 29, 31)])
    pack = pack_with("leviath", maps=[{"id": "lagoon", "name": "Lagoon"}])
    assert [notice.key for notice in pack.notices] == ["no_cells"]
    with pytest.raises(SetupError, match=r"lagoon.*long-strait"):
        bodoge.new_match("leviath", options={"map": "lagoon"}, pack=pack)

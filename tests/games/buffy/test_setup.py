import bodoge
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.text import write_deck
from bodoge.kit.testing import asked, assert_twins, logged, offered, pack_with, play
from tests.games.buffy.positions import hand, idle, player, position, reach, refused, talents, who


def start(*decks, seed=1, pack=None):
    options = {f"deck{seat}": deck for seat, deck in enumerate(decks)}
    return bodoge.new_match("buffy", len(decks), seed=seed, options=options, pack=pack)


def at_locations(*decks):
    return idle(match := start(*decks), lambda: match.decision.prompt == "location")


def test_the_ring_touches_the_park_and_its_neighbours():
    """BV-20, BV-22, BV-88"""
    match = position("movement", "mara@park, hank@A1, pia@A4", "crane@B1")
    ring = [f"space:{letter}{n}" for letter in "AB" for n in (1, 2, 3, 4)]
    assert offered(play(match.clone(), "move:mara")) == ring
    assert offered(play(match.clone(), "move:hank")) == ["space:park", "space:B4", "space:A2"]
    assert offered(play(match, "move:pia")) == ["space:park", "space:A3", "space:B1"]
    assert who(play(match, "space:B1"), "pia").space == "B1"


def test_a_location_gives_only_its_own_space_its_text():
    """BV-23"""
    match = position("end", "mara@A1, hank@A2", "crane@A1", locations="library@A1")
    assert [talents(match, "mara")[1], talents(match, "hank")[1]] == [2, 1]
    assert talents(match, "crane", 1)[1] == 3


def test_the_decks_are_shuffled_and_the_main_characters_revealed():
    """BV-25, BV-26, BV-27"""
    views = [start("night-shift", "fresh-blood", seed=seed).view(None) for seed in range(5)]
    assert len({view["players"][0]["next_challenge"] for view in views} - {None}) > 1
    first = views[0]["players"][0]
    assert (first["essence"], first["first_card"], first["deck_size"]) == (
        "mara-essence",
        "mara",
        59,
    )
    hands = [reach(start("night-shift", "night-shift", seed=seed), "movement") for seed in (1, 2)]
    assert hand(hands[0]) != hand(hands[1])


def test_an_essence_applies_all_game():
    """BV-27"""
    match = play(start("night-shift", "fresh-blood"), "space:A1", "space:B1")
    assert talents(play(match.clone(), "time:day"), "vesper", 1)[0] == 3
    assert talents(play(match, "time:night"), "vesper", 1)[0] == 4


def test_the_first_card_is_a_secret_choice():
    """BV-26, BV-29"""
    version = {"id": "mara-b", "name": "Early Mara", "person": "mara", "attribute": "hero"}
    pack = pack_with("buffy", characters=[version])
    cards = pack.content.decks["night-shift"] | {"mara": 2, "mara-b": 1}
    text = write_deck(pack.content, Deck("", cards))
    one, other = (start(text, "fresh-blood", pack=pack) for _ in range(2))
    assert offered(one) == ["card:mara", "card:mara-b"]
    assert_twins(play(one, "card:mara"), play(other, "card:mara-b"), 1)
    assert other.view(1)["players"][0]["essence"] is None
    play(other, "card:vesper", "space:A1", "space:B1")
    assert who(other, "mara").card == "mara-b"


def test_the_first_spaces_are_home_spaces_picked_in_secret():
    """BV-21, BV-28, BV-29, BV-42"""
    one, other = (start("night-shift", "night-shift") for _ in range(2))
    assert offered(one) == ["space:A1", "space:A2", "space:A3", "space:A4"]
    assert_twins(play(one, "space:A1"), play(other, "space:A4"), 1)
    play(one, "space:B2")
    assert [(c["space"], c["main"]) for c in one.view(None)["characters"]] == [
        ("A1", True),
        ("B2", True),
    ]


def starters(*decks):
    matches = (reach_time(start(*decks, seed=seed)) for seed in range(12))
    return {match.decision.seat for match in matches}


def reach_time(match):
    return idle(match, lambda: match.decision.prompt == "time")


def test_a_lone_villain_starts_and_otherwise_chance_decides():
    """BV-30, BV-134"""
    assert starters("night-shift", "fresh-blood") == {1}
    assert (
        starters("night-shift", "study-group") == starters("civic-pride", "fresh-blood") == {0, 1}
    )
    assert starters("fresh-blood", "night-shift", "civic-pride") == {0, 2}


def test_the_active_player_chooses_the_time():
    """BV-31"""
    match = reach_time(start("fresh-blood", "night-shift"))
    assert asked(match) == (0, "time")
    assert play(match, "time:night").view(None)["time"] == "night"


def test_locations_are_placed_in_four_rounds_and_the_rest_are_buried():
    """BV-24, BV-32, BV-34"""
    match = at_locations("night-shift", "fresh-blood")
    play(match, "pass", "play:gym")
    assert offered(match) == ["space:A1", "space:A2", "space:A3", "space:A4"]
    play(match, "space:A2", "play:graves", "space:B1", "play:gym")
    assert offered(match) == ["space:A1", "space:A3", "space:A4"]
    play(match, "space:A1", "pass", "pass", "pass", "pass")
    view = match.view(None)
    assert (view["turn"], view["spaces"]["A2"]["location"]) == (1, "gym")
    assert view["players"][0]["crypt"] == ["chapel", "maple-street", "night-owl"]


def test_a_unique_location_is_placed_once():
    """BV-33"""
    match = at_locations("night-shift", "night-shift")
    match.play("play:chapel")
    match.play(offered(match)[0])
    assert refused(match, "play:chapel") == "BV-33"


def test_players_start_with_nothing_and_all_draw_in_turn_1():
    """BV-35"""
    match = at_locations("night-shift", "fresh-blood")
    assert [(player(match, seat).destiny, hand(match, seat)) for seat in (0, 1)] == [(0, [])] * 2
    idle(match, lambda: match.table.state.step == "refresh")
    assert logged(match, "drew") == [{"seat": 1, "n": 5}, {"seat": 0, "n": 5}]


def test_a_random_deck_is_one_of_the_ready_ones():
    essences = {start("random", "", seed=s).view(0)["players"][0]["essence"] for s in range(20)}
    assert len(essences) > 4

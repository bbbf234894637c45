"""Cards as a box might print them, each with the effect that its owner would enter.

Ships start on 4, 10 and 14, and the kaiju on 27 with 2 energy, or 5 as it evolves.
"""

from bodoge.engine import EVERYONE, new_cards
from bodoge.kit.testing import asked, keys, offered, play
from tests.games.leviath.positions import action, args, awakening, evolution, idle, public


def test_wide_sonar():
    """Name three zones. The kaiju says for each whether it is there."""
    match = play(action("Probe three zones."), "zone:1", "zone:2", "zone:7")
    assert public(match, "possible") == [25, 26, 27, 32]


def test_hull_sonar():
    """Choose a ship. The kaiju says whether it is in that ship's zone."""
    match = action("Choose a ship. The kaiju says whether it is in the zone of it.", 2)
    assert public(play(match, "cell:10"), "possible") == [2, 3, 10, 11]


def test_sonobuoy():
    """Name any two sea cells. The kaiju says for each whether it is there. It need not flee."""
    match = play(action("probe 2 cells"), "cell:1", "cell:27")
    assert (public(match, "possible"), asked(match)) == ([27], (0, "action"))


def test_hydrophone():
    """Choose a ship. The kaiju says whether it is within two cells of it."""
    match = action("Choose a ship. The kaiju says whether it is within two of it.")
    assert {9, 10, 20}.isdisjoint(public(play(match, "cell:10"), "possible"))


def test_searchlight():
    """Choose a straight line through a ship. The kaiju says whether it is on that line."""
    match = action("choose a straight line on a ship; ask if the kaiju is there", ships=[19])
    assert offered(match) == ["line:1>35", "line:4>32", "line:16>24"]
    assert public(play(match, "line:1>35"), "possible") == [1, 8, 9, 18, 19, 27, 28, 34, 35]


def test_satellite():
    """The kaiju reveals the cell it is on. Then it gains 2 energy."""
    match = action("Learn the kaiju's cell. Then the kaiju gains 2 energy.")
    assert (public(match, "possible"), public(match, "energy")) == ([27], 4)


def test_fleet_barrage():
    """Each ship at sea lays a mine on its own cell."""
    assert public(action("Place a mine on every cell on a ship."), "mines") == [4, 10, 14]


def test_torpedo():
    """Place a mine on any cell in a straight line from a ship."""
    match = action("Place a mine in a straight line from a ship.", ships=[7])
    assert args(match, "mine") == [1, 2, *range(7, 18), 25, 26, 32, 33]


def test_coastal_battery():
    """Place a mine on a sea cell next to land that is not flooded."""
    match = action("Place a mine next to unflooded land.", floods=["C"])
    assert args(match, "mine") == [1, 2, 5, 6]


def test_depth_charge():
    """Place a mine on or next to a ship. If the kaiju is there, it also loses 2 energy."""
    effect = "Place a mine near a ship. If the kaiju was there, the kaiju loses 2 energy."
    assert public(play(action(effect, 11), "mine:11", "go:12"), "energy") == 0
    assert public(play(action(effect), "mine:11"), "energy") == 2


def test_full_steam():
    """Move ships up to three steps in all, then place a mine on a ship's cell."""
    match = action("Move ships up to three steps in all, then place a mine on a ship.")
    assert args(play(match, "ship:10>11", "ship:11>20", "ship:20>19"), "mine") == [4, 14, 19]


def test_airlift():
    """Move one ship to any sea cell without a ship."""
    match = play(action("carry a ship anywhere"), "cell:4")
    assert 10 not in args(match, "cell")
    assert public(play(match, "cell:36"), "ships") == [36, 10, 14, None]


def test_tugboats():
    """Move up to two mines one cell each."""
    match = play(action("tow up to 2 mines 1 step", mines=[7, 19]), "lift:19")
    assert args(match, "mine") == [18, 20, 27]
    play(match, "mine:27", "lift:7", "mine:8")
    assert (public(match, "mines"), asked(match)) == ([8, 27], (0, "flee"))


def test_drainage():
    """Remove one flood tile from the map."""
    match = action("Remove one flood tile.", floods=["A", "B"])
    assert public(play(match, "drain:A"), "floods") == ["B"]


def test_rebuild():
    """Return a scrapped levee to the stock, then build a levee."""
    match = action("Return a scrapped levee to stock, then build a levee.", scrapped=["C"])
    assert play(match, "levee:C").view(1)["levees"]["built"] == ["C"]


def test_salvage():
    """Take an action card from the discards into your hand, then discard a card."""
    effect = "Take a card from the discard pile, then discard a card."
    match = action(
        effect, discards=new_cards(["mine", "kaiju-awakening", "ping"], "day2", EVERYONE)
    )
    assert args(match, "take") == ["mine", "ping"]
    assert offered(play(match, "take:mine")) == ["discard:mine"]


def test_freezing_agent():
    """The kaiju cannot use Move on its next turn."""
    match = action("Until the end of the next kaiju turn, the kaiju cannot use Move.")
    assert offered(match) == ["silence"]
    assert "move" in offered(idle(play(match, "silence")))


def test_emergency_budget():
    """Choose one: build two levees, or launch every ship in port."""
    effect = "either: build 2 levees; or: for each ship in port: launch a ship"
    match = play(action(effect, ships=[10, 14]), "branch:1", "launch:1", "launch:2")
    assert public(match, "ships") == [10, 14, 1, 2]
    match = play(action(effect), "branch:0", "levee:A", "levee:B")
    assert match.view(1)["levees"]["built"] == ["A", "B"]


def test_ram():
    """Send one of your ships to port to put mines on its cell and every cell next to it."""
    effect = "choose a ship; send every ship there to port; lay a mine on every cell near it"
    match = play(action(effect), "cell:10")
    assert (public(match, "ships")[1], public(match, "mines")) == (None, [3, 9, 10, 11])


def test_intelligence():
    """The kaiju shows the evolution cards that it holds."""
    match = action("The kaiju shows the evolution cards that it holds.", evolutions=["storm"])
    assert public(match, "evolutions") == [{"card": "storm", "stage": 3}]


def test_listening_post():
    """At the start of the next human turn, the kaiju announces its zone."""
    match = action("next time at the start of the human turn: find the zone")
    assert public(play(match, "move", "go:20"), "possible") == [20, 21, 22, 23]
    assert keys(play(idle(match), "silence")).count("in_zone") == 1


def test_escort():
    """Until the end of the day, Predation gives the kaiju no energy."""
    deck = ["ping", "ping", "storm", "ping", "ping"]
    match = action("Until the end of the day, Predation's gain is 0.", ships=[19, 28, 4], deck=deck)
    assert public(play(match, "predation", "eat:19"), "energy") == 2
    assert public(play(idle(match), "predation", "eat:28"), "energy") == 5


def test_feeding_frenzy():
    """The kaiju gains 1 energy for each ship in port."""
    match = awakening("The kaiju gains 1 energy for each ship in port.", ships=[4])
    assert public(match, "energy") == 5


def test_second_wind():
    """If the kaiju has 2 energy or less, it gains 3; otherwise it may move one cell."""
    effect = "If the kaiju has 2 or less energy, it gains 3 energy. Otherwise, swim up to 1 step."
    assert public(awakening(effect), "energy") == 5
    assert args(awakening(effect, energy=3), "go") == [19, 26, 27, 28]


def test_jamming():
    """The human who drew this discards a card at random, and draws another."""
    match = awakening("The humans: discard a card at random, then draw a card.", hand=["mine"])
    assert [card["card"] for card in match.view(1)["hands"][1]] == ["ping", "patrol"]


def test_fog():
    """Ships cannot move in the next human turn."""
    match = awakening("until end of next human turn: the humans cannot move ships")
    assert asked(play(match, "silence")) == (1, "card")
    assert asked(play(match, "discard:ping", "silence")) == (1, "ships")


def test_rust():
    """Remove every mine in one zone of the kaiju's choice."""
    match = awakening("Choose a zone. Remove all mines there.", mines=[1, 7, 20])
    assert asked(match) == (0, "which_zone")
    assert public(play(match, "zone:1"), "mines") == [20]


def test_tremor():
    """The humans must reveal one built levee, at random."""
    match = awakening("Reveal one built levee at random.", built=["B", "D"], dice=["D"])
    assert public(match, "levees")["built"] == ["D", None]
    assert all("D" in match.sample(seed).table.state.built for seed in range(5))


def test_rampage():
    """The kaiju takes an extra action at once."""
    match = play(awakening("Take an extra action."), "silence")
    assert (public(match, "energy"), asked(match)) == (4, (0, "action"))


def test_long_night():
    """Discard the top two cards of the action deck."""
    match = awakening("Discard the top two cards of the action deck.")
    assert [card["card"] for card in public(match, "discards")][1:] == ["ping", "patrol"]
    assert match.outcome.reason == "time"


def test_roar():
    """The kaiju announces its zone. Every ship in that zone is pushed one cell."""
    match = awakening("find the zone; move every ship there up to 1 step", ships=[4, 25])
    assert (asked(match), offered(match)) == ((0, "drag"), ["ship:25>17", "ship:25>26", "done"])


def test_fins():
    """For the rest of the game, Move goes one cell farther."""
    match = idle(evolution("For the rest of the game, Move's range +1.", 7))
    assert 11 in args(play(match, "move"), "go")
    assert 12 not in args(match, "go")


def test_tidal_organ():
    """For the rest of the game, Tsunami costs 1 less."""
    match = idle(evolution("For the rest of the game, Tsunami costs 1 less.", energy=2))
    assert public(play(match, "tsunami", "wave:A"), "energy") == 0


def test_twin_wave():
    """Make two tsunamis, at different land."""
    match = play(evolution("send two tsunamis", built=["A"]), "wave:A")
    assert offered(match) == ["wave:D"]
    assert public(play(match, "wave:D"), "floods") == ["D"]


def test_heat_ray():
    """Choose a straight line from the kaiju. Send every ship on it to port."""
    effect = "Choose a straight line on the kaiju. Send every ship there to port."
    match = play(evolution(effect, ships=[4, 10, 20]), "line:4>32")
    assert public(match, "ships") == [None, 10, None, None]
    assert public(match, "possible") == [4, 5, 11, 12, 19, 20, 26, 27, 32]


def test_burst():
    """Pay any amount of energy. Remove that many mines."""
    effect = "pick a number up to 7: spend x energy; remove up to x mines"
    match = evolution(effect, mines=[1, 2, 3], energy=3)
    assert args(match, "number") == [0, 1, 2, 3]
    play(match, "number:2", "lift:1", "lift:2")
    assert (public(match, "energy"), public(match, "mines")) == (1, [3])


def test_metabolism():
    """From now on, whenever the kaiju eats a ship it may move one cell."""
    match = evolution("Whenever the kaiju eats a ship, secretly go up to 1 step.", ships=[4, 19])
    assert args(play(idle(match), "predation", "eat:19"), "go") == [19, 26, 27, 28]


def test_hardened_shell():
    """Put 2 counters on this. Whenever a mine hits the kaiju, remove one to gain 2 energy."""
    effect = """put 2 counters on this
        when a mine hits the kaiju: pay remove 1 counter from this: gain 2 energy"""
    match = evolution(effect, energy=0, hand=["air-drop"] * 3)
    for cell, refuge, energy in (27, 28, 2), (28, 29, 6), (29, 30, 4):
        play(match, "done", "play:air-drop", f"mine:{cell}", f"go:{refuge}")
        assert public(match, "energy") == energy
        play(match, *(["silence"] if cell == 27 else ["move", f"go:{refuge}"]))


def test_camouflage():
    """The humans cannot play cards that ask questions for the next two turns."""
    ban = "until end of next human turn: the humans cannot ask questions"
    effect = f"({ban}); next time at the start of the human turn: {ban}"
    match = evolution(effect, hand=["sonar"] * 3)
    for is_allowed in (False, False, True):
        assert ("play:sonar" in offered(play(match, "done"))) == is_allowed
        play(match, "discard:sonar", "done", "silence")


def test_quake():
    """Scrap one built levee at random. If none is built, gain 3 energy."""
    effect = "If there is a built levee, scrap a random built levee. Otherwise, gain 3 energy."
    assert public(evolution(effect, built=["B"]), "levees")["scrapped"] == ["B"]
    assert public(evolution(effect, energy=1), "energy") == 4

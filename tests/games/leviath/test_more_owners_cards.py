"""More cards as a box might print them. See test_owners_cards.py."""

from bodoge.engine import EVERYONE, new_cards
from bodoge.kit.testing import asked, keys, logged, offered, play
from tests.games.leviath.positions import (
    action,
    args,
    awakening,
    evolution,
    idle,
    position,
    public,
    with_action,
)


def test_triangulation():
    """Choose two ships. The kaiju gives its distance from each."""
    match = play(action("repeat 2: ping from a ship"), "ping:4", "ping:14")
    assert keys(match).count("pinged") == 2


def test_thermal_imaging():
    """The kaiju says whether it is in the northern half of the map, above cell 20."""
    match = action("The kaiju says whether it is north of cell 20.", 9)
    assert public(match, "possible") == list(range(1, 16))


def test_minefield():
    """Choose a zone with a ship in it. Place up to three mines in that zone."""
    match = action("choose a zone on a ship; lay up to 3 mines there")
    assert args(match, "zone") == [2, 3, 4]
    assert public(play(match, "zone:2", "mine:2", "mine:3", "mine:11"), "mines") == [2, 3, 11]


def test_chain_mines():
    """Place up to two mines, each next to a mine already on the map."""
    match = action("Place up to two mines, each next to a mine.", mines=[9])
    assert args(match, "mine") == [8, 10, 18]


def test_overtime():
    """Draw two cards, then discard two cards."""
    match = action("Draw two cards, then discard two cards.", deck=["ping", "mine", *["ping"] * 2])
    assert offered(match) == ["discard:mine", "discard:ping"]
    assert len(play(match, "discard:mine", "discard:ping").view(1)["hands"][1]) == 1


def test_shipyard():
    """Launch a ship. If none is in port, move ships up to 4 steps instead."""
    effect = "if there is a ship in port: launch a ship; else: sail up to 4 steps"
    assert asked(action(effect)) == (1, "launch")
    assert action(effect, ships=[1, 2, 3, 4]).decision.values["steps"] == 4


def test_sonic_cannon():
    """Name a zone. If the kaiju is in it, it loses half its energy, rounded up."""
    effect = "probe 1 zone; if found: lose half energy rounded up energy"
    assert public(play(action(effect, energy=5), "zone:7"), "energy") == 2
    assert public(play(action(effect, energy=5), "zone:8"), "energy") == 5


def test_evacuation_drill():
    """Until the end of the day, whenever land floods, build a levee."""
    match = action("until end of day: when land floods: build a levee", energy=3)
    assert asked(play(match, "tsunami", "wave:A")) == (1, "levee")


def test_tracking_dart():
    """Choose a ship. If the kaiju is within 2, it announces its zone after each Move today."""
    effect = (
        "choose a ship; ask if the kaiju is within 2 of it;"
        " if found: this day: when the kaiju uses move: find the zone"
    )
    match = play(action(effect, 20), "cell:10", "move", "go:28")
    assert public(match, "possible") == [28]


def test_whirlpool():
    """The kaiju picks a cell. Mines on or next to it are removed, and ships there move a cell."""
    effect = "choose a cell; remove every mine near it; move every ship near it up to 1 step"
    match = play(awakening(effect, mines=[8, 9, 20]), "cell:9", "ship:10>3")
    assert (public(match, "mines"), public(match, "ships")) == ([20], [4, 3, 14, None])


def test_molt():
    """The kaiju loses all its energy and goes anywhere."""
    match = awakening("set energy to 0; swim anywhere")
    assert (public(match, "energy"), len(offered(match))) == (0, 36)


def test_high_tide():
    """The next Tsunami costs no energy."""
    effect = "(this game: tsunami cost is 0); next time the kaiju uses tsunami: end this condition"
    match = play(awakening(effect), "tsunami", "wave:A")
    assert public(match, "energy") == 2
    assert "tsunami" not in offered(idle(match))


def test_mine_eater():
    """Remove up to 3 mines within 2 cells of the kaiju. Gain 1 energy for each one removed."""
    effect = (
        "let x be the count of mines: remove up to 3 mines within 2 of the kaiju;"
        " gain x minus the count of mines energy"
    )
    match = evolution(effect, mines=[1, 19, 20], energy=0)
    assert offered(match) == ["lift:19", "lift:20"]
    assert public(play(match, "lift:19", "lift:20", "done"), "energy") == 2
    assert public(match, "possible") == [11, 18, 21, 27]


def test_tail_sweep():
    """Send every ship next to the kaiju to port, then move up to 2 cells."""
    effect = "Send every ship next to the kaiju to port, then secretly go up to 2 steps."
    match = evolution(effect, ships=[4, 19, 28])
    assert (public(match, "ships")[1:3], public(match, "possible")) == ([None, None], [27])
    assert asked(match) == (0, "swim")


def test_deep_sleep():
    """For the rest of the game Silence gives 3 energy instead of 2."""
    match = idle(evolution("For the rest of the game, Silence's gain is 3.", energy=0))
    assert public(play(match, "silence"), "energy") == 3


def test_surge_tide():
    """Move up to two cells, then make a tsunami. If a levee stops it, gain 3 energy."""
    effect = (
        "(this turn: when a levee stops a tsunami: gain 3 energy);"
        " swim up to 2 steps; send a tsunami"
    )
    assert public(play(evolution(effect, built=["E"], energy=0), "go:28", "wave:E"), "energy") == 3


def test_panic():
    """Each human discards a card at random and draws one."""
    effect = "the humans: for each human: discard 1 card at random; draw 1 card"
    match = awakening(effect, players=3, deck=["kaiju-awakening", *["ping"] * 5])
    assert [e[3]["seat"] for e in match.events() if e[0] == "lost"] == [1, 2]
    assert match.view(2)["hands"][2][-1]["card"] == "ping"


def test_wake_analysis():
    """The kaiju reveals the cell it was on before its last move."""
    match = evolution("swim up to 1 step; find the last cell")
    assert public(play(match, "go:28"), "possible") == [19, 26, 27, 28]


def test_bait():
    """Choose a ship. The kaiju must move one cell closer to it."""
    match = play(action("choose a ship; the kaiju: swim 1 step towards it"), "cell:10")
    assert (asked(match), offered(match)) == ((0, "swim"), ["go:19"])
    assert 35 not in public(play(match, "go:19"), "possible")


def test_radio():
    """Swap a card in your hand with one of another human's."""
    match = action("swap a card with a human", players=3, hand=["own", "patrol"])
    given = offered(play(match, "take:patrol"))[0]
    assert asked(match) == (2, "give")
    play(match, given)
    assert match.view(1)["hands"][1][0]["card"] == given.removeprefix("take:")
    assert match.view(2)["hands"][2][-1]["card"] == "patrol"
    assert match.view(0)["hands"][2][-1]["card"] is None


def test_wide_sweep():
    """Name three zones. Learn whether the kaiju is in any of them (one answer)."""
    match = play(action("Name three zones. Learn whether the kaiju is there."), "zone:7", "zone:1")
    assert 7 not in args(match, "zone")
    assert public(play(match, "zone:2"), "possible") == [1, 2, 3, 7, 8, 9, 10, 11, 25, 26, 27, 32]


def test_mine_run():
    """Move one ship up to 3 steps, then place a mine on its cell."""
    match = action("steer a ship up to 3 steps; lay a mine on it")
    assert public(play(match, "cell:10", "ship:10>11", "ship:11>20", "done"), "mines") == [20]


def test_second_listen():
    """Take a Sonar card from the discard pile into your hand."""
    effect = "Take a Sonar card from the discard pile."
    match = action(effect, discards=new_cards(["sonar", "mine"], "day1", EVERYONE))
    assert [each["taken"] for each in logged(match, "salvaged")] == ["sonar"]
    assert "play:own" not in offered(position("card", hand=["own"], pack=with_action(effect)))


def test_undermine():
    """Look at the built levees, and scrap one of them."""
    match = evolution("reveal 5 levees; scrap a revealed levee", built=["B", "D"])
    assert sorted(offered(match)) == ["scrap:B", "scrap:D"]
    levees = play(match, "scrap:D").view(0)["levees"]
    assert (levees["built"], levees["scrapped"]) == (["B"], ["D"])


def test_switchback():
    """Swap the places of a ship and a mine. LV-60: never onto the kaiju, or its last way out."""
    match = evolution("swap a ship with a mine", 31, ships=[4, 30, 31], mines=[9, 23])
    assert offered(play(match, "lift:9")) == ["mine:4"]
    play(match, "mine:4")
    assert (public(match, "mines"), public(match, "ships")) == ([4, 23], [9, 30, 31, None])

from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CAST,
    bag,
    carried,
    damage,
    give_to,
    pick_cast,
    resume,
    standing,
    state_of,
)


def leaving(by="gate", teeth=0, hurt=0, collector=(), mutations=(), worn=()):
    match = standing(campaign=Campaign(opened=list(collector), mutations=list(mutations)))
    with arrange(match) as state:
        state.bag.tokens = {"cell": 5} | ({"tooth": teeth} if teeth else {})
        state.collector, state.equipment = list(collector), ["sling"]
        state.heroes[0].damage = state.heroes[1].damage = hurt
        state.heroes[0].equipment = list(worn)
    return play(match, f"move:{by}")


def test_an_exit_leads_through_the_market_to_a_biome_or_a_boss():
    """DC-113, DC-121"""
    onward = leaving()
    view = onward.view(0)
    assert logged(onward, "interbiome")
    assert (view["biome"]["id"], list(view["biome"]["tiles"])) == ("salt-mine", ["mine-1b"])
    monsters = state_of(onward).monsters
    assert {onward.pack.rows[card].biome for card in monsters} == {"salt-mine"}
    assert leaving("lair").view(0)["fight"]["enemies"]["R1"]["id"] == "smouldering-ogre"


def test_worked_example_4_market_then_death():
    """DC-114, DC-115, DC-116, DC-117, DC-118, DC-120, DC-137, DC-140"""
    match = leaving("lair", teeth=9, hurt=1, collector=["yard-cat"])
    give_to(match, ANN, BEN)
    assert offered(match) == ["buy:yard-cat", "buy:sling", "pass"]
    play(match, "buy:yard-cat", f"equip:{BEN}")
    assert (bag(match), state_of(match).equipment_discards) == ({"cell": 5, "tooth": 2}, ["sling"])
    with arrange(match) as state:
        state.heroes[0].dead, state.phase = True, "ending"
    assert bag(match) == {"cell": 5}
    play(match, "open:survival", "open:tactics", "open:well")
    again = pick_cast(resume(carried(match), 3), *CAST[:3])
    assert "yard-cat" in again.view(0)["campaign"]["equipment"]


def test_the_healer_stops_at_the_limit():
    """DC-117"""
    match = give_to(leaving(teeth=20, hurt=2), ANN, ANN, BEN)
    assert (damage(match), bag(match)["tooth"], match.decision.prompt) == (
        [0, 1, 0],
        14,
        "merchant",
    )


def test_the_mutation_board_sets_the_terms():
    """DC-116"""
    match = leaving(teeth=1, hurt=1, mutations=["kind-healer", "haggler"])
    assert match.decision.values["price"] == 1
    assert match.view(0)["market"]["merchant"] == {"price": 2, "stock": 3}


def test_equipment_may_be_discarded_at_the_market():
    """DC-95"""
    match = play(leaving(teeth=3, worn=["pliers"]), f"drop:{ANN}>pliers")
    assert state_of(match).heroes[0].equipment == []


def test_bought_blueprints_stay_on_top_in_the_order_bought():
    """DC-119, DC-122"""
    match = play(leaving("lair", teeth=6, mutations=["old-acquaintance"]), "pass")
    assert offered(match) == ["buy:warders-baton", "buy:cell-door", "pass"]
    play(match, "buy:cell-door", "buy:warders-baton")
    assert match.view(0)["annex"]["equipment_top"] == ["cell-door", "warders-baton"]


def test_an_unsold_blueprint_returns_to_the_bottom():
    """DC-120"""
    match = leaving("lair")
    assert logged(match, "on_sale")[-1]["cards"] == ["warders-baton"]
    assert state_of(match).campaign.returned == ["warders-baton"]
    assert match.view(0)["annex"]["blueprints"] == 10

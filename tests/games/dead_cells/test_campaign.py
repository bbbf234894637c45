import pytest
from msgspec.structs import replace

import bodoge
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, finish, logged, offered, play, positions
from bodoge.packs.building.builder import from_source
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CY,
    DI,
    GAME,
    bag,
    carried,
    fight,
    foe,
    give_to,
    pack,
    pick_cast,
    resume,
    row,
    standing,
    state_of,
    tile,
)

LEARNT = ["haymaker", "cleave"]


def spending(cells, campaign=None, first=None, players=3, **more):
    """A run has been lost. `first` is (kind, effect) of the bottom card of the well."""
    if first:
        more["upgrades"] = [{"id": "a-distant-splash", "kind": first[0], "effect": first[1]}]
    match = standing(players, campaign, **more)
    with arrange(match) as state:
        state.bag.tokens, state.phase = {"cell": cells}, "ending"
    return match


def deck(match, at=0):
    return match.view(0)["heroes"][at]["cards"]


def test_the_end_of_a_run_keeps_only_cells():
    """DC-137, DC-138, DC-139"""
    match = standing(campaign=Campaign(opened=["warders-baton", "cell-door"]))
    with arrange(match) as state:
        state.bag.tokens = {"cell": 1, "tooth": 4, "potion": 1}
        state.collector, state.bag.blueprints = ["warders-baton"], ["cell-door"]
        ann = state.heroes[0]
        ann.damage, ann.levels, ann.equipment, ann.malaise = 2, [1, 1, 0], ["sling"], True
        state.phase = "ending"
    view = match.view(0)
    me = view["heroes"][0]
    assert (bag(match), view["annex"]["blueprints"], view["annex"]["equipment"]) == (
        {"cell": 1},
        10,
        12,
    )
    assert (me["damage"], me["health"], me["equipment"], me["malaise"]) == (0, 3, [], False)
    assert state_of(match).campaign.returned == ["cell-door", "warders-baton"]


def test_cells_open_bottom_cards_and_the_rest_are_lost():
    """DC-3, DC-140, DC-141"""
    match = play(spending(9), "open:survival", "open:tactics", "open:well", "open:well")
    opened = [each["card"] for each in logged(match, "opened")]
    assert opened == ["hip-flask", "spare-strap", "a-distant-splash", "something-glints"]
    assert (bag(match), match.can_undo) == ({"cell": 5}, False)
    assert bag(pick_cast(resume(carried(play(match, "pass"))))) == {"potion": 1}
    assert offered(spending(1)) == ["open:well", "pass"]


def test_an_empty_deck_sells_nothing():
    """DC-142"""
    emptied = Campaign(opened=list(pack().content.ordered["well"]))
    assert "open:well" not in offered(spending(2, emptied))


def test_each_kind_of_upgrade_finds_its_place():
    """DC-143"""
    match = give_to(play(spending(9), "open:brutality"), BEN)
    assert "haymaker" in deck(match, 1)
    board = play(match, "open:brutality", "open:brutality").view(0)["campaign"]
    assert (board["mutations"], board["feats"]) == (
        ["short-fuse"],
        [{"id": "body-count", "progress": 0}],
    )


@pytest.mark.parametrize(
    ("effect", "field", "holds"),
    [
        ("draw a secret", "equipment", ["comet-shard"]),
        ("unlock a blueprint", "equipment", ["warders-baton"]),
        ("add cleave to a deck", "learnt", {ANN: ["cleave"]}),
        ("activate the boss cell", "boss_cell", True),
    ],
)
def test_instructions_are_carried_out(effect, field, holds):
    """DC-143"""
    match = finish(play(spending(1, first=("instruction", effect)), "open:well"), "quick")
    assert getattr(carried(match), field) == holds


@pytest.mark.parametrize(
    "deed", ["kills", "elite kills", "fights", "loots", "blocks", "skills", "statuses"]
)
def test_a_feat_counts_its_deed_and_pays_once(deed):
    """DC-143"""

    def attempt(progress):
        def before(state):
            state.campaign.feats, state.campaign.progress = ["goal"], {"goal": progress}

        return fight(
            "round 1: inflict mark on R1; deal 1 to R1; loot; block; skill",
            gear={"purse": "skill: gain 1 tooth"},
            loot={"tooth": 1},
            R1=foe(1, elite="yes"),
            upgrades=[row("goal", f"after 2 {deed}: gain 4 cells", deck="well", kind="feat")],
            before=before,
        )

    assert attempt(0).view(0)["campaign"]["feats"] == [{"id": "goal", "progress": 1}]
    done = attempt(1)
    assert (bag(done)["cell"], done.view(0)["campaign"]["feats"]) == (4, [])


def test_a_second_skill_displaces_the_first_which_may_return():
    """DC-144, DC-145"""
    match = spending(1, Campaign(mutations=["headbutt"]), ("mutation", "skill: block"))
    assert offered(play(match, "open:well")) == ["aside:headbutt", "aside:a-distant-splash"]
    match.play("aside:headbutt")
    again = pick_cast(resume(carried(match), 2, match.pack))
    play(again, "recall:headbutt", "aside:a-distant-splash")
    board = again.view(0)["campaign"]
    assert (board["mutations"], board["aside"]) == (["headbutt"], ["a-distant-splash"])


def test_upgraded_cards_move_between_runs():
    """DC-146"""
    match = pick_cast(resume(Campaign(learnt={ANN: ["haymaker"]}), 2))
    assert offered(match) == ["pass", f"transfer:{ANN}>haymaker"]
    match.play(f"transfer:{ANN}>haymaker")
    assert ("haymaker" in deck(match, 0), "haymaker" in deck(match, 1)) == (False, True)


def test_absent_characters_hand_over_what_they_can_spare():
    """DC-146, DC-148, DC-150"""
    match = pick_cast(resume(Campaign(learnt={DI: LEARNT[:]}, purged=["gust"]), 2))
    give_to(match, BEN)
    assert state_of(match).campaign.learnt == {DI: ["cleave"], BEN: ["haymaker"]}
    assert match.decision.prompt == "prepare"


def test_a_purge_takes_any_card_that_a_deck_can_spare():
    """DC-147, DC-148"""
    match = spending(1, Campaign(learnt={CY: LEARNT[:]}), ("instruction", "purge 1 card"))
    assert offered(play(match, "open:well")) == [f"deck:{CY}", "equipment"]
    starter = play(match.clone(), f"deck:{CY}", "purge:wick")
    assert "wick" not in deck(pick_cast(resume(carried(starter)), CY))
    learnt = play(match.clone(), f"deck:{CY}", "purge:cleave")
    assert carried(learnt).learnt == {CY: ["haymaker"]}
    gear = play(match, "equipment", "purge:sling")
    assert "sling" not in resume(carried(gear)).view(0)["campaign"]["equipment"]


def test_serenade_keeps_three_cards():
    """DC-148, DC-156"""
    purge = ("instruction", "purge 1 combat card")
    assert not logged(play(spending(1, first=purge, players=1), "open:well"), "purged")
    match = spending(1, Campaign(learnt={"serenade": ["cleave"]}), purge, players=1)
    assert "purge:refrain" in offered(play(match, "open:well"))


def test_a_campaign_carries_everything_across_any_change_of_players():
    """DC-149, DC-150, DC-151"""
    data, before = None, None
    for run, players in enumerate((1, 4, 2, 3, 1), 1):
        match = bodoge.new_match(GAME, players, seed=run, campaign=data)
        assert before in (None, match.view(0)["campaign"])
        finish(match, "quick", run)
        data, before = match.campaign, match.view(0)["campaign"]
    assert before["runs"] == 5
    assert before["mutations"]
    assert sum(before["unopened"].values()) < 150
    assert bodoge.new_match(GAME).view(0)["campaign"]["runs"] == 0


def test_a_campaign_outlives_cards_that_leave_the_pack_and_come_back():
    whole = bodoge.new_match(GAME).pack
    gone = {"cleave", "hip-flask", "body-count", "yard-cat"}
    tables = {
        name: [cells for cells in rows if cells["id"] not in gone]
        for name, rows in whole.source.tables.items()
    }
    campaign = Campaign(
        learnt={ANN: ["cleave"], "retired": ["haymaker"]},
        purged=["brace"],
        mutations=["hip-flask"],
        feats=["body-count"],
        equipment=["yard-cat"],
        runes=["lost-rune"],
    )
    match = pick_cast(resume(campaign, 2, from_source(replace(whole.source, tables=tables))))
    assert len(deck(give_to(match, BEN))) == 6
    after = carried(finish(match, "quick"))
    assert "haymaker" in after.learnt[BEN]
    restored = pick_cast(resume(after, 2, whole))
    assert {"recall:hip-flask", "recall:body-count"} <= set(offered(restored))
    assert "cleave" in deck(restored)
    assert "yard-cat" in restored.view(0)["campaign"]["equipment"]


def test_conceding_keeps_the_cells_for_the_next_run():
    """DC-141"""
    match = tile("gain 5 cells; gain 1 blueprint")
    match.concede(1)
    assert (match.outcome.reason, match.outcome.winners) == ("conceded", ())
    assert carried(match).returned == ["warders-baton"]
    assert bag(pick_cast(resume(carried(match)))) == {"cell": 5}


def test_conceding_keeps_a_card_that_was_paid_for():
    match = play(spending(3), "open:brutality")
    match.concede(0)
    again = give_to(pick_cast(resume(carried(match), 2)), ANN)
    assert "haymaker" in deck(again)
    assert bag(play(again, "pass")) == {"cell": 1}


def test_conceding_at_any_moment_loses_no_blueprint_or_cell():
    for match in positions(bodoge.new_match(GAME, 2, seed=3), "quick"):
        ended = match.clone()
        ended.concede(0)
        campaign, blueprints = carried(ended), match.pack.content.blueprints
        drawn = sorted(card for card in campaign.opened if card in blueprints)
        kept = [card for card in campaign.equipment if card in blueprints]
        assert drawn == sorted(campaign.returned + kept)
        assert campaign.cells == bag(match).get("cell", 0)

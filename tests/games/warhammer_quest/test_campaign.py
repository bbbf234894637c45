"""The campaign, the settlement and the delve."""

import pytest
from msgspec.structs import replace

import bodoge
from bodoge.kit.testing import arrange, finish, logged, offered, pack_with, play
from bodoge.packs.building.builder import from_source
from tests.games.warhammer_quest.positions import (
    FURY,
    GAME,
    PLAIN,
    PRIEST,
    SCOUT,
    WARDEN,
    WITCH,
    begin,
    gear,
    hero,
    scene,
    seen,
    tokens,
)


def ended(match, verdict="win", change=lambda state: None):
    with arrange(match) as state:
        state.verdict, state.phase, state.enemies, state.peril = verdict, "peril", [], 0
        change(state)
    return match


def settlement(change=lambda state: None, heroes=(PRIEST, WARDEN), **given):
    campaign = ended(begin(), change=change).campaign
    match = bodoge.new_match(GAME, len(heroes), seed=2, campaign=campaign, **given)
    return play(match, *(f"hero:{each}" for each in heroes))


def wearing(first, second=(), limit=1):
    def change(state):
        for each, worn in zip(state.heroes, (first, second), strict=True):
            each.gear, each.gear_limit = list(worn), limit

    return change


def to_trading(match):
    return play(match, "smith", "train:hammer-of-dawn", "smith", "train:breach")


def faces(deck):
    return [card.face for card in deck.cards]


def test_five_quests_follow_one_another_won_or_lost():
    """WQ-95"""
    campaign, reports = None, []
    for verdict in ("win", "lose", "lose", "win", "win"):
        match = ended(begin(campaign=campaign), verdict)
        campaign = match.campaign
        reports.append(match.game.rules.report(match.table))
    assert [each.place for each in reports] == [quest.id for quest in PLAIN.content.campaign]
    assert [each.milestone for each in reports] == ["quest-1", "", "", "quest-4", "quest-5"]
    assert [each.campaign_over for each in reports] == [False] * 4 + [True]
    assert campaign is None


def test_rewards_and_penalties_join_later_decks_and_stay_in_the_pool():
    """WQ-12, WQ-90, WQ-96, WQ-98"""
    won = ended(begin(options={"quest": "silent-bell"})).campaign
    lost = ended(begin(campaign=won), "lose").campaign
    match = begin(campaign=lost)
    state = match.table.state
    assert state.campaign.pool == ["bells-blessing", "pale-courier", "ashen-brand"]
    assert "pale-courier" in faces(state.enemy_deck) + [each.card.face for each in state.enemies]
    assert ("ashen-brand" in faces(state.dungeon_deck), len(state.dungeon_deck.cards)) == (True, 12)
    assert ("bells-blessing" in faces(state.gear_deck), len(state.gear_deck.cards)) == (True, 13)
    match = ended(match, change=lambda state: state.gear_deck.cards.clear())
    pool = seen(begin(campaign=match.campaign), "campaign")["pool"]
    assert pool == ["bells-blessing", "pale-courier", "ashen-brand", "towns-hope"]


def test_a_defeated_pool_nemesis_is_gone():
    """WQ-97"""
    with scene(["bell-thief"], dice=["axe", "axe", "blank"]) as (match, state):
        state.enemies[0].wounds, state.campaign.pool = 7, ["bell-thief", "ashen-brand"]
    assert seen(play(match, FURY), "campaign")["pool"] == ["ashen-brand"]


def test_heroes_come_back_whole_with_their_gear_and_nothing_else():
    """WQ-61, WQ-99, WQ-100"""

    def battered(state):
        each = state.heroes[1]
        each.wounds, each.defeated, each.tokens = 30, True, [1] * 4
        each.gear = each.depleted = ["herb-pouch"]
        each.items, each.conditions = ["fire-pot"], ["fevered"]

    match = settlement(battered)
    back = hero(match, 1)
    assert (back["wounds"], back["defeated"], tokens(match, 1)) == (0, False, [0] * 4)
    assert (back["items"], back["conditions"]) == ([], [])
    assert back["gear"] == [{"card": "herb-pouch", "depleted": False}]


def test_each_hero_takes_two_different_options_which_last():
    """WQ-9, WQ-100"""
    match = play(settlement(), "train:hammer-of-dawn")
    assert offered(match) == ["smith", "market"]
    play(match, "smith")
    assert match.decision.seat == 1
    play(match, "smith", "train:breach", f"hero:{PRIEST}")
    later = bodoge.new_match(GAME, 2, campaign=ended(match).campaign)
    play(later, f"hero:{PRIEST}", f"hero:{SCOUT}")
    assert (hero(later)["actions"][0]["card"], hero(later)["gear_limit"]) == ("hammer-of-dawn", 2)
    assert "train:hammer-of-dawn" not in offered(later)


def test_the_smith_stops_at_four():
    """WQ-88"""
    assert "smith" not in offered(settlement(wearing([], limit=4)))


def test_the_market_shows_two_unowned_cards_and_sells_one():
    """WQ-100"""
    ordinary = PLAIN.content.stocks["?gear"]
    fortunes = [{"id": card, "slot": "fortune"} for card in ordinary[3:]]
    match = settlement(wearing([], ordinary[:1]), pack=pack_with(GAME, gear=fortunes))
    play(match, "market")
    assert set(offered(match)) == {f"card:{ordinary[1]}", f"card:{ordinary[2]}", "pass"}
    play(match, f"card:{ordinary[2]}", "equip")
    assert (gear(match), "market" in offered(match)) == ([ordinary[2]], False)


def test_trading_comes_last_and_excludes_legendary_gear():
    """WQ-99, WQ-100"""
    worn = wearing(["sunrise-maul", "ring-mail"], ["padded-coat", "oath-ring"], limit=2)
    match = to_trading(settlement(worn))
    assert offered(match) == ["card:ring-mail", "pass"]
    assert offered(play(match, "card:ring-mail")) == ["card:padded-coat"]  # One armour each.
    play(match, "card:padded-coat")
    assert (gear(match), gear(match, 1)) == (
        ["sunrise-maul", "padded-coat"],
        ["oath-ring", "ring-mail"],
    )
    match = play(to_trading(settlement(wearing(["ring-mail"]))), "card:ring-mail", f"hero:{WARDEN}")
    assert (gear(match), gear(match, 1)) == ([], ["ring-mail"])


def test_the_party_may_change_and_whoever_stays_behind_keeps_their_gear():
    """WQ-99"""
    match = settlement(wearing(["ring-mail"]), heroes=(WARDEN, SCOUT, WITCH))
    match.concede(0)
    later = play(bodoge.new_match(GAME, 1, campaign=match.campaign), f"hero:{PRIEST}")
    assert (gear(later), seen(later, "quest")) == (["ring-mail"], "pale-courier-chase")


def test_a_campaign_survives_a_pack_that_lacks_its_cards():
    def change(state):
        wearing(["ring-mail", "boar-spear"], limit=2)(state)
        state.campaign.pool = ["ashen-brand", "old-gnash"]

    source = pack_with(GAME, quests=[{"id": "pale-courier-chase", "penalty": ""}]).source
    gone = ("ring-mail", "ashen-brand")
    tables = {
        t: [row for row in rows if row["id"] not in gone] for t, rows in source.tables.items()
    }
    match = settlement(change, pack=from_source(replace(source, tables=tables)))
    assert gear(match) == ["boar-spear"]
    assert seen(match, "campaign")["pool"] == ["old-gnash", "millers-thanks"]
    assert finish(match).outcome


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"options": {"quest": "harow-mill"}}, "Did you mean 'harrow-mill'"),
        ({"options": {"quest": "harrow-mill", "mode": "delve"}}, "no delve"),
        ({"options": {"mode": "delve"}, "campaign": ended(begin()).campaign}, "stands alone"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(given, cause):
    with pytest.raises(bodoge.SetupError, match=cause):
        bodoge.new_match(GAME, **given)


def test_the_delve():
    """WQ-101, WQ-102"""
    match = begin(options={"mode": "delve"})
    rows = match.pack.rows
    for travelled in range(1, 7):
        with arrange(match) as state:
            state.enemies, state.phase, state.progress, state.peril = [], "location", 50, 2
            state.heroes[0].wounds = state.heroes[1].wounds = 0
        while "travel" not in offered(match):
            play(match, offered(match)[-1])
        before = len(logged(match, "spawned"))
        play(match, "travel")
        while match.decision.prompt != "action":
            assert "market" not in offered(match)
            play(match, offered(match)[0])
        assert len(logged(match, "trained") + logged(match, "smith")) == 2 * travelled
        assert seen(match, "peril") == 2  # Back to the first space, and then that round's step.
        spawned = logged(match, "spawned")[before:]
        assert {rows[each["card"]].tier for each in spawned} <= {1 if travelled < 3 else 2}
    assert [rows[card].tier for card in seen(match, "visited")] == [1, 1, 1, 2, 2, 2]
    nemesis = seen(match, "nemesis")
    assert nemesis in [each.card.face for each in match.table.state.enemies]
    for slain, progress, won in (
        ([], 12, False),
        ([nemesis], 11, False),
        ([nemesis], 12, True),
    ):
        last = match.clone()
        with arrange(last) as state:
            state.slain, state.progress, state.phase = slain, progress, "peril"
        assert (last.outcome is not None) == won
    assert (last.outcome.reason, last.campaign) == ("won", None)


def test_legendary_gear_cannot_be_had_in_a_swap():
    """WQ-100"""
    match = to_trading(settlement(wearing(["ring-mail"], ["oath-ring"])))
    assert offered(play(match, "card:ring-mail")) == [f"hero:{WARDEN}"]


def test_the_market_does_not_sell_the_gear_of_a_hero_who_sits_out():
    """WQ-100"""
    ordinary = PLAIN.content.stocks["?gear"]
    cards = pack_with(GAME, gear=[{"id": card, "slot": "fortune"} for card in ordinary[2:]])
    match = settlement(wearing([], ordinary[:1]), heroes=(PRIEST, SCOUT), pack=cards)
    assert offered(play(match, "market")) == [f"card:{ordinary[1]}", "pass"]

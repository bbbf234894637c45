"""Actions that react from hand (BV-127), and what being asked about them tells."""

import bodoge
from bodoge.kit.testing import asked, assert_twins, logged, offered, pack_with, play, quick_choice
from bodoge.viewing.alone import render_alone
from tests.games.buffy.invariants import census
from tests.games.buffy.owners import go
from tests.games.buffy.positions import hand, player, points, position, who
from tests.viewing.person import Person

REACTIONS = {
    "no": {"effect": "when each opponent plays action or event: cancel it"},
    "duck": {"effect": "instead of one friendly character dying: return it to hand"},
    "glare": {"effect": "when one friendly character is attacked: draw 1", "needs": "charm 2"},
    "mourn": {
        "effect": "when one friendly character dies: if it is a vampire: gain the BK of it destiny",
        "timing": "Fight/Resolve",
    },
}
PACK = pack_with(
    "buffy",
    actions=[{"id": card, "name": card.title(), **row} for card, row in REACTIONS.items()],
    items=[
        {"id": "moped", "effect": "when each opponent plays action: pay discard this: cancel it"}
    ],
)


def cramming(own="", theirs="no clerk", crane="crane@B1", **more):
    hands = [f"cram pia {own}", theirs]
    return position("resource", "owen@A1", crane, hands=hands, pack=PACK, **more)


def test_a_cancelled_action_does_nothing_and_the_reaction_takes_no_watch():
    """BV-127"""
    match = play(cramming(), "play:cram")
    assert (asked(match), offered(match)) == ((1, "react"), ["play:no", "pass"])
    assert "About to take effect" in render_alone(match, 1, "en")
    play(bodoge.load(match.save()), "play:no")
    play(match, "play:no", "pass")
    assert (hand(match), player(match).discard) == (["pia"], ["cram"])
    assert asked(match) == (1, "resource")


def test_a_reaction_can_itself_be_cancelled():
    match = cramming("no")
    before = census(match)
    play(match, "play:cram", "play:no", "play:no", "pass", "pass")
    assert logged(match, "cancelled") == [{"seat": 0, "about": "no"}]
    assert (len(hand(match)), census(match)) == (3, before)


def test_a_cancelled_event_does_not_last():
    match = position("prologue", hands=["thick-fog", "no"], pack=PACK)
    assert not play(match, "play:thick-fog", "play:no").view(0)["events_in_force"]


def test_a_card_in_play_can_cancel_too():
    match = play(cramming(crane="crane@B1+moped"), "play:cram")
    assert (hand(match), player(match, 1).discard) == (["pia"], ["moped"])


def test_being_asked_does_not_tell_whether_a_reaction_is_held():
    """Each twin is asked the same questions through an action, an attack and a death."""
    one, other = (
        position("resource", "mara@park, owen@A1", "crane@park", hands=["cram", held], pack=PACK)
        for held in ("no duck glare", "clerk gnaw flit")
    )
    windows, moves = 0, ("play:cram", "fight:mara", "pass", "discard:freshman")
    while one.table.state.step != "end":
        assert asked(one) == asked(other)
        assert one.decision.values == other.decision.values
        assert_twins(one, other, 0)
        assert one.can_undo == other.can_undo
        windows += asked(one) == (1, "react")
        move = next(each for each in moves if each in offered(one))
        for match in (one, other):
            match.play(move)
    assert windows == 3


def test_nobody_is_asked_where_all_can_see_that_no_reaction_is_possible():
    assert asked(play(cramming(theirs=""), "play:cram"))[1] != "react"
    for defender, prompt in (("crane", "react"), ("roadie", "choose")):
        match = position("conflict", "mara@park", f"{defender}@park", pack=PACK)
        assert asked(play(match, "fight:mara"))[1] == prompt
    match = position("resource", "owen@A1", hands=["cram", "clerk"])
    assert asked(play(match, "play:cram")) == (1, "resource")


def test_auto_pass_skips_only_those_with_nothing_and_closes_undo():
    for theirs, prompt in (("no", "react"), ("clerk", "resource")):
        match = play(cramming(theirs=theirs, watch=1), "auto:on", *["pass"] * (theirs == "clerk"))
        play(match, "play:cram")
        assert (asked(match), match.can_undo) == ((1, prompt), False)


def test_against_bots_a_person_is_asked_only_when_holding_a_reaction():
    for held, prompt in (("no", "react"), ("pia", "resource")):
        match = position("resource", "", "crane@B1", hands=[held, "cram"], pack=PACK, watch=1)
        Person(play(match, "play:cram"))
        assert asked(match) == (0, prompt)


def test_a_reaction_is_not_played_in_a_watch_and_says_so():
    match = position("resource", hands=["no"], pack=PACK)
    assert not offered(match, "play")
    assert "It is offered when what it answers happens." in render_alone(match, 0, "en")


def test_a_reaction_to_a_death_knows_what_the_character_was():
    match = position(
        "conflict", "lenore@park+brawling", "knuckles-2@park", hands=["mourn"], pack=PACK
    )
    assert points(go(match, "fight:lenore play:mourn @over")) == [4, 1]
    assert not who(match, "lenore")


def test_the_bot_cancels_and_saves():
    assert quick_choice(play(cramming(), "play:cram")) == "play:no"
    match = position("conflict", "pia@park", "crane@park", hands=["duck"], pack=PACK)
    go(match, "fight:pia @react")
    assert quick_choice(match) == "play:duck"


def test_a_third_player_may_concede_while_a_reaction_is_awaited():
    match = position(
        "resource",
        "owen@A1",
        "",
        "",
        hands=["cram", "no"],
        pack=PACK,
        mains=("owen", "crane", "mara"),
    )
    play(match, "play:cram").concede(2)
    assert not match.table.state.announced
    assert player(match).discard == ["cram"]

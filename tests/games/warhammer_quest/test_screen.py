"""What the page says, short of a browser."""

import re

import pytest
from markupsafe import Markup

import bodoge
from bodoge.games.warhammer_quest.lesson import LESSON
from bodoge.games.warhammer_quest.screen import SCREEN
from bodoge.games.warhammer_quest.screen.causes import health_changes
from bodoge.games.warhammer_quest.screen.prospects import prospects_of
from bodoge.games.warhammer_quest.state import SHADOWS
from bodoge.kit import BIG, ORDINARY, QUIET, Board, Gist
from bodoge.kit.testing import finish, logged, play, positions
from bodoge.language import LANGUAGES
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.telling import brief, tell
from bodoge.viewing.alone import render_alone
from bodoge.viewing.sights import sight_of
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    GAME,
    PRIEST,
    SCOUT,
    WARDEN,
    WITCH,
    board_of,
    foe,
    pack,
    scene,
    seen,
    stack,
    staged,
    wounds,
)
from tests.viewing.recaps import digest_of


def words(match, lang="en"):
    return Markup(render_alone(match, 0, lang).partition("<main")[2]).striptags()


def told(match):
    board = board_of(match)
    cues = [(entry, SCREEN.cue(board, entry)) for entry in board.log]
    return {
        brief(board, entry, cue).striptags(): cue
        for entry, cue in cues
        if cue.weight > QUIET and entry["key"] not in SCREEN.headings
    }


def test_a_cost_that_would_exhaust_the_prepare_card_asks_first():
    with scene(["x", "y"]) as (match, state):
        state.heroes[0].ready = [True, False, True, False]
    assert "Careful: this exhausts Quiet Vigil" in words(play(match, FURY))
    assert list(SCREEN.losses(board_of(match))) == ["yes"]
    match = play(staged(["x", "y"]), FURY)
    assert not SCREEN.losses(board_of(match))
    assert list(SCREEN.losses(board_of(play(match, "yes")))) == ["action:quiet-vigil"]


@pytest.mark.parametrize(("taken", "asks"), [(18, False), (19, True)])
def test_a_cost_that_would_defeat_the_hero_asks_first(taken, asks):
    with scene(["x"], heroes=(WITCH, PRIEST)) as (match, state):
        state.heroes[0].wounds = taken
    assert ("yes" in SCREEN.losses(board_of(play(match, "action:cinder-spray")))) == asks


def found_gear(*worn):
    with scene() as (match, state):
        state.heroes[0].gear = list(worn)
        stack(state.dungeon_deck, "iron-chest")
        stack(state.gear_deck, "spiked-harness")
    return play(match, EXPLORE)


def test_at_the_gear_limit_replacing_is_a_button_beside_leaving():
    page = render_alone(found_gear("padded-coat"), 0, "en")
    row = Markup(re.search(r'id="options">(.*?)</div>', page, re.DOTALL)[1]).striptags()
    assert row == "Replace Padded CoatLose: +3 health. Leave it"
    assert "Gear is full" in page


def test_only_gear_that_is_lost_for_nothing_or_is_legendary_asks_first():
    assert not SCREEN.losses(board_of(found_gear("padded-coat")))
    assert list(SCREEN.losses(board_of(found_gear()))) == ["discard"]
    assert list(SCREEN.losses(board_of(found_gear("sunrise-maul")))) == ["replace:sunrise-maul"]


@pytest.mark.parametrize(("worn", "is_full"), [(["padded-coat"], True), ([], False)])
def test_the_market_says_when_the_hero_is_full(worn, is_full):
    with scene(phase="settlement", turns=[0, 1]) as (match, state):
        state.heroes[0].gear = worn
    assert ("Gear is full" in words(play(match, "market"))) == is_full


def test_the_counter_says_what_it_counts():
    assert "Times Old Gnash has fled: 1" in words(staged(counter=1))


def test_an_enemy_says_whom_it_will_wound():
    with scene(["blood-bat"], ["x"], shadows=["z"]) as (match, state):
        state.heroes[1].wounds = 1
    intents = [(each["wounds"], each["sure"]) for each in seen(match, "intents")]
    assert intents == [([0, 1], True), ([0, 2], True), ([4, 0], False)]
    assert "Enemy phase: 1 wound to Gate Warden." in words(match)
    assert "Enemy phase: 4 wounds to a hero." in words(match)
    assert not seen(staged(["blood-bat"]), "intents")[0]["sure"]  # The party settles a tie.
    assert seen(staged(hidden=["z"]), "intents") == []


def test_a_lurkers_victim_is_unsure_while_the_hero_has_enemies_of_their_own_to_activate():
    def lurkers(match):
        slots = [enemy.slot for enemy in match.table.state.enemies if enemy.zone == SHADOWS]
        return {each["sure"] for each in seen(match, "intents") if each["slot"] in slots}

    assert lurkers(staged(["x", "y"], shadows=["z"], phase="enemy")) == {False}
    assert lurkers(staged(shadows=["z", "x"], phase="enemy")) == {True}


def test_an_attack_is_told_as_who_did_what_to_whom():
    match = play(staged(["giant-wolf"], dice=("spark", "shield", "claw", "two-axes")), FURY)
    cues = told(match)
    assert list(cues) == [
        "Warrior Priest uses Righteous Fury.",
        "Giant Wolf claws Warrior Priest for 1 (shields −1).",
        "Warrior Priest slays Giant Wolf.",
    ]
    rolled, clawed, slain = cues.values()
    assert rolled.result
    assert (clawed.target, clawed.number) == ("hero-warrior-priest", "−1")
    assert slain.target == "enemy-0-giant-wolf"
    result = render_alone(match, 0, "en").partition('class="roll-result"')[2]
    assert re.findall('data-face="(.*?)"', result) == ["spark", "shield", "claw", "two-axes"]


def test_claws_are_told_with_every_enemy_that_they_came_from():
    match = play(staged(["x", "y"], dice=("axe", "axe", "claw", "claw")), EXPLORE)
    assert "x, y claw Warrior Priest for 3." in told(match)
    assert "hurt by x+y's claws 3" in digest_of(board_of(match))[0]


def test_an_enemy_that_a_place_sends_in_names_the_place():
    match = staged(shadows=["x"], phase="location", turns=[], location="drowned-gallery")
    assert "Drowned Gallery sets x on Warrior Priest." in told(match)
    assert digest_of(board_of(match)) == ["Drowned Gallery sets x on Warrior Priest"]


def test_a_digest_starts_afresh_at_a_new_place():
    match = play(LESSON.at(len(LESSON.steps) - 3), "travel")
    assert [line for line, cue in told(match).items() if cue.divides] == [
        "The party reaches Bat Roost."
    ]


def test_the_turning_points_name_who_slew_the_nemesis_and_what_felled_a_hero():
    with scene(["old-gnash"], dice=["axe", "axe", "claw"], lair=[]) as (match, state):
        state.enemies[0].wounds = match.pack.content.enemies["old-gnash"].health - 1
        state.heroes[0].wounds = 23
    play(match, FURY)
    titles = {moment.title for moment in SCREEN.ending(board_of(match)).moments}
    assert titles >= {"Warrior Priest falls to Old Gnash", "Warrior Priest slays Old Gnash"}


def test_an_enemys_turn_and_a_fall_are_told():
    with scene(["z"], phase="enemy", turns=[]) as (match, state):
        state.heroes[0].wounds = 23
    cues = told(match)
    assert cues["z wounds Warrior Priest for 4."].source == "enemy-0-z"
    assert cues["Warrior Priest is defeated."].weight == BIG


def test_a_hero_shows_what_was_lost_since_the_last_move_and_to_what():
    with scene(["giant-wolf"], dice=("axe", "axe", "claw")) as (match, state):
        state.heroes[0].conditions = ["bleeding"]
    board = board_of(play(match, EXPLORE))
    board.sight.since = 0
    assert health_changes(board, PRIEST) == {"Giant Wolf": -2, "Bleeding": -1}
    board.sight.since = len(board.log)
    assert not health_changes(board, PRIEST)


def test_armour_says_whose_wounds_it_would_stop():
    with scene(["giant-wolf"], dice=("axe", "axe", "claw")) as (match, state):
        state.heroes[0].gear = ["dented-plate"]
    assert "Giant Wolf is dealing 2." in words(play(match, EXPLORE))


def test_a_stopped_blow_names_its_attacker():
    with scene(["giant-wolf"], dice=("axe", "axe", "claw")) as (match, state):
        state.heroes[0].gear = ["dented-plate"]
    assert "Dented Plate stops 2 from Giant Wolf." in told(play(match, EXPLORE, "yes"))


@pytest.mark.parametrize(("place", "card"), [(2, "Quiet Vigil"), (3, "Benediction")])
def test_a_last_ready_action_is_announced_whether_or_not_it_has_rolled(place, card):
    with scene(turns=[0, 0]) as (match, state):
        state.heroes[0].ready = [n == place for n in range(4)]
        state.heroes[0].tokens = [0, 0, 0, 1]
    lines = told(play(match, match.decision.options[0]))
    assert next(iter(lines)) == f"Warrior Priest has only {card} ready, and uses it."


def test_exploring_gives_way_in_the_recap_once_the_party_has_moved_on():
    match = LESSON.at(len(LESSON.steps) - 3)
    assert told(match)["Root Cellar is fully explored."].weight == BIG
    assert told(play(match, "travel"))["Root Cellar is fully explored."].weight == ORDINARY


@pytest.mark.parametrize(("leader", "is_told"), [(0, False), (1, True)])
def test_another_leaders_choice_at_a_location_is_told(leader, is_told):
    match = staged(phase="location", turns=[], location="crumbling-stair", leader=leader)
    board = Board(match.game, match.pack, "en", sight_of(match, 0))
    entry = next(each for each in board.log if each["key"] == "location")
    assert SCREEN.cue(board, entry).weight == (ORDINARY if is_told else QUIET)
    gist = Gist(board.name("crumbling-stair"), "chooses", {"hero": WARDEN})
    assert SCREEN.gist(board, entry) == (gist if is_told else None)
    assert ("Crumbling Stair makes Gate Warden choose" in " ".join(digest_of(board))) == is_told


def test_a_digest_tells_the_fall_of_the_nemesis_under_its_name():
    with scene(["old-gnash"], dice=["axe", "axe", "blank"], lair=[]) as (match, state):
        state.enemies[0].wounds = match.pack.content.enemies["old-gnash"].health - 1
    board = board_of(play(match, FURY))
    assert digest_of(board) == ["Old Gnash slain by Warrior Priest"]
    stored = {"key": "enemy_defeated", "values": {"card": "old-gnash"}, "number": 0}
    assert SCREEN.gist(board, stored) is None


def test_a_digest_gathers_all_that_hurt_a_hero_with_its_causes():
    with scene(["x"], turns=[0], dice=["axe", "axe", "claw"]) as (match, state):
        state.heroes[0].conditions = ["bleeding"]
    line = digest_of(board_of(play(match, FURY)))[0]
    assert line == "Warrior Priest hurt by x's claws 2, Bleeding 1, x 2 hits x 2"


def test_a_digest_tells_once_of_peril_that_wounds_many():
    match = staged(cards=pack(quest={"blue": "deal 1 to each hero"}), phase="peril", peril=2)
    assert digest_of(board_of(match)) == ["Peril wounds 2 heroes, 1 each"]


def test_a_digest_lays_a_heal_on_the_road_to_the_gear_that_gave_it():
    flask = {"id": "flask", "name": "Flask", "effect": "on travel: heal 1"}
    with scene(cards=pack(gear=[flask]), phase="location", turns=[], progress=8) as (match, state):
        state.heroes[0].gear, state.heroes[0].wounds = ["flask"], 2
    assert "Flask heals Warrior Priest 1" in digest_of(board_of(play(match, "travel")))


def test_the_sum_of_a_claw_keeps_a_cards_shield_apart_from_the_dice():
    mail = {"id": "mail", "name": "Mail", "effect": "on roll: add 1 shield"}
    with scene(["z"], cards=pack(gear=[mail]), dice=["axe", "shield", "claw"]) as (match, state):
        state.heroes[0].gear = ["mail"]
    assert "4 − 1 − 1 = 2 wounds" in words(play(match, FURY))


def test_a_digest_keeps_a_heros_two_rounds_apart():
    match = play(staged(turns=[0], dice=["axe", "axe"] * 3, leader=1), EXPLORE, AID)
    board = board_of(match)
    acted = [SCREEN.cue(board, entry) for entry in board.log if entry["key"] == "acted"]
    assert [cue.divides for cue in acted] == [False, True]


def test_a_digest_says_what_made_a_hero_bleed():
    snare = {"id": "snare", "name": "Snare", "effect": "become bleeding"}
    with scene(cards=pack(dungeon=[snare]), dice=["axe", "axe"]) as (match, state):
        stack(state.dungeon_deck, "snare")
    assert "hurt by Bleeding from Snare 1" in digest_of(board_of(play(match, EXPLORE)))[0]


def test_gear_that_slays_by_itself_is_named():
    with scene(["cellar-rat"], turns=[1], dice=["axe", "axe"]) as (match, state):
        state.heroes[0].gear = ["spiked-harness"]
    play(match, "action:force-the-door")
    assert "Spiked Harness slays Cellar Rat." in told(match)
    assert "Spiked Harness slays Cellar Rat" in digest_of(board_of(match))


def test_a_lifted_enemy_explains_keywords_that_stand_under_a_condition():
    page = words(staged(["bone-walker"]))
    assert "It engages the hero who activated it." in page
    assert "It ignores this many successes" in page


def test_staying_is_told():
    match = play(staged(phase="location", turns=[], progress=8), "stay")
    said = "Warrior Priest keeps the party at Room: a round to prepare for the next place."
    assert said in told(match)


def test_progress_on_arrival_is_laid_to_the_gear_that_gave_it():
    with scene(phase="location", turns=[], progress=8) as (match, state):
        state.heroes[0].gear = ["climbing-rope"]
    assert "Climbing Rope: progress +2." in told(play(match, "travel"))
    assert "Climbing Rope: progress +2" in " ".join(digest_of(board_of(match)))


def trading():
    with scene(phase="trade", turns=[0, 1]) as (match, state):
        state.heroes[0].gear, state.heroes[1].gear = ["climbing-rope"], ["heavy-crossbow"]
    return match


def test_a_trade_names_whose_gear_goes_and_whose_comes():
    match = trading()
    assert board_of(match).plain.prompt(match.decision) == "Warrior Priest: trade?"
    page = render_alone(play(match, "card:climbing-rope"), 0, "en")
    assert "<b>Heavy Crossbow</b><small>Swap with Gate Warden</small>" in page


def test_a_condition_gained_on_leaving_names_the_place():
    match = staged(phase="location", turns=[], location="old-guardroom", progress=6)
    assert "Old Guardroom leaves Gate Warden Inspired." in told(play(match, "travel", "branch:1"))


def test_no_way_pays_for_an_attack_on_nothing():
    board = board_of(staged(heroes=(WITCH, PRIEST)))
    assert [way.terms() for way in prospects_of(board, "cinder-spray")] == [[]]
    board = board_of(staged(["giant-wolf"], heroes=(WITCH, PRIEST)))
    terms = [way.terms() for way in prospects_of(board, "cinder-spray")]
    assert terms == [[], ["cost: take 1 wound"]]


def test_the_ending_adds_up_what_each_hero_did():
    match = finish(LESSON.at(len(LESSON.steps) - 1), "quick")
    ending = SCREEN.ending(board_of(match))
    dealt, slain, *_ = zip(*(player.values for player in ending.players), strict=True)
    blows = logged(match, "enemy_wounded")
    assert dealt == tuple(sum(b["n"] for b in blows if b["by"] == h) for h in (PRIEST, SCOUT))
    assert sum(slain) == len(logged(match, "enemy_defeated"))
    heroes = seen(match, "heroes")
    assert ending.curve[-1] == sum(max(0, hero["health"] - hero["wounds"]) for hero in heroes)
    assert len(ending.moments) == 3
    assert "The Silent Bell" in ending.next
    assert ("to claim legendary gear" in ending.next) == bool(match.outcome.winners)
    assert list(ending.gained) == ["millers-thanks"] * bool(match.outcome.winners)


@pytest.mark.parametrize("options", [{"mode": "delve"}, {"quest": "hold-the-gate"}])
def test_every_kind_of_prompt_draws_its_pieces_and_can_be_conceded(options):
    buttons = {"pass", "yes", "no", "branch", "finish", "equip", "replace", "discard"}
    buttons |= {"travel", "stay"}
    campaign, asked = None, set()
    for _ in range(2):
        match = bodoge.new_match(GAME, 3, seed=3, options=options, campaign=campaign)
        for _ in positions(match, "quick"):
            decision = match.decision
            shape = (decision.prompt, frozenset(option.kind for option in decision.options))
            if shape not in asked:
                asked.add(shape)
                board = render_alone(match, decision.seat, "ja").partition('class="board')[2]
                for option in decision.options:
                    control = f'data-option="{option.id}"'.replace(">", "&gt;")
                    assert (control in board) != (option.kind in buttons), option
                assert 'class="board' in render_alone(match, None, "en")
                given_up = match.clone()
                given_up.concede(decision.seat)
                assert "The party gave up" in SCREEN.ending(board_of(given_up)).cause
                assert 'class="board' in render_alone(given_up, 0, "en")
        campaign = match.campaign


def test_every_card_has_a_face():
    game = bodoge.catalog()[GAME]
    pack = starter_pack(game)
    for lang in LANGUAGES:
        faces = Faces(game, pack, lang)
        for row in pack.rows:
            assert faces.name(row) in faces.face(row).unescape()


def test_the_lesson_goes_as_its_text_says():
    def at(key):
        return LESSON.at([step.key for step in LESSON.steps].index(key))

    assert wounds(at("kill")) == [1, 0]
    assert (wounds(at("demon")), seen(at("demon"), "round")) == ([3, 2], 2)
    assert seen(at("threat"), "progress") == 6
    assert seen(at("travel"), "decks")["enemy"]["discards"].count("giant-wolf") == 2
    assert at("goal").table.chance.script == ()


def enemy_phase(*zones, **given):
    return staged(*zones, phase="enemy", turns=[], **given)


def clawed_by_a_strengthened_enemy():
    with scene(["x"], dice=("axe", "axe-shield", "claw")) as (match, state):
        state.enemies[0].changes = {"attack": 2}
    return play(match, EXPLORE)


def drawing(card):
    with scene(dice=("axe", "axe")) as (match, state):
        state.heroes[0].wounds = 3
        stack(state.dungeon_deck, card)
    return play(match, EXPLORE)


def flayed():
    with scene(["flay-hound"], phase="enemy", turns=[]) as (match, state):
        state.heroes[0].wounds = 12
    return match


def raising():
    cards = pack(
        [foe("v", bar="retreat", effect="on reveal: spawn the top discard in the shadows")]
    )
    with scene(["y"], hidden=["v"], cards=cards, phase="enemy") as (match, state):
        state.enemy_deck.discards = ["x"]
    return match


def bursting():
    cards = pack([foe("v", health=1, effect="when defeated: deal 1 to the hero")])
    return play(staged(["v"], cards=cards, dice=("axe", "axe", "blank")), FURY)


def test_a_digest_lays_a_spawn_or_a_last_blow_to_the_enemy_whose_text_it_is():
    assert "v 1 new enemy" in digest_of(board_of(raising()))
    assert "hurt by Dying v 1" in digest_of(board_of(bursting()))[0].replace("\xa0", " ")


def test_a_card_that_the_recap_names_can_be_read_after_it_has_gone():
    board = board_of(bursting())
    assert re.search('<b data-tip="[^"]*When defeated[^"]*">v</b>', tell(board, SCREEN, 0).recap)


CAUSES = {
    "Goblin Slinger wounds Warrior Priest for 2 (in the shadows +1).": lambda: enemy_phase(
        shadows=["goblin-slinger"]
    ),
    "Goblin Slinger wounds Warrior Priest for 1.": lambda: enemy_phase(["goblin-slinger"]),
    "Goblin Cutter wounds Warrior Priest for 3 (Goblin Drummer +1).": lambda: enemy_phase(
        ["goblin-cutter"], ["goblin-drummer"]
    ),
    "Flay Hound wounds Warrior Priest for 3 (the hero is at half health or less +1).": flayed,
    "x claws Warrior Priest for 3 (strengthened +2, shields −1).": clawed_by_a_strengthened_enemy,
    "Pit Brute hits x for 1.": lambda: play(enemy_phase(["pit-brute", "x"]), "enemy:0>pit-brute"),
    "Pit Brute slays Cellar Rat.": lambda: play(
        enemy_phase(["pit-brute", "cellar-rat"]), "enemy:0>pit-brute"
    ),
    "Clear Spring heals Warrior Priest by 3.": lambda: play(drawing("clear-spring"), "branch:0"),
    "Warrior Priest engages x.": lambda: play(staged(shadows=["x"]), FURY, "enemy:0>x"),
    "x engages Warrior Priest, who is next in turn.": lambda: staged(
        shadows=["x"], cards=pack([foe("x", bar="advance")]), phase="enemy"
    ),
    "Warrior Priest spends Righteous Fury with no enemy in reach.": lambda: play(staged(), FURY),
    "v: x appears in the shadows.": raising,
    "As it dies, v wounds Warrior Priest for 1.": bursting,
    "Benediction leaves Gate Warden Inspired.": lambda: play(
        staged(["y"], dice=("shield", "shield", "demon")), AID
    ),
}


@pytest.mark.parametrize("line", CAUSES)
def test_a_change_is_told_with_its_true_cause(line):
    assert line in told(CAUSES[line]())


def test_a_digest_says_why_a_wound_is_not_the_printed_attack():
    assert digest_of(board_of(enemy_phase(shadows=["goblin-slinger"]))) == [
        "Warrior Priest hurt by Goblin Slinger (in the shadows +1) 2"
    ]

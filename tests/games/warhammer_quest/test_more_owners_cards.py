"""More cards as an owner would describe them."""

from bodoge.kit.testing import logged, offered, play
from tests.games.warhammer_quest.owners import (
    BLANK,
    HITS,
    WORN,
    enemies_act,
    entered,
    found,
    monster,
    table,
    wearing,
)
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    MISS,
    PRIEST,
    REST,
    enemy,
    engaged,
    foe,
    hero,
    pack,
    ready,
    seen,
    shadows,
    staged,
    tokens,
    wounds,
)


def test_bodyguard():
    """Once per round, when another hero would be wounded, suffer 1 wound to prevent 2 of theirs."""
    effect = (
        "on any wound: once per round: "
        "if not you are that hero: may pay suffer 1 wound: prevent 2 wounds"
    )
    assert wounds(play(enemies_act(entered(hero=effect), ["y"], ["z"]), "yes")) == [2, 2]


def test_cleave():
    """Attack 2. If the target is defeated, deal 1 wound to another enemy engaged with you."""
    cards = entered(attack="Attack 2. If the target is defeated, deal 1 wound to an engaged enemy.")
    for taken, splash in ((3, 1), (2, 0)):
        match = table(cards, ["x", "y"], hurt=[taken], dice=HITS + BLANK * 2)
        assert enemy(play(match, FURY, "enemy:0>x"), 1)["wounds"] == splash


def test_taunting_shout():
    """Aid with 2 dice. Engage up to 2 enemies that are engaged with the target hero."""
    cards = entered(aid="aid 2 | repeat 2: engage up to one enemy engaged with the aided hero")
    match = play(table(cards, (), ["x", "y", "z"], dice=MISS), AID, "enemy:0>x", "enemy:2>z")
    assert (engaged(match), engaged(match, 1)) == (["x", "z"], ["y"])


def test_field_dressing():
    """Rest with 2 dice. You may remove 1 harmful condition from any hero."""
    cards = entered(
        rest="rest 2 | may either: remove bleeding from a hero; or: remove sickened from a hero"
    )
    match = table(cards, friend={"conditions": ["bleeding", "fevered"]})
    assert hero(play(match, REST, "yes", "branch:1"), 1)["conditions"] == ["bleeding"]


def test_frenzied_boar():
    """While this enemy has any wounds, it has +2 attack."""
    cards = monster("always: if this enemy is wounded: it has +2 attack")
    assert [enemy(table(cards, ["own"], hurt=[n]))["attack"] for n in (0, 1)] == [1, 3]


def test_shield_bearer():
    """While this enemy is engaged with you, you cannot target any other."""
    cards = monster(
        "always: if this enemy is engaged and you are the active hero: "
        "each other enemy cannot be targeted"
    )
    match = play(table(cards, ["x", "own"], dice=HITS + BLANK * 2), FURY)
    assert [enemy(match, slot)["wounds"] for slot in (0, 1)] == [0, 2]
    assert enemy(play(table(cards, ["x"], ["own"], dice=HITS + BLANK), FURY))["wounds"] == 2


def test_bone_pile():
    """When it is defeated, roll a black die. On a claw it returns to the shadows, unwounded."""
    cards = monster(
        "when defeated: roll 1 black die: if x is 1: spawn the top discard in the shadows", health=2
    )
    for face, left in (("claw", ["own"]), ("blank", [])):
        assert shadows(play(table(cards, ["own"], dice=(*HITS, "blank", face)), FURY)) == left


def test_fanatic():
    """Whirl: each hero and each other enemy suffers 1 wound. Then this enemy suffers 2."""
    cards = monster(bar="deal 1 to each hero; deal 1 to each other enemy; deal 2 to this enemy")
    match = enemies_act(cards, ["own"], ["y"])
    assert (wounds(match), [enemy(match, slot)["wounds"] for slot in (0, 1)]) == ([1, 2], [2, 1])


def test_skulker():
    """After you attack this enemy without defeating it, it retreats."""
    cards = monster("when attacked: next time after attack: retreat")
    match = play(table(cards, ["own"], dice=(*HITS, "claw")), FURY)
    assert (shadows(match), enemy(match)["wounds"], wounds(match)) == (["own"], 2, [1, 0])


def test_plague_chief():
    """It has +2 health per hero. Nemesis: discard a success token or become sickened."""
    row = foe(
        "own",
        rank="nemesis",
        effect="on spawn: give this enemy +2 health per hero",
        nemesis="Discard a success token or become sickened.",
    )
    cards = entered(enemies=[row], attack="spawn the nemesis engaged | attack 2")
    match = table(cards, lair=["own"], you={"tokens": [0, 1, 0, 0]}, dice=(*MISS, "demon"))
    assert hero(play(match, FURY, "branch:1"))["conditions"] == ["fevered"]
    assert enemy(match)["health"] == 9


def test_sleeping_barracks():
    """On arrival each hero exhausts an action. Enemies that spawn face up here are exhausted."""
    effect = "on arrival: for each hero: exhaust another action | on spawn: exhaust that enemy"
    place = {
        "id": "own",
        "name": "Own",
        "tier": 8,
        "exploration": 5,
        "face_up": 1,
        "effect": effect,
    }
    cards = entered(locations=[place], quest={"locations": "1, own"})
    match = play(enemies_act(cards, progress=8), "travel", AID, "action:dig-in")
    assert [sum(ready(match, n)) for n in (0, 1)] == [3, 3]
    assert not enemy(match)["ready"]


def test_hidden_stair():
    """The hero with the fewest ready actions readies all. You may advance peril for 3 progress."""
    cards = entered(
        place="for the hero with the fewest ready actions: ready all actions | "
        "may pay advance peril by 1: gain 3 progress"
    )
    match = play(enemies_act(cards, friend={"ready": [True, False, False, True]}), "yes")
    assert (all(ready(match, 1)), seen(match, "progress"), seen(match, "peril")) == (True, 3, 3)


def test_toll():
    """Each hero chooses: suffer 2 wounds, or discard an item."""
    cards = found("For each hero, suffer 2 wounds or discard an item.")
    match = play(table(cards, top=["thing"], friend={"items": ["fire-pot"]}), EXPLORE, "branch:1")
    assert (wounds(match), hero(match, 1)["items"]) == ([2, 0], [])


def test_no_one_left_behind():
    """The party loses if any hero is defeated. Each time it travels, move peril back by 2."""
    cards = entered(
        quest={"effect": "when a hero is defeated: lose | on travel: move peril back by 2"}
    )
    assert enemies_act(cards, ["z"], you={"wounds": 22}).outcome.reason == "failed"
    assert seen(play(enemies_act(cards, progress=8, peril=2), "travel"), "peril") == 2


def test_scout_ahead():
    """Look at the top 3 dungeon cards and put them back in any order."""
    cards = entered(aid="aid 2 | arrange 3 dungeon cards")
    match = table(cards, top=["ambush", "short-cut", "fire-pot"], dice=MISS)
    play(match, AID, "card:fire-pot", "card:short-cut")
    assert seen(match, "decks")["dungeon"]["top"][:3] == ["fire-pot", "short-cut", "ambush"]


def test_focus():
    """Rest with 1 die. Place 2 success tokens on your Attack action."""
    cards = entered(rest="Rest 1. Put 2 success tokens on your Attack card.")
    assert tokens(play(table(cards, you={"tokens": [1, 0, 0, 0]}), REST)) == [2, 0, 0, 0]


def test_second_chance():
    """Discard this card after you roll to reroll any number of your dice."""
    cards = found("after rolling: may pay discard this: reroll any white dice", "item")
    match = table(cards, you={"items": ["thing"]}, dice=(*MISS, "two-axes"))
    assert offered(play(match, EXPLORE, "yes", "die:0>shield")) == ["die:1>shield", "pass"]
    assert (seen(play(match, "pass"), "progress"), hero(match)["items"]) == (2, [])


def test_lucky_stone():
    """Each success token that you spend counts as 2 successes."""
    cards = wearing("after rolling: add 1 success per token spent")
    match = table(cards, you=WORN | {"tokens": [0, 2, 0, 0]}, dice=MISS)
    assert seen(play(match, EXPLORE, "spend:2"), "progress") == 4


def test_long_spear():
    """Your attacks are ranged."""
    match = table(wearing("always: your attacks are ranged"), shadows=["x"], you=WORN, dice=HITS)
    assert enemy(play(match, FURY))["wounds"] == 2


def test_quartermaster():
    """You may carry 1 more gear. No effect says so, so the players raise the limit by hand."""
    hero_row = {"id": PRIEST, "text": "You may carry 1 more gear.", "effect": "always: by hand"}
    match = play(table(pack(heroes=[hero_row])), "by_hand", "change:let _heroes improve")
    assert hero(play(match, "fill:a hero", f"hero:{PRIEST}", "smith"))["gear_limit"] == 2


def test_echoing_hall():
    """Face-down enemies are not discarded when the party travels from here."""
    cards = entered(place="always: each face-down enemy cannot be discarded")
    for hidden, left in ((["y"], 0), ([], 1)):
        given = {"hidden": hidden, "shadows": [] if hidden else ["y"]}
        match = play(table(cards, phase="location", turns=[], progress=8, **given), "travel")
        assert logged(match, "travelled") == [{"n": left, "card": "room"}]


def test_two_doors():
    """Look at the top two dungeon cards. Resolve one and put the other on the bottom."""
    cards = entered(explore="explore 2 | draw 2 dungeon cards and put all but one on the bottom")
    match = play(table(cards, top=["chalk-map", "ambush"], dice=MISS), EXPLORE, "card:chalk-map")
    deck = match.table.state.dungeon_deck
    assert (hero(match)["items"], deck.cards[0].face, deck.discards) == (
        ["chalk-map"],
        "ambush",
        [],
    )


def test_dread_whisper():
    """If the nemesis is in the lair, the hero discards all success tokens."""
    cards = monster(bar="if the nemesis is in the lair: discard all tokens")
    for lair, left in ((["old-gnash"], 0), ([], 3)):
        match = enemies_act(cards, ["own"], you={"tokens": [2, 0, 1, 0]}, lair=lair)
        assert sum(tokens(match)) == left


def test_all_or_none():
    """The party loses if any hero is defeated."""
    cards = entered(quest={"ending": "if a hero is defeated: lose | if at location 4: win"})
    assert enemies_act(cards, ["z"], you={"wounds": 22}).outcome.reason == "failed"
    assert enemies_act(cards, ["z"]).outcome is None


def test_shared_salve():
    """Rest with 2 dice. You may give any of the healing to other heroes instead."""
    cards = entered(rest="rest 2 | always: share your rest")
    match = table(cards, you={"wounds": 3}, friend={"wounds": 1}, dice=HITS)
    assert wounds(play(match, REST, "hero:gate-warden")) == [2, 0]


def test_last_breath():
    """When any hero would be defeated, discard this: that hero stays with 3 health left."""
    effect = (
        "on any wound: for that hero: if incoming wounds is at least your remaining health:"
        " may pay discard this: prevent incoming wounds wounds;"
        " heal 3 minus your remaining health; take your remaining health minus 3 wounds"
    )
    for taken in (20, 22):
        held = {"you": {"wounds": taken}, "friend": {"items": ["thing"]}}
        assert wounds(play(enemies_act(found(effect, "item"), ["z"], **held), "yes")) == [21, 0]


def test_what_is_given_by_hand_is_logged_with_whom_it_is_for():
    match = play(staged(["x", "y"], by_hand=True), "by_hand")
    play(match, "change:for _enemies: this _period: that enemy cannot be wounded")
    play(match, "fill:one enemy", "fill:round", "enemy:1>y")
    assert [each["card"] for each in logged(match, "granted")] == ["y"]

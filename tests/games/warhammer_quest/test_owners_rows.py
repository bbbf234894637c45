"""How an owner's rows are read, warned of, worded, and carried out by hand."""

import pytest

from bodoge.kit.testing import asked, keys, offered, play
from bodoge.packs import PackError
from tests.games.warhammer_quest.owners import (
    BLANK,
    HITS,
    WORN,
    enemies_act,
    entered,
    folder,
    table,
)
from tests.games.warhammer_quest.positions import (
    EXPLORE,
    FURY,
    PLAIN,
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
    tokens,
    wounds,
)
from tests.viewing.person import Person


def test_a_trait_needs_no_row_of_its_own_and_a_slip_in_one_is_pointed_out(tmp_path):
    cards = folder(
        tmp_path,
        gear="id,name,slot,effect\nbane,Bane,weapon,use: exhaust each Skaven enemy\n",
        enemies="id,name,tier,rank,trait,attack,health,bar\n"
        "rat,Rat,1,standard,Skaven,1,2,inflict\nimp,Imp,1,standard,Gobiln,1,2,inflict\n",
    )
    assert [(n.key, n.values["trait"], n.values["nearest"]) for n in cards.notices] == [
        ("new_trait", "skaven", ""),
        ("new_trait", "gobiln", "goblin"),
    ]


def test_the_words_on_the_box_are_understood(tmp_path):
    cards = folder(
        tmp_path,
        gear="id,name,slot,HP\ntin-vest,Tin Vest,armor,1\n",
        enemies="id,name,tier,rank,Atk,HP,bar\nrat,Rat,II,一般,1,2,make the hero sickened\n",
    )
    vest, rat = cards.rows["tin-vest"], cards.rows["rat"]
    assert (vest.slot, vest.health, rat.tier, rat.rank) == ("armour", 1, 2, "standard")
    assert cards.text_of("rat", "en") == "Give the hero the Fevered condition."


def test_a_heros_effect_that_is_only_prose_is_kept_as_text_with_a_warning(tmp_path):
    cards = folder(tmp_path, heroes=f"id,effect\n{PRIEST},He hums.\nfen-scout,on rest: heal 1\n")
    assert cards.by_hand == {PRIEST}
    assert cards.text_of(PRIEST, "en") == "[By hand] He hums."
    assert "cell.as_text" in [notice.key for notice in cards.notices]
    assert cards.rows["fen-scout"].effect.on("rest")


IDLE = [
    ("enemies", foe("a", bar="add 1 die"), "no_roll"),
    ("gear", {"id": "b", "effect": "after rolling: add 1 die"}, "too_late"),
    ("gear", {"id": "c", "effect": "on rest: if you rolled a spark: heal 1"}, "too_early"),
    ("gear", {"id": "d", "effect": "use: prevent 1 wound"}, "no_wounds"),
    ("gear", {"id": "e", "effect": "on engage: exhaust this enemy"}, "no_enemy"),
    ("gear", {"id": "f", "effect": "use: this round: use: heal 1"}, "no_use"),
    ("gear", {"id": "g", "effect": "use: exhaust each elf enemy"}, "nobodys_trait"),
    ("actions", {"id": "benediction", "effect": "aid 2 | add 1 success"}, "too_late"),
]


def test_what_can_never_happen_is_warned_of():
    tables = {name: [row for each, row, _ in IDLE if each == name] for name, _, _ in IDLE}
    cards = pack(traits=[{"id": "elf", "name": "Elf"}], quest={"ending": ""}, **tables)
    ids = {place[:2]: row for row, place in cards.places.items()}
    warned = {(ids[notice.place[:2]], notice.key) for notice in cards.notices}
    assert warned == {(row["id"], key) for _, row, key in IDLE} | {("harrow-mill", "no_ending")}


def test_a_heros_ability_cannot_be_used_without_end():
    with pytest.raises(PackError, match="limit or a cost"):
        pack(heroes=[{"id": PRIEST, "effect": "use: add 1 die"}])
    match = table(entered(hero="use: once per round: add 1 progress"))
    assert f"use:{PRIEST}" not in offered(play(match, f"use:{PRIEST}"))
    assert seen(match, "progress") == 1


def test_an_enemys_card_says_in_japanese_who_suffers_it():
    assert "ヒーローは負傷を1受ける。" in PLAIN.text_of("cinder-king", "ja")
    assert PLAIN.text_of("foul-air", "ja").startswith("負傷を1受ける。")
    assert "ヒーローと接敵中の他の敵" in PLAIN.text_of("pit-brute", "ja")
    assert PLAIN.text_of("wide-swing", "ja").startswith("1体の敵に接敵してもよい。白ダイス2個")


TEXTS = pack(
    enemies=[foe("own", text="It howls.")],
    gear=[{"id": "thing", "text": "Mend the worst."}],
    dungeon=[{"id": "omen", "text": "All tremble."}],
)


def test_a_card_with_only_a_text_is_marked_and_comes_up_to_be_carried_out():
    assert TEXTS.by_hand == {"own", "thing", "omen"}
    for match, card in (
        (enemies_act(TEXTS, ["own"]), "own"),
        (play(table(TEXTS, you=WORN), "use:thing"), "thing"),
        (play(table(TEXTS, top=["omen"]), EXPLORE), "omen"),
    ):
        assert (match.decision.prompt, match.decision.values["card"]) == ("carry_out", card)
    play(match, "by_hand", "change:deal _count to _heroes", "fill:2", "fill:each hero", "done")
    assert (wounds(match), asked(match)) == ([2, 2], (0, "action"))
    assert "by_hand" not in offered(table(PLAIN))


def test_a_change_by_hand_that_comes_early_waits_for_the_dice():
    match = table(TEXTS, ["z"], dice=(*HITS, "claw"))
    play(match, "by_hand", "change:cancel _count _threat", "fill:1", "fill:claw", EXPLORE)
    assert (wounds(match), keys(match, "cancelled")) == ([0, 0], ["cancelled"])


def test_counters_and_conditions_are_on_the_board():
    effect = "attack 2 | put 2 rage counters on the target | give you the dazed condition"
    cards = entered(attack=effect, keywords=[("Dazed", "on roll: remove 1 die")])
    page = Person(play(table(cards, ["x"], dice=HITS + BLANK), FURY)).page()
    assert ">rage ×2</span>" in page.partition('data-key="enemy-0-x"')[2]
    assert ">Dazed</span>" in page.partition(f'data-key="hero-{PRIEST}"')[2]


def after(effect, *answers):
    """The Priest uses an item, with a wounded enemy before him and another in the shadows."""
    match = table(
        ITEMS,
        ["z"],
        shadows=["y"],
        hurt=[1],
        you={
            "items": [item_of(effect), "fire-pot"],
            "gear": ["ring-mail"],
            "wounds": 5,
            "tokens": [0, 1, 0, 0],
            "ready": [True, True, True, False],
        },
    )
    return play(match, f"use:{item_of(effect)}", *answers)


def item_of(effect):
    return f"item-{[each[0] for each in DEEDS].index(effect)}"


DEEDS = [
    (
        "defeat the enemy with the most attack",
        (),
        lambda m: keys(m, "enemy_defeated") and not engaged(m),
    ),
    (
        "discard each unwounded enemy",
        (),
        lambda m: not keys(m, "enemy_defeated") and not shadows(m),
    ),
    ("activate each enemy", (), lambda m: wounds(m) == [10, 0] and enemy(m)["ready"]),
    (
        "this round: each enemy cannot act",
        (),
        lambda m: m.view(0)["intents"][0]["wounds"] == [0, 0],
    ),
    (
        "(this round: each enemy cannot move); send each enemy to the shadows",
        (),
        lambda m: engaged(m) == ["z"],
    ),
    (
        "(this round: engage at most 1 enemies); engage each enemy",
        (),
        lambda m: engaged(m) == ["z"],
    ),
    ("(this round: heal at most 1); heal 3", (), lambda m: wounds(m) == [4, 0]),
    ("(this round: take at most 1 wound); take 3 wounds", (), lambda m: wounds(m) == [6, 0]),
    (
        "(this round: each hero cannot gain tokens); give each hero 1 token",
        (),
        lambda m: not any(tokens(m, 1)),
    ),
    ("this round: cannot use items", (), lambda m: not offered(m, "use")),
    ("this round: cannot spend tokens", (EXPLORE,), lambda m: keys(m, "rolled")),
    (
        "(give each enemy +2 resilience); this round: ignore resilience",
        (),
        lambda m: enemy(m)["resilience"] == 0,
    ),
    (
        "(this round: on hit: prevent 1 wound); deal 2 to each enemy",
        (),
        lambda m: enemy(m)["wounds"] == 2,
    ),
    ("remove 1 black die", (REST,), lambda m: seen(m, "roll")["black"] == []),
    (
        "remove 9 successes; remove 9 shields",
        (REST,),
        lambda m: seen(m, "roll")["successes"] == seen(m, "roll")["shields"] == 0,
    ),
    ("exhaust your rest; ready your aid", (), lambda m: ready(m) == [True, True, False, True]),
    ("for another hero: skip an activation", (), lambda m: seen(m, "turns") == [0, 1]),
    ("make another hero the leader", (), lambda m: seen(m, "leader") == 1),
    ("discard a gear", (), lambda m: hero(m)["gear"] == []),
    (
        "deplete a gear; restore a gear",
        (),
        lambda m: keys(m, "depleted", "restored") == ["depleted", "restored"],
    ),
    ("find whetstone; if you hold whetstone: heal 1", (), lambda m: wounds(m) == [4, 0]),
    ("for another hero: find heavy-crossbow", ("equip",), lambda m: hero(m, 1)["gear"]),
    (
        "shuffle ambush into the bottom 2 dungeon cards",
        (),
        lambda m: "ambush" in [card.face for card in m.table.state.dungeon_deck.cards[:2]],
    ),
    ("roll 12 dice for 99 successes: heal 1; else: heal 2", (), lambda m: wounds(m) == [3, 0]),
    ("add the attack of each enemy plus the tier progress", (), lambda m: seen(m, "progress") == 6),
    ("(this round: on draw: heal 1); draw 2 dungeon cards", (), lambda m: wounds(m) == [3, 0]),
]
ITEMS = pack(
    dungeon=[
        {"id": item_of(each[0]), "kind": "item", "effect": f"use: {each[0]}"} for each in DEEDS
    ]
)


@pytest.mark.parametrize(("effect", "answers", "outcome"), DEEDS, ids=[each[0] for each in DEEDS])
def test_a_verb_does_what_it_says(effect, answers, outcome):
    assert outcome(after(effect, *answers))


def test_a_card_that_spawns_its_own_target_has_no_odds_to_show():
    match = table(entered(attack="spawn 1 cellar-rat engaged | attack 2"))
    assert "righteous-fury" not in [
        each["action"] for each in seen(match, "ways") + seen(match, "odds")
    ]
    assert FURY in Person(match).page()


def test_a_card_that_is_trained_away_while_in_use_still_rolls():
    match = table(entered(explore="let you improve | explore 2"), dice=HITS)
    assert seen(play(match, EXPLORE, "train:pilgrims-stride"), "progress") == 2

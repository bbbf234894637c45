"""A baddie in one line, as people type it."""

import random
from contextlib import suppress

import pytest

import bodoge
from bodoge.games.too_many_bones.tools.lines import read_chip, split_name, write_chip
from bodoge.games.too_many_bones.tools.notebook import Entry
from bodoge.games.too_many_bones.tools.skills import write_skills
from bodoge.games.too_many_bones.tools.words import Words
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.tools import ToolError
from tests.games.too_many_bones.positions import GAME

INFO = bodoge.catalog()[GAME]
PLAIN = "Bog, 1 pt, 3/1/0/2, melee, weakest"
FULL = "Bog, 5 pt, 3/1/0/2, ranged, two weakest, Extra baddies 1, Skills: Poison 2, Hardy"


@pytest.fixture(scope="module")
def words():
    return Words(Faces(INFO, starter_pack(INFO), "en"))


def read(line, words):
    name, chip = split_name(line, words)
    return name, write_chip(read_chip(name, chip, words), words)


@pytest.mark.parametrize(
    ("line", "name", "chip"),
    [
        ("Mud Toad, bog, 1 pt, 3/1/0/2", "Mud Toad", PLAIN),
        ("Mud Toad bog 1 3/1/-/2", "Mud Toad", PLAIN),
        ("mud toad bog 1pt 3 1 0 2", "mud toad", PLAIN),
        ("mud toad bog 1 3 1 0 2", "mud toad", PLAIN),
        ("Mud Toad: Initiative 2, HP: 3, Atk 1, Bog, 1 points", "Mud Toad", PLAIN),
        ("Mud Toad bog 1 hp 3 atk 1 initiative 2", "Mud Toad", PLAIN),
        ("Bog Toad 1pt 3hp 1atk 2initiative", "Bog Toad", PLAIN),
        ("Toad, bog, 1pt, Ini 2, Health 3, Att 1, Defense 0", "Toad", PLAIN),
        ("Toad bog 5pt 3/1/0/2 遠隔 weakest x2 extras 1 Poison 2, Hardy", "Toad", FULL),
        ("Toad bog 1pt 3/1/0/2 weakest 2 bones: Stun", "Toad", f"{PLAIN}, Skills: Stun (2)"),
        ("Toad, bog, 1-point, 3/1/0/2, diagonal", "Toad", f"{PLAIN}, Moves diagonally"),
        ("Old Bog 1pt 3-1-0-2", "Old Bog", PLAIN),
        ("Toad 2, bog, 1, 3/1/0/2, target: weakest", "Toad 2", PLAIN),
        ("ボグの子　１Ｐｔ　生命力３攻撃力１イニシアチブ２", "ボグの子", PLAIN),
        ("Toad bog 5pt 3/1/0/2 ranged two-weakest extra 1 poison 2 hardy", "Toad", FULL),
        ("泥ガエル、ボグ、5Pt、3/1/0/2、遠距離最弱2人、追加の悪党1、毒２頑強", "泥ガエル", FULL),
        ("Toad, bog, 1pt, 3/1/0/2, Poison 2 weakest", "Toad", f"{PLAIN}, Skills: Poison 2"),
        ("Toad, bog, 1pt, 3/1/0/2, Bog Breath", "Toad", f"{PLAIN}, Skills: Bog Breath"),
        (
            "Toad, Swamp Thing, 1pt, 3/1/0/2, no die",
            "Toad",
            PLAIN.replace("Bog", "Type: Swamp Thing") + ", no die",
        ),
    ],
)
def test_a_line_is_read_in_any_order_and_either_language(words, line, name, chip):
    assert read(line, words) == (name, chip)
    assert read(f"{name}, {chip}", words) == (name, chip)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Toad, 1pt, 3/1/0/2", "Add its type: Troll, Orc"),
        ("Toad, gobiln, 1pt, 3/1/0/2", "slip for “Goblin”"),
        ("Toad, bog, hp 3 atk 1", "lacks: Points, Initiative"),
        ("Toad, bog, 1pt, 3/1/2", "“3/1/2” must be four numbers"),
        ("Toad, bog, 2pt, 3/1/0/2", "not 2"),
        ("Toad, bog, 1pt, 3/1/0/2, hp 4", "HP is given twice"),
        ("Toad, bog, 1pt, 3/1/0/2, rangd", "slip for “ranged”"),
        ("Toad, bog, 1pt, 3/1/0/2, Posion 2", "slip for “Poison”"),
        ("Toad, bog, 1pt, 3/1/0/2, Engulf Weaken 2", "“Engulf Weaken” several"),
        ("Toad, bog, 1pt, 3/1/0/2, extra", "What is “extra”"),
        ("Toad, bog, 1pt, 3/1/0/2, orc", "What is “orc”"),
        ("Toad, bog, 1pt, 3/1/0/2, extra 3", "from 0 to 2"),
    ],
)
def test_what_is_missing_or_doubtful_is_named(words, line, cause):
    with pytest.raises(ToolError, match=cause):
        read(line, words)


@pytest.mark.parametrize(
    ("typed", "skills"),
    [
        ("Poison 3 Hardy", "Poison 3, Hardy"),
        ("hardy flight thick skin", "Hardy, Flight, Thick Skin 1"),
        ("毒２、頑強, Slam 3 (ボーン2), Odd (rare)", "Poison 2, Hardy, Slam 3 (2), Odd (rare)"),
        ("Blind Rage, 2 bones: Stun, ボーン1：毒2", "Blind Rage, Stun (2), Poison 2 (1)"),
        ("Stun 2 bones, Dodge", "Stun (2), Dodge"),
    ],
)
def test_skills_need_no_commas_where_they_are_plain_without(words, typed, skills):
    assert write_skills(typed, words) == skills


def test_krelln_and_mechs_have_no_tyrant_die(words):
    assert read_chip("Crab", "krelln 3pt 3/1/1/2", words) == Entry(
        "krelln", 3, 3, 1, 1, 2, has_die=False
    )


def test_any_line_gives_a_chip_that_reads_back_or_a_message(words):
    scraps = [
        *"12,:()/-毒²",
        "Toad",
        "bog",
        "hp",
        "pt",
        "遠距離",
        "bones",
        "type",
        "skills",
        "Hardy",
    ]
    chance, chips = random.Random(1), 0
    for _ in range(600):
        parts = [*chance.choices(scraps, k=chance.randrange(6)), "bog 1pt", "3/1/0/2"]
        chance.shuffle(parts)
        chip = ""
        with suppress(ToolError):
            _, chip = read("Toad " + " ".join(parts), words)
        if chip:
            chips += 1
            assert read(f"Toad, {chip}", words) == ("Toad", chip)
    assert chips > 100

"""LackeyCCG's carddata.txt, in and out."""

import re

import pytest

import bodoge
from bodoge.games.buffy import GAME
from bodoge.games.buffy.card_list import CARD_LIST
from bodoge.games.buffy.decks.text import read_deck
from bodoge.games.buffy.spelling import TIMINGS
from bodoge.packs.building.editing import with_pictures
from bodoge.packs.card_lists import guess_mapping, import_listing, read_listing, write_listing
from bodoge.packs.writing.files import zipped
from tests.packs.sheets import picture, starter

PLUGIN = """\
Name|Set|ImageFile|Card Type|Fight|Smarts|DP|Keywords|Requirements|Card Text
Ada Quill (Essence)|One|ada_e|Essence||||||Draw a card at dawn.
Ada Quill - Level 1|One|ada_1|Hero Character|2|0||Student; Witch||
Ada Quill - Level 2|One|ada_2|Hero Character|3|1|4|Student||"Quiet" at night.
Pop Quiz|One|quiz.jpg|Good Challenge|-|6|2|||
Uppercut|One||Action|+2||||BK 2|"Hit, and say ""ha""."
Dark Days Part 1|One|dd1|Episode||||||Begin.
Dark Days Part 2|One|dd2|Episode||||||End.
""".replace("|", "\t")


def imported(text, lenient=False):
    listing = read_listing("carddata.txt", text.encode())
    mapping = guess_mapping(CARD_LIST, listing.header)
    if "Fight" in listing.header:
        mapping["BK"] = listing.header.index("Fight")
    return import_listing(GAME, listing, mapping, "Mine", lenient)


def test_a_plugins_list_joins_the_starter_cards():
    cards = imported(PLUGIN).content.cards
    assert cards.keys() - starter("buffy").content.cards.keys() == {
        *("ada-e", "ada-1", "ada-2", "quiz", "uppercut-2", "dd1", "dd2")
    }
    ada = cards["ada-2"]
    assert (ada.row.name.en, ada.person, ada.level, ada.side) == (
        "Ada Quill",
        "ada-quill",
        2,
        "good",
    )
    assert (ada.row.text.en, ada.enforced) == ('"Quiet" at night.', False)
    assert cards["ada-1"].traits == {"student", "witch"}
    assert (cards["quiz"].talents, cards["quiz"].destiny) == ({"smarts": 6}, 2)
    action = cards["uppercut-2"]
    assert action.boosts == action.needs_talents == {"butt-kicking": 2}
    assert action.row.text.en == 'Hit, and say "ha".'
    assert cards["dd1"].sequel == "dd2"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "Card\t\t\tNumbers\n" + text.replace("\n", "\r\n"),
        lambda text: f"```\n{text}```",
        lambda text: re.sub(r"[^\t\n]+", r'"\g<0>"', text),
        lambda text: text.replace("Draw a card at dawn.", '"Draw a card\n\nat dawn."'),
        lambda text: text.replace(" - Level", " – Level").replace(" (Essence)", "（エッセンス）"),
    ],
    ids=["group names", "a code fence", "all quoted", "line breaks in a cell", "other marks"],
)
def test_a_list_saved_another_way(saved):
    plain = PLUGIN.replace('"', "")
    assert imported(saved(plain)).source == imported(plain).source


def test_faulty_rows_are_named_and_may_be_left_out():
    faulty = PLUGIN + "Odd\tOne\todd\tIten\nBig\tOne\tbig\tAction\tlots\n"
    with pytest.raises(bodoge.PackError) as caught:
        imported(faulty)
    places = [("carddata.txt", 9, "Card Type"), ("carddata.txt", 10, "Fight")]
    assert [problem.place for problem in caught.value.problems] == places
    assert "Did you mean “item”?" in str(caught.value)
    pack = imported(faulty, lenient=True)
    assert [each.place for each in pack.notices if each.key != "by_hand"] == places
    assert pack.rows.keys() == imported(PLUGIN).rows.keys()


def test_the_plugins_decks_and_pictures_find_its_cards():
    pack = imported(PLUGIN + "Pop Quiz\tTwo\tQuiz_B\tGood Challenge\t\t7\t2\n")
    dek = '<deck><card><name id="Quiz_B">Pop Quiz</name></card></deck>'
    assert read_deck(pack.content, dek).deck.cards == {"quiz-b": 1}
    assert with_pictures(pack, {"Quiz_B.png": picture()}).rows["quiz-b"].picture == "quiz_b.png"


def test_two_sets_that_both_have_a_picture_001_keep_their_own():
    rows = "".join(f"Pen\t{name}\t001\tItem\n" for name in ("Base Set", "Class of 99"))
    pack = imported(PLUGIN + rows)
    red, blue = picture(), picture(colour="blue")
    folders = zipped({"setimages/Base Set/001.png": red, "setimages/Class of 99/001.png": blue})
    pack = with_pictures(pack, {"images.zip": folders})
    pictures = [pack.rows[card].picture for card in ("base-set-001", "class-of-99-001")]
    assert [pack.source.pictures[name] for name in pictures] == [red, blue]
    dek = '<deck><card><name id="001">Pen</name><set>Class of 99</set></card></deck>'
    assert read_deck(pack.content, dek).deck.cards == {"class-of-99-001": 1}


def test_one_column_may_hold_all_the_talents():
    text = """\
Name|Type|Talents|DP
Ada|Hero|3/1/0/2|
Bo|Hero|３ １ ０ ２|
Cy|Hero|Charm: 2, 格闘 3, SM 1|
Di|Hero|3BK 1SM 2CH|
Quiz|Good Challenge|0/6/-/0|2
Jab|Action|+2 Butt-Kicking|
Pen|Item|-|
""".replace("|", "\t")
    cards = imported(text).content.cards
    assert {tuple(cards[id].talents.values()) for id in ("ada", "bo", "cy", "di")} == {(3, 1, 0, 2)}
    assert (cards["quiz"].talents, cards["jab"].boosts) == ({"smarts": 6}, {"butt-kicking": 2})
    with pytest.raises(bodoge.PackError, match="row 2, column Talents: “3/1/2” is not talents"):
        imported(text.replace("3/1/0/2", "3/1/2"))


def test_types_and_timings_as_they_are_printed():
    text = """\
名前|種類|属性|知性|運命|タイミング
Ada|キャラクター|ヒーロー|1||
Bo|悪のミニオン||1||
Quiz|善チャレンジ||6|2|
Rain|イベント||||プロローグ
Snow|Event||||Prologue Step
Hail|Event||||turn
Jab|Action||||Fight/Battle
Peek|Challenge/Choose Action||||
Shop|アクション||||Resource Step; End
Shrug|Action||||Any
Wait|Action||||
""".replace("|", "\t")
    cards = imported(text).content.cards
    assert [(cards[id].type, cards[id].side) for id in ("ada", "bo", "quiz")] == [
        *(("character", "good"), ("character", "evil"), ("challenge", "good"))
    ]
    assert [cards[id].duration for id in ("rain", "snow", "hail")] == ["instant", "instant", "turn"]
    assert [cards[id].row.timing for id in ("jab", "peek", "shop")] == [
        *(("fight/battle",), ("challenge/choose",), ("resource", "end"))
    ]
    assert cards["shrug"].row.timing == cards["wait"].row.timing == TIMINGS


def test_columns_left_unused_and_characters_left_without_talents_are_mentioned():
    notices = imported("Name\tType\tNumbers\tEmpty\nAda\tHero\t3/1/1/2").notices
    assert [(each.key, each.values) for each in notices] == [
        ("list.unused", {"all": ["Numbers"]}),
        ("list.no_talents", {"n": 1}),
    ]


def test_our_own_list_comes_back_as_the_same_cards():
    listing = read_listing("carddata.txt", write_listing(CARD_LIST, starter("buffy")))
    assert listing.header[:5] == ["Name", "Set", "ImageFile", "Id", "NameJa"]
    pack = import_listing(GAME, listing, guess_mapping(CARD_LIST, listing.header), "Mine")
    assert pack.source.tables == starter("buffy").source.tables


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Set\nA,B", "no card list"),
        ("Name\tFight\nA\t1\t2", "more cells than the header"),
        ("Name\tFight\nA\t1", "Pick a column for Type"),
    ],
)
def test_lists_that_are_refused(text, words):
    with pytest.raises(bodoge.PackError, match=words):
        imported(text)


def test_a_column_that_some_cards_need_is_asked_for_or_they_are_all_left_out():
    sideless = PLUGIN + "".join(f"Extra {n}\tOne\t\tCharacter\t1\n" for n in range(3))
    with pytest.raises(bodoge.PackError, match="row 9: Pick a column for Hero, Villain"):
        imported(sideless)
    left_out = imported(sideless, lenient=True).notices
    assert [(each.place.row, each.key) for each in left_out if each.key != "by_hand"] == [
        (row, "cell.empty") for row in (9, 10, 11)
    ]

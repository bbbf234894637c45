"""Portraits: the cell `look`, and the faces of cards that have none."""

from itertools import combinations
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from bodoge.engine.game import find_game
from bodoge.packs import Named, starter_pack
from bodoge.packs.opening import open_upload
from bodoge.ui.faces import Faces
from bodoge.ui.pieces import Portrait, avatar
from bodoge.ui.portraits.addresses import portrait, portrait_at, sample
from bodoge.ui.portraits.casting import cast
from bodoge.ui.portraits.kit import colours, parts, slots
from bodoge.ui.portraits.looks import next_entries, read_look
from bodoge.vetting.icons import notices_of
from tests.packs.sheets import extension, picture

EVOLUTION = "id,name,stage,cost,effect,{}\nfang,Fang,1,2,gain 1 energy,{}"


def faces(pack):
    return Faces(find_game(pack.game), pack, "en")


def settled(address):
    url = urlsplit(address)
    return url.path.rpartition("/")[2].removesuffix(".svg"), parse_qs(url.query)["look"][0]


def traits(address):
    seed, cell = settled(address)
    likeness = cast(seed, read_look(cell))
    worn = {slot: part.name.en for slot, part in likeness.parts.items() if slot != "backdrop"}
    return worn | {paint: likeness.paints[paint] for paint in ("skin", "ground")}


@pytest.mark.parametrize("game", ["buffy", "dead-cells", "too-many-bones", "warhammer-quest"])
def test_each_starter_character_has_a_look_and_no_two_are_alike(game):
    pack = starter_pack(find_game(game))
    assert not [notice for notice in notices_of(pack) if notice.key.startswith("look.")]
    rows = [row for row in pack.rows.values() if isinstance(row, Named) and row.looks_like]
    assert rows
    assert [row.id for row in rows if not row.look] == []
    figure = faces(pack).figure
    drawn = {row.portrays: traits(figure(row.id)) for row in rows}
    for (one, its), (other, theirs) in combinations(drawn.items(), 2):
        assert sum(its.get(key) != theirs.get(key) for key in its | theirs) >= 3, (one, other)


def test_a_persons_levels_share_a_face_and_own_cards_get_one():
    rows = "mara-4,Mara,mara,hero,4,\nzed,Zed,zed,minion,1,vampire\nzed-2,Zed,zed,minion,2,\n"
    rows += "ann,Ann,ann,hero,1,\nking-rat,King,king-rat,villain,1,"
    files = {
        "pack.csv": b"game,buffy\nname,Mine\nextends,starter",
        "characters.csv": f"id,name,person,attribute,level,traits\n{rows}".encode(),
    }
    figure = faces(open_upload(files)).figure
    assert len({figure(card) for card in ("mara", "mara-3", "mara-4", "mara-essence")}) == 1
    assert figure("zed") == figure("zed-2")
    assert [traits(figure(card))["head"] for card in ("zed", "king-rat")] == ["vampire", "rat"]
    assert settled(figure("ann")) == ("eaa8b474", "man")  # In every process and release.


def test_a_picture_comes_before_a_look_and_a_look_before_an_icon():
    def figure(look, **more):
        files = extension(EVOLUTION.format("icon,look", f"sword,{look}")) | more
        return faces(open_upload(files)).figure("fang")

    assert figure("") == figure("very scary") == "sword"
    assert isinstance(figure("crab"), Portrait)
    assert figure("crab", **{"fang.png": picture()}).startswith("/pictures/")
    assert "<img" not in avatar("/pictures/typed-as-an-icon")


def test_an_extension_that_changes_an_icon_shows_it():
    files = {
        "pack.csv": b"game,warhammer-quest\nname,Mine\nextends,starter",
        "enemies.csv": b"id,icon\ngiant-wolf,f-bat\ncellar-rat,f-rat",
    }
    figure = faces(open_upload(files)).figure
    assert (figure("giant-wolf"), type(figure("cellar-rat"))) == ("f-bat", Portrait)


def test_a_column_spelt_like_look_is_still_skipped():
    pack = open_upload(extension(EVOLUTION.format("book", "page 3")))
    assert [notice.key for notice in pack.notices] == ["column.skipped"]


@pytest.mark.parametrize(
    "typed",
    [
        " Goblin ;RED-HOOD,, no  brows,",
        "ゴブリン、赤いフード，眉なし",
        "ｺﾞﾌﾞﾘﾝ\n赤色の フード\nno brows",
    ],
)
def test_a_look_is_read_as_people_type_it(typed):
    assert portrait("a", typed) == portrait("a", "goblin, red hood, no brows")


@pytest.mark.parametrize(
    ("look", "said"),
    [
        ("crab; red hoood", "Did you mean “red hood”?"),
        ("crab; crown; top hat", "both “crown” and “top hat”"),
        ("red crab; blue", "both “red crab” and “blue”"),
        ("crab; red axe", "In “red axe”, the part has colours of its own"),
    ],
)
def test_a_slip_in_a_look_is_a_warning(look, said):
    pack = open_upload(extension(EVOLUTION.format("look", look)))
    (notice,) = notices_of(pack)
    assert notice.place[1:] == (2, "look")
    assert said in notice.what("en", find_game("leviath").messages)
    assert traits(faces(pack).figure("fang"))["head"] == "crab"


def test_every_part_is_drawn_and_has_words_of_its_own():
    for fitting in slots().values():
        files = {portrait_at(sample(part)) for part in fitting}
        assert len(files) == len(fitting)
        assert all(len(ElementTree.fromstring(file)) for file in files)
    for name, part in parts().items():
        assert all(read_look(words).parts == {part.slot: name} for words in part.name)
        assert {*part.listed("own"), *part.listed("skin")} <= {"", *colours()}
        for slot, fitting in slots().items():
            assert set(part.listed(slot)) <= {"", *(each.name.en for each in fitting)}


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_editor_offers_only_what_can_be_drawn(lang):
    for text in ("", "owl, ", "owl, red ", "owl, crown, to"):
        offers = list(next_entries(text, lang))
        assert offers or (text, lang) == ("owl, crown, to", "ja")
        for offer in offers:
            assert not read_look(text[: len(text) - offer.replaces] + offer.words).faults

"""Deck lists as people and programs write them, and `bodoge deck check`."""

import json
import re
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import bodoge
from bodoge.cli import app
from bodoge.games.buffy.decks.checking import worded
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.names import name_of
from bodoge.games.buffy.decks.text import read_deck, with_sequels, write_deck
from bodoge.kit.testing import pack_with
from bodoge.language import LANGUAGES
from bodoge.packs.writing.export import export
from tests.packs.sheets import FULL_WIDTH, seeded, starter

PACK = starter("buffy")
CONTENT = PACK.content
DECK = with_sequels(CONTENT, Deck("Night Shift", CONTENT.decks["night-shift"]))
LIST = write_deck(CONTENT, DECK)
ENTRIES = [
    ("Essence" if card.type == "essence" else "Deck", copies, escape(name_of(card, "en")))
    for card, copies in ((CONTENT.cards[card], n) for card, n in DECK.cards.items())
]
DEK = (
    '<?xml version="1.0"?><deck version="0.8"><meta><game>buffy</game></meta>'
    + "".join(
        f'<superzone name="{zone}">'
        + f'<card><name id="img">{name}</name><set>Starter</set></card>' * copies
        + "</superzone>"
        for zone, copies, name in ENTRIES
    )
    + "</deck>"
)
O8D = (
    '<deck game="1234">\n'
    + "".join(
        f'<section name="{zone}"><card qty="{copies}" id="5678">\n {name}\n</card></section>\n'
        for zone, copies, name in ENTRIES
    )
    + "<notes><![CDATA[3 Uppercut]]></notes></deck>"
)


def each_line(form):
    return re.sub(r"(?m)^(\d+) (.*)$", form, LIST)


FILES = {
    "Windows": ("\ufeff" + LIST.replace("\n", "\r\n")).encode(),
    "old Mac": LIST.replace("\n", "\r").encode(),
    "UTF-16": LIST.encode("utf-16"),
    "Shift_JIS": write_deck(CONTENT, DECK, "ja").encode("cp932"),
    "full width": LIST.translate(FULL_WIDTH).encode(),
    "capitals": LIST.upper().encode(),
    "curly quotes": LIST.replace("'", "’").encode("cp1252"),
    "3x": each_line(r"\1x \2").encode(),
    "x3": each_line(r"\2 x\1").encode(),
    "(x3)": each_line(r"\2 (x\1)").encode(),
    "3枚": each_line(r"\2　\1枚").encode(),
    "bullets and stray spaces": each_line("  - \\1\xa0 \\2\u200b ").encode(),
    "headings without colons": re.sub(r"(?m):$", "", LIST).encode(),
    "a code fence and comments": f"```\n# mine\n\n// new\n{LIST}```".encode(),
    "LackeyCCG text": each_line(r"\1\t\2").encode(),
    "LackeyCCG .dek": DEK.encode(),
    "OCTGN .o8d": O8D.encode("utf-8-sig"),
}


def check(tmp_path, data, *more):
    (tmp_path / "deck").write_bytes(data)
    return CliRunner().invoke(app, ["deck", "check", "buffy", str(tmp_path / "deck"), *more])


def said(text, content=CONTENT):
    return [worded(CONTENT, why, "en") for why in read_deck(content, text).problems]


@pytest.mark.parametrize("form", FILES)
def test_each_form_gives_the_same_deck(tmp_path, form):
    result = check(tmp_path, FILES[form], "--json")
    assert (result.exit_code, json.loads(result.stdout)["cards"]) == (0, DECK.cards)


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("Mara Voss", "mara"),
        ("mara voss L2", "mara-2"),
        ("Mára Voss, Lv.2", "mara-2"),
        ("マーラ・ヴォス レベル3", "mara-3"),
        ("Mara Voss Essence", "mara-essence"),
        ("Essence: Mara Voss", "mara-essence"),
        ("Mara Voss {0}/{1}/{2}/{3}", "mara"),
        ("Mara Voss BK {0} SM {1}", "mara"),
        ("Long Night Pt. II", "long-night-2"),
    ],
)
def test_ways_to_name_a_card(line, card):
    written = line.format(*CONTENT.cards["mara"].talents.values())
    assert read_deck(CONTENT, written) == (Deck("", {card: 1}), [])


def test_a_missing_part_2_is_added():
    """BV-18"""
    assert read_deck(CONTENT, "2 Long Night, Part I").deck.cards == {
        "long-night": 2,
        "long-night-2": 2,
    }


def test_unknown_and_ambiguous_names_are_reported_by_line():
    assert said("Deck: x\n\n3 Upercut\nMara Vos L2\n???") == [
        "Line 3: no card is called “Upercut”. Did you mean “Uppercut”?",
        "Line 4: no card is called “Mara Vos L2”. Did you mean “Mara Voss (Level 2)”?",
        "Line 5: no card is called “???”.",
    ]
    twins = pack_with("buffy", items=[{"id": "other", "name": "Uppercut"}]).content
    assert said("Uppercut", twins)[0].endswith("ids: uppercut, other.")
    deck = Deck("", {"uppercut": 1, "other": 2})
    assert read_deck(twins, write_deck(twins, deck)).deck == deck
    pictured = '<deck><card><name id="Other">Uppercut</name></card></deck>'
    assert read_deck(twins, pictured).deck.cards == {"other": 1}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<!DOCTYPE deck [<!ENTITY a "Uppercut">]><deck><card>&a;</card></deck>', "DOCTYPE"),
        ('<!DOCTYPE deck SYSTEM "deck.dtd"><deck/>', "DOCTYPE"),
        ("\n<deck>\n<card>&a;</card></deck>", "Line 3: the XML is broken"),
        ("<html/>", "neither a LackeyCCG"),
        ('<deck>\n<card qty="-1">Uppercut</card></deck>', "Line 2: “-1” is not a number"),
        ('<deck><card qty="999999">Uppercut</card></deck>', "at most 1000 cards"),
        ("\n" * 6000, "at most 5000 lines"),
    ],
    ids=lambda text: text[:20].strip(),
)
def test_lists_that_are_refused(text, words):
    (problem,) = said(text)
    assert words in problem


def test_check_names_each_broken_rule_and_takes_options_and_a_pack(tmp_path):
    result = check(tmp_path, (LIST + "3 Uppercut\nMine\n").encode())
    assert result.exit_code == 1
    assert "(BV-10)" in result.stderr and "no card is called “Mine”" in result.stderr
    export(
        pack_with("buffy", items=[{"id": "mine", "name": "Mine", "first_patrol": "yes"}]),
        tmp_path / "p",
    )
    mine = (LIST + "Mine\n").encode(), "--pack", str(tmp_path / "p")
    assert check(tmp_path, *mine).stdout == "deck is a legal deck.\n"
    assert "(BV-19)" in check(tmp_path, *mine, "--option", "tournament=true").stderr
    assert (
        "not played with decks" in CliRunner().invoke(app, ["deck", "check", "leviath", "x"]).stderr
    )


@pytest.mark.parametrize("form", ["Shift_JIS", "LackeyCCG .dek"])
def test_simulate_takes_a_deck_file(tmp_path, form):
    (tmp_path / "deck").write_bytes(FILES[form])
    words = ["simulate", "buffy", "--games", "1", "--jobs", "1", "--json"]
    result = CliRunner().invoke(app, [*words, "--option", f"deck0=@{tmp_path / 'deck'}"])
    assert json.loads(result.stdout)["games"] == 1


def test_new_match_refuses_a_list_with_an_unknown_name():
    with pytest.raises(bodoge.SetupError, match="Did you mean “Uppercut”"):
        bodoge.new_match("buffy", options={"deck1": LIST + "Upercut"})


@seeded(40)
@given(st.dictionaries(st.sampled_from(list(CONTENT.cards)), st.integers(1, 9), max_size=40))
def test_any_deck_survives_being_written_in_either_language(cards):
    deck = with_sequels(CONTENT, Deck("Mine", cards))
    assert all(
        read_deck(CONTENT, write_deck(CONTENT, deck, lang)) == (deck, []) for lang in LANGUAGES
    )


@seeded(150)
@given(st.sampled_from(["", LIST[:150], DEK[:300], O8D]), st.integers(0, 300), st.text(max_size=30))
def test_no_text_crashes_the_reader(sample, at, noise):
    deck, problems = read_deck(CONTENT, sample[:at] + noise + sample[at:])
    assert all(card in CONTENT.cards and copies > 0 for card, copies in deck.cards.items())
    assert all(worded(CONTENT, why, lang) for why in problems for lang in LANGUAGES)


def test_the_check_says_how_it_read_a_list_and_takes_another_encoding(tmp_path):
    assert "deck: Not Unicode, so read as Shift_JIS" in check(tmp_path, FILES["Shift_JIS"]).stderr
    unix = write_deck(CONTENT, DECK, "ja").encode("euc_jp")
    named = check(tmp_path, unix, "--json", "--encoding", "EUC-JP")
    assert (named.exit_code, json.loads(named.stdout)["cards"]) == (0, DECK.cards)
    assert "is not a known encoding" in check(tmp_path, unix, "--encoding", "euc").stderr


@pytest.mark.parametrize(
    ("written", "meant"), [("No More Talk’s", "No More Talk"), ("問答不用", "問答無用")]
)
def test_the_nearest_name_is_in_the_language_that_it_resembles(written, meant):
    _, [why] = read_deck(CONTENT, f"2 {written}")
    assert why.values["nearest"] == meant


def test_an_empty_list_is_called_empty(tmp_path):
    result = check(tmp_path, b"")
    assert (result.exit_code, result.stderr) == (1, "deck: This list names no cards.\n")

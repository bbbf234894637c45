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
from bodoge.games.buffy.decks.construction import Deck, warnings
from bodoge.games.buffy.decks.lines import lines_of
from bodoge.games.buffy.decks.names import name_of
from bodoge.games.buffy.decks.text import (
    as_plain_text,
    read_deck,
    read_list,
    with_sequels,
    write_deck,
)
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
    "(3)": each_line(r"\2 (\1)").encode(),
    "3 last": each_line(r"\2 \1").encode(),
    "a spreadsheet's two columns": each_line(r"\1,\2").encode(),
    "sets and their numbers": each_line(r"\1 \2 (Starter) 41").encode(),
    "sets first": each_line(r"\1 [Starter] \2").encode(),
    "comments at the ends": each_line(r"\1 \2 // for 2 turns").encode(),
    "counts after colons": re.sub(r" \((\d+)\):", r": \1", LIST).encode(),
    "piles": f"Resource Deck (60)\nChallenge Deck\n**Total: 75 cards**\n{LIST}".encode(),
    "bare Japanese headings": write_deck(CONTENT, DECK, "ja").replace("：\n", "\n").encode(),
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
        ("1 Mara Voss 2", "mara-2"),
        ("1 Long Night (2)", "long-night-2"),
        ("Uppercut (Base) 41", "uppercut"),
    ],
)
def test_ways_to_name_a_card(line, card):
    written = line.format(*CONTENT.cards["mara"].talents.values())
    assert read_deck(CONTENT, written) == (Deck("", {card: 1}), [])


@pytest.mark.parametrize(
    "aside",
    [
        "Sideboard:\n2 Outwit",
        "// Sideboard (2)\n2 Outwit",
        "サイドボード\n2 Outwit",
        "Sideboard\nActions:\n1 Outwit\nItems:\n1 No Such Card",
        "SB: 2 Outwit",
    ],
)
def test_a_sideboard_is_left_out_and_said_to_be(tmp_path, aside):
    """BV-8"""
    first, heading, rest = LIST.partition("Challenges")
    result = check(tmp_path, f"{first}{aside}\n{heading}{rest}".encode(), "--json")
    assert json.loads(result.stdout)["cards"] == DECK.cards
    assert "no sideboard, so 2 cards were left out. (BV-8)" in result.stderr


def test_a_sideboard_in_xml_is_left_out():
    aside = '<section name="Sideboard"><card qty="2">Outwit</card></section></deck>'
    assert read_deck(CONTENT, O8D.replace("</deck>", aside)).deck.cards == DECK.cards


@pytest.mark.parametrize(
    ("line", "fixes"),
    [
        ("Mara Voss 2", ["2 Mara Voss", "1 Mara Voss (Level 2)"]),
        ("Uppercut (Base) 3", ["3 Uppercut", "1 Uppercut"]),
        ("Upercut (3)", ["3 Uppercut"]),
        ("2 Mara Voss (Levl 2)", ["2 Mara Voss (Level 2)"]),
        ("Essence:\nMara Vos", ["1 Mara Voss (Essence)"]),
        ("3 Call for – Backupp", ["3 Call for Backup"]),
        ("3 Outwitt’", ["3 Outwit"]),
    ],
)
def test_a_doubtful_line_is_not_guessed_at_but_comes_with_lines_that_would_do(line, fixes):
    deck, [why] = read_deck(CONTENT, line)
    assert (deck.cards, why.values["fixes"]) == ({}, fixes)
    assert not any(read_deck(CONTENT, fix).problems for fix in fixes)


@pytest.mark.parametrize("line", ["1 Library", "2 Evil Minion", "mara-4", "2 Outwit 41"])
def test_a_line_that_only_resembles_a_heading_or_a_count_is_reported(line):
    deck, [why] = read_deck(CONTENT, f"Heroes (2)\nGroup #1:\n{line}")
    assert (deck.cards, why.values["line"]) == ({}, 3)


def test_a_set_picks_among_cards_of_one_name_and_a_strange_one_is_mentioned():
    twins = pack_with("buffy", items=[{"id": "other", "name": "Uppercut", "set": "Mine"}]).content
    deck, _, [note] = read_list(twins, "2 Uppercut (mine) 7\n1 Outwit [Base]")
    assert (deck.cards, note.values) == ({"other": 2, "outwit": 1}, {"sets": ["Base"]})


def test_a_japanese_list_is_all_japanese():
    assert not re.search("[A-Za-z]", write_deck(CONTENT, Deck("夜勤", DECK.cards), "ja"))


def test_cards_to_be_carried_out_by_hand_make_one_warning():
    items = [{"id": f"i{n}", "name": f"Thing {n}", "text": "Do it."} for n in range(9)]
    content = pack_with("buffy", items=items).content
    [why] = warnings(content, Deck("", {item["id"]: 1 for item in items}))
    assert worded(content, why, "en").startswith("9 cards play by their numbers")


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


SCRAPS = [*"0123 ()[]:#x×*,-\n\n\r枚<", "//", "Outwit", "Mara Voss", "Long Night", "Level", "Part"]
SCRAPS += ["Essence", "Actions", "Sideboard", "SB:", "Deck", "Starter", "9999", "²", "٣"]
NOISE = st.text(max_size=30) | st.lists(st.sampled_from(SCRAPS), max_size=20).map("".join)


@seeded(200)
@given(st.sampled_from(["", LIST[:150], DEK[:300], O8D]), st.integers(0, 300), NOISE)
def test_any_text_gives_a_deck_or_names_the_line(sample, at, noise):
    text = sample[:at] + noise + sample[at:]
    deck, problems, notes = read_list(CONTENT, text)
    for why in problems:
        assert why.key in ("doctype", "no_deck") or 0 < why.values["line"] <= len(lines_of(text))
    assert read_deck(CONTENT, as_plain_text(CONTENT, text, "ja")).deck.cards == deck.cards
    problems += notes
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

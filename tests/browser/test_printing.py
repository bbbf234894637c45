"""Printed pages as a browser lays them out."""

import io
import json
from itertools import cycle
from pathlib import PureWindowsPath

import pytest
from PIL import Image

import bodoge
from bodoge.language import LANGUAGES
from bodoge.packs.opening import open_upload
from bodoge.printing import simulator
from bodoge.printing.choosing import all_pieces, own_pieces
from bodoge.printing.document import document
from bodoge.printing.pages import name_of, pages_of
from bodoge.printing.pieces import CHIP, Back, Piece
from bodoge.ui.faces import Faces
from tests.packs.sheets import EVOLUTIONS, GAMES, extension, picture
from tests.printing.wordy import LAST, NAME, wordy_files

# Each line of text must lie within its piece, within a chip's rim, and within whatever clips it.
CUT_OFF = """() => [...document.querySelectorAll("#print-pages .print-piece")].flatMap(piece => {
    const found = [], range = new Range(), edge = piece.getBoundingClientRect();
    const within = (line, box) => line.left >= box.left - 1 && line.right <= box.right + 1
        && line.top >= box.top - 1 && line.bottom <= box.bottom + 1;
    const inRim = line => !piece.matches(".print-round") || [line.left, line.right].every(x =>
        Math.hypot(x - edge.x - edge.width / 2, (line.top + line.bottom - edge.height) / 2 - edge.y)
            < edge.width * .46);
    const texts = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
    for (let text; text = texts.nextNode();) {
        if (!text.data.trim() || text.parentElement.closest(".unseen")) continue;
        const boxes = [edge];
        for (let e = text.parentElement; e !== piece; e = e.parentElement)
            if (getComputedStyle(e).overflow !== "visible") boxes.push(e.getBoundingClientRect());
        range.selectNode(text);
        for (const line of range.getClientRects())
            if (!inRim(line) || !boxes.every(box => within(line, box))) found.push(text.data);
    }
    return found;
})"""
TEXTS = "[...document.querySelectorAll('[data-row]')].map(p => [p.dataset.row, p.innerText])"
PLACES = """leaf => [...leaf.querySelectorAll(".print-piece")].map(piece => {
    const box = piece.getBoundingClientRect(), paper = leaf.getBoundingClientRect();
    const lengths = [box.left - paper.left, box.top - paper.top, box.width, box.height];
    return [piece.innerText, ...lengths.map(px => Math.round(px / 96 * 254) / 10)];
})"""


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    yield page
    page.close()


def faces(pack, lang="en"):
    return Faces(bodoge.catalog()[pack.game], pack, lang)


def show(tab, b, pages, media="print"):
    tab.emulate_media(media=media)
    tab.set_content(document(b, "Mine", pages, "a4"))


@pytest.mark.parametrize(("game", "lang"), list(zip(GAMES, cycle(LANGUAGES))))
def test_no_text_is_cut_off(tab, game, lang):
    b = faces(open_upload(wordy_files(game)), lang)
    own = list({(piece.id, piece.macro): piece for piece in own_pieces(b)}.values())
    others = {(piece.macro, piece.shape): piece for piece in all_pieces(b)}
    plain = [piece for piece in others.values() if piece.macro and piece not in own]
    show(tab, b, pages_of([piece._replace(copies=1) for piece in own + plain], backs=False))
    assert tab.evaluate(CUT_OFF) == []
    wordy = {piece.id for piece in own if piece.id and LAST in b.text(piece.id)}
    assert wordy
    assert wordy <= {row for row, text in tab.evaluate(TEXTS) if LAST in text}
    widths = tab.evaluate("[...document.images].map(i => [i.dataset.picture, i.naturalWidth])")
    assert {width for name, width in widths if name == "own.png"} == {8}
    assert all(width for _, width in widths)
    small = tab.text_content("#print-small b").split(" · ")
    assert {name_of(b, piece) for piece in plain}.isdisjoint(small)


def test_the_longest_text_fits_and_is_named_and_enlarged(tab):
    b = faces(open_upload(wordy_files("leviath", sentences=45)))
    show(tab, b, pages_of([Piece("current", Back(NAME * 9), copies=2)], backs=True))
    assert tab.evaluate(CUT_OFF) == []
    assert tab.text_content("#print-small b") == NAME
    assert [LAST in text for _, text in tab.evaluate(TEXTS)] == [True] * 3
    assert tab.locator(".print-enlarged").bounding_box()["width"] > 700


def test_a_card_is_of_real_size_and_its_back_lies_behind_it(tab):
    b = faces(open_upload(extension()))
    cards = list(b.content.evolutions)[:4]
    show(tab, b, pages_of([Piece(card, Back(b.name(card))) for card in cards], backs=True))
    fronts, backs = (leaf.evaluate(PLACES) for leaf in tab.locator(".print-leaf").all())
    behind = {text: place for text, *place in backs}
    assert len(fronts) == len(behind) == 4
    for text, left, top, *size in fronts:
        assert size == [63, 88]
        assert behind[text.splitlines()[0]] == [210 - 63 - left, top, 63, 88]
    tab.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    tab.dispatch_event("#print", "click")
    assert tab.title() == "printed"


def test_the_simulators_cards_are_where_its_saved_object_says(tab, monkeypatch):
    colours = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}
    rows = "".join(f"{colour},[b]{colour},2,1,gain 2 energy\n" for colour in colours)
    pictures = {f"{colour}_png": picture(colour=colour) for colour in colours}
    b = faces(open_upload(extension(EVOLUTIONS + rows, **pictures)))
    pieces = [Piece(colour, Back("Ours"), n) for n, colour in enumerate(colours, 1)]
    pieces.append(
        Piece(name="Secret", back=Back("Chip"), copies=2, shape=CHIP, macro="token", args=("mine",))
    )
    monkeypatch.setattr(simulator, "ACROSS", 2)  # So that three cards take two sheets.
    monkeypatch.setattr(simulator, "DOWN", 1)
    show(tab, b, pages := simulator.sides_of(pieces), "screen")
    files = simulator.Export(b, tab, pages, PureWindowsPath("C:/卓 1")).files("Mine", pieces)

    deck, *chips = json.loads(files["leviath.json"])["ObjectStates"]
    assert [chip["CustomImage"]["CustomTile"]["Type"] for chip in chips] == [2, 2]
    assert {chip["Nickname"] for chip in chips} == {"Chip"}
    assert deck["DeckIDs"] == [100, 101, 101, 200, 200, 200]
    for card in deck["ContainedObjects"]:
        number, place = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        name = sheet["FaceURL"].removeprefix("file:///C:/%E5%8D%93%201/")
        with Image.open(io.BytesIO(files[name])) as image:
            width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
            down, across = divmod(place, sheet["NumWidth"])
            art = image.getpixel(((across + 0.5) * width, (down + 0.3) * height))
        assert art == colours[card["Nickname"].removeprefix("［b］")]

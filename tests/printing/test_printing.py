"""What is printed, through the command and the pages. tests/browser measures how it looks."""

import io
import json
import re
import sys
from collections import Counter
from zipfile import ZipFile

import pytest
from markupsafe import Markup
from typer.testing import CliRunner

import bodoge
from bodoge.cli import app
from bodoge.packs.opening import open_upload
from bodoge.printing.choosing import all_pieces, own_pieces
from bodoge.printing.pages import drawn, pages_of
from bodoge.ui.faces import Faces
from bodoge.web.pages.choices import PACK
from tests.packs.sheets import EVOLUTIONS, GAMES, extension, picture, starter
from tests.web.serving import Person, serving

AWAKENINGS = "id,name,name_ja,copies,effect\nroar,<i>Roar</i>,咆哮,4,gain 2 energy\n"


def faces(pack, lang="en"):
    return Faces(bodoge.catalog()[pack.game], pack, lang)


def rows_in(html):
    return Counter(re.findall('data-row="([^"]+)"', html))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, beside a pack called mine."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    for name, data in extension(awakenings_csv=AWAKENINGS, roar_png=picture()).items():
        (tmp_path / "mine" / name).write_bytes(data)
    return lambda line: CliRunner().invoke(app, ["pack", "print", *line.split()])


def test_a_file_has_ones_own_cards_with_their_copies_and_needs_nothing_else(run, tmp_path):
    assert run("mine out/cards.html").output.startswith("Wrote 4 pieces")
    html = (tmp_path / "out" / "cards.html").read_text(encoding="utf-8")
    assert rows_in(html) == {"roar": 4}
    assert "&lt;i&gt;Roar" in html
    assert "<i>Roar" not in html
    assert html.count('src="data:image/png;base64,') == 1
    assert not re.search(r'(src|href)="(?!#|data:)|@import|url\((?!#)', html)

    run("mine all.html --all --lang ja --no-backs")
    html = (tmp_path / "all.html").read_text(encoding="utf-8")
    assert rows_in(html)["sonar"] == 6
    assert "咆哮" in html
    assert 'class="card back' not in html


def test_a_pdf_is_of_the_paper_asked_for_with_a_page_of_faces_and_one_of_backs(run, tmp_path):
    assert run("mine cards.pdf --paper Letter").exit_code == 0
    pages = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", (tmp_path / "cards.pdf").read_bytes())
    assert pages == [(b"612", b"792")] * 2


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("mine cards.png", "Name a .html or .pdf file"),
        ("mine cards.pdf --tabletop-simulator", "Name a .html or .pdf file"),
        ("mine cards.pdf", 'pip install "bodoge[print]"'),
        ("mine cards.html --all --table sea", "only one of"),
        ("mine cards.html --table see", "sea, land, actions"),
        ("mine cards.html --deck list.txt", "Leviath"),
        ("mine mine/pack.csv/cards.html", "could not be written"),
        ("buffy cards.html --table traits --lang ja", "印刷するものがありません"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, tmp_path, monkeypatch, line, said):
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    result = run(line)
    assert (result.exit_code, said in result.output) == (1, True), result.output
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_a_deck_is_printed_though_it_breaks_rules_but_not_with_an_unknown_card(run, tmp_path):
    card = starter("buffy").content.of_type("item")[0].id
    (tmp_path / "deck.txt").write_text(f"5 {card}\n", encoding="utf-8")
    assert "BV-10" in run("buffy deck.html --deck deck.txt").output
    assert rows_in((tmp_path / "deck.html").read_text(encoding="utf-8")) == {card: 5}
    (tmp_path / "deck.txt").write_text(f"2 {card}\n1 Nonesuch\n", encoding="utf-8")
    result = run("buffy other.html --deck deck.txt")
    assert (result.exit_code, "Nonesuch" in result.output) == (1, True)


@pytest.mark.parametrize("game", GAMES)
def test_all_of_a_starter_is_drawn_with_its_copies_and_none_of_it_is_ones_own(game):
    b = faces(starter(game), "ja")
    pieces, printed = all_pieces(b), Counter()
    for piece in pieces:
        printed[piece.id] += piece.copies
    boxed = {
        row.id: sum(row.copies) if isinstance(row.copies, tuple) else row.copies
        for row in b.pack.rows.values()
        if hasattr(row, "copies") and b.table_of(row.id) != "dice"
    }
    assert {row: printed[row] for row in boxed} == boxed
    singles = pages_of([piece._replace(copies=1) for piece in pieces], backs=False)
    assert drawn(b, singles, "a4").count("data-name=") == len(pieces)
    assert own_pieces(b) == []


def test_a_map_is_ones_own_when_a_row_is_taken_off_it():
    pack = open_upload(extension(sea_csv="id,remove\nsea-36,yes\n"))
    assert [piece.name for piece in own_pieces(faces(pack))] == ["The map"]


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_the_pages_draw_boards_and_print_a_pack_and_a_deck(tmp_path, anyio_backend):
    async with serving(tmp_path) as site:
        person = Person()
        site.http.headers.update(person.headers)

        async def get(path):
            return (await site.http.get(path, follow_redirects=True)).raise_for_status().text

        assert (await get("/packs/leviath?table=sea")).count("lv-chart") == 2
        assert "print-board" not in await get("/packs/leviath?table=actions")
        quest = await get("/packs/warhammer-quest?table=quests&q=harrow-mill")
        assert quest.count('class="peril"') == 1

        pack = open_upload(extension(EVOLUTIONS + "horn,Horn,2,1,gain 2 energy\n"))
        made = await site.service.shelf.create(person.visitor, PACK, pack.game, "Mine", pack.data)
        assert rows_in(await get(f"/packs/{made.id}/print")) == {"horn": 1}

        address = f"/packs/{made.id}/print"
        refused = await site.http.post(address, data={"folder": "<b>cards"})
        assert (refused.status_code, 'value="&lt;b&gt;cards"' in refused.text) == (422, True)
        assert "such as C:" in refused.text
        zipped = await site.http.post(address, data={"folder": ' "D:\\My cards" '})
        with ZipFile(io.BytesIO(zipped.content)) as archive:
            (horn,) = json.loads(archive.read("leviath.json"))["ObjectStates"]
            face = horn["CustomDeck"]["1"]["FaceURL"].removeprefix("file:///D:/My%20cards/")
            assert (horn["Nickname"], face in archive.namelist()) == ("Horn", True)

        name, deck = next(iter(starter("buffy").content.decks.items()))
        builder = (await site.http.post("/games/buffy/tools/decks")).headers["location"]
        await site.http.post(builder, data={"ready": name})
        link = Markup(re.search('id="proxies" href="([^"]+)"', await get(builder))[1]).unescape()
        proxies = rows_in(await get(link))
        assert proxies >= Counter(deck)
        assert proxies == rows_in(await get(f"/packs/buffy/print?what=deck:{name}"))

        card = next(iter(deck))
        assert "no such card: &lt;b&gt;" in await get(f"/packs/buffy/print?cards={card},<b>:2")
        assert "at most 2000" in await get(f"/packs/buffy/print?cards={card}:999999999")


def test_a_portrait_is_in_the_file(run, tmp_path):
    rows = "id,name,copies,effect,look\nroar,Roar,2,gain 2 energy,red crab"
    (tmp_path / "mine" / "awakenings.csv").write_text(rows)
    (tmp_path / "mine" / "roar.png").unlink()
    run("mine cards.html")
    html = (tmp_path / "cards.html").read_text(encoding="utf-8")
    assert (html.count('src="data:image/svg+xml;base64,'), 'src="/' in html) == (1, False)

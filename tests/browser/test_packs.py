"""The pack pages, from export to play."""

import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from bodoge.packs.opening import open_upload
from tests.browser.driving import serious_findings
from tests.packs.sheets import EVOLUTIONS, GAMES, extension, picture, starter

expect.set_options(timeout=60_000)


def chosen(files):
    return [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]


def upload(page, files):
    page.set_input_files("#upload input", chosen(files))
    submit(page, "#upload button")


def submit(page, button):
    """Waits for the next page's scripts too."""
    with page.expect_navigation():
        page.click(button)


def download(page, selector):
    with page.expect_download() as coming:
        page.click(selector)
    return coming.value.path().read_bytes()


def test_a_workbook_is_exported_mended_uploaded_and_played_with(tabletop):
    window = tabletop.visit("/packs")
    page = window.page
    book = load_workbook(io.BytesIO(download(page, "#leviath a[href$=xlsx]")))
    sheet = book["awakenings"]
    header = [cell.value for cell in sheet[1]]
    added = {"id": "roar", "name": "<i>Roar</i>", "copies": 3, "effect": "gian 2 energy"}
    sheet.append([added.get(heading) for heading in header])

    def saved():
        book.save(data := io.BytesIO())
        return {"mine.xlsx": data.getvalue(), "roar.png": picture()}

    upload(page, saved())
    cells = ["awakenings", str(sheet.max_row), "effect", "Did you mean “gain”?"]
    expect(page.locator("#problems td")).to_contain_text(cells)
    assert serious_findings(page) == []

    page.fill("[aria-invalid]", "gain 2 en")
    page.click(".next-words button:has-text('energy') >> visible=true")
    submit(page, "#mend")
    page.fill("#q", "roar")
    expect(page.locator("#cards > a")).to_have_count(1)
    expect(page.locator("#row-roar")).to_contain_text("<i>Roar</i>")
    expect(page.locator("#row-roar img")).to_have_js_property("naturalWidth", 8)
    again = open_upload({"a.zip": download(page, "a[href$=xlsx]")})
    assert again.rows["roar"].picture == "roar.png"

    page.click("#play")
    assert page.input_value("#pack") in page.url
    page.click("main button.go")
    assert window.offered()


def test_a_card_is_edited_with_a_live_preview_and_compared(tabletop):
    page = tabletop.visit("/packs/leviath?table=evolutions", lang="ja").page
    submit(page, "#row-current")
    effect = page.locator("[name='cell.effect']")
    effect.fill("gain 7 energy")
    expect(page.locator("#preview")).to_contain_text("7")
    effect.fill("gain 7 enrgy")
    expect(page.locator("[id='about.effect']")).to_contain_text("「energy」ではありませんか？")
    expect(page.locator("#preview")).to_contain_text("7")
    assert serious_findings(page) == []

    effect.fill("repeat 999: repeat 999: gain 1 energy")
    page.click("#save")
    expect(page.locator("[id='about.effect']")).to_contain_text("際限なく続く")
    effect.fill("6回うなる。")
    page.click("[data-as-text]")
    page.set_input_files("#picture", {"name": "a.png", "mimeType": "", "buffer": picture()})
    expect(page.locator("#preview .art img")).to_have_js_property("naturalWidth", 8)
    page.reload()
    expect(page.locator("#preview")).to_contain_text("【手動】6回うなる。")
    page.click("#save")
    expect(page.locator("#row-current")).to_contain_text("6")
    expect(page.locator("#row-current img")).to_have_js_property("naturalWidth", 8)

    page.locator("#compare").evaluate("link => link.search = 'games=4'")
    page.click("#compare")
    expect(page.locator("#verdict")).to_contain_text("4ゲーム")


def test_a_failed_new_version_changes_nothing_and_a_pack_can_be_extended(tabletop):
    page = tabletop.visit("/packs").page
    upload(page, extension(EVOLUTIONS + "fang,Fang,1,2,gain 1 energy"))
    page.click("#manage summary")
    page.set_input_files("#newer", chosen(extension("id,cost\ncurrent,99")))
    submit(page, "form:has(#newer) button")
    expect(page.locator("#problems")).to_contain_text("Nothing was changed")
    page.go_back()
    page.fill("#q", "fang")
    expect(page.locator("#row-fang")).to_be_visible()

    page.goto("/packs")
    upload(page, extension("id,name\nfang,Tusk", pack_csv="game,leviath\nname,Kid\nextends,mine"))
    page.fill("#q", "fang")
    expect(page.locator("#row-fang")).to_contain_text("Tusk")
    page.goto("/packs")
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("form:has-text('Kid') button")
    expect(page.locator("#leviath")).not_to_contain_text("Kid")


@pytest.mark.parametrize("game", GAMES)
def test_every_table_of_every_game_is_drawn_and_can_be_edited(server, game):
    for table, rows in starter(game).source.tables.items():
        assert server.http.get(f"/packs/{game}/tables/{table}").is_success
        if not rows:
            continue
        for lang in ("en", "ja"):
            listed = server.http.get(f"/packs/{game}", params={"table": table, "lang": lang})
            assert rows[0]["id"] in listed.text
        editor = server.http.get(f"/packs/{game}/tables/{table}", params={"row": rows[0]["id"]})
        assert f'value="{rows[0]["id"]}"' in editor.text
    assert "<code>extends</code>" in server.http.get(f"/packs/{game}/reference").text
    assert server.http.get(f"/packs/{game}/tables/none").status_code == 404

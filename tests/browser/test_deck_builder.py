"""Building, importing and playing a deck, and importing a collection."""

from playwright.sync_api import expect

from tests.browser.test_packs import chosen, download, serious_findings, submit
from tests.games.buffy.test_card_list import PLUGIN
from tests.games.buffy.test_deck_lists import LIST, O8D


def new_deck(tabletop, lang="en"):
    window = tabletop.visit("/games/buffy/tools/decks", lang)
    window.page.on("dialog", lambda dialog: dialog.accept())
    submit(window.page, "#create")
    return window, window.page


def test_a_deck_is_built_by_searching_and_clicking(tabletop):
    _, page = new_deck(tabletop, "ja")
    expect(page.locator("#findings")).to_contain_text("BV-9")
    page.fill("#q", "まーら")
    page.select_option("#filter-type", "character")
    expect(page.locator(".pool > li")).to_have_count(3)
    page.locator("#pool-more-mara").evaluate("button => [1, 2, 3, 4].forEach(() => button.click())")
    expect(page.locator("#held-mara .stepper b")).to_have_text("4")
    expect(page.locator("#findings")).to_contain_text("BV-10")
    page.click("#deck-less-mara")
    expect(page.locator("#findings")).not_to_contain_text("BV-10")
    page.check("#casual")
    expect(page.locator("#meter-resources")).to_contain_text("3 / 40+")
    page.reload()
    expect(page.locator("#meter-characters")).to_contain_text("100%")
    assert serious_findings(page) == []


def test_a_pasted_deck_is_mended_and_played(tabletop):
    window, page = new_deck(tabletop)
    faulty = LIST.replace("Uppercut", "Upercut") + "???"
    page.set_input_files("#file", chosen({"mine.txt": faulty.encode()}))
    page.click("#import-all")
    expect(page.locator("#slips")).to_contain_text("Did you mean “Uppercut”?")
    expect(page.locator("#meter-resources b")).to_have_text("0")
    expect(page.locator("#file")).to_have_value("")
    expect(page.locator("#numbers .slip").last).to_have_text(str(len(faulty.splitlines())))
    page.click("#slips .fix")
    expect(page.locator("#list")).to_have_value(LIST + "???")
    page.click("#import-rest")
    expect(page.locator("#verdict")).to_have_text("A legal deck")
    page.click("#lists summary")
    assert download(page, "#download").decode() == LIST
    page.set_input_files("#file", chosen({"mine.o8d": O8D.encode()}))
    page.click("#import-all")
    expect(page.locator("#notice")).not_to_contain_text("left out")

    page.click("#play")
    assert page.input_value("[name='option.deck0']").startswith("saved:")
    page.click("main button.go")
    assert window.offered()
    assert "Mara Voss" in window.text


def test_a_collection_is_imported_by_mapping_its_columns(tabletop):
    page = tabletop.visit("/packs").page
    faulty = PLUGIN + "Odd\tOne\todd\tToken\n"
    page.set_input_files("#card-list input", chosen({"carddata.txt": faulty.encode()}))
    page.click("#card-list button")
    page.select_option("[name='field.BK']", label="Fight")
    page.fill("#name", "Shoebox")
    page.click("#import")
    expect(page.locator("#problems")).to_contain_text("Token")
    page.click("#lenient")
    expect(page.locator("#notices")).to_contain_text("row 9")

    page.goto("/games/buffy/tools/decks")
    page.select_option("#pack", label="Shoebox")
    submit(page, "#create")
    page.fill("#q", "quill")
    page.click("#pool-more-ada-2")
    expect(page.locator("#findings")).to_contain_text("plays by its numbers")


def test_the_api_takes_a_list_and_explains_an_illegal_one(server):
    def create(text):
        body = {"game": "buffy", "seats": ["human", "human"], "options": {"deck0": text}}
        return server.http.post("/api/v1/tables", json=body)

    assert create(LIST).status_code == 201
    assert "BV-10" in create(LIST + "3 Uppercut").json()["error"]["message"]

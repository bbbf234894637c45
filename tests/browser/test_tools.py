"""Nothing typed into a tool is lost to a reload, a second tab or a dead line."""

from playwright.sync_api import expect

from tests.browser.test_deck_builder import new_deck


def test_an_entry_outlives_a_reload_a_newer_tab_and_a_dead_line(tabletop):
    _, page = new_deck(tabletop)
    other = page.context.new_page()
    other.goto(page.url)
    other.fill("#name", "Theirs")
    other.press("#name", "Enter")
    expect(other.locator("h1")).to_have_text("Theirs")

    page.fill("#name", "Mine")
    page.reload()
    page.press("#name", "Enter")
    expect(page.locator("#unsent p")).to_contain_text("another tab")
    assert (page.inner_text("h1"), page.input_value("#name")) == ("Theirs", "Mine")

    page.context.set_offline(True)
    page.click("#send-again")
    expect(page.locator("#unsent p")).to_contain_text("could not be reached")
    page.close()
    other.context.set_offline(False)
    other.reload()
    expect(other.locator("#unsent small")).to_contain_text("Mine")
    expect(other.locator("#name")).to_have_value("Mine")
    other.click("#send-again")
    expect(other.locator("h1")).to_have_text("Mine")
    expect(other.locator("#unsent")).to_be_hidden()

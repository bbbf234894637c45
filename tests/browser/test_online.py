"""Friends at one table of a shared server, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Window, at_table, serious_findings
from tests.server import Server, eventually

PUBLIC = "https://games.example.org"
PASSWORD = "open sesame"
NAME = "<b>Ben</b>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--public-url", PUBLIC, "--password", PASSWORD
    with Server(tmp_path_factory.mktemp("shared"), *flags) as running:
        yield running


@pytest.fixture(autouse=True)
def _patience():
    expect.set_options(timeout=30_000)


def arrive(tabletop, path="/", **device):
    page = tabletop.visit(path, **device).page
    page.on("dialog", lambda dialog: dialog.accept())
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_selector("[name=password]", state="detached")
    page.wait_for_load_state()
    return page


def link_on(page):
    """The path and secret of the link that a page shows. Its host is not ours to visit."""
    link = page.input_value("#link")
    assert link.startswith(PUBLIC)
    return link.removeprefix(PUBLIC)


def assert_accessible(page):
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def seat_two(tabletop):
    ann = arrive(tabletop, "/games/leviath/new?friends=1&players=2&speed=instant&watch=True")
    ann.click("#start")
    ben = arrive(tabletop, link_on(ann), lang="ja", phone=True)
    ben.fill("#name", NAME)
    return ann, ben


def test_a_double_tap_makes_one_table_and_leaves_a_friend_ready(tabletop):
    ann = arrive(tabletop, "/games/leviath/new?friends=1&players=3")
    refused = ann.evaluate("""() => {
        const start = document.getElementById("start"), refused = [];
        addEventListener("submit", (event) => refused.push(event.defaultPrevented));
        start.click();
        start.click();
        return refused;
    }""")
    assert refused == [False, True]
    ben = arrive(tabletop, link_on(ann))
    ben.fill("#name", "Ben")
    ann.click("#seat2 [action$=fill] button")
    expect(ben.locator("#seat2")).to_contain_text("Bot")  # The invite keeps up, and keeps the name.
    ben.keyboard.press("Enter")
    ann.click("#unready")
    ann.wait_for_selector("#ready")
    ben.click("#ready")
    ben.dispatch_event("#unready", "click", {"detail": 2})
    ben.wait_for_timeout(300)
    ben.reload()
    expect(ben.locator("#unready")).to_be_visible()


def test_a_friend_joins_by_link_and_both_play_through_a_restart(tabletop, server):
    ann, ben = seat_two(tabletop)
    expect(ann.locator(".qr svg")).to_be_visible()
    invite = link_on(ann)
    assert_accessible(ann)
    assert_accessible(ben)
    ben.click("#join .go")
    ann.fill("#text", "Ready when you are")
    ann.keyboard.press("Enter")
    expect(ben.locator("#said")).to_contain_text("Ready when you are")
    assert_accessible(ben)
    ben.click("#ready")
    for page in (ann, ben):
        at_table(page)
    expect(ann.locator("body")).to_contain_text(NAME)

    def move():
        pages = eventually(lambda: [p for p in (ann, ben) if p.locator("[data-option]").count()])
        asked = pages[0].get_attribute("#live", "data-decision")
        pages[0].locator("[data-option]").first.click()
        for page in (ann, ben):
            expect(page.locator("#live")).not_to_have_attribute("data-decision", asked)
        return pages[0]

    assert {move() for _ in range(10)} == {ann, ben}
    server.kill()
    server.start()
    move()

    latecomer = arrive(tabletop, invite)
    expect(latecomer.locator("main")).to_contain_text("Every seat is taken")
    latecomer.click("#watch")
    expect(latecomer.locator("#live")).to_have_attribute("data-seat", "")
    assert invite.partition("#")[2] not in server.log


def test_an_absent_friends_seat_goes_to_a_bot_and_then_to_their_other_device(tabletop):
    ann, ben = seat_two(tabletop)
    ben.click("#join .go")
    ben.click("#ready")
    at_table(ben)
    at_table(ann)
    seats, seat = f"{ben.url}/seats", ben.get_attribute("#live", "data-seat")
    ben.goto(seats)
    ben.click("[action$='/link'] button")
    carried = link_on(ben)
    ben.close()

    ann.goto(seats)
    ann.click(f"#seat{seat} [action$=hand-over] button")
    expect(ann.locator(f"#seat{seat}")).to_contain_text("A bot stands in")
    assert ann.request.get(seats.replace("/seats", "/download")).status == 403

    laptop = arrive(tabletop, carried)
    expect(laptop.locator("#live")).to_have_attribute("data-seat", seat)
    laptop.goto(seats)
    laptop.get_by_text("Take my seat back").click()
    expect(ann.locator(f"#seat{seat}")).to_contain_text("Online")


def test_games_are_private_and_travel_by_file_or_recovery_link(tabletop, tmp_path):
    ann, eve = arrive(tabletop), arrive(tabletop, "/keep", phone=True)
    ann.click("[data-play=leviath]")
    offered, table = Window(ann).offered(), ann.url
    expect(eve.locator("main")).to_contain_text("You have no tables yet")
    assert eve.request.get(table).status == 403

    ann.goto("/keep")
    with ann.expect_download() as download:
        ann.click("#running [download]")
    download.value.save_as(tmp_path / "卓.bodoge")
    eve.set_input_files("#file", tmp_path / "卓.bodoge")
    eve.click("#upload")
    assert Window(eve).offered() == offered
    eve.goto("/keep")
    assert_accessible(eve)
    eve.click("#running .danger")
    expect(eve.locator("main")).to_contain_text("You have no tables yet")

    ann.click("[action='/keep/link'] button")
    eve.goto(link_on(ann)[:-1])
    expect(eve.get_by_role("alert").first).to_contain_text("That link does not work")
    eve.goto(link_on(ann))
    eve.click("#recover .go")
    eve.wait_for_selector("[data-play]")
    eve.goto(table)
    assert Window(eve).offered() == offered

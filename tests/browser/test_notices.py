"""What a table tells people, and how it keeps its line."""

import sys

import pytest
from playwright.sync_api import expect

from bodoge.hosting import ME, OPEN, Settings
from tests.browser.driving import Tabletop, store_table
from tests.browser.relay import Relay
from tests.browser.test_frame import hunt
from tests.hosting.test_push import StandIn
from tests.server import Server, eventually


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running


def with_ben(tabletop):
    """A hunt in which a browser is the first human, and the server's own client the second."""
    server = tabletop.server
    table = store_table(server, hunt(3), ["quick", ME, OPEN], Settings(extra={"speed": "instant"}))
    server.http.post(f"/tables/{table}/seats/2/sit")
    server.http.post(f"/tables/{table}/seats/2/name", data={"name": "Ben"})
    return f"/tables/{table}", server.http


def test_a_socket_that_falls_silent_is_replaced_after_a_move(tabletop, relay):
    window = tabletop.visit(relay.url + tabletop.lay(hunt(), seat=1))
    page = window.page
    window.click(next(option for option in window.offered() if option.startswith("ship:")))
    relay.silence_sockets()
    asked = page.get_attribute("#live", "data-decision")
    window.click(window.offered()[0])
    assert page.get_attribute("#live", "data-decision") != asked
    expect(page.locator("#notice-line")).to_be_hidden()


def test_a_phone_that_wakes_says_that_it_is_reconnecting_and_catches_up(tabletop, relay):
    path, ben = with_ben(tabletop)
    page = tabletop.visit(relay.url + path, phone=True).page
    ben.post(f"{path}/say", data={"text": "<i>Ready?</i>"})
    expect(page.locator("#notices [data-time]")).to_have_text("Ben <i>Ready?</i>")
    relay.refuses_sockets = True
    relay.silence_sockets()
    ben.post(f"{path}/say", data={"text": "Still there?"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(page.locator("#notice-line")).to_contain_text("Trying again", use_inner_text=True)
    expect(page.locator("#notice-line")).to_be_visible()
    relay.refuses_sockets = False
    expect(page.locator("#unread")).to_have_text("2")
    page.tap("#notices .said")
    expect(page.locator(".chat li").last).to_be_in_viewport()
    page.reload()
    expect(page.locator("#unread")).to_have_text("")
    expect(page.locator("#notices [data-time]")).to_be_hidden()


def test_a_seat_is_taken_back_from_its_notice_and_a_deleted_table_says_so(tabletop):
    path, _ = with_ben(tabletop)
    page = tabletop.visit(path, phone=True).page
    page.request.post(f"{path}/seats/1/hand-over")
    page.tap("#notice-stood_in-1 [data-put-away]")
    page.tap("#notices-put-away")
    page.tap("#notice-stood_in-1 .btn")
    expect(page.locator(".chat li").last).to_have_text("Human 1 has taken their seat back.")
    page.request.post(f"{path}/delete")
    expect(page.locator("#notice-line")).to_contain_text("deleted", use_inner_text=True)
    expect(page.locator("#prompt")).to_be_hidden()


HASTY = """
from bodoge.cli import main
from bodoge.hosting.rooms import calls
from bodoge.web import server
server.PING, calls.WAIT = 1.5, 0
main()
"""
# This browser has no push service, so the stand-in's subscription takes the place of its own.
SUBSCRIBED = """([endpoint, keys]) => {
    Object.defineProperty(Notification, 'permission', {value: 'granted'});
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({endpoint, toJSON: () => ({keys})});
}"""


def test_a_phone_that_sleeps_is_away_and_is_called(browser, tmp_path):
    command = [sys.executable, "-c", HASTY]
    with (
        StandIn() as service,
        Server(tmp_path, "--push-service", service.origin, command=command) as server,
        Relay(server.port) as relay,
    ):
        tabletop, phone = Tabletop(server, browser), service.subscription()
        path, ben = with_ben(tabletop)
        page = tabletop.visit(relay.url + path, phone=True).page
        page.evaluate(SUBSCRIBED, [phone.endpoint, {"p256dh": phone.p256dh, "auth": phone.auth}])
        page.tap('[popovertarget="menu"]')
        with page.expect_response("**/push/on") as answer:
            page.tap("#push")
        assert answer.value.ok
        ben.post(f"{path}/say", data={"text": "Your turn"})
        relay.refuses_sockets = True
        relay.silence_sockets()
        [(_, _, message)] = eventually(lambda: service.posts)
        assert message["url"] == path
        assert 'id="notice-awaited-1"' in ben.get(path).text
        tabletop.close()


def test_a_page_that_is_left_open_on_its_turn_counts_as_away_until_it_is_touched(tabletop):
    path, ben = with_ben(tabletop)
    page = tabletop.visit("/keep", phone=True).page
    page.clock.install()
    page.goto(path)
    awaited = lambda: 'id="notice-awaited-1"' in ben.get(path).text  # noqa: E731
    eventually(lambda: not awaited())
    page.clock.fast_forward("02:10")
    eventually(awaited)
    page.tap("#notice-idle")
    eventually(lambda: not awaited())

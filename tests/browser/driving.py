"""A real server and a real Chromium, driven as a person would."""

import asyncio
import math
import os
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from bodoge.hosting import ME, Service, Settings, Visitor
from bodoge.hosting.people import HOST
from bodoge.hosting.rooms.record import RoomRecord
from bodoge.hosting.rooms.seating import lay_seats
from bodoge.storage import rooms
from bodoge.storage.connect import locate
from bodoge.storage.database import Database
from tests.server import Server

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 375, "height": 553}
DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS = 40, 0.42
ASKED = "[data-option], [data-outcome], [data-uncover]"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
QUIET += ["--disable-software-rasterizer", "--disable-gpu-compositing", "--in-process-gpu"]
QUIET += ["--num-raster-threads=1", "--disable-lcd-text"]
NO_ORDERS = """const kept = Storage.prototype.getItem;
Storage.prototype.getItem = function (name) {
    return kept.call(this, name) ?? (name.startsWith('bodoge.order.') ? 'false' : null);
};"""
# What must be pressed first, for an option's control to be in sight.
OPENER = """option => {
    const shown = e => e.getClientRects().length && getComputedStyle(e).visibility === 'visible';
    const controls = [...document.querySelectorAll(`[data-option="${CSS.escape(option)}"]`)];
    if (controls.some(shown)) return null;
    return controls.map(e => e.closest('.lift, [popover]')).filter(Boolean)
        .map(({id, popover}) => popover
            ? `[popovertarget="${id}"]` : `[data-lift="${id.slice('lift-'.length)}"]`)
        .find(opener => [...document.querySelectorAll(opener)].some(shown));
}"""


CHANGE_INTO = """async path => {
    const { show } = await import(new URL('morph.js', document.querySelector('script').src));
    document.querySelector('.lift[data-open] .put-back')?.click();
    show(await (await fetch(path)).text());
}"""


def serious_findings(page):
    """What axe finds. Listing all that passed too would take longer than the check."""
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (found["id"], [node["html"][:160] for node in found["nodes"][:3]])
        for found in violations
        if found["impact"] in ("serious", "critical")
    ]


def at_table(page):
    """Waits for a table's page, and for the scripts without which a click does nothing."""
    page.wait_for_selector("[data-table]")
    page.wait_for_load_state()


def find_chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


class Tabletop:
    """Opens pages, each in a browser profile of its own."""

    def __init__(self, server: Server, browser):
        self.server, self.browser = server, browser
        self.contexts, self.errors = [], []

    def visit(self, path="/", lang="en", phone=False, motion=False, orders=False, density=1):
        """`phone` may be a viewport. Without `orders`, the player has switched them all off."""
        context = self.browser.new_context(
            base_url=self.server.url,
            viewport=PHONE if phone is True else phone or DESKTOP,
            locale=lang,
            has_touch=bool(phone),
            device_scale_factor=density,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(30_000)
        if not orders:
            context.add_init_script(NO_ORDERS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._heard)
        page.goto(path)
        return Window(page, touch=bool(phone))

    def open(self, match, seat=0, lang="en", phone=False, motion=False, bot="quick", orders=False):
        """The match at a table, from `seat` (or a list of seats), with bots in the others."""
        return self.visit(self.lay(match, seat, bot, motion), lang, phone, motion, orders)

    def lay(self, match, seat=0, bot="quick", motion=False, cover=False):
        """Stores the match as a table, and returns the path of its page."""
        mine = seat if isinstance(seat, list) else [seat]
        seats = [ME if number in mine else bot for number in range(match.players)]
        extra = {"speed": "fast" if motion else "instant", "hints": True, "cover": cover}
        return f"/tables/{store_table(self.server, match, seats, Settings(extra=extra))}"

    def close(self):
        while self.contexts:
            self.contexts.pop().close()

    def _heard(self, message):
        # A refused request is logged too, but it is the page's job to explain those.
        if message.type == "error" and "Content Security Policy" in message.text:
            self.errors.append(message.text)


def store_table(server, match, seats, settings):
    """Writes straight to the server's database, which is how a test arranges a position."""

    async def store():
        service = Service(Database(locate(server.data, None)))
        record = RoomRecord(
            match.game.id, HOST, lay_seats(Visitor(HOST, HOST), seats), "", settings
        )
        table, write = (await service.lobby.draft(record, match.clone())).finish()
        await service.database.write(write)
        await service.database.write(rooms.end_leases)  # So that a bot to move starts at once.
        await service.database.close()
        return table.id

    with ThreadPoolExecutor(1) as thread:  # Playwright has an event loop in this one.
        return thread.submit(asyncio.run, store()).result()


class Window:
    """One page. `page` is Playwright's."""

    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self._last_tap = None

    def settle(self):
        """Waits until this seat is asked something, or the game is over."""
        self.page.wait_for_selector(ASKED, state="attached")

    def offered(self):
        self.settle()
        return self.page.evaluate(
            "[...document.querySelectorAll('[data-option]')].map(e => e.dataset.option)"
        )

    def press(self, selector):
        """With a finger on a phone, never so soon as to be a double tap; else with the mouse."""
        control = self.page.locator(selector).locator("visible=true").first
        if not self.touch:
            control.click()
            return
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self._last_tap and math.dist(spot, self._last_tap[0]) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, self._last_tap[1] + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap()
        self._last_tap = spot, time.monotonic()

    def choose(self, option):
        """Plays it, opening the sheet that it lies in and agreeing to any loss."""
        control = f'[data-option="{option}"]'
        self.page.wait_for_selector(control, state="attached")
        if opener := self.page.evaluate(OPENER, option):
            self.press(opener)
        self.press(control)
        if self.page.locator(f".lift[data-open] {control}").count():
            self.press(f".lift[data-open] {control}")
        if self.page.locator("#loss[open]").count():
            self.press("#loss .go")
            self.page.wait_for_selector("#loss", state="hidden")

    def click(self, *options):
        """Chooses each, and waits for the next question."""
        for option in options:
            self.choose(option)
            self.settle()

    def hand_over(self):
        """Passes a shared device on, and lifts the cover."""
        if self.page.locator("#hand-over").count():
            self.press("#hand-over")
        self.press("#curtain [data-uncover]")
        self.page.wait_for_selector("#curtain", state="detached")

    @property
    def outcome(self):
        return self.page.evaluate("document.querySelector('[data-outcome]')?.dataset.outcome")

    @property
    def text(self):
        return self.page.inner_text("body")

    def play_to_the_end(self, seed=0, most=3000, choose=None):
        """Clicks options at random, or those that `choose(ids)` picks. Returns the ending."""
        choose = choose or random.Random(seed).choice
        for _ in range(most):
            if offered := self.offered():
                self.click(choose(offered))
            elif self.outcome:
                return self.outcome
            else:
                self.hand_over()
        raise AssertionError(f"still playing after {most} clicks")

    def screenshot(self, path):
        self.page.screenshot(path=path)

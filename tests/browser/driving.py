"""A real server and a real Chromium, driven as a person would."""

import asyncio
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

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
PHONE = {"width": 390, "height": 844}
ASKED = "[data-option], [data-outcome], [data-uncover]"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
QUIET += ["--disable-software-rasterizer", "--disable-gpu-compositing", "--in-process-gpu"]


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

    def visit(self, path="/", lang="en", phone=False, motion=False):
        context = self.browser.new_context(
            base_url=self.server.url,
            viewport=PHONE if phone else DESKTOP,
            locale=lang,
            has_touch=phone,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(60_000)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._heard)
        page.goto(path)
        return Window(page)

    def open(self, match, seat=0, lang="en", phone=False, motion=False, bot="quick"):
        """The match at a table, from `seat` (or a list of seats), with bots in the others."""
        return self.visit(self.lay(match, seat, bot, motion), lang, phone, motion)

    def lay(self, match, seat=0, bot="quick", motion=False):
        """Stores the match as a table, and returns the path of its page."""
        mine = seat if isinstance(seat, list) else [seat]
        seats = [ME if number in mine else bot for number in range(match.players)]
        extra = {"speed": "fast" if motion else "instant", "hints": True, "cover": False}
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

    def __init__(self, page):
        self.page = page

    def settle(self):
        """Waits until this seat is asked something, or the game is over."""
        self.page.wait_for_selector(ASKED, state="attached")

    def offered(self):
        self.settle()
        return self.page.evaluate(
            "[...document.querySelectorAll('[data-option]')].map(e => e.dataset.option)"
        )

    def click(self, *options):
        for option in options:
            self.page.locator(f'[data-option="{option}"]').first.click()
            self.settle()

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
                self.page.click("[data-uncover]")
                self.page.wait_for_selector("#curtain", state="detached")
        raise AssertionError(f"still playing after {most} clicks")

    def screenshot(self, path):
        self.page.screenshot(path=path)

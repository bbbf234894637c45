"""Plays games to their end in Firefox, at a phone's size: python -m benchmarks.firefox [GAME…].

It needs Firefox and geckodriver on the PATH.
"""

import os
import random
import shutil
import sys
import tempfile

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

import bodoge
from tests.browser.driving import ASKED, OPENER, PHONE, Tabletop
from tests.server import Server, eventually

LISTEN = "window.errors = []; addEventListener('error', ({message}) => errors.push(message))"
OFFERED = "return [...document.querySelectorAll('[data-option]')].map(e => e.dataset.option)"
MIDDLE = """const box = [...document.querySelectorAll(arguments[0])]
    .find(e => e.checkVisibility({visibilityProperty: true}))?.getBoundingClientRect();
return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""


class Player:
    def __init__(self, firefox: webdriver.Firefox) -> None:
        self.firefox = firefox

    def press(self, selector: str) -> None:
        """At its middle, as WebDriver's own click cannot find that of an SVG group."""
        if middle := self.firefox.execute_script(MIDDLE, selector):
            mouse = ActionBuilder(self.firefox, duration=0)
            mouse.pointer_action.move_to_location(*middle).click()
            mouse.perform()

    def offered(self) -> list[str]:
        eventually(lambda: self.firefox.find_elements(By.CSS_SELECTOR, ASKED))
        return self.firefox.execute_script(OFFERED)

    def choose(self, option: str) -> None:
        if opener := self.firefox.execute_script(f"return ({OPENER})(arguments[0])", option):
            self.press(opener)
        self.press(f'[data-option="{option}"]')
        self.press("#loss[open] .go")


def main() -> None:
    os.environ["SE_AVOID_STATS"] = "true"
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(shutil.which("geckodriver") or sys.exit(__doc__))
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        webdriver.Firefox(options, service) as firefox,
    ):
        print("Firefox", firefox.capabilities["browserVersion"])
        firefox.browsing_context.set_viewport(firefox.current_window_handle, PHONE)
        player = Player(firefox)
        for game in sys.argv[1:] or bodoge.catalog():
            match, chance, answers = bodoge.new_match(game, seed=1), random.Random(1), 0
            firefox.get(server.url + Tabletop(server, None).lay(match, match.game.first_seat))
            firefox.execute_script(LISTEN)
            while offered := player.offered():
                answers += 1
                player.choose(chance.choice(offered))
            ending = firefox.find_element(By.ID, "verdict").text
            errors = firefox.execute_script("return errors")
            print(f"{game}: {ending} after {answers} answers; script errors: {errors}")


if __name__ == "__main__":
    main()

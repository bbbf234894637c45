"""Is the whole board in sight at the prompts of bots' games? python -m tests.browser.sweep GAME."""

import argparse
import json
import random
import tempfile
from collections import Counter
from pathlib import Path

import bodoge
from bodoge.kit.testing import positions
from tests.browser.driving import Tabletop, chromium
from tests.server import Server

SIZES = [(375, 553), (390, 664), (844, 390), (820, 1180), (1280, 720)]
SIGHT = (Path(__file__).parent / "sight.js").read_text(encoding="utf-8").rstrip(";\n")
DRAWN = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
LIFTABLE = ".board [data-lift].legal, .dock [data-lift], .board [data-lift]"


def faults_of(page):
    return page.evaluate(SIGHT)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(DRAWN)


def faults_when_tall(page):
    """With the recap at its tallest, as after a long round."""
    page.evaluate("document.body.toggleAttribute('data-tall', true)")
    faults = faults_of(page)
    page.evaluate("dispatchEvent(new Event('resize'))")
    return [f"tall, {fault}" for fault in faults]


def faults_when_lifted(page):
    """With a piece lifted: one that has options, if any has."""
    pieces = page.locator(LIFTABLE).locator("visible=true")
    if not pieces.count() or page.is_visible("#ending"):  # No finger reaches under the end sheet.
        return []
    legal = pieces.and_(page.locator(".legal"))
    piece = (legal if legal.count() else pieces).first
    piece.dispatch_event("pointerdown", {"pointerType": "touch"})
    piece.dispatch_event("click")
    return [f"lifted, {fault}" for fault in faults_of(page)]


def sample(game, players, seeds, count, options=None):
    """Copies of so many positions, drawn evenly from all the prompts of these games."""
    every = []
    for seed in seeds:
        match = bodoge.new_match(game, players, seed=seed, options=options)
        every += (match.clone() for _ in positions(match, "quick", seed))
    return random.Random(seeds[0]).sample(every, min(count, len(every)))


def sweep(tabletop, matches, lang, sizes=SIZES, folder=None):
    """Yields each match's size and faults. A screenshot of each faulty page goes in `folder`."""
    page = tabletop.visit("/healthz", lang, phone=True).page
    for match in matches:
        page.goto(tabletop.lay(match, match.decision.seat))
        for size in sizes:
            resize(page, size)
            faults = faults_of(page) or faults_when_tall(page) or faults_when_lifted(page)
            if faults and folder:
                name = f"{match.players}p-{match.decision.prompt}-{lang}-{size[0]}x{size[1]}"
                page.screenshot(path=folder / f"{name}.png")
            page.evaluate("document.querySelector('.lift[data-open] .put-back')?.click()")
            yield match, size, faults
    page.context.close()


def size_of(text):
    width, height = text.split("x")
    return int(width), int(height)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(bodoge.catalog()))
    parser.add_argument("--players", type=int, nargs="+", help="by default, every count")
    parser.add_argument("--lang", nargs="+", default=["en", "ja"])
    parser.add_argument("--sizes", type=size_of, nargs="+", default=SIZES, help="such as 375x553")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--prompts", type=int, default=20, help="for each count and language")
    parser.add_argument("--shots", type=Path, help="a folder for screenshots of the faults")
    parser.add_argument("--options", type=json.loads, help='such as {"map": "long-strait"}')
    given = parser.parse_args()
    if given.shots:
        given.shots.mkdir(parents=True, exist_ok=True)
    seen, clear, kinds = Counter(), Counter(), Counter()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        tabletop = Tabletop(server, browser)
        for players in given.players or bodoge.catalog()[given.game].players:
            count = given.prompts * len(given.lang)
            matches = sample(given.game, players, given.seeds, count, given.options)
            for turn, lang in enumerate(given.lang):
                part = matches[turn :: len(given.lang)]
                for match, size, faults in sweep(tabletop, part, lang, given.sizes, given.shots):
                    seen[players, size] += 1
                    clear[players, size] += not faults
                    where = f"{players}p {match.decision.prompt} {lang} {size[0]}x{size[1]}"
                    kinds.update(f"{where}: {fault}" for fault in faults[:3])
        print(*tabletop.errors, server.log.partition("Traceback")[2], sep="\n")
    print(*(f"{n} x {kind}" for kind, n in kinds.most_common(40)), sep="\n")
    for (players, (width, height)), n in seen.items():
        print(
            f"{players} players, {width}x{height}: {clear[players, (width, height)]} of {n} clear"
        )
    print(f"In all: {clear.total() / seen.total():.1%} of {seen.total()}")


if __name__ == "__main__":
    main()

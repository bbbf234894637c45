"""Screenshots of a game's phases: python -m tests.browser.shots GAME FOLDER."""

import argparse
import tempfile
from pathlib import Path

import bodoge
from bodoge.kit.testing import positions
from tests.browser.driving import Tabletop, chromium
from tests.server import Server


def phases(match, seed=0):
    """A copy of the match at the first position of each prompt, then at its end."""
    seen = set()
    for _ in positions(match, "quick", seed):
        if match.decision.prompt not in seen:
            seen.add(match.decision.prompt)
            yield match.decision.prompt, match.decision.seat, match.clone()
    yield "end", match.game.first_seat, match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--phone", action="store_true")
    parser.add_argument("--save", type=Path, help="start from this save")
    parser.add_argument("--only", help="these prompts, with commas between")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    match = bodoge.new_match(given.game, given.players, seed=given.seed)
    if given.save:
        match = bodoge.load(given.save.read_bytes())
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        tabletop = Tabletop(server, browser)
        window = tabletop.visit("/healthz", given.lang, given.phone)
        for prompt, seat, position in phases(match, given.seed):
            if not given.only or prompt in given.only.split(","):
                window.page.goto(tabletop.lay(position, seat))
                path = given.folder / f"{prompt}-{given.lang}{'-phone' * given.phone}.png"
                window.screenshot(path)
                print(path)
        print(*tabletop.errors, server.log.partition("Traceback")[2], sep="\n")


if __name__ == "__main__":
    main()

"""How long a click takes to show its result, in a real browser on localhost.

The peer is the same browser fetching the server's /healthz.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import bodoge

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.driving import Tabletop, chromium
from tests.server import Server

CLICKS = 60
CLICK = """number => new Promise(done => {
    const options = document.querySelectorAll('[data-option]');
    const began = performance.now();
    const painted = () => requestAnimationFrame(() => done(performance.now() - began));
    document.addEventListener('bodoge:update', painted, {once: true});
    options[number * 7 % options.length].dispatchEvent(new Event('click', {bubbles: true}));
})"""
FETCH = """async () => {
    const began = performance.now();
    await fetch('/healthz');
    return performance.now() - began;
}"""


def report(name: str, times: list[float]) -> None:
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{name:16} median {statistics.median(times):5.1f} ms, p95 {p95:5.1f} ms ({len(times)})")


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        tabletop = Tabletop(server, browser)
        for game in sys.argv[1:] or bodoge.catalog():
            times: list[float] = []
            while len(times) < CLICKS:
                match = bodoge.new_match(game, seed=len(times))
                window = tabletop.open(match, match.game.first_seat)
                window.page.wait_for_timeout(300)
                while len(times) < CLICKS and window.offered():
                    times.append(window.page.evaluate(CLICK, len(times)))
            report(game, times)
        report("/healthz", [window.page.evaluate(FETCH) for _ in range(CLICKS)])


if __name__ == "__main__":
    main()

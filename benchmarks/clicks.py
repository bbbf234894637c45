"""How long a click takes to show its result, in a real browser on localhost.

The peer is the same browser fetching the server's /healthz just before each click.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import bodoge

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.driving import Tabletop, chromium
from tests.server import Server

CLICKS = 100
PAUSE = 100  # Milliseconds. Nobody clicks before the last result is drawn.
CLICK = """number => new Promise(done => {
    const options = document.querySelectorAll('[data-option]');
    const control = options[number * 7 % options.length];
    delete control.dataset.loss;  // Or it would ask first.
    const began = performance.now();
    const painted = () => requestAnimationFrame(() => done(performance.now() - began));
    document.addEventListener('bodoge:update', painted, {once: true});
    control.dispatchEvent(new Event('click', {bubbles: true}));
})"""
FETCH = """async () => {
    const began = performance.now();
    await fetch('/healthz');
    return performance.now() - began;
}"""


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        tabletop = Tabletop(server, browser)
        for game in sys.argv[1:] or bodoge.catalog():
            times: list[float] = []
            peer: list[float] = []
            while len(times) < CLICKS:
                match = bodoge.new_match(game, seed=len(times))
                window = tabletop.open(match, match.game.first_seat)
                window.page.wait_for_timeout(300)
                while len(times) < CLICKS and window.offered():
                    window.page.wait_for_timeout(PAUSE)
                    peer.append(window.page.evaluate(FETCH))
                    times.append(window.page.evaluate(CLICK, len(times)))
                tabletop.close()
            print(
                f"{game:16} median {statistics.median(times):5.1f} ms, p95 {p95(times):5.1f} ms; "
                f"/healthz p95 {p95(peer):4.1f} ms; {p95(times) / p95(peer):4.1f} times"
            )


if __name__ == "__main__":
    main()

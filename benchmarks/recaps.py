"""How often a recap does not fit a phone of 375x553: python -m benchmarks.recaps

A person plays the first seat as the quick bot would, with the usual standing orders, and quick bots
play the rest. Each recap of more than one line that they are shown is laid out by Chromium on that
table's page. It fits if its sentences, or else all of its digest, are in sight.
"""

import argparse
import tempfile
from collections import Counter

import bodoge
from bodoge.kit.testing import quick_choice
from bodoge.language import LANGUAGES
from bodoge.ui.screen import screen_of
from bodoge.ui.telling import tell
from tests.browser.driving import Tabletop, at_table, chromium
from tests.server import Server
from tests.viewing.person import Person

LAY_OUT = """recaps => recaps.map(recap => {
    const list = document.querySelector('.recap ol');
    list.innerHTML = recap;
    dispatchEvent(new Event('resize'));
    return Number(document.getElementById('unshown').textContent);
})"""


def recaps_of(match):
    """By language. The match is played to its end."""
    person, found = Person(match), {lang: [] for lang in LANGUAGES}
    while match.decision:
        for person.lang in LANGUAGES:
            recap = tell(person.board(), screen_of(match.game), 0).recap
            if recap.count("<li") > 1 and recap not in found[person.lang][-1:]:
                found[person.lang].append(str(recap))
        person.press(quick_choice(match))
    return found


def measure(tabletop, game, players, seeds):
    """By language, how many recaps leave out each number of parts."""
    games = [recaps_of(bodoge.new_match(game, players, seed=seed)) for seed in seeds]
    table = Person(bodoge.new_match(game, players, seed=0)).match
    left_out = {}
    for lang in LANGUAGES:
        page = tabletop.open(table, lang=lang, phone=True).page
        at_table(page)
        recaps = [recap for found in games for recap in found[lang]]
        left_out[lang] = Counter(page.evaluate(LAY_OUT, recaps))
    tabletop.close()
    return left_out


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(bodoge.catalog()))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        tabletop = Tabletop(server, browser)
        for game in given.games:
            for players in sorted({2, max(bodoge.catalog()[game].players)}):
                for lang, left in measure(tabletop, game, players, given.seeds).items():
                    print(
                        f"{game}, {players} players, {lang}: {1 - left[0] / left.total():.0%} of "
                        f"{left.total()} do not fit; at worst {max(left)} parts are left out",
                        flush=True,
                    )


if __name__ == "__main__":
    main()

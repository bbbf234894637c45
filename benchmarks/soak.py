"""Random games with undo, concession, saves and pages, looking for an exception or a dead end.

python -m benchmarks.soak
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import bodoge
from bodoge.bots import TABLE_BOTS, bot
from bodoge.engine import SetupError, replay, story
from bodoge.engine.parties import PARTY
from bodoge.language import LANGUAGES
from bodoge.packs import starter_pack
from bodoge.packs.model.levels import LEVEL_SETTING, levels_of
from bodoge.ui.board import Board
from bodoge.ui.end_sheet import end_sheet
from bodoge.ui.screen import screen_of
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.sights import sight_in_replay
from bodoge.viewing.viewer import Sitting, Viewer

MOST_DECISIONS = 50_000
# The chance of each at any one decision.
UNDO, RELOAD, PAGE, WHIM = 0.03, 0.005, 0.005, 0.1
# A seat of these levels thinks at this share of its decisions, and is otherwise quick.
THINKING = {"normal": 0.005, "search": 0.001, "hard": 0.0005}
# The chance of each for a game.
CONCEDING, NEXT_RUN = 0.25, 0.6


def any_options(game, players, random):
    options, pack = {}, starter_pack(game)
    for setting in game.rules.settings:
        values = setting.choices
        if setting.cards:
            values = setting.cards(pack.content)
        elif setting.name == LEVEL_SETTING.name:
            values = range(len(levels_of(pack)) + 1)
        elif setting.name == PARTY and game.rules.party:
            cast = list(game.rules.party.cast(pack.content))
            values = ["", ",".join(random.sample(cast, game.rules.party.size(players)))]
        elif isinstance(setting.default, bool):
            values = (False, True)
        if values and (setting.seat or 0) < players and random.random() < 0.7:
            options[setting.name] = random.choice(values)
    return options


def standing(match):
    decision = match.decision
    asked = decision and (decision.seat, decision.prompt, [each.id for each in decision.options])
    return match.steps, asked, match.outcome, match.view(decision.seat if decision else None)


class Soak:
    """All that follows from one seed: a game, and perhaps more runs of its campaign."""

    def __init__(self, game, seed, counts):
        self.game, self.random, self.counts = game, Random(seed), counts
        self.match = None

    def run(self):
        campaign = None
        while True:
            self.start(campaign)
            self.play()
            self.look_back()
            self.counts["games"] += 1
            campaign = self.match.campaign
            if campaign is None or self.random.random() > NEXT_RUN:
                return

    def start(self, campaign):
        random = self.random
        for tries_left in reversed(range(50)):
            players = random.choice(self.game.players)
            given = {"options": any_options(self.game, players, random), "campaign": campaign}
            try:
                self.match = bodoge.new_match(
                    self.game.id, players, seed=random.getrandbits(32), **given
                )
                return
            except SetupError:  # Not every mix of options is allowed.
                self.counts["setups refused"] += 1
                if not tries_left:
                    raise

    def play(self):
        random = self.random
        levels = random.choices(TABLE_BOTS, k=self.match.players)
        bots = {name: bot(name, random.getrandbits(32)) for name in TABLE_BOTS}
        conceding = 0.01 if random.random() < CONCEDING else 0
        gone = set()
        for _ in range(MOST_DECISIONS):
            if (decision := self.match.decision) is None:
                assert self.match.outcome is not None, "Nothing is asked, yet the game goes on"
                assert gone.isdisjoint(self.match.outcome.winners), "A seat conceded, yet wins"
                return
            ids = [option.id for option in decision.options]
            assert len(ids) == len(set(ids)) > 0, f"The options are {ids}"
            assert decision.seat not in gone, "A seat conceded, yet is asked"
            if random.random() < conceding:
                seat = random.choice(sorted(set(range(self.match.players)) - gone))
                self.match.concede(seat)
                gone.add(seat)
                self.counts["concessions"] += 1
                continue
            level = "random" if random.random() < WHIM else levels[decision.seat]
            if random.random() > THINKING.get(level, 1):
                level = "quick"
            self.counts["thoughts"] += level in THINKING
            self.move(bots[level].choose(self.match).id)
            if random.random() < RELOAD:
                self.reload()
        raise AssertionError(f"The game goes on after {MOST_DECISIONS} decisions")

    def move(self, option):
        match, random = self.match, self.random
        before = standing(match) if random.random() < UNDO else None
        if random.random() < PAGE:
            self.watch(option)
        else:
            match.play(option)
        self.counts["moves"] += 1
        if before and match.can_undo:
            match.undo()
            assert standing(match) == before, f"Undoing {option} leads somewhere else"
            self.counts["undos"] += 1
            while match.can_undo and random.random() < 0.5:
                match.undo()

    def watch(self, option):
        """Plays a move, and draws what one window is sent before, during and after it."""
        match, random = self.match, self.random
        mine = random.choice([[match.decision.seat], [random.randrange(match.players)], []])
        viewer = Viewer()
        frames = viewer.frames(Sitting(match.clone(), mine))
        told = story.play(match, option, screen_of(self.game).beats)
        for frame in frames + viewer.frames(Sitting(match, mine, story=told)):
            self.draw(frame.sight)

    def reload(self):
        old, new = self.match, bodoge.load(self.match.save())
        assert standing(new) == standing(old), "The save opens somewhere else"
        assert new.log(0) == old.log(0), "The save opens with another log"
        assert new.undo_seat == old.undo_seat, "The save opens with another undo"
        self.match = new
        self.counts["reloads"] += 1

    def look_back(self):
        self.reload()
        match, random = self.match, self.random
        for step in (random.randrange(match.steps + 1), match.steps):
            position = replay.at(match, step)
            assert isinstance(position, bodoge.Match), f"Step {step} replays another way"
            if random.random() < 0.3:
                seat = random.choice([None, *range(match.players)])
                self.draw(sight_in_replay(position, seat, revealed=seat is None))

    def draw(self, sight):
        board = Board(self.game, self.match.pack, self.random.choice(LANGUAGES), sight)
        assert 'class="board' in render_table(environment(), "table.html", board)
        if board.outcome:
            end_sheet(board, screen_of(self.game))
        self.counts["pages"] += 1


def main(games, seed, only, failures):
    catalog = [game for game in bodoge.catalog().values() if only in (None, game.id)]
    counts = Counter(games=0, failures=0)
    while counts["games"] + counts["failures"] < games:
        soak = Soak(catalog[seed % len(catalog)], seed, counts)
        try:
            soak.run()
        except Exception:
            counts["failures"] += 1
            again = f"--only {soak.game.id} --seed {seed} --games 1"
            print(f"{soak.match}, again with {again}\n{traceback.format_exc()}", flush=True)
            if soak.match is not None:
                failures.mkdir(parents=True, exist_ok=True)
                (failures / f"{soak.game.id}-{seed}.bodoge").write_bytes(soak.match.save())
        seed += 1
        if seed % 100 == 0:
            print(f"{counts['games']:,} games before seed {seed}", file=sys.stderr, flush=True)
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    print(f"{time.process_time():.0f} seconds of processor time; the next seed is {seed}")
    return bool(counts["failures"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--only", help="one game's id")
    parser.add_argument("--failures", type=Path, default="soak-failures", help="for their saves")
    sys.exit(main(**vars(parser.parse_args())))

"""Playing games for the record, and writing down what they show."""

import gzip
import json
import zlib

from msgspec import msgpack

import bodoge
from tests.releases.release import SHOWN, SIGHTS
from tests.releases.showing import digest, outline, plain, sights, standing


class Recording:
    """Fills a folder for `Release` to read."""

    def __init__(self, folder):
        folder.mkdir(parents=True)
        self.folder, self.shown, self._sights = folder, {}, {}

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)

    def note(self, kind, name, facts, **bulk):
        self.shown.setdefault(kind, {})[name] = facts
        self._sights[name] = bulk

    def note_match(self, kind, name, match, play=None, **facts):
        """`play` is the `RealPlay` that led to a finished match."""
        facts |= {"standing": standing(match), "answers_in_scene": answers_in_scene(match)}
        undone = [{"standing": standing(each), "sights": sights(each)} for each in undoing(match)]
        facts["undos"] = len(undone)
        bulk = {"sights": sights(match), "undone": undone}
        if play:
            bulk |= {"keys": outline(play.views), "moves": play.moves}
            positions = (digest(view, bulk["keys"]) for view in play.views)
            facts |= {"first_step": play.first_step, "positions": " ".join(positions)}
        self.note(kind, name, facts, **bulk)

    def save(self, name, match, play=None):
        self.write(f"saves/{name}.bodoge", match.save())
        self.note_match("saves", f"saves/{name}.bodoge", match, play)

    def close(self):
        self.write(SHOWN, json.dumps(self.shown, ensure_ascii=False, indent=1).encode() + b"\n")
        self.write(SIGHTS, json.dumps(self._sights, ensure_ascii=False).encode())


class RealPlay:
    """A bot plays on from `start`, and the spectator's view is kept at every step."""

    def __init__(self, start, bot, seed, concede_after=None):
        match, player = start.clone(), bodoge.bot(bot, seed)
        self.match, self.first_step = match, match.steps
        self.moves, self.views = [], [plain(match.view(None))]
        while match.decision and len(self.moves) != concede_after:
            self.moves.append(player.choose(match).id)
            match.play(self.moves[-1])
            self.views.append(plain(match.view(None)))
        while match.decision:  # Conceding is no step, so it changes the last position.
            match.concede(match.decision.seat)
            self.views[-1] = plain(match.view(None))


def shortest(start, bot="random", tries=12):
    plays = (RealPlay(start, bot, seed) for seed in range(tries))
    return min(plays, key=lambda play: len(play.moves))


def answers_in_scene(match):
    """How many were given since the last checkpoint, read from the save as docs/saves.md has it."""
    packed = match.save().partition(b"\n")[2][1:-16]
    answers = msgpack.decode(zlib.decompress(packed))["head"]["answers"]
    return sum(isinstance(answer, str) for answer in answers)


def undoing(match):
    """Yields a copy after each answer that it can take back."""
    earlier = match.clone()
    while earlier.can_undo:
        earlier.undo()
        yield earlier


def undos(match):
    return sum(1 for _ in undoing(match))


def position(game, players, wanted, after=20, pack=None):
    """The first position, `after` that many steps, for which `wanted(match)` is true."""
    for seed in range(10):
        match = bodoge.new_match(game, players, seed=seed, pack=pack)
        bot = bodoge.bot("quick", seed)
        while match.decision and match.steps < 150:
            if match.steps >= after and wanted(match):
                return match
            match.play(bot.choose(match))
    raise LookupError(f"No game of {game} for {players} came to {wanted.__name__}.")


def next_run(game, campaign):
    """What the next run's first view owes to the campaign, whatever the seed."""
    views = [
        plain(bodoge.new_match(game, seed=seed, campaign=campaign).view(None)) for seed in range(8)
    ]
    fresh = plain(bodoge.new_match(game, seed=0).view(None))
    return {
        key: value
        for key, value in views[0].items()
        if value != fresh.get(key) and all(view[key] == value for view in views)
    }

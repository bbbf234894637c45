"""What one window is told as a match goes on."""

import subprocess
import sys

import pytest

import bodoge
from bodoge.engine import only, story
from bodoge.kit.testing import positions
from bodoge.ui.screen import screen_of
from bodoge.viewing.preferences import Preferences
from bodoge.viewing.viewer import Sitting, Viewer

every_game = pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)


class Witness:
    """Notes what each seat could see at every beat, in a twin of the match."""

    def __init__(self, match):
        self.match, self.beats, self.rolls = match, [], []
        match.table.observer = self

    def told(self, event):
        if event[0] in screen_of(self.match.game).beats:
            seats = (None, *range(self.match.players))
            self.beats.append({s: (self.match.view(s), self.match.events(only(s))) for s in seats})

    def rolled(self, *roll):
        self.rolls.append(roll)


def sittings(game, moves):
    """A quick game after each move, beside a witness of the same play."""
    match, told = bodoge.new_match(game.id, max(2, game.players[0]), seed=2), ()
    witness, bot = Witness(match.clone()), bodoge.bot("quick", 2)
    yield Sitting(match), witness
    while match.decision is not None and match.steps < moves:
        match, move = match.clone(), bot.choose(match)
        told += story.play(match, move, screen_of(game).beats)
        witness.match.play(move)
        yield Sitting(match, story=told), witness


@every_game
@pytest.mark.parametrize("lag", [1, 7])
def test_every_event_beat_and_roll_reaches_each_seat_once_however_it_lags(game, lag):
    viewers = {seat: Viewer() for seat in (None, 0, 1)}
    frames = {seat: [] for seat in viewers}
    played = list(sittings(game, 147))
    for now, _ in [*played[::lag], played[-1]]:
        for seat, viewer in viewers.items():
            frames[seat] += viewer.frames(now._replace(mine=[] if seat is None else [seat]))
    last, witness = played[-1]
    assert witness.beats
    for seat, (first, *later) in frames.items():
        told = [event for frame in later for event in frame.events]
        assert first.sight.events + told == last.match.events(only(seat))
        beats = [(frame.sight.view, frame.sight.events) for frame in later if frame.is_beat]
        assert beats == [beat[seat] for beat in witness.beats]
        assert not any(frame.sight.decision for frame in later if frame.is_beat)
        rolls = [(roll.die, roll.seat, roll.face) for frame in later for roll in frame.rolls]
        assert rolls == witness.rolls


@pytest.mark.parametrize(
    ("viewer", "speed"), [(Viewer(still=True), "normal"), (Viewer(), "instant")]
)
def test_without_motion_the_events_come_with_one_frame(viewer, speed):
    (first, _), *_, (last, witness) = sittings(bodoge.catalog()["warhammer-quest"], 30)
    viewer.frames(first)
    [frame] = viewer.frames(last._replace(preferences=Preferences(speed)))
    assert witness.beats
    assert first.match.events() + frame.events == last.match.events()


def test_a_beat_that_a_seat_did_not_see_is_not_shown_to_it():
    match = bodoge.new_match("leviath", seed=1)
    after = match.clone()
    told = story.play(after, after.decision.options[0], {"went"})  # Where the kaiju hid.
    for seat, beats in ((0, [True, False]), (1, [False])):
        viewer = Viewer()
        viewer.frames(Sitting(match, [seat]))
        assert [f.is_beat for f in viewer.frames(Sitting(after, [seat], story=told))] == beats


def test_a_move_made_after_an_undo_is_news_though_the_log_is_no_longer():
    match = bodoge.new_match("leviath", seed=7)
    match.play(match.decision.options[0])
    one, other, viewer = match.clone(), match.clone(), Viewer()
    one.play("ship:10>11")
    other.play("ship:10>9")
    viewer.frames(Sitting(one, [1]))
    [frame] = viewer.frames(Sitting(other, [1], rewinds=1))
    assert [values for *_, values in frame.events] == [{"start": 10, "end": 9}]


def test_the_cover_shows_no_seat_until_the_next_player_lifts_it():
    match, viewer = bodoge.new_match("leviath", seed=1), Viewer(seat=0)
    [frame] = viewer.frames(Sitting(match, [0, 1]))
    assert (frame.sight.seat, frame.covered) == (0, None)
    hidden = match.clone()
    told = story.play(hidden, match.decision.options[0], {"went", "hidden"})
    [frame] = viewer.frames(Sitting(hidden, [0, 1], story=told))
    assert (frame.sight.seat, frame.covered, frame.sight.decision) == (None, 1, None)
    assert frame.sight.view == hidden.view(None) != hidden.view(0)
    assert frame.sight.events == hidden.events(only(None))
    [frame] = Viewer(seat=1).frames(Sitting(hidden, [0, 1]))
    assert (frame.sight.decision, frame.covered) == (hidden.decision, None)


@pytest.mark.parametrize("mine", [[], [1], [1, 2]])
def test_asking_for_a_seat_that_is_not_ones_own_shows_nothing_of_it(mine):
    [frame] = Viewer(seat=0).frames(Sitting(bodoge.new_match("leviath", 3, seed=1), mine))
    assert frame.sight.seat != 0
    assert frame.sight.decision is None


@every_game
def test_a_decision_is_shown_only_to_its_person_and_to_teammates_who_may_point(game):
    pointed = 0
    for match in positions(bodoge.new_match(game.id, game.players[-1], seed=3), "quick"):
        if match.steps == 60:
            break
        seat = match.decision.seat
        other = (seat + 1) % match.players

        def sight(mine, bots=(), match=match):
            return Viewer().frames(Sitting(match, mine, frozenset(bots)))[0].sight

        assert (sight([seat]).decision, sight([seat]).pointing) == (match.decision, False)
        for hidden in (sight([]), sight([seat], [seat]), sight([other], [seat])):
            assert (hidden.decision, hidden.refusals) == (None, {})
        beside = sight([other])
        assert (beside.pointing, beside.refusals) == (beside.decision is not None, {})
        assert not beside.pointing or game.rules.may_talk(match.table, other)
        pointed += beside.pointing
    assert bool(pointed) == game.cooperative


def test_preferences_that_make_no_sense_are_as_usual():
    assert Preferences.read({"speed": ["fast"], "lesson": 3}) == ("normal", False, True)
    assert Preferences.read({"speed": "fast", "hints": True, "cover": False}).slowness == 0.4


def test_viewing_needs_no_server_database_or_worker():
    code = "import sys, bodoge.viewing.viewer, bodoge.viewing.alone; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not {b"asyncio", b"multiprocessing", b"sqlalchemy", b"starlette"} & set(loaded.split())

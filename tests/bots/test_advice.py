import pickle
from collections import Counter
from types import SimpleNamespace

import pytest

import bodoge
from bodoge.bots.hints import hints
from bodoge.bots.moves import first_move
from bodoge.bots.odds import merits
from bodoge.bots.reasons import Line, prospects
from bodoge.bots.review import review, taught, verdict
from bodoge.engine import new_cards, only, replay
from bodoge.games.leviath.chart import cells
from bodoge.kit.testing import arrange, finish, play, positions
from bodoge.language import LANGUAGES
from bodoge.ui.lesson import Lesson, Step, lesson_of
from tests.bots.test_honesty import choices
from tests.releases.release import every
from tests.test_every_game import every_game


def cornered(played=True):
    """The humans know that the kaiju is on 31, and one mine on 30 would capture it."""
    match = play(bodoge.new_match("leviath", seed=1), "go:31")
    with arrange(match) as state:
        state.possible, state.mines, state.ships = cells([31]), cells([23]), [29, 4, 10, 0]
        state.hands[1][:] = new_cards(["mine", "sonar"], "day1", only(1))
        state.phase = "card"
    return play(match, "play:mine") if played else match


def test_a_hint_finds_the_winning_move_and_says_what_follows():
    best, second, third = pickle.loads(pickle.dumps(hints(cornered().save())))
    assert (best.option, best.chance) == ("mine:30", 1)
    assert 1 > second.chance >= third.chance
    assert best.leads_to[0].share == 1


@every_game
def test_hints_are_on_offer_and_can_be_said(game):
    for match in choices(game, 2):
        found = hints(match.save(), simulations=24)
        assert 1 <= len({hint.option for hint in found}) == len(found) <= 3
        assert {hint.option for hint in found} <= {option.id for option in match.decision.options}
        assert sorted(found, key=lambda hint: -hint.chance) == found
        for prospect in (prospect for hint in found for prospect in hint.leads_to):
            assert all(prospect.words[lang] for lang in LANGUAGES)
        assert all(first_move(match, hint.move) == hint.move for hint in found)


def test_no_hint_is_another_in_a_different_order(monkeypatch):
    orders = iter([("mine:30", "done"), ("done", "mine:30"), ("mine:28",), ("mine:29",)])
    monkeypatch.setattr("bodoge.bots.hints.completed", lambda *_: next(orders))
    found = hints(cornered().save(), simulations=24)
    assert [hint.move for hint in found] == [("mine:30", "done"), ("mine:28",), ("mine:29",)]


@pytest.mark.parametrize(
    ("rests", "kinds"), [("after a rout", ["guards"]), ("always", ["guards", "misses"])]
)
def test_a_gain_that_only_comes_with_trouble_is_not_missed(rests, kinds):
    def future(*sorts):
        lines = [Line(sort, 3 if sort == rout else 1, sort[0], {}) for sort in sorts]
        return SimpleNamespace(amounts=Counter(sorts), lines=lines, words=dict, merits={})

    rout, rest = ("skull", "bad"), ("tent", "good")
    other = [future(rout, rest), future(*[rest] * (rests == "always"))] * 8
    assert [each.kind for each in prospects([future()] * 16, other)] == kinds


@pytest.mark.parametrize(("enemies", "is_guess"), [("aaab", False), ("aabcd", True)])
def test_a_line_that_most_worlds_word_otherwise_is_a_guess(enemies, is_guess):
    def future(*said):
        lines = [Line(("sword", "bad"), 2, each, {}) for each in said]
        amounts = Counter(line.sort for line in lines)
        return SimpleNamespace(amounts=amounts, lines=lines, words=dict, merits={})

    [found] = prospects([future() for _ in enemies], [future(each) for each in enemies])
    assert (found.kind, found.is_guess) == ("guards", is_guess)


@pytest.mark.parametrize(
    ("ours", "said"),
    [([(3, 1)] * 16, ["room"]), ([(1, 4), (1, -2)] * 8, []), ([(0, 1)] * 16, [])],
)
def test_with_no_event_to_tell_a_clear_merit_is_the_reason(ours, said):
    def future(room, energy):
        merits = {"room": room, "energy": energy}
        return SimpleNamespace(amounts=Counter(), lines=[], merits=merits, merit=str)

    found = prospects([future(*each) for each in ours], [future(1, 1)] * 16)
    assert [(each.kind, each.words) for each in found] == [("aims", name) for name in said]


@every_game
def test_every_merit_has_words(game):
    seen = set()
    for match in positions(bodoge.new_match(game.id, 2, seed=1), "quick"):
        if match.decision and match.steps % 10 == 0:
            seen.update(*(merits(game, match.table, seat) for seat in (0, 1)))
    worded = {key for key in game.messages.texts if key.startswith("merit.")}
    assert {f"merit.{name}" for name in seen} == worded != set()


def idle_fleet():
    """The humans only ever discard, though a ship is in port and they hold Set Sail."""
    match, kaiju = play(bodoge.new_match("leviath", seed=1), "go:31"), bodoge.bot("quick", 1)
    with arrange(match) as state:
        state.ships = [10, 12, 0, 0]
        state.hands[1][:] = new_cards(["set-sail", "set-sail", "sonar"], "day1", only(1))
    while decision := match.decision:
        idle = [o for o in decision.options if o.kind in ("done", "discard") and "sail" not in o.id]
        match.play(idle[0] if decision.seat and idle else kaiju.choose(match))
    return match


def test_a_review_teaches_a_thing_once_and_says_where_the_game_turned(monkeypatch):
    monkeypatch.setattr("bodoge.bots.review.SWINGS", 0)  # Luck could tell that turn instead.
    found = review(idle_fleet().save(), 1, simulations=8)
    (lesson,) = (each for each in found.mistakes if each.better == "play:set-sail")
    assert lesson.again and lesson.move[1:] == ("done",)
    assert ("aims", "launched") in [(each.kind, each.entry["key"]) for each in lesson.why]
    (turn,) = (each for each in found.swings if each.cause == "play")
    assert turn.before - turn.after >= 0.1
    assert {(turn.since, turn.before), (turn.step, turn.after)} <= set(found.chances)


def test_the_review_finds_a_missed_capture():
    match = cornered(played=False)
    step = match.steps
    play(match, "play:mine", "mine:28")
    match.concede(1)
    progress = []
    found = review(match.save(), 1, lambda done, total: progress.append(done / total))
    worst = found.mistakes[0]
    assert worst[:3] == (step, ("play:mine", "mine:28"), ("play:mine", "mine:30"))
    assert (worst.why[0].kind, worst.why[0].entry["key"]) == ("aims", "captured")
    assert worst.better_chance == pytest.approx(1)
    assert found.chances[-1] == (match.steps, 0)
    assert progress == sorted(progress)
    assert progress[-1] == 1


@every_game
def test_a_review_covers_one_seats_choices(game):
    match, bot = bodoge.new_match(game.id, 2, seed=2), bodoge.bot("random", 2)
    while match.decision is not None and match.steps < 40:
        match.play(bot.choose(match))
    if match.decision is not None:
        match.concede(1)
    found = review(finish(match).save(), 1, simulations=4)
    assert len(found.chances) > 1
    assert all(0 <= moment.chance <= 1 for moment in found.chances)
    assert all(replay.at(match, step).decision.seat == 1 for step, _ in found.chances[:-1])
    assert len(found.mistakes) <= 3
    assert all(mistake.cost > 0 for mistake in found.mistakes)


def test_only_a_finished_game_and_a_real_seat_are_reviewed():
    match = bodoge.new_match("leviath", seed=1)
    with pytest.raises(bodoge.IllegalMove, match="finished"):
        review(match.save(), 0)
    with pytest.raises(bodoge.IllegalMove, match="no seat 7"):
        review(finish(match).save(), 7)


def test_a_hint_is_the_whole_move_and_says_what_it_aims_for():
    best, *others = hints(cornered(played=False).save(), simulations=120, names=["Gojira", "Ann"])
    assert best.move == ("play:mine", "mine:30")
    aim = best.leads_to[0]
    assert (aim.kind, aim.entry["key"], aim.share) == ("aims", "captured", 1)
    assert aim.words["en"] != aim.words["ja"]
    assert others[0].leads_to[0].kind == "misses"


@pytest.mark.parametrize(
    ("answers", "length"),
    [
        (["play:mine", "mine:28", "silence"], 2),  # It ends where another seat decides.
        (["play:mine", "mine:1000"], 1),
        (["nonsense", "play:mine"], 0),
    ],
)
def test_a_move_is_as_many_answers_as_belong_together(answers, length):
    assert first_move(cornered(played=False), answers) == tuple(answers[:length])


def test_a_review_praises_the_capture_and_fills_in_as_it_goes():
    match, drafts = play(cornered(), "mine:30"), []
    found = review(match.save(), 1, draft=lambda so_far: drafts.append(len(so_far.best)))
    (best,) = found.best
    assert (best.move, best.chance, found.mistakes) == (("play:mine", "mine:30"), 1, [])
    assert best.why[0].entry["key"] == "captured"
    assert not found.swings  # The win was earned.
    assert (drafts[0], drafts[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("tried", "better", "expected"),
    [
        (30, 30, "found"),
        (28, 30, "same"),
        (30, 29, "as_good"),
        (29, 30, "better"),
        (3, 30, "no_better"),
    ],
)
def test_a_second_try_is_measured_against_both_moves(tried, better, expected):
    match = play(cornered(), "mine:28")
    match.concede(1)
    moves = (("play:mine", f"mine:{cell}") for cell in (tried, better))
    assert verdict(match.save(), 1, *moves) == expected


def test_a_lucky_capture_is_told_as_luck():
    match = cornered()
    with arrange(match) as state:
        state.possible = match.table.content.chart.sea & ~cells([23, 29, 4, 10])
        state.hands[1][:] = new_cards(["mine", "sonar"], "day1", only(1))
        state.phase = "card"
    (swing,) = review(play(match, "play:mine", "mine:30").save(), 1).swings
    assert swing.cause == "luck" and swing.before < 0.9 and swing.after == 1
    assert "walled in" in swing.lines[-1]["en"]


@every_game
def test_what_a_lesson_forced_is_known(game):
    lesson = lesson_of(game)
    match = lesson.at(len(lesson.steps)).sample(1)
    forced = match.steps
    match.play(match.decision.options[0])
    assert taught(match) == forced > 0
    own = bodoge.new_match(game.id, match.players, seed=1)
    assert taught(play(own, own.decision.options[0].id)) == 0


@every("saves", lambda record: "lesson" in record["name"])
def test_what_a_released_lesson_forced_is_known(release, record):
    assert taught(bodoge.load(release.read(record["name"]))) == record["first_step"]


def test_a_move_that_a_lesson_forced_is_never_blamed(monkeypatch):
    steps = [Step("blunder", play="play:mine"), Step("blunder", play="mine:28")]
    lesson = Lesson(lambda: cornered(played=False), 1, steps)
    monkeypatch.setattr("bodoge.bots.review.lesson_of", lambda game: lesson)
    match = lesson.at(2)
    match.concede(1)
    found = review(match.save(), 1)
    assert (found.taught, found.mistakes) == (match.steps, [])

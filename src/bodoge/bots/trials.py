"""Trial games, which find what no check of the tables can: a pack that dead-ends."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bodoge.bots.thumb import rules_of_thumb
from bodoge.effects import EffectLoop
from bodoge.effects.manual import without_controls
from bodoge.engine import GameInfo, Match, RulesError, SetupError
from bodoge.engine.game import find_game
from bodoge.engine.playout import Playout
from bodoge.matches import new_match
from bodoge.packs import Pack, PackError, Problem, starter_pack
from bodoge.packs.model.columns import effects_of
from bodoge.packs.model.limits import MOST_PROBLEMS
from bodoge.packs.model.problems import Place

GAMES = 12
MOST_DECISIONS = 50_000
_WHIM = 0.15  # How often a bot moves at random, so that cards it thinks little of are played too.
MOST_SHOWN = 400  # Rows that get a trial of their own.
_DEALS, _WAIT, _AFTERMATH = 3, 250, 60  # For each: so many games, and decisions before and after.


def try_out(pack: Pack, games: int = GAMES, rows: Sequence[str] | None = None) -> list[Problem]:
    """Plays quick games at every player count, then brings up each of `rows` on purpose.

    They are the same games each time. Raises `PackError`, or returns what is worth a notice.
    """
    game = find_game(pack.game)
    problems: dict[tuple[str, Place], Problem] = {}
    new = pack.rows_unlike(starter_pack(game))  # Those most in need of a trial.
    for seed in range(games):
        players = game.players[seed % len(game.players)]
        if problem := _trial(game, pack, players, seed, new):
            problems.setdefault((problem.key, problem.place), problem)
            if problem.key == "trial.endless":
                break
    notices = []
    shown = (new if rows is None else rows) if games and game.has("trials") else []
    for row_id in shown[:MOST_SHOWN] if not problems else ():
        if (problem := _showing(game, pack, row_id)) and problem.key == "trial.unoffered":
            notices.append(problem)
        elif problem:
            problems.setdefault((problem.key, problem.place), problem)
    if problems:
        raise PackError(list(problems.values())[:MOST_PROBLEMS], game.messages)
    unshown = [Problem(Place(), "trial.unshown", {"most": MOST_SHOWN})] * (len(shown) > MOST_SHOWN)
    return notices[:MOST_PROBLEMS] + unshown


def _trial(game: GameInfo, pack: Pack, players: int, seed: int, new: list[str]) -> Problem | None:
    random, untried = Random(seed), set(new)
    try:
        playout = Playout(_start(game, pack, players, seed, new))
        for _ in range(MOST_DECISIONS):
            if (decision := playout.decision) is None:
                return None
            options = without_controls(decision).options
            if fresh := [each for each in options if untried.intersection(each.args)]:
                option = random.choice(fresh)
                untried.difference_update(option.args)
                playout.play(option)
            else:
                _play_on(game, playout, random)
    except Exception as error:  # Whatever the cards made the rules do, their author is told.
        return _problem(pack, error, players, Place())
    return Problem(Place(), "trial.endless", {"players": players, "most": MOST_DECISIONS})


def _showing(game: GameInfo, pack: Pack, row_id: str) -> Problem | None:
    """Plays from a position that has the row at hand, until a while after it has come up."""
    trials, players, place = game.part("trials"), game.players[0], pack.places[row_id]
    try:
        for seed in range(_DEALS):
            if (staged := trials.at_hand(pack, row_id, seed)) is None:
                return None
            players, playout, random = staged.match.players, Playout(staged.match), Random(seed)
            for _ in range(_WAIT if staged.offer else 0):
                if playout.decision is None:
                    break
                if option := staged.offer(playout.table, playout.decision):
                    playout.play(option)
                    staged = staged._replace(offer=None)
                    break
                _play_on(game, playout, random)
            if staged.offer is None:
                for _ in range(_AFTERMATH):
                    _play_on(game, playout, random)
                return None
    except Exception as error:
        return _problem(pack, error, players, place)
    return Problem(place, "trial.unoffered", {"card": pack.name_of(row_id)})


def _play_on(game: GameInfo, playout: Playout, random: Random) -> None:
    if (decision := playout.decision) is None:
        return
    if random.random() < _WHIM:
        playout.play(random.choice(without_controls(decision).options))
    else:
        playout.play(rules_of_thumb(game)(playout.table, decision, random))


def _problem(pack: Pack, error: Exception, players: int, place: Place) -> Problem:
    if isinstance(error, EffectLoop):
        values = {"players": players, "card": pack.name_of(error.card)}
        return Problem(_place_of_effect(pack, error.card), "trial.loop", values)
    key = "trial.start" if isinstance(error, SetupError) else "trial.stuck"
    why = str(error) if isinstance(error, SetupError | RulesError) else repr(error)
    return Problem(place, key, {"players": players, "why": why})


def _start(game: GameInfo, pack: Pack, players: int, seed: int, new: list[str]) -> Match:
    """Each player count first starts as a newcomer's would; then other rows get their turn."""
    if seed >= len(game.players):
        random = Random(seed)
        offers = {each.name: each.cards(pack.content) for each in game.rules.settings if each.cards}
        for _ in range(20):
            options = {name: random.choice(ids) for name, ids in offers.items() if ids}
            if new and game.has("decks"):  # A card that is in no deck would never be drawn.
                options |= game.part("decks").trial_options(pack, new, random)
            with suppress(SetupError):  # Not every mix of picks is allowed.
                return new_match(game.id, players, seed=seed, pack=pack, options=options)
    return new_match(game.id, players, seed=seed, pack=pack)


def _place_of_effect(pack: Pack, row_id: str) -> Place:
    if row_id not in pack.rows:
        return Place()
    effects = iter(effects_of(pack.rows[row_id]))
    return pack.places[row_id]._replace(column=next(effects, ""))

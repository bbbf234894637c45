"""Trial games, which find what no check of the tables can: a pack that dead-ends."""

from contextlib import suppress
from random import Random
from typing import Any

from bodoge.effects import EffectLoop
from bodoge.engine import GameInfo, Match, RulesError, SetupError
from bodoge.engine.game import find_game
from bodoge.engine.playout import Playout
from bodoge.language import text_of
from bodoge.matches import new_match
from bodoge.packs import Pack, PackError, Problem, starter_pack
from bodoge.packs.model.columns import effects_of
from bodoge.packs.model.problems import Place

GAMES = 12
MOST_DECISIONS = 50_000
_WHIM = 0.15  # How often a bot moves at random, so that cards it thinks little of are played too.


def try_out(pack: Pack, games: int = GAMES) -> None:
    """Plays quick games at every player count, the same ones each time. Raises `PackError`."""
    game = find_game(pack.game)
    problems: dict[tuple[str, Place], Problem] = {}
    new = pack.rows_unlike(starter_pack(game))  # Those most in need of a trial.
    for seed in range(games):
        players = game.players[seed % len(game.players)]
        if problem := _trial(game, pack, players, seed, new):
            problems.setdefault((problem.key, problem.place), problem)
            if problem.key == "trial.endless":
                break
    if problems:
        raise PackError(list(problems.values()), game.messages)


def _trial(game: GameInfo, pack: Pack, players: int, seed: int, new: list[str]) -> Problem | None:
    random, untried = Random(seed), set(new)
    choose = game.part("quick").choose
    values: dict[str, Any] = {"players": players}
    try:
        playout = Playout(_start(game, pack, players, seed, new))
        for _ in range(MOST_DECISIONS):
            if (decision := playout.decision) is None:
                return None
            if fresh := [each for each in decision.options if untried.intersection(each.args)]:
                option = random.choice(fresh)
                untried.difference_update(option.args)
                playout.play(option)
            elif random.random() < _WHIM:
                playout.play(random.choice(decision.options))
            else:
                playout.play(choose(playout.table, decision, random))
    except SetupError as error:
        return Problem(Place(), "trial.start", values | {"why": text_of(error)})
    except EffectLoop as loop:
        values["card"] = pack.name_of(loop.card)
        return Problem(_place_of_effect(pack, loop.card), "trial.loop", values)
    except Exception as error:  # Whatever the cards made the rules do, their author is told.
        why = str(error) if isinstance(error, RulesError) else repr(error)
        return Problem(Place(), "trial.stuck", values | {"why": why})
    return Problem(Place(), "trial.endless", values | {"most": MOST_DECISIONS})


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

"""Trying the game that a command names, since a plug-in's parts load only when needed."""

from pathlib import Path
from traceback import extract_tb

from bodoge.engine import GameInfo, SetupError
from bodoge.engine.game import find_game, is_plugin
from bodoge.packs import starter_pack


def working_game(game_id: str) -> GameInfo:
    """The game; or a `SetupError` of one line that says where a plug-in fails."""
    game = find_game(game_id)
    if is_plugin(game.package):
        try:
            _ = game.rules, game.messages, starter_pack(game)
            if game.has("quick"):
                game.part("quick")
        except SetupError:
            raise
        except (Exception, SystemExit) as error:
            home = game.package.partition(".")[0]
            own = [at for at in extract_tb(error.__traceback__) if home in Path(at.filename).parts]
            place = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
            raise SetupError(
                f"The game {game.id!r} cannot be loaded: {type(error).__name__}: {error}{place}. "
                f"Mend or reinstall its package, {game.package}."
            ) from error
    return game

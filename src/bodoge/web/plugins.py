"""Trying each plug-in before serving, since some pages draw on every game."""

from bodoge.engine import GameInfo
from bodoge.engine.game import catalog, is_plugin, skipped_if_broken
from bodoge.language import LANGUAGES, holes
from bodoge.matches import new_match
from bodoge.ui.templating import drawing, folder_of
from bodoge.ui.tools import tools_of
from bodoge.viewing.alone import render_alone


def skip_broken_plugins() -> None:
    for game in catalog().values():
        if is_plugin(game.package):  # bodoge's own are tested, and would slow the start.
            with skipped_if_broken(game):
                _try_out(game)


def _try_out(game: GameInfo) -> None:
    """Starts and draws a match, and makes the game's box for the home page."""
    match = new_match(game.id, seed=0)
    if game.has("screen"):
        render_alone(match, game.first_seat, "en")
    drawing(folder_of(game) / "cover.svg")
    titles = {f"tool.{tool.id}.title" for tool in tools_of(game)}
    for key, text in game.messages.texts.items():
        for lang in LANGUAGES:
            holes(text(lang))  # Lists of tables word each one's recap.
            if key.startswith("box.") or key in titles:
                game.messages.say(lang, key)

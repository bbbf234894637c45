"""`bodoge deck check`."""

from pathlib import Path
from typing import Annotated

import typer

from bodoge.cli.pack import Encoding, Lang, echo_json, note, refuse, warn
from bodoge.cli.plugins import working_game
from bodoge.engine import GameInfo, SetupError
from bodoge.engine.settings import settle
from bodoge.language import say, worded
from bodoge.packs import Pack, open_pack, starter_pack
from bodoge.packs.reading.decoding import about_encodings, presumed
from bodoge.packs.reading.files import read_text_file

deck = typer.Typer(help="Check a deck list.", no_args_is_help=True)


@deck.command()
def check(
    game: Annotated[str, typer.Argument(help="The id of a game that is played with decks.")],
    file: Annotated[Path, typer.Argument(help="A text list, LackeyCCG .dek or OCTGN .o8d.")],
    pack: Annotated[Path | None, typer.Option(metavar="PATH", help="Your own cards.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the deck as understood.")] = False,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """List every unknown card and broken rule of a deck."""
    encoding = presumed(encoding, lang)
    try:
        info = working_game(game)
        if not info.has("decks"):
            raise SetupError(say(lang, "check.no_decks", game=info.title))
        given = dict(each.partition("=")[::2] for each in option or ())
        options = settle(info.rules.settings, given)
        cards = _cards(info, pack, encoding)
        text, notices = read_text_file(file, encoding)
    except SetupError as error:
        refuse(error, lang, as_json)
    note(about_encodings(cards.notices) + notices, lang)
    verdict = info.part("decks").check(cards, text, options, lang)
    warn(verdict.warnings, lang)
    for problem in verdict.problems:
        typer.echo(f"{file.name}: {problem.message}", err=True)
    if as_json:
        echo_json(verdict.deck | {"problems": [each._asdict() for each in verdict.problems]})
    elif not verdict.problems:
        typer.echo(say(lang, "check.legal", file=file.name))
    raise typer.Exit(1 if verdict.problems else 0)


def _cards(game: GameInfo, path: Path | None, encoding: str) -> Pack:
    pack = starter_pack(game) if path is None else open_pack(path, encoding)
    if pack.game != game.id:
        raise SetupError(worded("setup.other_pack", its=pack.game, game=game.id))
    return pack

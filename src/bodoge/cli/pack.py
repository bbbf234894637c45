"""`bodoge pack export` and `bodoge pack check`."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bodoge.cli.plugins import working_game
from bodoge.engine import SetupError
from bodoge.engine.game import find_game
from bodoge.language import Language, messages, say, text_of
from bodoge.packs import PackError, Problem, open_pack, starter_pack
from bodoge.packs.reading.decoding import presumed

pack = typer.Typer(help="Export a game's cards; check and print your own.", no_args_is_help=True)

Lang = Annotated[Language, typer.Option(help="The language of messages and guides.")]
Encoding = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="The encoding of text that is not UTF-8, such as shift_jis or windows-1252.",
        show_default=False,
    ),
]


@pack.command()
def export(
    game: Annotated[str, typer.Argument(help="The game's id, such as dead-cells.")],
    path: Annotated[Path, typer.Argument(help="A new folder, .xlsx workbook or .zip.")],
    lang: Lang = "en",
) -> None:
    """Write a game's starter pack, to edit in a spreadsheet."""
    from bodoge.packs.writing import export as writing

    try:
        writing.export(starter_pack(working_game(game)), path, lang)
    except SetupError as error:
        refuse(error, lang)
    typer.echo(say(lang, "check.exported", path=path))


@pack.command()
def check(
    path: Annotated[Path, typer.Argument(help="A folder, .zip, .xlsx or .ods.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the pack as understood.")] = False,
    trials: Annotated[int, typer.Option(min=0, help="Trial games for bots to play.")] = 12,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """List every problem of a pack, then let bots try it."""
    from bodoge.bots.trials import try_out
    from bodoge.packs.writing.files import understood
    from bodoge.vetting.icons import notices_of

    try:
        checked = open_pack(path, presumed(encoding, lang))
        game = find_game(checked.game)
        warn((notice.say(lang, game.messages) for notice in notices_of(checked)), lang)
        warn((notice.say(lang, game.messages) for notice in try_out(checked, trials)), lang)
    except PackError as error:
        refuse(error, lang, as_json)
    if as_json:
        echo_json(understood(checked))
    else:
        facts = {"name": checked.source.name, "game": game.title, "rows": len(checked.rows)}
        typer.echo(say(lang, "check.sound", games=trials, **facts))


def warn(lines: Iterable[str], lang: Language) -> None:
    for line in lines:
        typer.echo(say(lang, "check.notice", line=line), err=True)


def note(notices: Iterable[Problem], lang: Language) -> None:
    """Notices that need no game's own words."""
    warn((notice.say(lang, messages()) for notice in notices), lang)


def refuse(error: SetupError, lang: Language, as_json: bool = False) -> NoReturn:
    """Lists the problems for people, and with `as_json` for programs too."""
    if not isinstance(error, PackError):
        typer.echo(text_of(error)(lang), err=True)
        raise typer.Exit(1)
    warn((notice.say(lang, error.words) for notice in error.notices), lang)
    for line in error.lines(lang):
        typer.echo(line, err=True)
    if len(error.problems) > 1:
        typer.echo(say(lang, "check.failed", n=len(error.problems)), err=True)
    if as_json:
        problems = [
            {**each.place._asdict(), "code": each.key, "message": each.what(lang, error.words)}
            for each in error.problems
        ]
        echo_json({"problems": problems})
    raise typer.Exit(1)


def echo_json(data: object) -> None:
    """As UTF-8 bytes, whatever the console's own encoding."""
    typer.echo(json.dumps(data, ensure_ascii=False, indent=2).encode("utf-8", "backslashreplace"))

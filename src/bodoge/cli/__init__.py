"""An unofficial tabletop for five board and card games. With no command, it serves."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bodoge.cli.backup import backup, restore
from bodoge.cli.deck import deck
from bodoge.cli.pack import pack
from bodoge.cli.printing import print_pack
from bodoge.cli.serve import serve
from bodoge.cli.simulate import simulate
from bodoge.cli.tournament import tournament

_HELP = ["--help", "-h"]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    help=__doc__,
    context_settings={"help_option_names": _HELP},
)
app.command()(serve)
app.command()(simulate)
app.command()(tournament)
app.command()(backup)
app.command()(restore)
pack.command("print")(print_pack)
app.add_typer(pack, name="pack")
app.add_typer(deck, name="deck")


@app.callback(invoke_without_command=True)
def _own_flags(
    show_version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows pipe may not carry a Japanese name.
        sys.stdout.reconfigure(errors="backslashreplace")
    if show_version:
        typer.echo(f"bodoge {version('bodoge')}")
        raise typer.Exit


def main() -> None:
    given = sys.argv[1:]
    serves = not given or (given[0].startswith("-") and given[0] not in (*_HELP, "--version"))
    app(["serve", *given] if serves else given, prog_name="bodoge")

"""An unofficial tabletop for five board and card games. With no command, it serves."""

import sys

import typer

from bodoge.cli.backup import backup, restore
from bodoge.cli.deck import deck
from bodoge.cli.pack import pack
from bodoge.cli.serve import serve
from bodoge.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)
app.command()(serve)
app.command()(simulate)
app.command()(backup)
app.command()(restore)
app.add_typer(pack, name="pack")
app.add_typer(deck, name="deck")


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="bodoge")

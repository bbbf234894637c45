"""The ``bodoge`` command."""

import sys

import typer

from bodoge.cli.pack import pack
from bodoge.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)
app.callback()(lambda: None)
app.command()(simulate)
app.add_typer(pack, name="pack")


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="bodoge")

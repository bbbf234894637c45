"""The ``bodoge`` command."""

import sys

import typer

from bodoge.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)
app.callback()(lambda: None)
app.command()(simulate)


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="bodoge")

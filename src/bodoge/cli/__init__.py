"""The ``bodoge`` command."""

import sys

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="bodoge")

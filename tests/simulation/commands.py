import json

from typer.testing import CliRunner

from bodoge.cli import app


def simulate(*arguments):
    """Runs the command in this process."""
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)], catch_exceptions=False)


def totals(*arguments):
    result = simulate(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)

"""`bodoge tournament`."""

import json
from collections import Counter
from typing import Annotated

import typer
from msgspec.structs import replace
from typer import Argument, Option

from bodoge.bots.custom import player
from bodoge.cli.long_work import INTERRUPTED, Jobs, Scheduler, crew_for, finish
from bodoge.cli.plugins import working_game
from bodoge.cli.serve import fail
from bodoge.cli.simulate import read_options, read_pack
from bodoge.engine import SetupError

MOST_ERRORS = 5


def tournament(
    game: Annotated[str, Argument(help="The game's id, such as leviath.")],
    bots: Annotated[
        str, Option(metavar="A,B…", help="Also search:simulations=200, and module:Class.")
    ] = "random,easy,quick",
    games: Annotated[int, Option(min=1, metavar="K", help="In all.")] = 120,
    players: Annotated[int | None, Option(show_default="the fewest")] = None,
    seed: Annotated[int, Option(help="Decides every result.")] = 0,
    option: Annotated[
        list[str] | None, Option(metavar="K=V", help="A game option. K=@FILE reads a file.")
    ] = None,
    pack: Annotated[str | None, Option(metavar="PATH", help="The cards to play with.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the ratings as JSON.")] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Rate bots by playing them against each other."""
    from bodoge.simulation.batch import plan
    from bodoge.simulation.extras import MissingExtra
    from bodoge.simulation.running import BatchError

    names = tuple(name.strip() for name in bots.split(","))
    if len(names) < 2 or len(set(names)) < len(names):
        fail("--bots takes two or more different bots, with commas between.")
    if games < (least := len(names) * (len(names) - 1)):
        fail(f"{len(names)} bots need at least {least} games, for each pair to meet.")
    try:
        from bodoge.simulation.tournament import Tournament

        working_game(game)
        for name in names:
            player(name, 0)
        batch = plan(
            game,
            players=[] if players is None else [players],
            games=games,
            seed=seed,
            options=read_options(option or (), "en"),
            pack=read_pack(pack, "en"),
        )
        batch, study = replace(batch, bots=names), Tournament()
        with crew_for(jobs, scheduler) as crew:
            is_whole = finish(game, study, batch, crew)
    except (SetupError, BatchError, MissingExtra) as error:
        fail(error)
    ratings = study.ratings(batch)
    if as_json:
        totals = {"games": study.games, "failed": len(study.errors)}
        typer.echo(json.dumps({"ratings": [each._asdict() for each in ratings], **totals}))
    else:
        typer.echo(f"{game}: {study.games} games. Ratings, with 95% intervals:")
        for each in ratings:
            span = f"{each.rating:.0f} ({each.low:.0f} to {each.high:.0f})"
            name = each.bot.ljust(max(map(len, names)))
            typer.echo(f"  {name}  {span}  won {each.wins}, lost {each.losses}")
    for problem, count in Counter(study.errors).most_common(MOST_ERRORS):
        typer.echo(f"Left out, {count} times: {problem}", err=True)
    if not is_whole:
        raise typer.Exit(INTERRUPTED)
    if 2 * len(study.errors) == study.games:
        fail("No game was played to its end.")

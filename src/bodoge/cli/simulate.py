"""`bodoge simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Option


def simulate(
    game: str,
    players: str = "",
    games: int = 100,
    bots: str = "quick",
    seed: int = 0,
    jobs: int = 0,
    option: Annotated[list[str] | None, Option()] = None,
    pack: str | None = None,
    campaign: bool = False,
    simulations: int | None = None,
    as_json: Annotated[bool, Option("--json")] = False,
) -> None:
    """Play a batch of games between bots."""
    from tempfile import gettempdir

    from bodoge.engine.game import find_game
    from bodoge.simulation.batch import plan
    from bodoge.simulation.running import cores, run
    from bodoge.simulation.summary import summary
    from bodoge.simulation.tally import Failure, Tally

    options = {}
    for text in option or ():
        name, _, value = text.partition("=")
        options[name] = (
            Path(value[1:]).read_text(encoding="utf-8-sig") if value[:1] == "@" else value
        )
    batch = plan(
        game,
        players=[int(n) for n in players.split(",") if n],
        games=games,
        bots=bots.split(","),
        seed=seed,
        options=options,
        pack=pack,
        campaign=campaign,
        simulations=simulations,
    )
    tally = Tally(find_game(game).cooperative)
    for played in run(batch, jobs or cores()):
        tally.add(played)
        last = played.runs[-1]
        if last.error and len(tally.failures) < 5:
            path = Path(gettempdir(), f"{game}-{batch.digest()}-{played.number}.bodoge")
            path.write_bytes(last.save)
            tally.failures.append(Failure(played.number, last.error, str(path)))
    typer.echo(
        json.dumps(tally.as_json(max(batch.players), campaign))
        if as_json
        else summary(batch, tally)
    )

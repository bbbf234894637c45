"""`bodoge simulate`."""

from __future__ import annotations

import json
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_cache_path
from typer import Argument, Option

from bodoge.cli.pack import note
from bodoge.cli.plugins import working_game
from bodoge.cli.serve import fail
from bodoge.engine import SetupError
from bodoge.language import Language
from bodoge.packs import Pack, PackError, open_pack
from bodoge.packs.reading.decoding import about_encodings, presumed
from bodoge.packs.reading.files import read_text_file

if TYPE_CHECKING:
    from bodoge.simulation.batch import Batch
    from bodoge.simulation.ledger import Ledger
    from bodoge.simulation.running import Games

INTERRUPTED = 130


def simulate(
    game: Annotated[str, Argument(help="The game's id, such as leviath.")],
    players: Annotated[
        str, Option(metavar="N[,N…]", help="Counts take turns.", show_default="the fewest")
    ] = "",
    games: Annotated[int, Option(min=1, metavar="K")] = 100,
    bots: Annotated[
        str, Option(metavar="A[,B…]", help="By seat; the last fills the rest. Also module:Class.")
    ] = "quick",
    simulations: Annotated[int | None, Option(min=1, help="For each search decision.")] = None,
    seed: Annotated[int, Option(help="Decides every result.")] = 0,
    jobs: Annotated[int | None, Option(min=1, help="Processes.", show_default="all cores")] = None,
    option: Annotated[
        list[str] | None, Option(metavar="K=V", help="A game option. K=@FILE reads a file.")
    ] = None,
    pack: Annotated[str | None, Option(metavar="PATH", help="The cards to play with.")] = None,
    compare: Annotated[
        str | None, Option(metavar="PACK", help="Also play this pack, on the same seeds.")
    ] = None,
    campaign: Annotated[bool, Option("--campaign", help="Each game is a campaign.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the totals as JSON.")] = False,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write a row a game, to .csv or .jsonl.")
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write plots.")] = None,
    lang: Annotated[Language, Option(help="The report's language.")] = "en",
    resume: Annotated[bool, Option("--resume", help="Go on with a stopped batch.")] = False,
    saves: Annotated[
        Path | None,
        Option(metavar="DIR", help="For failed games and progress.", show_default="your cache"),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
) -> None:
    """Play a batch of games between bots, and report on balance."""
    from bodoge.simulation import summary
    from bodoge.simulation.batch import plan
    from bodoge.simulation.extras import MissingExtra
    from bodoge.simulation.ledger import Ledger
    from bodoge.simulation.running import BatchError

    folder = saves or user_cache_path("bodoge", appauthor=False) / "simulations"
    if report and (report.is_dir() or not report.parent.is_dir()):
        fail(f"The report cannot be written to {report}: that is no file in an existing folder.")
    try:
        working_game(game)
        batch = plan(
            game,
            players=_counts(players),
            games=games,
            bots=[name.strip() for name in bots.split(",")],
            seed=seed,
            options=dict(_option(each, lang) for each in option or ()),
            pack=_pack(pack, lang),
            campaign=campaign,
            simulations=simulations,
            rival=_pack(compare, lang),
        )
        with closing(Ledger(batch, folder, out, resume)) as ledger:
            _play(batch, ledger, _source(batch, ledger.done, jobs, scheduler))
        totals = ledger.totals
        shown = json.dumps(summary.as_json(batch, totals)) if as_json else None
        typer.echo(shown or summary.summary(batch, totals))
        if report:
            from bodoge.simulation.report import report as page

            report.write_text(page(batch, totals, lang), encoding="utf-8")
    except (SetupError, PackError, BatchError, MissingExtra) as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename or 'A file'} cannot be used: {error.strerror}.")
    if ledger.done < games:
        advice = " To go on, repeat the command with --resume." if ledger.done else ""
        typer.echo(f"Stopped after {ledger.done} of {games} games.{advice}", err=True)
        raise typer.Exit(INTERRUPTED)


def _counts(text: str) -> list[int]:
    try:
        return [int(count) for count in text.split(",")] if text else []
    except ValueError:
        fail(f"--players takes a number, or several as in 2,3,4, not {text!r}.")


def _pack(path: str | None, lang: Language) -> Pack | None:
    if path is None:
        return None
    pack = open_pack(path, presumed("", lang))
    note(about_encodings(pack.notices), lang)
    return pack


def _option(text: str, lang: Language) -> tuple[str, str]:
    name, sign, value = text.partition("=")
    if not sign:
        fail(f"--option takes NAME=VALUE or NAME=@FILE, not {text!r}.")
    if not value.startswith("@"):
        with suppress(OSError):  # A whole deck list is too long for a file's name.
            if Path(value).suffix and Path(value).is_file():
                fail(f"To read {value}, put @ before it: --option {name}=@{value}")
        return name, value
    content, notices = read_text_file(Path(value[1:]), presumed("", lang))
    note(notices, lang)
    if not content.strip():  # It would quietly stand for the option's default.
        fail(f"{value[1:]} is empty.")
    return name, content


def _source(batch: Batch, start: int, jobs: int | None, scheduler: str | None) -> Games:
    from bodoge.simulation.running import run
    from bodoge.workers import cores

    if scheduler is None:
        return run(batch, jobs or cores(), start)
    from bodoge.simulation.cluster import run_on_cluster

    return run_on_cluster(batch, scheduler, start)


def _play(batch: Batch, ledger: Ledger, games: Games) -> None:
    """Fills the ledger until the batch ends or is interrupted."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(batch.game, total=batch.games, completed=ledger.done)
    stop = _Stop()
    try:
        with stop.listening(), bar, closing(games):
            for played in games:
                with stop.held_off():
                    ledger.add(played)
                bar.advance(task)
    except KeyboardInterrupt:
        pass


class _Stop:
    """Ctrl+C or a polite kill interrupts at once, except while a game is being written down."""

    def __init__(self) -> None:
        self._asked = self._busy = False

    @contextmanager
    def listening(self) -> Iterator[None]:
        before = {kind: signal.signal(kind, self._ask) for kind in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            for kind, handler in before.items():
                signal.signal(kind, handler)

    @contextmanager
    def held_off(self) -> Iterator[None]:
        self._busy = True
        yield
        self._busy = False
        if self._asked:
            raise KeyboardInterrupt

    def _ask(self, *_: object) -> None:
        self._asked = True
        if not self._busy:
            raise KeyboardInterrupt

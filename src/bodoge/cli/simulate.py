"""`bodoge simulate`."""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace
from platformdirs import user_cache_path
from typer import Argument, Option

from bodoge.cli.long_work import INTERRUPTED, Jobs, Scheduler, crew_for, finish, follow
from bodoge.cli.pack import note
from bodoge.cli.plugins import working_game
from bodoge.cli.serve import fail
from bodoge.encoding.codec import codec_of
from bodoge.engine import SetupError
from bodoge.language import Language, say
from bodoge.matches import new_match
from bodoge.packs import Pack, PackError, open_pack, stored_pack
from bodoge.packs.reading.decoding import about_encodings, presumed
from bodoge.packs.reading.files import read_text_file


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
    jobs: Jobs = None,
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
    lang: Annotated[Language, Option(help="Of the totals and the report.")] = "en",
    resume: Annotated[bool, Option("--resume", help="Go on with a stopped batch.")] = False,
    saves: Annotated[
        Path | None,
        Option(metavar="DIR", help="For failed games and progress.", show_default="your cache"),
    ] = None,
    scheduler: Scheduler = None,
    at: Annotated[str, Option(metavar="ID", help="Begin at this biome, boss, quest or card.")] = "",
    from_run: Annotated[
        int, Option(min=1, max=40, metavar="N", help="Count from this run of a campaign.")
    ] = 1,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="Keep each game's save, and arrays to learn from.")
    ] = None,
    each_card: Annotated[
        bool, Option("--each-card", help="Find which card of --pack is too strong.")
    ] = False,
) -> None:
    """Play a batch of games between bots, and report on balance."""
    from bodoge.simulation import summary
    from bodoge.simulation.batch import plan, starting_later
    from bodoge.simulation.each_card import EachCard
    from bodoge.simulation.extras import MissingExtra
    from bodoge.simulation.ledger import Ledger
    from bodoge.simulation.playing import play_game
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
            options=read_options(option or (), lang),
            pack=read_pack(pack, lang),
            campaign=campaign,
            simulations=simulations,
            rival=read_pack(compare, lang),
        )
        if at and players:
            fail("The game arranges --at itself, so that takes no --players.")
        batch = starting_later(batch, at, from_run)
        if record:
            import_module("bodoge.simulation.recording")
            codec_of(new_match(game, pack=stored_pack(batch.pack)))  # Not every game has one.
            if not resume and any(record.glob("*.npz")):
                fail(f"{record} holds recorded games already. Give an empty folder.")
            batch = replace(batch, records=True)
        study = EachCard.of(stored_pack(batch.pack)) if each_card else None
        if study is not None and not study.rows:
            fail("--each-card needs a --pack that adds to the starter's rows or changes some.")
        with (
            closing(Ledger(batch, folder, out, resume, record)) as ledger,
            crew_for(jobs, scheduler) as crew,
        ):
            played = crew.results(play_game, batch, range(ledger.done, games))
            is_whole = follow(game, played, ledger.add, lambda: (ledger.done, games))
            if is_whole and study is not None:
                is_whole = finish("each card", study, batch, crew)
        totals = ledger.totals
        shown = json.dumps(summary.as_json(batch, totals, study)) if as_json else None
        typer.echo(shown or summary.summary(batch, totals, study, lang))
        if report:
            from bodoge.simulation.report import report as page

            report.write_text(page(batch, totals, lang, study), encoding="utf-8")
    except (SetupError, PackError, BatchError, MissingExtra) as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename or 'A file'} cannot be used: {error.strerror}.")
    if ledger.done < games:
        key = "balance.totals.resumable" if ledger.done else "balance.totals.stopped"
        typer.echo(say(lang, key, n=ledger.done, games=games), err=True)
        raise typer.Exit(INTERRUPTED)
    if study is not None and not is_whole:
        typer.echo(say(lang, "balance.totals.unsettled"), err=True)
        raise typer.Exit(INTERRUPTED)
    if not totals.tally.matches or (batch.rival and not totals.rival.matches):
        fail(say(lang, "balance.answer.nothing"))


def _counts(text: str) -> list[int]:
    try:
        return [int(count) for count in text.split(",")] if text else []
    except ValueError:
        fail(f"--players takes a number, or several as in 2,3,4, not {text!r}.")


def read_pack(path: str | None, lang: Language) -> Pack | None:
    if path is None:
        return None
    if Path(path).suffix.lower() in (".txt", ".dek", ".o8d"):
        fail(
            f"{path} is a deck list, not a pack. See bodoge deck compare, or --option deck0=@FILE."
        )
    pack = open_pack(path, presumed("", lang))
    note(about_encodings(pack.notices), lang)
    return pack


def read_options(texts: Iterable[str], lang: Language) -> dict[str, str]:
    options: dict[str, str] = {}
    for name, value in (_option(text, lang) for text in texts):
        if options.setdefault(name, value) != value:
            fail(f"--option {name} is given twice, with different values. Give it once.")
    return options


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

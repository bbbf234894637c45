"""`bodoge deck check`, `rank`, `compare` and `test`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.structs import replace

from bodoge.cli.long_work import INTERRUPTED, Jobs, Scheduler, crew_for, finish
from bodoge.cli.pack import Encoding, Lang, echo_json, note, refuse, warn
from bodoge.cli.plugins import working_game
from bodoge.cli.serve import fail
from bodoge.cli.simulate import read_options
from bodoge.engine import GameInfo, SetupError
from bodoge.engine.settings import settle
from bodoge.language import Language, Text, say, worded
from bodoge.packs import Pack, open_pack, starter_pack
from bodoge.packs.reading.decoding import about_encodings, presumed
from bodoge.packs.reading.files import read_text_file

if TYPE_CHECKING:
    from bodoge.simulation.decks.games import Deck, DeckStudy, Meeting

deck = typer.Typer(help="Check deck lists, and let bots try them.", no_args_is_help=True)

_DECK = "A deck list's file, or the id of a ready deck."

GameId = Annotated[str, typer.Argument(help="The id of a game that is played with decks.")]
OneDeck = Annotated[str, typer.Argument(help=_DECK)]
OwnPack = Annotated[Path | None, typer.Option(metavar="PATH", help="Your own cards.")]
Options = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game.")
]
FieldGames = Annotated[
    int, typer.Option(min=1, metavar="K", help="For a list, against all the ready decks.")
]
Seed = Annotated[int, typer.Option(help="Decides every result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


@deck.command()
def check(
    game: GameId,
    file: Annotated[Path, typer.Argument(help="A text list, LackeyCCG .dek or OCTGN .o8d.")],
    pack: OwnPack = None,
    option: Options = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the deck as understood.")] = False,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """List every unknown card and broken rule of a deck."""
    encoding = presumed(encoding, lang)
    try:
        info = working_game(game)
        if not info.has("decks"):
            raise SetupError(say(lang, "check.no_decks", game=info.title))
        given = dict(each.partition("=")[::2] for each in option or ())
        options = settle(info.rules.settings, given)
        cards = _cards(info, pack, encoding)
        text, notices = read_text_file(file, encoding)
    except SetupError as error:
        refuse(error, lang, as_json)
    note(about_encodings(cards.notices) + notices, lang)
    verdict = info.part("decks").check(cards, text, options, lang)
    warn(verdict.warnings, lang)
    for problem in verdict.problems:
        typer.echo(f"{file.name}: {problem.message}", err=True)
    if as_json:
        echo_json(verdict.deck | {"problems": [each._asdict() for each in verdict.problems]})
    elif not verdict.problems:
        typer.echo(say(lang, "check.legal", file=file.name))
    raise typer.Exit(1 if verdict.problems else 0)


@deck.command()
def rank(
    game: GameId,
    files: Annotated[list[str], typer.Argument(metavar="FILE…", help=_DECK)],
    games: Annotated[int, typer.Option(min=1, metavar="K", help="For each pair of decks.")] = 100,
    pack: OwnPack = None,
    option: Options = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """Find the best of several decks, in a round robin between bots."""
    from bodoge.simulation.decks.ranking import Ranking
    from bodoge.simulation.decks.summary import ranking_json, ranking_lines

    job = _meeting(game, files, games, pack, option, seed, encoding, lang)
    if len(files) < 2:
        fail(say(lang, "sparring.too_few"))
    _carry_out(
        Ranking(), job, ranking_json if as_json else None, ranking_lines, jobs, scheduler, lang
    )


@deck.command()
def compare(
    game: GameId,
    old: OneDeck,
    new: OneDeck,
    games: FieldGames = 320,
    pack: OwnPack = None,
    option: Options = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """Let bots play two lists against the ready decks, on the same seeds."""
    from bodoge.simulation.decks.summary import versions_json, versions_lines
    from bodoge.simulation.decks.versions import Versions

    job = _with_field(_meeting(game, [old, new], games, pack, option, seed, encoding, lang), lang)
    _carry_out(
        Versions(), job, versions_json if as_json else None, versions_lines, jobs, scheduler, lang
    )


@deck.command("test")
def try_swaps(
    game: GameId,
    file: OneDeck,
    games: FieldGames = 320,
    pack: OwnPack = None,
    option: Options = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    encoding: Encoding = "",
    lang: Lang = "en",
) -> None:
    """Let bots play a deck against the ready ones, and find which card to swap."""
    from bodoge.simulation.decks.summary import swaps_json, swaps_lines
    from bodoge.simulation.decks.swaps import DeckTest

    job = _with_field(_meeting(game, [file], games, pack, option, seed, encoding, lang), lang)
    _carry_out(DeckTest(), job, swaps_json if as_json else None, swaps_lines, jobs, scheduler, lang)


def _meeting(
    game: str,
    files: Sequence[str],
    games: int,
    pack: Path | None,
    option: list[str] | None,
    seed: int,
    encoding: str,
    lang: Language,
) -> Meeting:
    """Ends the command, with every problem of every list, unless all can be played."""
    from bodoge.simulation.decks.games import Meeting, ready_decks, told_apart
    from bodoge.simulation.sparring import sparring_of

    encoding = presumed(encoding, lang)
    try:
        info = working_game(game)
        if not sparring_of(info):
            raise SetupError(worded("check.no_decks", game=info.title))
        given = read_options(option or (), lang)
        for setting in info.rules.settings:
            if setting.seat is not None and setting.name in given:
                raise SetupError(worded("sparring.no_option", name=setting.name))
        options, cards = settle(info.rules.settings, given), _cards(info, pack, encoding)
        note(about_encodings(cards.notices), lang)
        field = ready_decks(cards)
        ready = {each.id: each for each in field}
        decks = [_deck(info, cards, each, ready, options, encoding, lang) for each in files]
    except SetupError as error:
        refuse(error, lang)
    if not all(decks):
        raise typer.Exit(1)
    return Meeting(cards.data, told_apart(_by_file(decks, files)), field, games, options, seed)


def _deck(
    game: GameInfo,
    pack: Pack,
    given: str,
    ready: Mapping[str, Deck],
    options: Mapping[str, Any],
    encoding: str,
    lang: Language,
) -> Deck | None:
    from bodoge.simulation.decks.games import Deck

    if given in ready and not os.path.isfile(given):  # noqa: PTH113
        return ready[given]
    if not os.path.exists(given):  # noqa: PTH110 (A path raises for a name that is too long.)
        raise SetupError(worded("sparring.no_such", name=given, ready=list(ready)))
    text, notices = read_text_file(Path(given), encoding)
    note(notices, lang)
    verdict = game.part("decks").check(pack, text, options, lang)
    warn((f"{given}: {warning}" for warning in verdict.warnings), lang)
    for problem in verdict.problems:
        typer.echo(f"{given}: {problem.message}", err=True)
    name = verdict.deck["name"] or Path(given).stem
    return None if verdict.problems else Deck(name, Text(name), verdict.deck["cards"])


def _by_file(decks: Sequence[Any], files: Sequence[str]) -> list[Deck]:
    """Versions of one deck have one name, so they go by their files'."""
    names = [each.id for each in decks]
    return [
        each if names.count(each.id) == 1 else replace(each, id=file, name=Text(file))
        for each, file in zip(decks, files, strict=True)
    ]


def _with_field(job: Meeting, lang: Language) -> Meeting:
    if not job.field:
        fail(say(lang, "sparring.no_field"))
    return job


def _carry_out(
    study: DeckStudy,
    job: Meeting,
    as_json: Callable[[Any, Meeting], dict[str, Any]] | None,
    lines: Callable[..., Iterable[str]],
    jobs: int | None,
    scheduler: str | None,
    lang: Language,
) -> None:
    from bodoge.simulation.decks.words import Words
    from bodoge.simulation.extras import MissingExtra
    from bodoge.simulation.running import BatchError

    try:
        with crew_for(jobs, scheduler) as crew:
            is_whole = finish(say(lang, "sparring.heading.decks"), study, job, crew)
    except (BatchError, MissingExtra) as error:
        fail(error)
    words = Words(job, lang)
    if as_json:
        echo_json(as_json(study, job) | {"failed": study.failed})
    else:
        typer.echo("\n".join([*lines(study, job, words), "", words("bots")]))
    if study.failed:
        typer.echo(words("failed", n=study.failed, error=study.error), err=True)
    if not is_whole:
        typer.echo(words("stopped", n=study.played), err=True)
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(1 if study.failed == study.played else 0)


def _cards(game: GameInfo, path: Path | None, encoding: str) -> Pack:
    pack = starter_pack(game) if path is None else open_pack(path, encoding)
    if pack.game != game.id:
        raise SetupError(worded("setup.other_pack", its=pack.game, game=game.id))
    return pack

"""Reading an uploaded table or campaign. It may hold anything, so that is done confined."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta, Raw
from msgspec.msgpack import encode
from msgspec.structs import replace

from bodoge.engine import Record
from bodoge.engine.game import find_game
from bodoge.engine.seal import DOWNLOADS, decode, is_sealed, unseal
from bodoge.engine.settings import Value
from bodoge.hosting.errors import HostingError, Invalid, setting_up
from bodoge.hosting.limits import MIB
from bodoge.hosting.rooms.record import Seat, Settings
from bodoge.hosting.rooms.runs import Run
from bodoge.language import LANGUAGES, Text
from bodoge.packs import PackError
from bodoge.vetting.confinement import apart
from bodoge.vetting.saves import Parts, TooMuch, vet_campaign, vet_save

T = TypeVar("T")

TABLE_FILE, CAMPAIGN_FILE = DOWNLOADS["save"], DOWNLOADS["campaign"]
MOST_ABOUT = MIB  # A file's names, settings and options, among which are whole deck lists.
MOST_RUNS = 1_000_000
_MOST_CAUSE = 400

_Fields = Annotated[dict[str, Raw], Meta(max_length=100)]
_Values = Annotated[dict[str, Value], Meta(max_length=100)]


class TableFile(Record):
    save: bytes
    title: str = ""
    seats: list[Seat] | None = None
    settings: Settings | None = None
    options: dict[str, Any] | None = None
    run: int = 1


class CampaignFile(Record):
    campaign: bytes
    name: str = ""
    last: Run | None = None
    playing: bytes = b""
    """The table file of the run in progress."""


class UploadedTable(NamedTuple):
    about: TableFile  # Without its save.
    parts: Parts


class UploadedCampaign(NamedTuple):
    game: str
    name: str
    data: bytes
    last: Run
    playing: UploadedTable | None


async def unpack(data: bytes) -> UploadedTable | UploadedCampaign:
    if not any(is_sealed(kind, data) for pair in DOWNLOADS.items() for kind in pair):
        raise Invalid("unknown_file")
    try:
        found = await apart(_unpack, data)
    except PackError as error:
        _, key, values = error.problems[0]
        if key == "limit.stopped":
            raise Invalid("bad_file", cause=values["why"]) from None
        raise Invalid(f"file_{key.removeprefix('limit.')}", **values) from None
    if isinstance(found, HostingError):
        raise found
    return found


def _unpack(data: bytes) -> UploadedTable | UploadedCampaign | HostingError:
    try:
        with setting_up():
            try:
                if is_sealed(TABLE_FILE, data) or is_sealed("save", data):
                    return _table(_file("save", data, TableFile))
                return _campaign(_file("campaign", data, CampaignFile))
            except PackError as error:
                first = (error.problems[0].say(lang, error.words) for lang in LANGUAGES)
                return Invalid("bad_cards", cause=Text(*(line[:_MOST_CAUSE] for line in first)))
    except TooMuch as error:
        return Invalid(str(error))
    except HostingError as error:  # A cause may quote the file, at any length.
        return Invalid(error.code, **{k: _cut(v) for k, v in error.values.items()})
    except Exception as error:
        return Invalid("unplayable", cause=repr(error)[:_MOST_CAUSE])


def _cut(value: object) -> Text:
    said = value if isinstance(value, Text) else Text(str(value))
    return Text(*(line[:_MOST_CAUSE] for line in said))


def _file(kind: str, data: bytes, form: type[T]) -> T:
    """A download, or a bare save or campaign as one. It is measured before it is understood."""
    if is_sealed(kind, data):
        return form(data)  # type: ignore[call-arg]
    packed = unseal(DOWNLOADS[kind], data, Raw)
    fields = decode(kind, packed, _Fields)
    if len(packed) - sum(len(fields.get(name, b"")) for name in (kind, "playing")) > MOST_ABOUT:
        raise Invalid("long_settings")
    return decode(kind, packed, form)


def _table(file: TableFile) -> UploadedTable:
    _check(file.run, file.settings, [file.options or {}])
    return UploadedTable(replace(file, save=b""), vet_save(file.save))


def _campaign(file: CampaignFile) -> UploadedCampaign:
    if last := file.last:
        _check(last.number, last.settings, [last.options, last.first_options])
    data, pack = vet_campaign(file.campaign)
    game = find_game(pack.game)
    last = last or Run(1, [Seat()] * game.players[0], Settings(), {}, pack.digest)
    if len(last.seats) not in game.players:
        raise Invalid("seat_count", players=f"{game.players[0]}–{game.players[-1]}")
    playing = _table(_file("save", file.playing, TableFile)) if file.playing else None
    return UploadedCampaign(game.id, file.name, data, last, playing)


def _check(run: int, settings: Settings | None, options: Sequence[dict[str, Any]]) -> None:
    decode("file", encode(run), Annotated[int, Meta(ge=1, le=MOST_RUNS)])  # type: ignore[arg-type]
    for values in (*options, settings.extra if settings else {}):
        decode("file", encode(values), _Values)

"""Files that are sound on the outside, so that their damage reaches the readers within.

Each trial takes a seed and says how the file fared. Any exception is a fault.
"""

import io
import re
from contextlib import suppress
from functools import cache
from random import Random
from zipfile import ZipFile

from msgspec import Raw, msgpack

import bodoge
from bodoge.engine import SetupError
from bodoge.engine.seal import seal, unseal
from bodoge.hosting import HostingError, Seat
from bodoge.hosting.library import unpacking
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.record import RoomRecord
from bodoge.language import LANGUAGES
from bodoge.matches import restore
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import zipped
from bodoge.packs.writing.workbook import workbook
from tests.packs.sheets import as_rows, ods, starter
from tests.releases.release import RELEASES

VALUES = [None, True, -1, 0, 1, 5, 999, 2**63 - 1, 2**64 - 1, 0.5, float("nan")]
VALUES += ["", "x", "\0", "<b>", "-1", "999", b"", b"\xc1", [], [[]], {}, {"x": 1}, {1: 2}]
TEXTS = [b"", b"0", b"-1", b"1e999", b"nan", b"99999999999", b"A0", b"XFD1048576", b"ZZZZ9:A1"]
TEXTS += [b"&#0;", b"&x;", b"\xff", b"\xc2\xb2", b"s", b"d", b"e", b"date", b"../x", b"9" * 5000]


@cache
def _stored():
    files = (path for release in RELEASES for path in sorted(release.folder.glob("*/*")))
    return [path.read_bytes() for path in files if path.suffix in (".bodoge", ".campaign")]


def _spliced(data, random):
    at = random.randrange(len(data) + 1)
    return data[:at] + random.randbytes(random.randrange(3)) + data[at + random.randrange(3) :]


def _changed(value, random):
    """With one change at any depth, also within the envelopes and checkpoints that it holds."""
    if isinstance(value, bytes) and (sealed := re.match(rb"bodoge ([a-z ]+)\n", value)):
        kind = sealed[1].decode()
        packed = bytes(unseal(kind, value, Raw))
        if random.random() < 0.1:
            return seal(kind, Raw(_spliced(packed, random)))
        return seal(kind, _changed(msgpack.decode(packed), random))
    if isinstance(value, bytes) and len(value) > 40 and random.random() < 0.9:
        with suppress(ValueError):
            return msgpack.encode(_changed(msgpack.decode(value), random))
    if not isinstance(value, dict | list) or not value or random.random() < 0.03:
        return random.choice(VALUES)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    [key] = random.choices(keys, [len(msgpack.encode(value[key])) ** 0.4 for key in keys])
    if random.random() < 0.05:
        del value[key]
    else:
        value[key] = _changed(value[key], random)
    return value


def try_envelope(seed):
    random = Random(seed)
    data = _changed(random.choice(_stored()), random)
    with suppress(bodoge.SaveError, SetupError):
        bodoge.load(data)
    found = unpacking._unpack(data)
    if isinstance(found, HostingError):
        assert all(0 < len(found.message(lang)) < 1000 for lang in LANGUAGES)
        return found.code
    if isinstance(found, unpacking.UploadedTable):  # What the server does with it, unconfined.
        match = restore(*found.parts)
        Draft.new(RoomRecord(match.game.id, "", [Seat()] * match.players), match).finish()
    return "taken"


@cache
def _members(kind):
    data = workbook(starter()) if kind == "xlsx" else ods(as_rows(starter()))
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _edited(xml, random):
    pattern = random.choice([rb'(?<==")[^"]*', rb"(?<=>)[^<]+", rb"<[^>]+/>", rb"<[^>]+>"])
    if not (spots := list(re.finditer(pattern, xml))) or random.random() < 0.05:
        return _spliced(xml, random)
    spot, other = random.choices(spots, k=2)
    return xml[: spot.start()] + random.choice([other[0], random.choice(TEXTS)]) + xml[spot.end() :]


def try_workbook(seed):
    random = Random(seed)
    kind = random.choice(["xlsx", "ods"])
    members = dict(_members(kind))
    for name in random.choices(list(members), k=random.randint(1, 3)):
        members[name] = _edited(members[name], random)
    if random.random() < 0.05:
        del members[name]
    data = _spliced(zipped(members), random) if random.random() < 0.1 else zipped(members)
    try:
        pack = open_upload({f"cards.{kind}": data})
    except bodoge.PackError as error:
        assert all(line for lang in LANGUAGES for line in error.lines(lang))
        return error.problems[0].key.partition(".")[0]
    assert pack.game == "leviath"
    return "taken"

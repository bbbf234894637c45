"""The envelope round all stored bytes: a kind, a format version, a checksum, compression."""

import re
import zlib
from hashlib import blake2b
from typing import TypeVar

import msgspec

from bodoge.engine.errors import SaveError
from bodoge.language import Text, messages, worded

T = TypeVar("T")

_FORMATS = {"save": 2, "campaign": 2}  # Every other kind is at 1.
MOST_BYTES = 256 * 2**20
_CHECKSUM_SIZE = 16
_PIECE = 2**20
_KIND = re.compile(rb"bodoge ([a-z ]{1,20})\n")

DOWNLOADS = {"save": "table file", "campaign": "campaign file"}
"""The kinds that a browser downloads. Each holds the other in a field of that name."""


class _Download(msgspec.Struct):
    save: bytes = b""
    campaign: bytes = b""


def format_of(kind: str) -> int:
    return _FORMATS.get(kind, 1)


def seal(kind: str, content: object) -> bytes:
    parts = _deflated(msgspec.msgpack.encode(content))
    sealed = b"".join([_magic(kind), bytes([format_of(kind)]), *parts])
    return b"".join([sealed, _checksum(sealed)])  # Unlike +, this lets other threads run.


def _deflated(packed: bytes) -> list[bytes]:
    """One zlib stream. Pictures, and packs within saves, are not slowly compressed once more."""
    if len(packed) <= _PIECE:
        return [zlib.compress(packed)]
    parts = [b"\x78\x9c"]
    for start in range(0, len(packed), _PIECE):
        piece = packed[start : start + _PIECE]
        sample = piece[::61]
        level = -1 if len(zlib.compress(sample, 1)) < 0.98 * len(sample) else 0
        deflater = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
        ending = zlib.Z_SYNC_FLUSH if start + _PIECE < len(packed) else zlib.Z_FINISH
        parts += deflater.compress(piece), deflater.flush(ending)
    return [*parts, zlib.adler32(packed).to_bytes(4)]


def mark_of(data: bytes) -> tuple[int, bytes]:
    """Tells sealed bytes apart without reading them all."""
    return len(data), data[-_CHECKSUM_SIZE:]


def is_sealed(kind: str, data: bytes) -> bool:
    return data.startswith(_magic(kind))


def unseal(kind: str, data: bytes, form: type[T]) -> T:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise SaveError(f"A {kind} is bytes, not {type(data).__name__}.")
    data = bytes(data)
    if kind in DOWNLOADS and is_sealed(DOWNLOADS[kind], data):
        data = getattr(_open(DOWNLOADS[kind], data, _Download), kind)
    return _open(kind, data, form)


def _open(kind: str, data: bytes, form: type[T]) -> T:
    if not is_sealed(kind, data):
        if other := _KIND.match(data):
            raise _fault("other_kind", kind, its=noun_of(other[1].decode()))
        raise _fault("foreign", kind)
    sealed, checksum = memoryview(data)[:-_CHECKSUM_SIZE], data[-_CHECKSUM_SIZE:]
    body = sealed[len(_magic(kind)) :]
    if not body or checksum != _checksum(sealed):
        raise _fault("checksum", kind)
    if body[0] > format_of(kind):
        raise _fault("newer_format", kind, format=body[0])
    inflater = zlib.decompressobj()
    try:
        packed = inflater.decompress(body[1:], MOST_BYTES)
    except zlib.error as error:
        raise _fault("damaged", kind, why=str(error)) from error
    if inflater.unconsumed_tail:
        raise _fault("huge", kind, most=MOST_BYTES >> 20)
    return decode(kind, packed, form)


def decode(kind: str, packed: bytes | msgspec.Raw, form: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(packed, type=form)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise _fault("damaged", kind, why=str(error)) from error


def _fault(key: str, kind: str, **values: object) -> SaveError:
    return SaveError(worded(f"stored.{key}", kind=noun_of(kind), **values))


def noun_of(kind: str) -> Text:
    return messages().texts.get(f"stored.kind.{kind}", Text(kind))


def _magic(kind: str) -> bytes:
    return f"bodoge {kind}\n".encode("ascii")


def _checksum(data: bytes | memoryview) -> bytes:
    return blake2b(data, digest_size=_CHECKSUM_SIZE).digest()

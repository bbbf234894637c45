"""Cards' faces and pictures, by the digest of their pack. Only its holders know a digest."""

import asyncio
from collections.abc import Iterator
from itertools import chain, islice
from threading import Lock
from unicodedata import normalize

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from bodoge.engine.game import catalog, find_game
from bodoge.hosting import Service
from bodoge.hosting.errors import Missing
from bodoge.hosting.words import is_id
from bodoge.packs import Named, Pack, starter_pack, stored_pack
from bodoge.packs.building.pictures import media_type
from bodoge.packs.caching import is_heavy, pack_cache
from bodoge.packs.opening import forget_stored
from bodoge.storage import packs
from bodoge.ui.faces import Faces
from bodoge.ui.portraits import kit
from bodoge.ui.portraits.addresses import ROUTE, portrait_file
from bodoge.web.context import TheLanguage, TheService

router = APIRouter()

MOST_FACES = 600
MOST_FOUND = 12
MOST_WORDS = 8
MOST_LOOK = 1000  # Characters.

_shown = pack_cache()
_showing = Lock()


def remember(pack: Pack) -> Pack:
    """Call this when drawing a pack's cards, so that the page can come back for more."""
    with _showing:
        _shown.setdefault(pack.digest, pack)
    return pack


def supersede(pack: Pack) -> None:
    """Call this once a pack is edited. A light one is kept, for pages that are still open."""
    if is_heavy(pack):
        forget_stored(pack)
        with _showing:
            _shown.pop(pack.digest, None)


async def find_pack(service: Service, digest: str) -> Pack:
    with _showing:
        if digest in _shown:
            return _shown[digest]
    if is_id(digest) and (data := await service.database.read(packs.find, digest)):
        return remember(await asyncio.to_thread(stored_pack, data))
    for game in catalog().values():
        if starter_pack(game).digest == digest:
            return starter_pack(game)
    raise Missing("not_found")


@router.get("/faces/{digest}")
async def faces(
    digest: str, service: TheService, lang: TheLanguage, ids: str = "", named: str = ""
) -> Response:
    pack = await find_pack(service, digest)
    draw = Faces(find_game(pack.game), pack, lang)
    wanted = [row for row in ids.split(",")[:MOST_FACES] if isinstance(pack.rows.get(row), Named)]
    words = _plain(named).split()[:MOST_WORDS]
    found = islice(_named(pack, words), MOST_FOUND if words else 0)
    return HTMLResponse(await asyncio.to_thread("".join, map(draw.face, chain(wanted, found))))


def _named(pack: Pack, words: list[str]) -> Iterator[str]:
    """The cards whose name, in either language, has all these words."""
    for row_id, row in pack.rows.items():
        if isinstance(row, Named):
            names = _plain(" ".join(pack.name_of(row_id)))
            if all(word in names for word in words):
                yield row_id


def _plain(text: str) -> str:
    return normalize("NFKC", text).lower()


@router.get(ROUTE)  # Not async, so that it is given a thread.
def portrait(stamp: str, seed: str, look: str = "") -> Response:
    drawn = portrait_file(seed[:MOST_LOOK], look[:MOST_LOOK])
    lasting = {"cache-control": "max-age=31536000, immutable"} if stamp == kit.stamp() else {}
    return Response(drawn, media_type="image/svg+xml", headers=lasting)


@router.get("/pictures/{digest}/{row_id}")
async def picture(digest: str, row_id: str, service: TheService) -> Response:
    pack = await find_pack(service, digest)
    data = pack.source.pictures.get(getattr(pack.rows.get(row_id), "picture", ""), b"")
    if (kind := media_type(data)) is None:
        raise Missing("not_found")
    lasting = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(data, media_type=kind, headers=lasting)

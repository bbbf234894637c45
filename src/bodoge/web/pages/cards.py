"""Cards' faces and pictures, by the digest of their pack. Only its holders know a digest."""

import asyncio
from threading import Lock

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from bodoge.engine.game import catalog, find_game
from bodoge.hosting import Service
from bodoge.hosting.errors import Missing
from bodoge.hosting.words import is_id
from bodoge.packs import Named, Pack, starter_pack, stored_pack
from bodoge.packs.building.pictures import media_type
from bodoge.packs.caching import pack_cache
from bodoge.storage import packs
from bodoge.ui.faces import Faces
from bodoge.web.context import TheLanguage, TheService

router = APIRouter()

MOST_FACES = 600

_shown = pack_cache()
_showing = Lock()


def remember(pack: Pack) -> Pack:
    """Call this when drawing a pack's cards, so that the page can come back for more."""
    with _showing:
        _shown.setdefault(pack.digest, pack)
    return pack


async def _find(service: Service, digest: str) -> Pack:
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
async def faces(digest: str, service: TheService, lang: TheLanguage, ids: str = "") -> Response:
    pack = await _find(service, digest)
    draw = Faces(find_game(pack.game), pack, lang)
    wanted = [row for row in ids.split(",")[:MOST_FACES] if isinstance(pack.rows.get(row), Named)]
    return HTMLResponse(await asyncio.to_thread("".join, map(draw.face, wanted)))


@router.get("/pictures/{digest}/{row_id}")
async def picture(digest: str, row_id: str, service: TheService) -> Response:
    pack = await _find(service, digest)
    data = pack.source.pictures.get(getattr(pack.rows.get(row_id), "picture", ""), b"")
    if (kind := media_type(data)) is None:
        raise Missing("not_found")
    lasting = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(data, media_type=kind, headers=lasting)

"""What the pack pages share: finding a pack by its address, and keeping one."""

import asyncio
from itertools import count
from typing import Annotated, Any, NamedTuple

from fastapi import Depends
from msgspec import Struct, json
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.engine.game import catalog, find_game
from bodoge.hosting.errors import setting_up
from bodoge.language import LANGUAGES, Language, Text, say
from bodoge.packs import Pack, PackError, starter_pack, stored_pack
from bodoge.packs.building.merging import Edits, edits_since
from bodoge.packs.model.limits import MOST_FILES
from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.reading.decoding import presumed
from bodoge.packs.writing.reference import table_title
from bodoge.storage.documents import Entry
from bodoge.vetting.uploads import Vetted
from bodoge.web.context import TheService, TheVisitor, language_of, service_of, visitor_of
from bodoge.web.pages.cards import supersede
from bodoge.web.pages.choices import PACK
from bodoge.web.pages.rendering import go_to

MOST_NAME = 60


class _Note(Struct):
    """What is kept beside a pack. At first that was the list of notices alone."""

    notices: list[Text] = []
    edits: Edits = {}


class Held(NamedTuple):
    """A visitor's pack, or with no `entry` a game's starter."""

    game: GameInfo
    pack: Pack
    entry: Entry | None

    @property
    def address(self) -> str:
        return f"/packs/{self.entry.id if self.entry else self.game.id}"

    @property
    def name(self) -> Text:
        return Text(self.entry.name) if self.entry else self.pack.source.name

    @property
    def notices(self) -> list[Text]:
        return self._note().notices

    @property
    def edits(self) -> Edits:
        """What has been changed here since it was uploaded."""
        return self._note().edits

    def _note(self) -> _Note:
        stored = self.entry.note if self.entry and self.entry.note else b"[]"
        note: _Note | list[Text] = json.decode(stored, type=_Note | list[Text])
        return _Note(note) if isinstance(note, list) else note

    def title_of(self, table: str, lang: Language) -> str:
        return table_title(self.game, table, lang)


async def held_pack(pack_id: str, service: TheService, visitor: TheVisitor) -> Held:
    """A game's id stands for its starter pack."""
    if game := catalog().get(pack_id):
        return Held(game, starter_pack(game), None)
    document = await service.shelf.get(visitor, PACK, pack_id)
    with setting_up():
        pack = await asyncio.to_thread(stored_pack, document.data)
    return Held(find_game(pack.game), pack, document)


ThePack = Annotated[Held, Depends(held_pack)]


async def files_sent(request: Request) -> dict[str, bytes]:
    """The files of a form, by name."""
    sent = (await request.form(max_files=MOST_FILES)).multi_items()
    return {
        file.filename: await file.read()
        for _, file in sent
        if isinstance(file, UploadFile) and file.filename
    }


async def uploads(request: Request) -> dict[str, bytes]:
    """Likewise, but raises `PackError` if there are none."""
    if not (files := await files_sent(request)):
        raise refusal(Place(), "file.none")
    return files


async def chosen_encoding(request: Request) -> str:
    """What the form of `uploads` says its files' encoding is, or "" to have it told."""
    return presumed(str((await request.form()).get("encoding", "")), language_of(request))


async def keep(
    request: Request, vetted: Vetted, over: Held | None = None, query: str = ""
) -> Response:
    """Stores a pack, in place of `over` if that is the visitor's own, and goes to its page."""
    shelf, visitor = service_of(request).shelf, await visitor_of(request)
    pack = await asyncio.to_thread(stored_pack, vetted.data)
    game, lang = find_game(pack.game), language_of(request)
    if over and over.game is not game:
        raise refusal(Place(), "file.game", game=game.title)
    notices = [Text(*(n.say(each, game.messages) for each in LANGUAGES)) for n in vetted.notices]
    edits = vetted.edits
    if edits is None and over:
        edits = await asyncio.to_thread(edits_since, over.edits, over.pack.source, pack.source)
    stored: dict[str, Any] = {"data": vetted.data, "note": json.encode(_Note(notices, edits or {}))}
    if over and over.entry:
        kept = await shelf.update(
            visitor, PACK, over.entry.id, version=over.entry.version, **stored
        )
        supersede(over.pack)
    else:
        name = pack.source.name(lang)[:MOST_NAME]
        if name in starter_pack(game).source.name:
            name = say(lang, "packs.my_cards")
        taken = {entry.name for entry in await shelf.mine(visitor, PACK, game.id)}
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        free = next(each for each in names if each not in taken)
        kept = await shelf.create(visitor, PACK, game.id, free, **stored)
    return go_to(f"/packs/{kept.id}{query}")


def turned_down(page: Response, error: PackError | None) -> Response:
    page.status_code = 422 if error else 200
    return page

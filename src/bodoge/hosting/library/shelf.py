"""The documents that people own: decks, packs, campaigns. Nobody sees another's."""

import time

from bodoge.hosting.errors import Conflict, Missing, TooMany
from bodoge.hosting.limits import MIB, TITLE_LENGTH, Limits
from bodoge.hosting.people import Visitor
from bodoge.hosting.words import is_id, new_id, tidy
from bodoge.storage import documents
from bodoge.storage.database import Database
from bodoge.storage.documents import Document, Entry
from bodoge.storage.trouble import Damaged


class Shelf:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits

    async def create(
        self, visitor: Visitor, kind: str, game: str, name: str, data: bytes, note: bytes = b""
    ) -> Document:
        """`note` is for lists, which come without `data`."""
        name = tidy(name, TITLE_LENGTH)
        await self.check_room(visitor, 1, len(data) + len(note))
        document = Document(new_id(), visitor.owner, kind, game, name, 1, time.time(), note, data)
        await self._database.write(documents.create, document)
        return document

    async def get(self, visitor: Visitor, kind: str, document_id: str) -> Document:
        document = await self.find(kind, document_id)
        if not visitor.owns(document.owner):
            raise Missing("no_document")
        return document

    async def find(self, kind: str, document_id: str) -> Document:
        """Anyone's document. The caller answers for who is shown it."""
        found = (
            await self._database.read(documents.load, document_id) if is_id(document_id) else None
        )
        if found is None or found.kind != kind:
            raise Missing("no_document")
        return found

    async def mine(self, visitor: Visitor, kind: str, game: str | None = None) -> list[Entry]:
        """Latest first."""
        if game is not None and not is_id(game):
            return []
        try:
            return await self._database.read(documents.listing, list(visitor), kind, game)
        except Damaged:
            return await self._database.read(documents.salvaged, list(visitor), kind, game)

    async def is_empty(self, visitor: Visitor) -> bool:
        count, _ = await self._database.read(documents.usage, visitor.owner)
        return not count

    async def update(
        self,
        visitor: Visitor,
        kind: str,
        document_id: str,
        *,
        version: int | None = None,
        name: str | None = None,
        data: bytes | None = None,
        note: bytes | None = None,
    ) -> Document:
        """Changes what is given. With the `version` that was read, it never overwrites a newer."""
        old = await self.get(visitor, kind, document_id)
        if version is not None and version != old.version:
            raise Conflict("changed_meanwhile")
        if data is not None:
            await self.check_room(visitor, 0, len(data) - len(old.data))
        given = {"name": name and tidy(name, TITLE_LENGTH), "data": data, "note": note}
        values = {column: value for column, value in given.items() if value is not None}
        new = await self._database.write(documents.change, old, **values)
        if new is None:
            raise Conflict("changed_meanwhile")
        return new

    async def delete(self, visitor: Visitor, kind: str, document_id: str) -> None:
        await self._database.write(documents.remove, await self.get(visitor, kind, document_id))

    async def check_room(self, visitor: Visitor, more: int, more_bytes: int) -> None:
        most, most_bytes = self._limits.documents, self._limits.document_bytes
        if most is not None and most_bytes is not None:
            count, size = await self._database.read(documents.usage, visitor.owner)
            if count + more > most or size + more_bytes > most_bytes:
                raise TooMany("shelf_full", most=most, mib=most_bytes // MIB)

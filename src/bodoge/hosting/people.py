"""Who is asking. There are no accounts: a person is the holder of a secret."""

from typing import NamedTuple

from bodoge.hosting.errors import Denied
from bodoge.hosting.words import digest, new_secret
from bodoge.storage import keys
from bodoge.storage.database import Database

HOST = "host"
"""The owner of everything that is made on a server only its own computer can reach."""

_RECOVERED = "r."


class Visitor(NamedTuple):
    """`person` holds seats; `owner` owns tables and documents. Neither is a secret.

    They differ only on one's own computer, where every browser has the same owner.
    """

    person: str
    owner: str

    def owns(self, owner: str) -> bool:
        """What a browser made while the server was shared is still its own when it is not."""
        return owner in self

    @classmethod
    def bearing(cls, token: str) -> "Visitor":
        """A program, known by its seat token."""
        person = digest(token)
        return cls(person, person)


class People:
    def __init__(self, database: Database, shared: bool) -> None:
        self._database = database
        self.shared = shared

    async def identify(self, cookie: str) -> Visitor:
        person = digest(cookie)
        if cookie.startswith(_RECOVERED):
            recovered = await self._database.read(keys.person, person, "cookie")
            person = recovered or person
        return Visitor(person, person if self.shared else HOST)

    async def new_recovery_key(self, visitor: Visitor) -> str:
        """A secret that makes another browser this owner. The one before stops working."""
        key = new_secret()
        await self._database.write(keys.replace, "recovery", digest(key), visitor.owner)
        return key

    async def other_browsers(self, cookie: str) -> int:
        """How many others a recovery or host link has let in as this cookie's owner."""
        owner = (await self.identify(cookie)).owner
        return await self._database.read(keys.count, "cookie", owner, digest(cookie))

    async def has_recovery_key(self, visitor: Visitor) -> bool:
        return bool(await self._database.read(keys.count, "recovery", visitor.owner))

    async def end_other_browsers(self, cookie: str) -> None:
        """Shuts those out, and cancels the recovery link."""
        await self._database.write(keys.revoke, (await self.identify(cookie)).owner, digest(cookie))

    async def owner_of(self, key: str) -> str:
        person = await self._database.read(keys.person, digest(key), "recovery", "host")
        if person is None:
            raise Denied("bad_link")
        return person

    async def recover(self, key: str) -> str:
        """A new cookie for the person whose recovery key this is."""
        person, cookie = await self.owner_of(key), _RECOVERED + new_secret()
        await self._database.write(keys.add, "cookie", digest(cookie), person)
        return cookie

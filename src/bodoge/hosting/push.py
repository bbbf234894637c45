"""Web Push. Its libraries are large, so a server loads them only once somebody wants it."""

import asyncio
import logging
import re
from base64 import urlsafe_b64encode
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus

from msgspec import json

from bodoge.engine import Record
from bodoge.hosting.errors import Invalid
from bodoge.hosting.people import Visitor
from bodoge.hosting.words import digest
from bodoge.language import Language
from bodoge.storage import subscriptions
from bodoge.storage.database import Database

KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
KEPT_SECONDS = 24 * 3600  # By the service, for a phone that is switched off.
PATIENCE = 10.0

_ENDPOINT = re.compile(r"(https?://[a-z0-9.:-]+)/[!-~]{0,2000}")

log = logging.getLogger("bodoge")


class Subscription(Record):
    endpoint: str
    p256dh: str
    auth: str
    lang: Language
    site: str
    """Our own host name, which the service is given as the sender."""


class Push:
    """`services` are the origins that it may post to, besides the known ones."""

    def __init__(self, database: Database, services: Collection[str] = ()) -> None:
        self._database = database
        self._services = services
        # Its own threads, so that a slow service keeps no page waiting.
        self._threads = ThreadPoolExecutor(4, "push")

    async def public_key(self) -> str:
        return await asyncio.to_thread(_public_key, await self._key())

    async def subscribe(self, visitor: Visitor, wanted: Subscription) -> None:
        if not self._may_post_to(wanted.endpoint):
            origin = "/".join(wanted.endpoint.split("/")[:3])
            raise Invalid("unknown_push_service", service=ascii(origin[:80]))
        if not await asyncio.to_thread(_can_encrypt, wanted):
            raise Invalid("bad_subscription")
        row = digest(wanted.endpoint), visitor.owner, json.encode(wanted)
        await self._database.write(subscriptions.add, *row)

    async def unsubscribe(self, endpoint: str) -> None:
        await self._database.write(subscriptions.remove, digest(endpoint))

    async def browsers_of(self, people: Collection[str]) -> list[Subscription]:
        stored = await self._database.read(subscriptions.of, people)
        found = (json.decode(data, type=Subscription) for data in stored)
        return [each for each in found if self._may_post_to(each.endpoint)]

    async def send(self, to: Subscription, say: Callable[[Language], Mapping[str, str]]) -> None:
        """A browser that its service no longer knows is forgotten."""
        posting = partial(_post, to, json.encode(say(to.lang)), await self._key())
        status = await asyncio.get_running_loop().run_in_executor(self._threads, posting)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            await self.unsubscribe(to.endpoint)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _may_post_to(self, endpoint: str) -> bool:
        found = _ENDPOINT.fullmatch(endpoint)
        return bool(found and (found[1] in self._services or KNOWN_SERVICES.fullmatch(found[1])))

    async def _key(self) -> bytes:
        key = await self._database.read(subscriptions.key)
        if key is None:
            new = await asyncio.to_thread(_new_key)
            key = await self._database.write(subscriptions.keep_key, new) or new
        return key


def _new_key() -> bytes:
    from py_vapid import Vapid

    key = Vapid()
    key.generate_keys()
    return bytes(key.private_pem())


def _public_key(key: bytes) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(key).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).rstrip(b"=").decode()


def _address(to: Subscription) -> dict[str, object]:
    return {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}


def _can_encrypt(to: Subscription) -> bool:
    from pywebpush import WebPusher, WebPushException

    try:
        WebPusher(_address(to)).encode(b"trial")
    except (WebPushException, ValueError, IndexError):
        return False
    return len(to.p256dh + to.auth) < 200


def _post(to: Subscription, message: bytes, key: bytes) -> int | None:
    """The status of a refusal, if there was one."""
    from py_vapid import Vapid, VapidException
    from pywebpush import WebPushException, webpush
    from requests import RequestException, Session

    with Session() as session:
        session.max_redirects = 0  # Only the service's own host was allowed.
        try:
            webpush(
                _address(to),
                message.decode(),
                Vapid.from_pem(key),
                {"sub": f"https://{to.site}"},
                timeout=PATIENCE,
                ttl=KEPT_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
        except (WebPushException, RequestException, VapidException) as error:
            status: int | None = getattr(getattr(error, "response", None), "status_code", None)
            # The error's own text has the endpoint, which is a secret.
            service = to.endpoint.split("/")[2]
            log.warning("No push through %s: %s", service, status or type(error).__name__)
            return status
    return None

"""A browser asks to be told of its turn, or to be told no more."""

from fastapi import APIRouter
from starlette.requests import Request

from bodoge.hosting.push import Subscription
from bodoge.web.config import hostname
from bodoge.web.context import TheLanguage, TheService, TheVisitor, site_of, spend_new_table
from bodoge.web.pages.rendering import TheFields

router = APIRouter(prefix="/push")


@router.get("/key")
async def key(service: TheService) -> dict[str, str]:
    return {"key": await service.push.public_key()}


@router.post("/on", status_code=204)
async def subscribe(
    request: Request, fields: TheFields, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> None:
    spend_new_table(request)  # It is stored for good, so it is rationed likewise.
    endpoint, p256dh, auth = (fields.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    site = hostname(site_of(request).url.partition("://")[2])
    await service.push.subscribe(visitor, Subscription(endpoint, p256dh, auth, lang, site))


@router.post("/off", status_code=204)
async def unsubscribe(fields: TheFields, service: TheService) -> None:
    """Only that browser knows its endpoint."""
    await service.push.unsubscribe(fields.get("endpoint", ""))

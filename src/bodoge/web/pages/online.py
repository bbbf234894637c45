"""The pages for playing with others and for keeping things."""

from fastapi import APIRouter

from bodoge.web.pages import online_keep, online_links, online_seats

router = APIRouter()
for _module in (online_seats, online_links, online_keep):
    router.include_router(_module.router)

"""What can be done on a table's page. The socket brings the result."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.bots.hints import Hint, Prospect, hints
from bodoge.tables.errors import Conflict, Denied, Invalid
from bodoge.ui.screen import screen_of
from bodoge.ui.table_page import sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.pacing import SLOWNESS, pace_of
from bodoge.web.pages.rendering import TEMPLATES, TheFields, go_to, whole_number
from bodoge.web.pages.viewer import board_of, may_hint

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/move", status_code=204)
async def move(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    await service.play.move(table_id, visitor, fields.get("decision", ""), fields.get("option", ""))


@router.post("/undo", status_code=204)
async def undo(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    await service.play.undo(table_id, visitor, fields.get("decision", ""))


@router.post("/concede", status_code=204)
async def concede(
    table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> None:
    await service.play.concede(table_id, visitor, whole_number(fields.get("seat")))


@router.post("/say", status_code=204)
async def say(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    seat = whole_number(fields.get("seat"))
    await service.talk.say(table_id, visitor, fields.get("text", ""), seat)


@router.post("/point", status_code=204)
async def point(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    seat = whole_number(fields.get("seat"))
    await service.talk.point(table_id, visitor, fields.get("option"), seat)


@router.post("/mark", status_code=204)
async def mark(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    table = await service.lobby.open(table_id, visitor)
    seat = table.seated(visitor, whole_number(fields.get("seat")))
    name, value = fields.get("name", ""), fields.get("value", "")
    board = board_of(table, sight_of(table.match, seat), "en")
    if not screen_of(table.game).may_mark(board, name, value):
        raise Denied("cannot_mark")
    await service.talk.mark(table_id, visitor, name, value, seat)


@router.post("/speed", status_code=204)
async def speed(table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    table, wanted = await service.lobby.open(table_id, visitor), fields.get("speed", "")
    if wanted not in SLOWNESS:
        raise Invalid("bad_speed", speeds=list(SLOWNESS))
    pace = pace_of(table.game, wanted)
    await service.lobby.configure(table_id, visitor, pace=pace, extra={"speed": wanted})


def _beyond_the_move(advice: Hint) -> list[Prospect]:
    """That playing a card is sure to be logged as playing that card is no news."""
    named = set(advice.option.partition(":")[2].split(">"))
    return [
        prospect
        for prospect in advice.leads_to
        if prospect.share < 1 or named.isdisjoint(map(str, prospect.entry["values"].values()))
    ]


@router.post("/hint")
async def hint(
    table_id: str, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    table = await service.lobby.open(table_id, visitor)
    seat = table.record.waiting_for
    if not table.is_turn_of(visitor):
        raise Conflict("not_your_turn")
    if not may_hint(table, seat):
        raise Denied("no_hints")
    advice = await service.thinkers.run(hints, table.match.save())
    found = [each._replace(leads_to=_beyond_the_move(each)) for each in advice]
    board = board_of(table, sight_of(table.match, seat), lang)
    return HTMLResponse(TEMPLATES.get_template("hint.html").render(b=board, t=board.t, hints=found))


@router.post("/again")
async def again(
    request: Request, table_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    """The campaign's next run, or else a rematch."""
    spend_new_table(request)
    table = await service.lobby.open(table_id, visitor)
    if table.record.campaign and table.match.campaign is not None:
        following = await service.campaigns.next_run(visitor, table.record.campaign)
    else:
        following = await service.lobby.rematch(table_id, visitor)
    return go_to(f"/tables/{following.id}")

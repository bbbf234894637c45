"""Where a finished game turned. The work runs in the background while the page fills in."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from cachetools import FIFOCache
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.bots.drafts import latest_draft, review_in_drafts
from bodoge.bots.findings import Choice, Review, Swing
from bodoge.engine import Match
from bodoge.hosting import Room, Service, Visitor
from bodoge.hosting.errors import Conflict, TooMany
from bodoge.language import Language
from bodoge.ui.speaker import Speaker
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.rendering import TheFields, page, whole_number
from bodoge.web.pages.table.advice import Shown, show, weightiest
from bodoge.web.pages.table.graph import Graph

router = APIRouter()

KEPT = 64
MOST_AT_ONCE = 4
PATIENCE = 10  # Seconds.


@dataclass
class Job:
    task: asyncio.Task[Review]
    folder: TemporaryDirectory[str]
    lapse: asyncio.TimerHandle | None = None
    latest: tuple[int, Review | None] = (0, None)

    def keep_going(self) -> None:
        """Until no page has asked after it for a while."""
        if self.lapse:
            self.lapse.cancel()
        self.lapse = asyncio.get_running_loop().call_later(PATIENCE, self.task.cancel)

    def draft(self) -> tuple[int, Review | None]:
        """The percentage done, and the review so far."""
        with suppress(OSError):
            self.latest = latest_draft(self.folder.name)
        return self.latest


def _start(service: Service, room: Room, seat: int) -> Job:
    folder = TemporaryDirectory(prefix="bodoge-", ignore_cleanup_errors=True)
    about = room.match, seat, room.names, folder.name
    task = asyncio.create_task(service.thinkers.study("review", review_in_drafts, *about))
    task.add_done_callback(lambda _: folder.cleanup())
    return Job(task, folder)


class Point(NamedTuple):
    """A turning point. `kind` is its message, and `query` names it to a picture or a puzzle."""

    kind: str
    since: int  # The step that is pictured.
    step: int  # The one that the graph marks.
    chance: float
    query: str
    choice: Choice | None = None
    prompt: str = ""
    moves: tuple[Shown, ...] = ()  # The one played, and the other.
    swing: Swing | None = None


def _of_choice(room: Room, seat: int, lang: Language, choice: Choice) -> Point:
    position = room.replay(choice.step)
    assert isinstance(position, Match) and position.decision is not None
    played, other = (show(room, position, move, lang) for move in (choice.move, choice.other))
    kind = "mistake" if choice.cost > 0 else "best"
    marked = {"played": choice.move, "better": choice.other}
    marked = marked if kind == "mistake" else {"better": choice.move}
    query = urlencode({"seat": seat, "step": choice.step, **marked}, doseq=True)
    choice = choice._replace(why=weightiest(choice.why))
    prompt = played.boards[0].plain.prompt(position.decision)
    step = choice.step
    return Point(kind, step, step, choice.chance, query, choice, prompt, (played, other))


def _of_swing(seat: int, swing: Swing) -> Point:
    kind = f"{'good' if swing.after > swing.before else 'bad'}_{swing.cause}"
    query = urlencode({"seat": seat, "step": swing.since})
    return Point(kind, swing.since, swing.step, swing.after, query, swing=swing)


def reviewed_seat(room: Room, visitor: Visitor, given: str | None) -> int:
    seat = whole_number(given)
    if seat is None or seat >= len(room.seats):
        return next(iter(room.seats_of(visitor)), 0)
    return seat


@router.get("/tables/{room_id}/review")
async def review_page(
    request: Request,
    room_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    if not room.finished:
        raise Conflict("not_over")
    seat = reviewed_seat(room, visitor, fields.get("seat"))
    jobs: FIFOCache[tuple[object, ...], Job] = request.app.state.reviews
    # After a restore, the same table may end another way.
    wanted = room.record.decision, seat, *room.names
    if wanted not in jobs or jobs[wanted].task.cancelled():
        if sum(not job.task.done() for job in jobs.values()) >= MOST_AT_ONCE:
            raise TooMany("too_fast")
        jobs[wanted] = _start(service, room, seat)
    job, percent = jobs[wanted], None
    if not job.task.done():
        job.keep_going()
        percent, found = job.draft()
    else:
        if job.task.exception():
            del jobs[wanted]  # So that a reload tries again.
        found = job.task.result()
    say = Speaker(room.match, lang, room.names)
    shown = {"room": room, "seat": seat, "say": say, "percent": percent, "found": found}
    if found is None:
        return page(request, "review.html", room.game, **shown)
    points = [_of_swing(seat, swing) for swing in found.swings]
    points += [_of_choice(room, seat, lang, each) for each in (*found.mistakes, *found.best)]
    points.sort(key=lambda point: (point.step, point.since))
    graph = Graph(room.match, seat, say, found)
    return page(request, "review.html", room.game, **shown, points=points, graph=graph)

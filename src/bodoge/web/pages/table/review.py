"""Where a finished game turned. The work runs in the background while the page shows progress."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cachetools import FIFOCache
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.bots.review import Review, review
from bodoge.engine import Match
from bodoge.hosting import Service
from bodoge.hosting.errors import Conflict, TooMany
from bodoge.ui.board import Board
from bodoge.ui.speaker import Speaker
from bodoge.viewing.sights import sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.rendering import TheFields, page, whole_number

router = APIRouter()

KEPT = 64
MOST_AT_ONCE = 4
PATIENCE = 10  # Seconds.
WIDTH, HEIGHT = 680, 200
PIN = 40  # Room for a number, as large as a phone draws it.


@dataclass
class Job:
    task: asyncio.Task[Review]
    folder: TemporaryDirectory[str]
    lapse: asyncio.TimerHandle | None = None

    def keep_going(self) -> None:
        """Until no page has asked after it for a while."""
        if self.lapse:
            self.lapse.cancel()
        self.lapse = asyncio.get_running_loop().call_later(PATIENCE, self.task.cancel)

    @property
    def percent(self) -> int:
        try:
            return len(_gauge(self.folder.name).read_bytes())
        except OSError:
            return 0


def _gauge(folder: str) -> Path:
    """A file whose length is the percentage done: progress that crosses processes on any system."""
    return Path(folder, "progress")


def _work(save: bytes, seat: int, folder: str) -> Review:
    with _gauge(folder).open("wb", buffering=0) as gauge:
        return review(save, seat, lambda done, total: gauge.truncate(100 * done // total))


def _start(service: Service, match: Match, seat: int) -> Job:
    folder = TemporaryDirectory(prefix="bodoge-", ignore_cleanup_errors=True)
    task = asyncio.create_task(service.thinkers.study("review", _work, match, seat, folder.name))
    task.add_done_callback(lambda _: folder.cleanup())
    return Job(task, folder)


def pin_for(x: float, y: float, others: list[tuple[float, float]]) -> tuple[float, float]:
    """Where a point's number goes: the nearest height that is clear of it and of the others."""
    taken = [y, *(other_y for other_x, other_y in others if abs(x - other_x) < PIN)]
    free = [h for h in range(0, HEIGHT + 1, PIN) if all(abs(h - each) >= PIN for each in taken)]
    return x, min(free, key=lambda height: abs(height - y), default=y)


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
    seat = whole_number(fields.get("seat"))
    if seat is None or seat >= len(room.seats):
        seat = next(iter(room.seats_of(visitor)), 0)
    jobs: FIFOCache[tuple[str, int], Job] = request.app.state.reviews
    wanted = room.record.decision, seat  # After a restore, the same table may end another way.
    if wanted not in jobs or jobs[wanted].task.cancelled():
        if sum(not job.task.done() for job in jobs.values()) >= MOST_AT_ONCE:
            raise TooMany("too_fast")
        jobs[wanted] = _start(service, room.match, seat)
    job = jobs[wanted]
    say = Speaker(room.match, lang, room.names)
    shown = {"room": room, "seat": seat, "say": say, "width": WIDTH, "height": HEIGHT}
    if not job.task.done():
        job.keep_going()
        return page(request, "review.html", room.game, **shown, percent=job.percent)
    if job.task.exception():
        del jobs[wanted]  # So that a reload tries again.
    found = job.task.result()
    steps = max(1, room.match.steps)

    def spot(step: int, chance: float) -> tuple[float, float]:
        return round(WIDTH * step / steps, 1), round(HEIGHT * (1 - chance), 1)

    mistakes = []
    pins: list[tuple[float, float]] = []
    for mistake in found.mistakes:
        if f"{mistake.chance:.0%}" == f"{mistake.better_chance:.0%}":
            continue  # The page would show two equal figures.
        position = room.replay(mistake.step)
        assert isinstance(position, Match)
        decision = position.decision
        assert decision is not None
        board = Board(room.game, position.pack, lang, sight_of(position, decision.seat), room.names)
        labels = {option.id: board.label(option) for option in decision.options}
        x, y = spot(mistake.step, mistake.chance)
        pins.append(pin_for(x, y, pins))
        mistakes.append((mistake, say.prompt(decision), labels, (x, y, pins[-1][1])))
    line = " ".join("{},{}".format(*spot(*moment)) for moment in found.chances)
    return page(
        request,
        "review.html",
        room.game,
        **shown,
        percent=None,
        line=line,
        mistakes=mistakes,
        unjudged=found.unjudged,
    )

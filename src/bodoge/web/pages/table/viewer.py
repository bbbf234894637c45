"""One browser's window on a table: whose side it shows, and what it has shown so far."""

from dataclasses import dataclass
from typing import Any

from bodoge.engine import replay
from bodoge.hosting import Room, Service, Visitor
from bodoge.language import Language
from bodoge.ui.board import Board, Sight
from bodoge.ui.screen import screen_of
from bodoge.ui.table_page import LOG_LINES, render_table, sight_of
from bodoge.web.pages.cards import remember
from bodoge.web.pages.pacing import SLOWNESS, speed_of
from bodoge.web.pages.rendering import TEMPLATES

MOST_BEATS = 14


def may_hint(room: Room, seat: int | None) -> bool:
    return bool(room.record.settings.extra.get("hints")) and room.may_talk(seat)


def board_of(room: Room, sight: Sight, lang: Language) -> Board:
    sight.marks = room.record.marks
    sight.bots = frozenset(number for number, seat in enumerate(room.seats) if seat.bot)
    return Board(room.game, remember(room.match.pack), lang, sight, room.names)


@dataclass
class Viewer:
    service: Service
    visitor: Visitor
    lang: Language
    seat: int | None = None
    """On a shared device, the seat whose player has lifted the cover."""
    log_lines: int = LOG_LINES
    beats: bool = True
    _shown: Room | None = None
    _known: int | None = None

    def page(self, room: Room) -> str:
        covered = self._turn_to(room)
        return self._render(room, self._sight(room), covered, fragment=False)

    def frames(self, room: Room) -> list[str]:
        """The table as it now stands, after any beats of the move that led there."""
        before, earlier_seat = self._shown, self.seat
        covered = self._turn_to(room)
        if self.seat != earlier_seat:
            self._known = None
        sight = self._sight(room)
        frames = []
        if before is not None and self._known is not None and self._wants_beats(room):
            keys = screen_of(room.game).beats
            beats = replay.beats(before.match, room.match, self.seat, keys)
            for view, length in beats[-MOST_BEATS:]:
                beat = Sight(self.seat, sight.players, view, sight.events[:length])
                frames.append(self._render(room, beat, None, beat=True))
        self._shown = room
        return [*frames, self._render(room, sight, covered)]

    def _wants_beats(self, room: Room) -> bool:
        slowness = SLOWNESS[speed_of(room.record.settings)]
        return bool(self.beats and slowness and screen_of(room.game).beats)

    def _turn_to(self, room: Room) -> int | None:
        """Settles which seat is shown. Returns the seat that waits behind the cover, if any."""
        mine, waiting = room.seats_of(self.visitor), room.record.waiting_for
        secretive = not room.game.open_hands and room.record.settings.extra.get("cover", True)
        if len(mine) > 1 and secretive and not room.finished:
            covered = waiting if room.is_turn_of(self.visitor) and waiting != self.seat else None
            if covered is not None or self.seat not in mine:
                self.seat = None
            return covered
        if waiting in mine:
            self.seat = waiting
        elif self.seat not in mine:
            self.seat = next(iter(mine), None)
        return None

    def _sight(self, room: Room) -> Sight:
        sight, decision = sight_of(room.match, self.seat), room.match.decision
        if decision is None:
            return sight
        if room.seats[decision.seat].bot:
            sight.decision, sight.refusals = None, {}
        elif self.seat not in (None, decision.seat) and room.may_talk(self.seat):
            is_open = room.game.open_hands or decision.prompt in screen_of(room.game).open_prompts
            if is_open and room.game.cooperative:
                sight.decision, sight.pointing = decision, True
        sight.pointed = {option: seat for seat, option in room.record.pointing.items()}
        return sight

    def _render(self, room: Room, sight: Sight, covered: int | None, **more: Any) -> str:
        sight.known, self._known = self._known, len(sight.events)
        mine = room.seats_of(self.visitor)
        undo_seat = room.match.undo_seat
        return render_table(
            TEMPLATES,
            "live.html",
            board_of(room, sight, self.lang),
            self.log_lines,
            **{"fragment": True, "beat": False, **more},
            room=room,
            mine=mine,
            covered=covered,
            may_undo=any(seat == undo_seat and not room.seats[seat].bot for seat in mine),
            may_hint=may_hint(room, self.seat),
            is_owner=room.is_owner(self.visitor),
            others=room.others(self.visitor),
            online=self.service.lobby.online(room.id),
            speed=speed_of(room.record.settings),
            speeds=SLOWNESS,
        )

"""One browser's window on a table: whose side it shows, and what it has shown so far."""

from dataclasses import dataclass
from typing import Any

from bodoge.engine import replay
from bodoge.language import Language
from bodoge.tables import Service, Table, Visitor
from bodoge.ui.board import Board, Sight
from bodoge.ui.screen import screen_of
from bodoge.ui.table_page import LOG_LINES, render_table, sight_of
from bodoge.web.pages.cards import remember
from bodoge.web.pages.pacing import SLOWNESS, speed_of
from bodoge.web.pages.rendering import TEMPLATES

MOST_BEATS = 14


def may_hint(table: Table, seat: int | None) -> bool:
    return bool(table.record.settings.extra.get("hints")) and table.may_talk(seat)


def board_of(table: Table, sight: Sight, lang: Language) -> Board:
    sight.marks = table.record.marks
    sight.bots = frozenset(number for number, seat in enumerate(table.seats) if seat.bot)
    return Board(table.game, remember(table.match.pack), lang, sight, table.names)


@dataclass
class Viewer:
    service: Service
    visitor: Visitor
    lang: Language
    seat: int | None = None
    """On a shared device, the seat whose player has lifted the cover."""
    log_lines: int = LOG_LINES
    beats: bool = True
    _shown: Table | None = None
    _known: int | None = None

    def page(self, table: Table) -> str:
        covered = self._turn_to(table)
        return self._render(table, self._sight(table), covered, fragment=False)

    def frames(self, table: Table) -> list[str]:
        """The table as it now stands, after any beats of the move that led there."""
        before, earlier_seat = self._shown, self.seat
        covered = self._turn_to(table)
        if self.seat != earlier_seat:
            self._known = None
        sight = self._sight(table)
        frames = []
        if before is not None and self._known is not None and self._wants_beats(table):
            keys = screen_of(table.game).beats
            beats = replay.beats(before.match, table.match, self.seat, keys)
            for view, length in beats[-MOST_BEATS:]:
                beat = Sight(self.seat, sight.players, view, sight.events[:length])
                frames.append(self._render(table, beat, None, beat=True))
        self._shown = table
        return [*frames, self._render(table, sight, covered)]

    def _wants_beats(self, table: Table) -> bool:
        slowness = SLOWNESS[speed_of(table.record.settings)]
        return bool(self.beats and slowness and screen_of(table.game).beats)

    def _turn_to(self, table: Table) -> int | None:
        """Settles which seat is shown. Returns the seat that waits behind the cover, if any."""
        mine, waiting = table.seats_of(self.visitor), table.record.waiting_for
        secretive = not table.game.open_hands and table.record.settings.extra.get("cover", True)
        if len(mine) > 1 and secretive and not table.finished:
            covered = waiting if table.is_turn_of(self.visitor) and waiting != self.seat else None
            if covered is not None or self.seat not in mine:
                self.seat = None
            return covered
        if waiting in mine:
            self.seat = waiting
        elif self.seat not in mine:
            self.seat = next(iter(mine), None)
        return None

    def _sight(self, table: Table) -> Sight:
        sight, decision = sight_of(table.match, self.seat), table.match.decision
        if decision is None:
            return sight
        if table.seats[decision.seat].bot:
            sight.decision, sight.refusals = None, {}
        elif self.seat not in (None, decision.seat) and table.may_talk(self.seat):
            is_open = table.game.open_hands or decision.prompt in screen_of(table.game).open_prompts
            if is_open and table.game.cooperative:
                sight.decision, sight.pointing = decision, True
        sight.pointed = {option: seat for seat, option in table.record.pointing.items()}
        return sight

    def _render(self, table: Table, sight: Sight, covered: int | None, **more: Any) -> str:
        sight.known, self._known = self._known, len(sight.events)
        mine = table.seats_of(self.visitor)
        undo_seat = table.match.undo_seat
        return render_table(
            TEMPLATES,
            "live.html",
            board_of(table, sight, self.lang),
            self.log_lines,
            **{"fragment": True, "beat": False, **more},
            table=table,
            mine=mine,
            covered=covered,
            may_undo=any(seat == undo_seat and not table.seats[seat].bot for seat in mine),
            may_hint=may_hint(table, self.seat),
            is_owner=table.is_owner(self.visitor),
            others=table.others(self.visitor),
            online=self.service.lobby.online(table.id),
            speed=speed_of(table.record.settings),
            speeds=SLOWNESS,
        )

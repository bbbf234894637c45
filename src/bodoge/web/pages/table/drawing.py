"""Drawing a room for one browser."""

from typing import NamedTuple

from bodoge.engine import GameInfo
from bodoge.hosting import Room, Service, Visitor
from bodoge.hosting.rooms.dealing import picks_of
from bodoge.language import Language
from bodoge.ui.board import Board
from bodoge.ui.end_sheet import end_sheet
from bodoge.ui.screen import screen_of
from bodoge.ui.sight import Sight
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import compile_screen
from bodoge.viewing.orders import standing_orders
from bodoge.viewing.preferences import SLOWNESS
from bodoge.viewing.viewer import Frame
from bodoge.web.pages.cards import remember
from bodoge.web.pages.rendering import TEMPLATES
from bodoge.web.pages.table.notices import headline, news, notices, readiness, talk


def board_of(room: Room, sight: Sight, lang: Language) -> Board:
    sight.marks, sight.bots = room.record.marks, room.bots
    return Board(room.game, remember(room.match.pack), lang, sight, room.names)


def compile_frames(game: GameInfo) -> None:
    """So that the move that first needs a template does not wait for it, and every table too."""
    compile_screen(game)
    TEMPLATES.get_template("ending.html")


class Window(NamedTuple):
    service: Service
    visitor: Visitor
    lang: Language
    log_lines: int

    def draw(self, room: Room, frame: Frame, fragment: bool = True) -> str:
        sight, visitor = frame.sight, self.visitor
        if not frame.is_beat:
            sight.pointed = {option: seat for seat, option in room.record.pointing.items()}
        board, online = board_of(room, sight, self.lang), self.service.lobby.online(room.id)
        following = self.service.keeper.cached(room.record.next or "")
        return render_table(
            TEMPLATES,
            "live.html",
            board,
            self.log_lines,
            fragment=fragment,
            end=board.outcome and end_sheet(board, screen_of(room.game)),
            beat=frame.is_beat,
            room=room,
            mine=room.seats_of(visitor),
            covered=frame.covered,
            handing=frame.handing,
            orders=standing_orders(room.game),
            may_undo=room.may_undo(visitor, sight.seat),
            may_hint=room.may_hint(sight.seat),
            is_owner=room.is_owner(visitor),
            others=room.others(visitor),
            online=online,
            notices=notices(room, visitor, online, following),
            talk=talk(room),
            news=news(room, visitor),
            headline=headline(room, visitor),
            is_awaited=room.is_held_up_by(visitor),
            following=following,
            readiness=readiness(room, following),
            has_picks=not room.record.campaign
            and bool(picks_of(room.game, room.seats_of(visitor))),
            speed=room.record.settings.preferences.speed,
            speeds=SLOWNESS,
        )

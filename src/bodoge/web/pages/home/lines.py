"""Tables and campaigns in a few words, for lists."""

import time
from typing import NamedTuple

from babel.dates import format_timedelta

from bodoge.engine import GameInfo, Message
from bodoge.engine.game import catalog
from bodoge.hosting import Campaign, Room, Summary, Visitor
from bodoge.hosting.rooms.spoilt import tell_of
from bodoge.language import Language, say
from bodoge.packs import starter_pack
from bodoge.ui.cues import ORDINARY
from bodoge.ui.faces import Faces
from bodoge.ui.screen import screen_of
from bodoge.ui.speaker import Speaker
from bodoge.ui.telling import brief
from bodoge.viewing.sights import sight_of
from bodoge.web.pages.table.drawing import board_of

LOOKED_BACK = 12  # Entries of the log, for one worth telling.


class Link(NamedTuple):
    address: str
    icon: str
    label: str


class Line(NamedTuple):
    address: str
    game: GameInfo
    title: str
    why: str
    about: list[str]
    updated: float
    verdict: str = ""
    beside: Link | None = None


def _speaker(game: GameInfo, names: list[str], lang: Language) -> Speaker:
    """Lists load no match, so a card that only the table's own pack has goes by its id."""
    return Faces(game, starter_pack(game), lang, names).plain


def recap_of(game: GameInfo, recap: Message | None, names: list[str], lang: Language) -> str:
    if recap is None:
        return ""
    try:
        return _speaker(game, names, lang).recap(recap)
    except Exception as error:  # A damaged one must not take the whole list with it.
        tell_of(f"A recap of {game.id}", error)
        return ""


def ago(moment: float, lang: Language) -> str:
    seconds = round(moment - time.time())
    if seconds > -60:
        return say(lang, "home.just_now")
    return format_timedelta(seconds, add_direction=True, locale=lang)


def wanted(room: Summary, visitor: Visitor, lang: Language) -> str:
    """What a table wants of the visitor, if anything."""
    mine, t = room.seats_of(visitor), _speaker(room.game, room.names, lang)
    if asked := room.asked_of(visitor):
        return t("notice.asked", seat=asked[0])
    if room.finished:
        return ""
    if set(mine) & set(room.unready_seats):
        ready = [seat for seat in room.ready_seats if seat not in mine]
        return t("home.ready", seats=ready) if ready else t("home.get_ready")
    if (agreed := room.record.giving_up) and set(mine) & set(room.yet_to_give_up(agreed)):
        return t("notice.give_up", seats=agreed, n=len(agreed))
    if any(room.seats[seat].stood_in for seat in mine):
        return t("notice.stood_in")
    if room.is_turn_of(visitor):
        return t("frame.your_turn")
    for seat in room.others(visitor) if mine else ():
        if (votes := room.seats[seat].votes) and mine[0] not in votes:
            return t("notice.vote", seat=seat)
    return ""


def question(room: Room, visitor: Visitor, lang: Language) -> tuple[str, str]:
    """What the visitor is asked and what led to it, unless a cover must hide that."""
    if room.sitting_of(visitor).needs_cover or not room.is_turn_of(visitor):
        return "", ""
    board = board_of(room, sight_of(room.match, room.record.waiting_for), lang)
    screen, asked = screen_of(room.game), board.decision and board.plain.prompt(board.decision)
    for entry in reversed(board.entries(max(0, len(board.sight.events) - LOOKED_BACK))):
        cue = screen.cue(board, entry)
        if cue.weight >= ORDINARY and entry["key"] not in screen.headings:
            return asked or "", brief(board, entry, cue).striptags()
    return asked or "", ""


def result_of(room: Summary, visitor: Visitor, lang: Language) -> tuple[str, str]:
    """How a finished game went for the visitor, as a key of ``frame.verdict`` and in words."""
    assert room.record.outcome is not None
    winners, mine = room.record.outcome.winners, room.seats_of(visitor)
    t = _speaker(room.game, room.names, lang)
    if room.game.cooperative or not winners:
        verdict = "won" if winners else "lost" if room.game.cooperative else "drawn"
        return verdict, t(f"frame.verdict.{verdict}")
    named = t("frame.winners", seats=list(winners))
    if len(mine) != 1:
        return "over", named
    if mine[0] in winners:
        return "won", t("frame.verdict.won")
    return "lost", f"{t('frame.verdict.lost')} · {named}"


def room_line(room: Summary, visitor: Visitor, lang: Language) -> Line:
    game, record, address = room.game, room.record, f"/tables/{room.id}"
    friends = [name for seat in room.others(visitor) if (name := room.names[seat])]
    recap = recap_of(game, record.recap, room.names, lang)
    about = [say(lang, "home.with", names=friends) if friends else "", ago(room.updated, lang)]
    about.insert(0, record.daily and say(lang, "daily.dated", day=record.daily))
    line = Line(address, game, record.title, "", [recap, *about], room.updated)
    if not room.seats:
        return line._replace(why=say(lang, "home.unreadable"), verdict="lost")
    if room.finished and not room.asked_of(visitor):
        verdict, words = result_of(room, visitor, lang)
        if record.campaign:  # Or it would read as the campaign's own result.
            words = f"{_speaker(game, [], lang)('campaign.game', n=record.run)} · {words}"
        replay = Link(f"{address}/replay", "play", say(lang, "frame.replay"))
        return line._replace(why=words, verdict=verdict, beside=replay)
    if record.campaign:
        page = Link(f"/campaigns/{record.campaign}", "flag", say(lang, "campaign.title"))
        line = line._replace(beside=page)
    return line._replace(why=wanted(room, visitor, lang) or _awaited(room, lang))


def _awaited(room: Summary, lang: Language) -> str:
    t, waiting = _speaker(room.game, room.names, lang), room.record.waiting_for
    if room.open_seats:
        return t("home.open_seats")
    seats = room.unready_seats or ([] if waiting is None else [waiting])
    return t("home.waiting", seats=seats) if seats else ""


def standing_of(campaign: Campaign, t: Speaker) -> tuple[str, str]:
    """A campaign's result, or else what comes next: as a key of ``frame.verdict``, and in words."""
    last = campaign.last
    if last.ended or last.over:
        verdict = "lost" if last.ended and not campaign.history[-1].won else "won"
        return verdict, t(f"campaign.{verdict}")
    return "", next_of(campaign, t)


def next_of(campaign: Campaign, t: Speaker) -> str:
    last = campaign.last
    if last.next_place:
        return t("campaign.next_place", place=last.next_place)
    return t("campaign.next", game=t("campaign.game", n=last.number + 1))


def campaign_line(campaign: Campaign, visitor: Visitor, lang: Language) -> Line:
    game = catalog()[campaign.game]
    t = _speaker(game, [], lang)
    verdict, why = standing_of(campaign, t)
    about = [t("campaign.played", n=campaign.last.number), ago(campaign.updated, lang)]
    if campaign.history and (won := campaign.history[-1].won) is not None and not verdict:
        about.insert(1, t("campaign.last_won" if won else "campaign.last_lost"))
    beside = None
    if visitor.owns(campaign.owner) and not campaign.last.ended:
        change = f"/games/{game.id}/new?campaign={campaign.id}"
        beside = Link(change, "users", t("campaign.change"))
    address = f"/campaigns/{campaign.id}"
    return Line(address, game, campaign.name, why, about, campaign.updated, verdict, beside)

"""The recap's words for an event: what happened, and why."""

from markupsafe import Markup

from bodoge.games.buffy.screen.arena import Clash
from bodoge.games.buffy.screen.causes import ACTS, FOLDED, Cause, Entry, alike
from bodoge.games.buffy.screen.seats import BADGES, ICONS, find, place_name
from bodoge.kit import Board, icon

_LONGEST_QUOTE = {"en": 110, "ja": 55}  # What fits the three lines of a phone.
_MOST_NAMED = 2
_BONUSES = {"location": "bonus", "essence": "essence"}
# The board does not show what these cards do, so their lines quote them.
_QUOTED = (*ACTS, "revealed", "attached", "learned", "located")
# These quote where their challenge must go.
_SITED = {"challenge_placed": "card", "challenge_under": "about"}
# Where a rule is the cause, the line gives its reason.
_BY_RULE = {
    ("placed", "BV-32"): "located",
    ("placed", "BV-56"): "respawned",
    ("fatigued", "BV-90"): "trespassed",
    ("fatigued", "BV-103"): "stood_in",
    ("fatigued", "BV-108"): "fought",
    ("fatigued", "BV-116"): "strove",
    ("lost", "BV-53"): "bereaved",
    ("lost", "BV-116"): "forfeited",
    ("to_discard", "BV-65"): "overloaded",
    ("to_discard", "BV-69"): "overloaded",
    ("to_crypt", "BV-120"): "displaced",
    ("to_crypt", "BV-121"): "on_target",
    ("to_crypt", "BV-123"): "on_cancel",
    ("drew", "BV-105"): "armed",
    ("drew", "BV-113"): "armed",
}


def line_of(board: Board, entry: Entry, cause: Cause | None) -> str:
    key, values = _key(board, entry), dict(entry["values"])
    if entry["rule"] == "BV-28":  # The space is named as it was, before any location.
        values["place"] = board.plain(f"space.{values['space']}")
    elif "space" in values:
        values["place"] = place_name(board, values["space"])
    run = _run(board, entry)
    if run:
        cards = list(dict.fromkeys(each[FOLDED[entry["key"]]] for each in run))
        others = "told.more_cards" if key == "discarded" else "told.more"
        more = board.plain(others, n=len(cards) - _MOST_NAMED) if cards[_MOST_NAMED:] else ""
        values |= {"cards": cards[:_MOST_NAMED], "more": more}
    is_worded = board.t.knows(f"told.{key}")
    said = board.t.say(f"told.{key}", values) if is_worded else board.t.line(entry, "brief")
    if key == "goal":
        said += Markup().join(" " + _talent(board, each["talent"]) + str(each["n"]) for each in run)
    elif key == "moved" and len(bonuses := {_bonus(board, each) for each in run}) == 1:
        said += bonuses.pop()
    elif key in _SITED and (places := _places(board, values[_SITED[key]])):
        said += board.t("told.does", text=places)
    elif key in _QUOTED and (values["seat"] != board.seat or key == "triggered"):
        said += _quote(board, values["card"])
    said = badged(None if key == "refreshed_all" else values.get("seat"), said)
    if cause and key != "chosen" and _is_untold(board, cause):
        return board.t("told.caused", card=cause.card) + said
    return said


def _key(board: Board, entry: Entry) -> str:
    key, number, events = entry["key"], entry["number"], board.sight.events
    if key == "attached" and any(
        event[:2] == ("fatigued", "BV-62") for event in events[number + 1 : number + 2]
    ):
        return "learned"
    if key == "died" and _can_respawn(board, entry["values"]):
        return "main_died"
    if key == "stacked":
        began = (events[n] for n in reversed(range(number)))
        kind, _, _, values = next(event for event in began if event[0] in ("faced", "attacked"))
        return "raised" if kind == "faced" and values["seat"] != entry["values"]["seat"] else key
    return _BY_RULE.get((key, entry["rule"]), str(key))


def _can_respawn(board: Board, died: Entry) -> bool:
    """Only its own player is told, who has to do it."""
    player, facts = board.view["players"][died["seat"]], board.content.cards[died["who"]]
    return bool(died["seat"] == board.seat and player["person"] == facts.person)


def _is_untold(board: Board, cause: Cause) -> bool:
    """A trigger has no line besides its effects'. What follows a reaction may not be its doing."""
    is_earlier = cause.number < (board.sight.since or 0)
    return cause.key == "triggered" or (is_earlier and cause.rule != "BV-127")


def _run(board: Board, entry: Entry) -> list[Entry]:
    """The values of all that the line stands for, if it is of a kind that shares one."""
    if entry["key"] not in FOLDED:
        return []
    earlier = board.sight.events[board.sight.since or 0 : entry["number"]]
    return [*alike(reversed(earlier), entry)[::-1], entry["values"]]


def _bonus(board: Board, moved: Entry) -> str:
    """What a location or an essence does to the number on a token where it now stands."""
    who = find(board, moved["seat"], board.content.cards[moved["who"]].person)
    if who is None or who["space"] != moved["space"]:
        return ""
    for part in who["breakdown"]:
        card, n = part["card"], part["talents"].get("butt-kicking")
        if (
            n
            and part["cause"] == "bonus"
            and (cause := _BONUSES.get(board.content.facts(card).type))
        ):
            said = board.t(f"screen.cause.{cause}", n=n, card=card)
            return Markup(" {}{}").format(_talent(board, "butt-kicking"), said.strip())
    return ""


def _talent(board: Board, talent: str) -> Markup:
    return icon(ICONS[talent], board.plain(f"talent.{talent}"))


def _places(board: Board, challenge: str) -> str:
    """Where its card says that it must go."""
    return " ".join(
        board.plain(f"face.where.{place}")
        if board.t.knows(f"face.where.{place}")
        else board.plain("face.at", place=board.content.name_of(place)(board.lang))
        for place in board.content.cards[challenge].where
    )


def _quote(board: Board, card: str) -> str:
    text, most = board.text(card), _LONGEST_QUOTE[board.lang]
    if len(text) > most:
        text = text[: most - 1] + "…"
    return text and board.t("told.does", text=text)


def badged(seat: int | None, said: str) -> str:
    return said if seat is None else Markup("{}\N{NO-BREAK SPACE}{}").format(BADGES[seat], said)


def result_line(board: Board, entry: Entry, clash: Clash) -> str:
    key, values = entry["key"], entry["values"]
    said = board.t.line(entry, "brief")
    if key == "fight_won":
        said = board.t.say("told.beats", {**values, "loser": clash.loser, "n": clash.reward})
    elif key == "fight_tied":
        said = board.t("told.ties", who=clash.attackers[0], foe=clash.defenders[0], n=values["n"])
    elif key == "defeated":
        said = board.t("told.defeats", about=clash.challenge, n=clash.reward)
    elif key == "failed" and (short := clash.shortfalls(clash.attacker)):
        said = board.t("told.short", about=clash.challenge)
        said += Markup().join(f" {n}" + _talent(board, talent) for talent, n in short.items())
    return badged(values.get("seat"), said)


def totals_line(board: Board, clash: Clash) -> str:
    """For the log: the talent that decided a fight, or each goal and what was brought to it."""
    if not clash.challenge:
        return board.t("told.by_talent", talent=next(iter(clash.totals)))
    goals = [
        board.t("told.met" if own >= goal else "told.missed", talent=talent, n=own, goal=goal)
        for talent, (own, goal) in clash.totals.items()
    ]
    needs = [board.content.name_of(need)(board.lang) for need in clash.lacking]
    return Markup(" ").join([*goals, *(board.t("face.needs", needs=need) for need in needs)])

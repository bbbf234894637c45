"""The prompt's buttons, what each answer will do, and what a slip would throw away."""

from collections.abc import Iterator

from markupsafe import Markup

from bodoge.games.buffy import town
from bodoge.games.buffy.content import SIDE_OF
from bodoge.games.buffy.rules.victory import DESTINY_TO_WIN, PARK_TO_WIN
from bodoge.games.buffy.screen.arena import (
    Clash,
    attempt,
    clash_of,
    forecast,
    gathered,
    park_winner,
)
from bodoge.games.buffy.screen.hand import DISCARDING
from bodoge.games.buffy.screen.orders import WAITING, can_only_pass
from bodoge.games.buffy.screen.seats import ICONS, Who, named, tires
from bodoge.games.buffy.screen.spaces import subject_of
from bodoge.kit import Board, Button, Option, icon

_FIGHTING = "butt-kicking"
_MENU = {"until:step": "n", "until:change": "w", "until:turn": "t", "auto:off": "a"}


def buttons_of(board: Board) -> list[Button]:
    if board.prompt in DISCARDING:
        return _discarding(board)
    if board.prompt == "group":
        return _gathering(board)
    if board.offered("refresh"):
        return [board.button("refresh")]
    if not board.offered("pass"):
        return []
    gifts = [board.button(option) for option in board.options("give")]
    passes = [
        board.button(each, shortcut=key) for each, key in _MENU.items() if board.offered(each)
    ]
    return [board.button("pass", shortcut="p"), *gifts, *passes]


def _discarding(board: Board) -> list[Button]:
    if not board.is_live:
        return []
    assert board.decision is not None and board.seat is not None
    asked, hand = board.decision.values, board.view["players"][board.seat]["hand"]
    if board.prompt != "keep":
        n = min(asked["n"], len(hand))
        return [board.commit(board.plain("screen.discard_picked"), n, n)]
    least, everything = _over_limit(board), board.plain("screen.discard_all")
    buttons = [board.commit(board.plain("screen.draw"), least, len(hand), "keep")]
    if board.offered("keep"):
        buttons.append(board.button("keep", shortcut="k"))
    loss = board.plain("loss.hand", n=len(hand))
    plan = board.plan(everything, *(f"discard:{card}" for card in hand), loss=loss)
    return [*buttons, Button(everything, plan)]


def _over_limit(board: Board) -> int:
    """How many cards must go in the Draw step."""
    assert board.decision is not None
    held: int = board.view["players"][board.decision.seat]["hand_size"]
    return max(0, held - int(board.decision.values["limit"]))


def _gathering(board: Board) -> list[Button]:
    buttons = [board.button("done", board.plain("screen.face"), "d")] * board.offered("done")
    if board.is_live:
        label = board.plain("screen.everyone")
        buttons.append(Button(label, board.plan(label, *board.options("who"))))
    return buttons


def detail_of(board: Board) -> str:
    """The prompt's second line."""
    assert board.decision is not None
    if board.prompt == "home":
        facts = board.content.cards[board.decision.values["card"]]
        if facts.type == "location":
            return board.t("detail.location")
        return board.t("screen.arrives" if board.view["turn"] else "detail.home")
    if board.prompt == "keep" and (n := _over_limit(board)):
        return board.t("screen.over_limit", n=n, limit=board.decision.values["limit"])
    if board.prompt == "react":
        about = board.decision.values.get("card")
        if can_only_pass(board):
            return board.t("screen.no_reaction")
        return board.t("screen.reacting", card=about) if about else ""
    if not board.offered("pass") or not board.view["turn"]:
        return board.t.detail(board.decision)
    if can_only_pass(board):
        return board.t("screen.only_pass")
    if _about_to_win(board) is not None:
        return board.t("screen.last_chance")
    if board.options("double"):
        return board.t("screen.offer_double")
    if not board.view["pass_ends"]:
        return board.t("screen.pass_goes_on")
    return board.t("screen.pass_ends_stage" if board.view["conflict"] else "screen.pass_ends_step")


# What an answer will do


def notes_of(board: Board) -> dict[str, str]:
    clash = clash_of(board)
    return {option.id: note for option in board.options() if (note := _note(board, option, clash))}


def _note(board: Board, option: Option, clash: Clash | None) -> str:
    cards = board.content.cards
    match option.kind, board.prompt:
        case kind, _ if kind in WAITING and board.is_live and option.id in _MENU:
            return board.t(f"note.{kind}_{option.arg}")
        case "stack", _:
            assert clash is not None
            return _stacked(board, option, clash)
        case "face", _:
            return _facing(board, option.arg)
        case "who", "group":
            return _goals(board, gathered(board, named(board, *option.args)))
        case "fight", _:
            attacker = named(board, board.seat, option.arg)
            return _odds(board, attacker, _rivals(board, attacker))
        case "who", "target":
            return _odds(board, subject_of(board), [named(board, *option.args)])
        case "double", _:
            assert clash is not None
            (talent,) = clash.totals
            ahead = next(each for each in board.view["forecasts"] if each["person"] == option.arg)
            own, theirs = ahead["talents"][talent], ahead["theirs"][talent]
            return board.t("note.odds", talent=talent, own=own, theirs=theirs)
        case "space", "move":
            return _stepping(board, subject_of(board), option.arg)
        case "attach", _ if cards[option.arg].type == "skill":
            return board.t("note.skill")
    return ""


def _stacked(board: Board, option: Option, clash: Clash) -> str:
    card, talent = option.args
    if talent not in clash.totals:
        return board.t("note.aside")
    totals, own = list(clash.totals[talent]), board.seat != clash.attacker
    totals[own] += board.content.cards[card].boosts[talent]
    is_enough = talent not in clash._replace(totals={talent: totals}).shortfalls(board.seat)
    score = "{}/{}".format(*totals) if clash.challenge else f"{totals[own]}:{totals[not own]}"
    return Markup("{}{}").format(icon("check") if is_enough else "", score)


def _facing(board: Board, challenge: str) -> str:
    clash = attempt(board, challenge, _able(board, challenge))
    is_risky = clash.result != "attacker" and board.view["players"][clash.attacker]["destiny"]
    return _goals(board, clash) + (board.t("note.forfeit") if is_risky else "")


def _able(board: Board, challenge: str) -> list[Who]:
    """The viewer's refreshed characters of its side, in its space."""
    side, spaces = board.content.cards[challenge].side, board.view["spaces"]
    return [
        who
        for who in board.view["characters"]
        if who["seat"] == board.seat
        and not who["fatigued"]
        and SIDE_OF[who["attribute"]] == side
        and any(each["card"] == challenge for each in spaces[who["space"]]["challenges"])
    ]


def _goals(board: Board, clash: Clash) -> str:
    return Markup(" ").join(
        Markup("{}{}/{}").format(icon(ICONS[talent], board.plain(f"talent.{talent}")), own, goal)
        for talent, (own, goal) in clash.totals.items()
    )


def _rivals(board: Board, attacker: Who) -> list[Who]:
    return [
        who
        for who in board.view["characters"]
        if who["space"] == attacker["space"] and who["seat"] != attacker["seat"]
    ]


def _odds(board: Board, attacker: Who, rivals: list[Who]) -> str:
    if not rivals:  # It reaches into another space.
        return ""
    pairs = [
        forecast(board, attacker, [rival["seat"], rival["person"]])
        or {"talents": attacker["talents"], "theirs": rival["talents"]}
        for rival in rivals
    ]
    own, theirs = ([each[side][_FIGHTING] for each in pairs] for side in ("talents", "theirs"))
    return board.t("note.odds", talent=_FIGHTING, own=_span(own), theirs=_span(theirs))


def _span(numbers: list[int]) -> str:
    return "~".join(map(str, dict.fromkeys((min(numbers), max(numbers)))))


def _stepping(board: Board, who: Who, space: str) -> str:
    if tires(board, who, space):
        return board.t("note.tires")
    for seat, player in enumerate(board.view["players"]):
        if space == town.PARK and player["park"] and seat != board.seat:
            return board.t("note.breaks", seat=seat)
    return ""


# What a slip would lose


def losses_of(board: Board) -> dict[str, str]:
    return dict(_losses(board))


def _losses(board: Board) -> Iterator[tuple[str, str]]:
    assert board.seat is not None
    cards, player = board.content.cards, board.view["players"][board.seat]
    if board.offered("until:turn") and board.prompt != "end":
        yield "until:turn", board.plain("loss.turn")
    if (holder := _about_to_win(board)) is not None:
        for option in board.options("pass") + board.options("until"):
            yield option.id, board.plain("loss.park", seat=holder)
    for old in player["episodes"]:
        for option in board.options("play"):
            if cards[option.arg].part == 1 and cards[old].part == 1:
                yield option.id, board.plain("loss.episode", card=old)
    clash = clash_of(board) if board.prompt == "battle" else None
    if clash and _can_turn(board, clash) and (question := _at_stake(board, clash)):
        yield from (("pass", question), ("until:change", question))


def _about_to_win(board: Board) -> int | None:
    """The rival whom the Park makes the winner this turn, if the viewer can still step into it."""
    if board.prompt != "movement" or not board.options("move"):
        return None
    there = {who["seat"] for who in board.view["characters"] if who["space"] == town.PARK}
    if len(there) != 1 or board.seat in there:
        return None
    holder: int = there.pop()
    return holder if board.view["players"][holder]["park"] == PARK_TO_WIN - 1 else None


def _can_turn(board: Board, clash: Clash) -> bool:
    """Whether the viewer is behind, and holds the stacks to change that."""
    assert board.seat is not None
    short = clash.shortfalls(board.seat)
    if clash.winner == board.seat or clash.lacking or not short:
        return False
    boosts = [
        {talent: n for talent, n in board.content.cards[card].boosts.items() if talent in short}
        for card in board.view["players"][board.seat]["hand"]
        if any(option.arg == card for option in board.options("stack"))
    ]
    if board.seat != clash.attacker:
        return any(sum(each.get(talent, 0) for each in boosts) >= n for talent, n in short.items())
    # A card goes on one talent only, so every way of sharing them out is tried.
    gaps = {tuple(short.values())}
    for each in boosts:
        gaps |= {
            (*gap[:at], max(0, gap[at] - each.get(talent, 0)), *gap[at + 1 :])
            for gap in gaps
            for at, talent in enumerate(short)
        }
    return (0,) * len(short) in gaps


def _at_stake(board: Board, clash: Clash) -> str:
    if (holder := park_winner(board, clash)) not in (None, board.seat):
        return board.plain("loss.game", seat=holder)
    if not clash.challenge:
        (fighter,) = clash.attackers if board.seat == clash.attacker else clash.defenders
        return board.plain("loss.fighter", card=fighter)
    if board.seat == clash.attacker:
        return board.plain("loss.challenge", card=clash.challenge)
    points = board.view["players"][clash.attacker]["destiny"] + clash.reward
    return board.plain("loss.game", seat=clash.attacker) if points >= DESTINY_TO_WIN else ""

"""The cards along the bottom: the hand, after any others that the question is about."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bodoge.games.buffy.content import TALENTS
from bodoge.games.buffy.rules.offers import play_option
from bodoge.games.buffy.screen.arena import Clash
from bodoge.games.buffy.screen.seats import Who, named
from bodoge.kit import Board, Option

DISCARDING = ("keep", "excess", "give_up")


class Held(NamedTuple):
    card: str
    key: str
    options: Sequence[Option] = ()
    why: str = ""
    """Why it cannot be played."""
    source: str = ""
    """Where it is from, if not the hand: the message ``screen.from.SOURCE``."""
    copies: int = 1
    best: Option | None = None
    """The stack that helps most."""
    press: Markup = Markup()
    """What a press does at once. The card is then lifted by its top edge."""
    who: Who | None = None
    """The character in the town that it stands for, which is read as it is now."""


def cards_of(board: Board, clash: Clash | None) -> list[Held]:
    if board.seat is None:
        return []
    player = board.view["players"][board.seat]
    if offers := _offers(board):
        return offers
    if not board.view["turn"]:
        first = player["first_card"]
        locations = [_held(board, card, 1, None) for card in dict.fromkeys(player["locations"])]
        return [Held(first, "first", source="main")] if first else locations
    if board.prompt in DISCARDING and board.is_live:
        hand = [_to_pick(board, card) for card in player["hand"]]
    else:
        hand = [_held(board, card, n, clash) for card, n in Counter(player["hand"]).items()]
    return [*_besides(board), *hand]


def _offers(board: Board) -> list[Held]:
    """The answers to a question about cards that are not in hand. They take the hand's place."""
    if board.prompt == "group":
        able = board.options("who")
        return [_joiner(board, option, at, is_last=not able[1:]) for at, option in enumerate(able)]
    if board.prompt == "manual_discard":
        return []
    options = board.options("card") + board.options("held")
    return [Held(option.arg, f"offer-{at}", [option]) for at, option in enumerate(options)]


def _joiner(board: Board, option: Option, at: int, is_last: bool) -> Held:
    """The last to join starts the challenge, so that one is read first."""
    who, press = named(board, *option.args), Markup() if is_last else board.act(option)
    return Held(who["card"], f"join-{at}", [option], press=press, who=who)


def _besides(board: Board) -> list[Held]:
    cards = []
    if board.prompt == "challenge":
        assert board.decision is not None
        cards.append(Held(board.decision.values["card"], "placing", source="challenge"))
    if board.prompt == "react" and board.decision:
        card, players = board.decision.values.get("card"), board.view["players"]
        if any(card in (*each["resolving"], *each["crypt"][-1:]) for each in players):
            cards.append(Held(str(card), "resolving", source="resolving"))
    for at, option in enumerate(board.options()):
        if option.kind in ("respawn", "use", "double") and option.arg not in board.content.keywords:
            who = named(board, board.seat, option.arg) if option.kind == "double" else None
            card = who["card"] if who else option.arg
            cards.append(Held(card, f"offer-{at}", [option], source=option.kind, who=who))
    return cards


def _held(board: Board, card: str, copies: int, clash: Clash | None) -> Held:
    facts = board.content.cards[card]
    play = f"play:{card}" if facts.type == "location" else play_option(facts).id
    wanted = (play, f"discard:{card}")
    stacks = [option for option in board.options("stack") if option.arg == card]
    options = [option for option in board.options() if option.id in wanted] + stacks
    why = board.why(play)
    if board.prompt == "battle" and not options:
        why = board.why(f"stack:{card}>{next(iter(facts.boosts), TALENTS[0])}") or why
    best = None
    if clash is not None:
        counting = [option for option in stacks if option.args[1] in clash.totals]
        helps = {
            each: clash.help_of(board.seat, each, facts.boosts.get(each, 0))
            for each in clash.totals
        }
        best = max(counting, key=lambda option: helps[option.args[1]], default=None)
    return Held(card, f"hand-{card}", options, why, copies=copies, best=best)


def _to_pick(board: Board, card: str) -> Held:
    option = f"discard:{card}"
    return _held(board, card, 1, None)._replace(press=board.pick(board.label(option), option))

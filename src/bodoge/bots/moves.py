"""Whole moves. People think of "move to 10" as one move, where the rules ask twice."""

from collections.abc import Sequence
from random import Random

from bodoge.bots.search import SearchBot
from bodoge.bots.simple import open_decision
from bodoge.engine import Match, only
from bodoge.ui.screen import screen_of

Move = tuple[str, ...]
"""The ids of one seat's answers, between which it learns nothing."""

LONGEST = 12
_DECLINING = ("pass", "no", "done")


class Making:
    """A move being made, on a match that this plays on."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.move: Move = ()
        self.is_whole = False
        self._seat = open_decision(match).seat
        self._named: set[object] = set()

    def offers(self, answer: str) -> bool:
        return not self.is_whole and any(o.id == answer for o in open_decision(self.match).options)

    def play(self, answer: str) -> None:
        match, seat = self.match, self._seat
        self._named.update(*(o.args for o in open_decision(match).options if o.id == answer))
        asked, told = open_decision(match).prompt, len(match.events(only(seat)))
        match.play(answer)
        self.move += (answer,)
        decision = match.decision
        self.is_whole = not (
            decision is not None
            and decision.seat == seat
            and match.can_undo
            and len(self.move) < LONGEST
            and (
                decision.prompt in screen_of(match.game).follow_ups
                or match.table.resolving in self._named  # The card that it played is asking.
                or (
                    answer not in _DECLINING
                    and (decision.prompt == asked or len(match.events(only(seat))) == told)
                )
            )
        )


def first_move(match: Match, answers: Sequence[str]) -> Move:
    """As many of these answers as are on offer in turn and make one move."""
    making = Making(match.clone())
    for answer in answers:
        if not making.offers(answer):
            break
        making.play(answer)
    return making.move


def completed(match: Match, begun: Move, random: Random, simulations: int) -> Move:
    """The whole move, made on a sample. Each further answer is searched less than the last."""
    making = Making(match.sample(random.getrandbits(62)))
    for answer in begun:
        if making.offers(answer):
            making.play(answer)
    while not making.is_whole:
        bot = SearchBot(random.getrandbits(62), max(1, simulations // max(1, len(making.move))))
        making.play(bot.choose(making.match).id)
    return making.move

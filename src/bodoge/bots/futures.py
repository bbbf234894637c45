"""Possible futures of one decision, played out by the game's quick bot."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from bodoge.bots.odds import Outlook, outlook
from bodoge.bots.simple import open_decision
from bodoge.bots.thumb import is_general, rules_of_thumb
from bodoge.effects.manual import without_controls
from bodoge.engine import Chance, Decision, GameInfo, Match, Option, Outcome, Table
from bodoge.engine.playout import Playout, Worlds

DEPTH = 40  # Decisions played, in a game that has no clock.
MOST_DECISIONS = 400

Judge = Callable[[GameInfo, Table[Any, Any], int], Outlook]


class Futures:
    """A world is a seed: one way the secrets could lie and the dice could fall.

    Options tried in the same world meet the same luck, so a few worlds can tell them apart. All
    of it starts from `Match.sample`, which is what keeps the search honest.
    """

    def __init__(self, match: Match, judge: Judge = outlook) -> None:
        self.match, self.judge = match, judge
        self.decision = open_decision(match)
        self._quick = match.game.part("quick")
        self._choose = rules_of_thumb(match.game)
        self._clock = getattr(self._quick, "clock", None)
        self._random = Random()
        self.until = 0  # A time to play on to, if the horizon comes before it.

    @cached_property
    def _worlds(self) -> Worlds:
        return Worlds(self.match)

    def quick_choice(self, world: int) -> Option:
        self._random.seed(world)
        table = self.match.sample(world).table
        return self._choose(table, self.decision, self._random)

    def runners(self, liked: Option, random: Random, least: int) -> list[Option]:
        """The options worth trying, the best bets first; then others, up to `least` in all."""
        if hasattr(self._quick, "shortlist") and not is_general(self.decision):
            table = self.match.sample(random.getrandbits(62)).table
            bets = dict.fromkeys([liked, *self._quick.shortlist(table, self.decision)])
            return list(bets | dict.fromkeys(self.decision.options))[: max(len(bets), least)]
        options = random.sample(self.decision.options, len(self.decision.options))
        return sorted(options, key=lambda option: (option != liked, option.kind != liked.kind))

    def worth_searching(self) -> bool:
        """False where the game says that the choice pays off only beyond any horizon."""
        if self._clock is None or is_general(self.decision):
            return True
        table = self.match.sample(0).table
        return bool(self._quick.horizon(table, self.decision) > self._clock(table))

    def effort(self) -> float:
        """The share of a bot's budget that this kind of decision repays."""
        shares: Mapping[str, float] = getattr(self._quick, "EFFORT", {})
        return shares.get(self.decision.prompt, 1)

    def value(self, option: Option, world: int, then: Sequence[str] = ()) -> Outlook:
        """How the deciding seat stands, some way after `option` and the answers `then`."""
        playout = self._worlds.playout(world)
        self.play_on(playout, option, world, then)
        table, seat = playout.table, self.decision.seat
        if table.outcome is None:
            return self.judge(self.match.game, table, seat)
        won = result(self.match, table.outcome, seat)
        return Outlook(won, won)

    def play_on(
        self, game: Playout | Match, option: Option, world: int, then: Sequence[str] = ()
    ) -> None:
        """Plays a sample up to the horizon.

        That is a time on the game's clock, since an option must not look better merely for
        putting trouble off by a few decisions.
        """
        choose, clock, random, table = self._choose, self._clock, self._random, game.table
        assert game.decision is not None
        now = clock(table) if clock else 0
        end = max(self.until, self.horizon(table, game.decision))
        random.seed(world)
        game.play(game.decision.options[self.decision.options.index(option)])
        for answer in then:
            offered = game.decision.options if game.decision else ()
            if (planned := next((each for each in offered if each.id == answer), None)) is None:
                break
            game.play(planned)
        for _ in range(MOST_DECISIONS if clock else DEPTH):
            decision = game.decision
            if decision is None:
                return
            if clock and (time := clock(table)) != now:
                if time >= end:
                    return
                now = time
                self._fall_in_step(table, world, time)
            game.play(choose(table, decision, random))

    def horizon(self, table: Table[Any, Any], decision: Decision) -> int:
        """The time at which a simulation from there stops."""
        if self._clock is None:
            return 0
        soonest: int = self._clock(table) + 1
        if is_general(decision):
            return soonest
        return max(soonest, int(self._quick.horizon(table, without_controls(decision))))

    def _fall_in_step(self, table: Table[Any, Any], world: int, time: int) -> None:
        """Lines of play that used different amounts of luck get the same luck again."""
        table.chance = Chance(b"%d at %d" % (world, time))
        self._random.seed(world + time + 1)


def result(match: Match, outcome: Outcome, seat: int) -> float:
    """1 for a win and 0 for a loss. A draw is an even share."""
    if outcome.winners or match.game.cooperative:
        return float(seat in outcome.winners)
    return 1 / match.players

"""How the quick bot plays a human: close in on the possible cells, and wall them in."""

from math import log2, sqrt
from random import Random

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.content import for_crew
from bodoge.games.leviath.options import DONE, MINE, SHIP, area_of
from bodoge.games.leviath.quick.hunt import hunt
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import PORT, SHIPS, Ocean
from bodoge.games.leviath.tags import Tag, amount, boon
from bodoge.games.leviath.vocabulary import BEAST
from bodoge.kit import Decision, Option, Phrase, Step

# By the number of ships at sea: what losing one costs.
SHIP_LOSS = (0.0, 1.0, 0.4, 0.2, 0.1)
# By the number of floods: what a levee is worth.
LEVEE = (0.1, 0.15, 0.3, 0.6, 0.0)
STEP_CLOSER = 0.012
BIT = 0.06  # Halving the possible cells.
KEPT_MINE = 0.06  # A mine card may catch the kaiju on a later turn.
KEPT_CARD = 0.01  # For a verb that declares no worth.
WHIM = 0.002


class Fleet:
    def __init__(self, table: Ocean, seat: int, random: Random) -> None:
        self.table = table
        self.seat = seat
        self.random = random
        self.state = state = table.state
        self.chart = table.content.chart
        self.hunt = hunt(table.content, state.possible, state.mines)
        self.ships = [cell for cell in state.ships if cell != PORT]

    def choose(self, decision: Decision) -> Option:
        options = decision.options
        match decision.prompt:
            case "ships" | "more_ships":
                return self._best_step(decision.values["steps"], decision.prompt == "ships")[1]
            case "mine" if decision.values["left"] > 1:
                _, pair = self.hunt.best_pair(cells(option.arg for option in options))
                return MINE[max(numbers(pair), key=self.hunt.mine.__getitem__)]
            case "mine" | "another_mine":
                return self._best_mine(options)
            case "card":
                worth = self._card
            case "zone":
                worth = self._zone
            case "ping":
                worth = self._ping
            case "levee":
                worth = self._levee
            case "launch":
                worth = self._launch
            case "steer":
                worth = self._steer
            case "airlift" | "reuse" | "crush":
                worth = self._lift
            case "discard" | "give" | "take":
                sign = 1 if decision.prompt == "take" else -1
                return max(options, key=lambda option: sign * self._kept(option))
            case "carry":
                worth = self._launch
            case _:
                worth = self._area
        return max(options, key=lambda option: worth(option) + WHIM * self.random.random())

    # Cards

    def appraise(self, verb: Phrase) -> float:
        """What a verb would be worth now, beyond keeping its card."""
        if verb.has(Tag.MINES):
            return self._mining(verb)
        if verb.has(Tag.ASKS):
            return self._asking(verb)
        if verb.has(Tag.DEFENDS):
            return LEVEE[len(self.state.floods)]
        if verb.has(Tag.REINFORCES):
            return SHIP_LOSS[min(len(self.ships) + 1, SHIPS)] * 1.2
        if verb.has(Tag.DOCKS):
            return -SHIP_LOSS[len(self.ships)]
        if verb.has(Tag.SAILS):
            return STEP_CLOSER * amount(verb)
        return boon(verb) or (-BIT if verb.fact("side") == BEAST or verb.term.tags else 0.0)

    def _mining(self, verb: Phrase) -> float:
        if "where" not in verb.holes:
            return self.hunt.best_mine(self.chart.sea) - 1.5 * self._patience()
        places = verb["where"](Use(self.table, self.seat, ""))
        if "n" in verb.holes:
            return self.hunt.best_pair(places)[0] - 2 * self._patience()
        return self.hunt.best_mine(places) - self._patience()

    def _asking(self, verb: Phrase) -> float:
        doubt = log2(self.hunt.count)
        if verb.fact("answer") == "cell":
            return BIT * doubt
        if verb.fact("answer") == "area":
            return BIT * min(doubt, 0.8)
        if verb.fact("answer") == "distance":
            return BIT * 0.6 * doubt
        if "n" in verb.holes:  # It asks about only so many zones.
            return BIT * min(doubt, 0.6 * verb["n"], self._zone_bits())
        return BIT * self._zone_bits()

    def _card(self, option: Option) -> float:
        if option.kind == "play":
            return sum(step.worth(self.appraise) for step in self._steps(option.arg))
        return self._best_step(2, False)[0] - self._kept(option)

    def _kept(self, option: Option) -> float:
        steps = self._steps(option.arg)
        return sum(step.worth(lambda verb: verb.worth() or KEPT_CARD) for step in steps)

    def _steps(self, card: str) -> tuple[Step, ...]:
        return for_crew(self.table.content.actions[card].effect, self.table.players - 1)

    def _patience(self) -> float:
        """There is no sense in keeping a mine when no turn is left to lay it."""
        return KEPT_MINE if len(self.state.deck) > 2 * self.table.players else 0.0

    # Ships

    def _best_step(self, steps: int, card_to_come: bool) -> tuple[float, Option]:
        """The first step of the best voyage of one ship, and what that voyage gains."""
        best, first = 0.0, DONE
        mines = self._mines_in_hand() if card_to_come else 0
        fleet, neighbours = cells(self.ships), self.chart.neighbours
        attack = self._attack(fleet, mines)
        for ship in self.ships:
            others = fleet ^ 1 << ship
            now = self._station(ship) + attack
            for step in numbers(neighbours[ship] & ~fleet):
                further = neighbours[step] & ~fleet if steps > 1 else 0
                for end in numbers(1 << step | further):
                    gain = self._station(end) + self._attack(others | 1 << end, mines) - now
                    gain += WHIM * (self.random.random() - 1 - (end != step))
                    if gain > best:
                        best, first = gain, SHIP[ship, step]
        return best, first

    def _station(self, cell: int) -> float:
        """A ship wants to be near the kaiju, but not within its bite."""
        bitten = self.hunt.share(1 << cell | self.chart.neighbours[cell])
        far = max(self.hunt.distance(cell), 2)
        return -3 * STEP_CLOSER * sqrt(far) - bitten * SHIP_LOSS[len(self.ships)]

    def _attack(self, fleet: Cells, mines: int) -> float:
        if not mines:
            return 0.0
        places = fleet | self.chart.beside(fleet)
        return self.hunt.best_pair(places)[0] if mines > 1 else self.hunt.best_mine(places)

    def _mines_in_hand(self) -> int:
        """The most that one card in the hand lays near the ships."""
        return max(
            (
                amount(verb)
                for card in self.state.hands[self.seat]
                for step in self._steps(card.face)
                for verb in step.phrases()
                if verb.has(Tag.MINES) and verb.mentions(Tag.BY_SHIPS)
            ),
            default=0,
        )

    def _steer(self, option: Option) -> float:
        return 0.0 if option is DONE else self._station(option.args[1]) - self._station(option.arg)

    def _launch(self, option: Option) -> float:
        return self._station(option.arg)

    # Mines

    def _best_mine(self, options: tuple[Option, ...]) -> Option:
        """Supposes that the mines already aimed have missed."""
        state, chase = self.state, self.hunt
        mines = state.mines & ~state.lifted | state.aimed
        if mines != state.mines and (possible := state.possible & self.chart.free(mines)):
            chase = hunt(self.table.content, possible, mines)
        return max(
            (option for option in options if option is not DONE),
            key=lambda option: chase.mine[option.arg] + WHIM * self.random.random(),
        )

    def _lift(self, option: Option) -> float:
        """The mine furthest from the kaiju is missed least."""
        if option is DONE:
            return 0.0
        return self.hunt.distance(option.arg) - self.hunt.share(self.chart.neighbours[option.arg])

    # Questions and levees

    def _zone(self, option: Option) -> float:
        share = self.hunt.share(self.chart.zones[option.arg])
        return share * (1 - share)

    def _area(self, option: Option) -> float:
        """One that is likely to hold the kaiju, or else is near it."""
        area = area_of(self.chart, option)
        nearest = min(map(self.hunt.distance, numbers(area)), default=0)
        return self.hunt.share(area) - STEP_CLOSER * nearest

    def _zone_bits(self) -> float:
        shares = [self.hunt.share(zone) for zone in self.chart.zones.values()]
        return -sum(share * log2(share) for share in shares if share)

    def _ping(self, option: Option) -> float:
        return -sum(self.hunt.share(ring) ** 2 for ring in self.chart.rings[option.arg])

    def _levee(self, option: Option) -> float:
        if option.arg in self.state.floods:
            return -1.0
        return self.hunt.share(self.chart.sources[option.arg]) + 0.5 * self.random.random()

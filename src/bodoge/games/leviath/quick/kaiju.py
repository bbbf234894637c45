"""How the quick bot plays the kaiju: keep out of traps, and press whichever ending is nearest.

Worth is in rough units of a won game. Each step towards Flood or Wipeout is worth more than the
last, so a kaiju that has begun on one keeps to it; with neither in sight it plays for Time.
"""

from math import sqrt
from random import Random

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import DONE, area_of
from bodoge.games.leviath.rules import attacks, kaiju_turn, swimming
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import FLOODS, KAIJU, MOST_ENERGY, Ocean, day_of
from bodoge.games.leviath.tags import Tag, amount, boon
from bodoge.games.leviath.vocabulary import FLEET
from bodoge.kit import Decision, Option, Phrase

# By the ways out of its cell: the danger when the humans know where it is.
TRAP = (9.0, 0.75, 0.22, 0.07)
# By the floods so far, and by the ships at sea: the worth of one more, or of one fewer.
FLOOD = (0.15, 0.2, 0.33, 2.0)
MEAL = (0.0, 2.0, 0.3, 0.14, 0.08)
# By energy. Enough to Move matters most.
ENERGY = (0.0, 0.02, 0.09, 0.125, 0.16, 0.19, 0.21, 0.22)
CARDS_A_FLOOD = 6  # How fast the deck runs down while it gathers strength for a wave.
IN_NARROWS = 0.6  # Where most cells have only two ways out, it is slower to show itself.
MINE_REMOVED = 0.02
KEPT_CARD = 0.05
WHIM = 0.05


class Kaiju:
    def __init__(self, table: Ocean, random: Random) -> None:
        self.table = table
        self.random = random
        self.state = state = table.state
        self.chart = chart = table.content.chart
        self.fleet = fleet = cells(state.ships)
        self.by_ships = chart.reach(fleet, 1)
        self.in_range = chart.reach(self.by_ships, 2)  # Of a mine laid next turn.
        self.caution = 0.4 + 0.2 * day_of(state)
        self.flood = FLOOD[len(state.floods)]
        if len(state.deck) < CARDS_A_FLOOD * (FLOODS - 1 - len(state.floods)):
            self.flood = 0.0  # The deck will run out first.
        elif not state.floods and 2 * chart.rim.bit_count() > chart.sea.bit_count():
            self.flood *= IN_NARROWS
        self.meal = MEAL[fleet.bit_count()]

    def choose(self, decision: Decision) -> Option:
        options = decision.options
        match decision.prompt:
            case "hide":
                return self.random.choice(options)
            case "action":
                worth = self._action
            case "swim" | "flee":
                worth = self._refuge
            case "wave":
                worth = self._wave
            case "eat":
                worth = self._ship
            case "drag":
                worth = self._drag
            case "push_to":
                worth = self._push
            case "crush" | "push":
                worth = self._mine
            case _:
                worth = self._choice
        return max(options, key=lambda option: worth(option) + WHIM * self.random.random())

    # Where it stands

    def _danger(self, cell: int, possible: Cells, mines: Cells) -> float:
        exits = self.chart.neighbours[cell] & ~mines
        danger = TRAP[exits.bit_count()] * self.caution
        if exits & ~self.in_range:
            danger *= 0.4
        return danger * (0.15 + 0.85 / sqrt(possible.bit_count()))

    def _position(self, cell: int, possible: Cells, mines: Cells) -> float:
        """Safety, room to move, and land and ships to strike next."""
        chart, floods = self.chart, self.state.floods
        targets = sum(letter not in floods for letter in chart.targets[cell])
        worth = min(self.flood, 0.6) * (0.0, 0.25, 0.33)[min(targets, 2)]
        if self.by_ships >> cell & 1:
            worth += 0.3 * min(self.meal, 0.6)
        if mines:
            nearby = chart.beside(chart.neighbours[cell]) & mines
            worth -= 0.015 * nearby.bit_count()
        return worth - self._danger(cell, possible, mines)

    def _exposure(self, revealed: Cells) -> float:
        """What it loses by showing that it is among those cells."""
        state = self.state
        before = self._danger(state.kaiju, state.possible, state.mines)
        return self._danger(state.kaiju, state.possible & revealed, state.mines) - before

    def _energy(self, change: int) -> float:
        energy = self.state.energy
        return ENERGY[min(energy + change, MOST_ENERGY)] - ENERGY[min(energy, MOST_ENERGY)]

    # Actions and cards

    def _action(self, option: Option) -> float:
        n = kaiju_turn.stats(self.table)
        match option.kind:
            case "silence":
                return self._energy(n["silence gain"])
            case "predation":
                return self._energy(n["predation gain"]) + self._eating(n["predation range"], 1)
            case "move":
                walls = kaiju_turn.walls(self.table)
                return self._energy(-n["move cost"]) + self._swimming(n["move range"], walls)
            case "tsunami":
                return self._energy(-n["tsunami cost"]) + self._flooding(self._unprotected())
        card = self.table.content.evolutions[option.arg]
        cost = kaiju_turn.cost_of(self.table, card)
        return self._energy(-cost) + card.effect.worth(self.appraise) - KEPT_CARD

    def appraise(self, verb: Phrase) -> float:
        if verb.has(Tag.CHARGES):
            return self._energy(amount(verb))
        if verb.has(Tag.EATS):
            return self.meal if verb.has(Tag.SWIMS) else self._eating(verb["far"], amount(verb))
        if verb.has(Tag.SWIMS):
            return self._swimming(amount(verb), 0 if verb.fact("under") else self.state.mines)
        if verb.has(Tag.CLEARS):
            return self._clearing(amount(verb))
        if verb.has(Tag.FLOODS):
            chance = 1.0 if verb.fact("over") else self._unprotected()
            return self.flood * chance if verb.fact("anywhere") else self._flooding(chance)
        if verb.has(Tag.DOCKS):
            prey = verb["where"](Use(self.table, KAIJU, "")) & self.fleet
            return self.meal * bool(prey)
        if verb.fact("side") == FLEET or verb.has(Tag.ASKS):
            return -boon(verb) or -KEPT_CARD
        return -boon(verb) or MINE_REMOVED

    def _swimming(self, steps: int, walls: Cells) -> float:
        state = self.state
        possible = self.chart.reach(state.possible, steps, walls)
        ends = numbers(swimming.destinations(self.table, steps, walls))
        best = max(self._position(cell, possible, state.mines) for cell in ends)
        return best - self._position(state.kaiju, state.possible, state.mines)

    def _eating(self, distance: int, most: int) -> float:
        prey = numbers(attacks.prey(self.table, distance))[:most]
        if not prey:
            return 0.0
        ships = self.fleet.bit_count()
        worth = sum(MEAL[ships - eaten] for eaten in range(len(prey)))
        return worth - self._exposure(self.chart.reach(1 << prey[0], distance))

    def _unprotected(self) -> float:
        """The chance that a wave floods; one that is stopped still scraps a levee."""
        standing = len(self.chart.letters) - len(self.state.floods)
        return 1 - 0.6 * min(1.0, len(self.state.built) / standing)

    def _flooding(self, chance: float) -> float:
        sources = [self.chart.sources[letter] for letter in attacks.targets(self.table)]
        return self.flood * chance - min(map(self._exposure, sources)) if sources else 0.0

    def _clearing(self, most: int) -> float:
        state = self.state
        cell, mines = state.kaiju, state.mines
        nearest = sorted(numbers(mines), key=lambda mine: self.chart.distance(cell, mine))[:most]
        after = self._position(cell, state.possible, mines & ~cells(nearest))
        return after - self._position(cell, state.possible, mines) + MINE_REMOVED * len(nearest)

    # Targets

    def _refuge(self, option: Option) -> float:
        state = self.state
        return self._position(option.arg, self.chart.reach(state.possible, 2), state.mines)

    def _wave(self, option: Option) -> float:
        """Land whose levee is scrapped is sure to flood."""
        sources = self.chart.sources[option.arg] | 1 << self.state.kaiju
        chance = 1.0 if option.arg in self.state.scrapped else self._unprotected()
        return self.flood * chance - self._exposure(sources)

    def _ship(self, option: Option) -> float:
        return -1.0 if option is DONE else 0.0

    def _drag(self, option: Option) -> float:
        """Draws a ship within its bite, or else pushes one away."""
        if option is DONE:
            return 0.0
        before, after = (self.chart.distance(self.state.kaiju, cell) for cell in option.args)
        if before <= 1:
            return -1.0
        if before - self.state.steps_left <= 1:
            return self.meal * (before - after) + WHIM
        return WHIM * (after - before) / before

    def _mine(self, option: Option) -> float:
        return -1.0 if option is DONE else 1 / self.chart.distance(self.state.kaiju, option.arg)

    def _choice(self, option: Option) -> float:
        """An area is for striking at, so it should hold ships, or mines that are near."""
        area = area_of(self.chart, option)
        mines = area & self.state.mines & self.chart.reach(1 << self.state.kaiju, 3)
        return (area & self.fleet).bit_count() + 0.5 * mines.bit_count()

    def _push(self, option: Option) -> float:
        return self.chart.distance(self.state.kaiju, option.arg)

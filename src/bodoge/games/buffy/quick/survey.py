"""The town as one seat sizes it up: the odds of each conflict, and the worth of each space."""

from math import exp

from bodoge.games.buffy import town
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.rules import characters, conflicts
from bodoge.games.buffy.state import Character, Game

FIGHTING = "butt-kicking"
UNSEEN_BOOST = 0.85  # What a card that one has not seen adds to a stack, on average.

# By the Park count: what it is worth, in Destiny Points, to keep it going or to break it.
_HOLDING = (0.8, 1.0, 1.4, 2.0, 3.5, 8.0)
_BREAKING = (0.1, 0.2, 0.4, 0.9, 2.5, 8.0)


def odds(margin: float) -> float:
    """The chance of winning a conflict that one expects to lead by `margin`."""
    return 1 / (1 + exp(min(30.0, -0.65 * margin)))


class Survey:
    def __init__(self, table: Game, seat: int) -> None:
        self.table, self.seat = table, seat
        state, cards = table.state, table.content.cards
        self.hand = [cards[card.face] for card in state.players[seat].hand]
        self.friends: dict[str, list[Character]] = {}
        self.foes: dict[str, list[Character]] = {}
        for each in state.characters.values():
            (self.friends if each.seat == seat else self.foes).setdefault(each.space, []).append(
                each
            )
        self._talents: dict[int, dict[str, int]] = {}
        self._plan: tuple[str, float] | None = None
        rivals = [state.players[other] for other in state.opponents(seat)]
        self.their_hand = max(len(rival.hand) for rival in rivals)
        self.holding = _HOLDING[min(5, state.players[seat].park)]
        self.breaking = _BREAKING[min(5, max(rival.park for rival in rivals))]
        mine = sum(card.boosts.get(FIGHTING, 0) for card in self.hand)
        self.edge = mine - UNSEEN_BOOST * self.their_hand

    def talents(self, character: Character) -> dict[str, int]:
        if character.serial not in self._talents:
            self._talents[character.serial] = standing.talents(self.table, character)
        return self._talents[character.serial]

    def might(self, character: Character) -> int:
        return self.talents(character)[FIGHTING]

    def stake(self, character: Character) -> float:
        """What its death costs its player, in Destiny Points."""
        return (
            0.35 + 0.6 * character.main + 0.2 * len(character.attached) + 0.3 * len(character.under)
        )

    def attack(self, attacker: Character, target: Character) -> float:
        """The Destiny Points to be expected from a fight."""
        there = self.foes[target.space]
        guard = self.might(target)
        for other in there:
            if other is not target and other.seat == target.seat and not other.fatigued:
                guard = max(guard, self.might(other) - 1)
        chance = odds(self.might(attacker) - guard + self.edge)
        prize, risk = 1 + self.stake(target), 1 + self.stake(attacker)
        if target.space == town.PARK:
            prize += (self.holding + self.breaking) / len(there)
            if all(each is attacker for each in self.friends.get(town.PARK, ())):
                risk += self.breaking
        return chance * prize - (1 - chance) * risk

    def best_attack(self, attacker: Character, space: str) -> float:
        return max((self.attack(attacker, foe) for foe in self.foes.get(space, ())), default=0.0)

    def challenge(self, card: Facts, group: list[Character]) -> float:
        """The Destiny Points to be expected from facing it."""
        if not group or (card.needs_traits and sides.lacking(self.table, card.id, group)):
            return -1.0
        spare = [
            sum(self.talents(each)[talent] for each in group) - goal
            for talent, goal in card.talents.items()
        ]
        # The defender stacks on the weakest goal, so a surplus elsewhere is no help.
        margin: float = sum(min(0, each) for each in spare) + max(0, min(spare))
        reach = min(1.15, 0.55 + 0.25 * len(spare))
        for held in self.hand:
            margin += max([held.boosts.get(talent, 0) for talent in card.talents])
        margin += reach * (conflicts.DRAW - conflicts.DEFENDER_DRAW - self.their_hand)
        chance = odds(margin + 0.5)
        loss = min(1, self.table.state.players[self.seat].destiny)
        return chance * card.destiny - (1 - chance) * (loss + 0.1)

    def plan(self) -> tuple[str, float]:
        """The space whose challenge the team should gather for, and what that promises."""
        if self._plan is None:
            state, cards = self.table.state, self.table.content.cards
            side = state.players[self.seat].side
            team = [each for there in self.friends.values() for each in there]
            best = ("", 0.0)
            for placed in state.challenges.values():
                card = cards[placed.card]
                if card.side == side and team:
                    near = town.neighbours(self.table.players)[placed.space]
                    away = sum(
                        0 if c.space == placed.space else 1 if c.space in near else 2 for c in team
                    )
                    promise = self.challenge(card, team) / (1 + 0.5 * away / len(team))
                    if promise > best[1]:
                        best = (placed.space, promise)
            self._plan = best
        return self._plan

    def standing_at(self, character: Character, space: str) -> float:
        """How good it is for one of the seat's characters to end its move there."""
        tired = character.fatigued or characters.tires(self.table.state, character, space)
        company = [each for each in self.friends.get(space, ()) if each is not character]
        foes = self.foes.get(space, [])
        goal, promise = self.plan()
        value = 0.05 * min(2, len(company))
        if space == goal:
            value += promise * (0.35 if tired else 0.6)
        elif goal and space in town.neighbours(self.table.players)[goal]:
            value += promise * 0.2
        if space == town.PARK:
            value += self._park(len(company), bool(foes))
        if foes:
            value += 0.0 if tired else max(0.0, 0.7 * self.best_attack(character, space))
            value -= self._danger(character, tired, company, foes)
        return value

    def _park(self, company: int, contested: bool) -> float:
        if contested:
            return 0.15 + self.breaking / (1 + company) + 0.3 * self.holding
        return 0.15 + self.holding / (1 + 2 * company) + (0 if company else self.breaking)

    def _danger(
        self, character: Character, tired: bool, company: list[Character], foes: list[Character]
    ) -> float:
        threat = max((self.might(foe) for foe in foes if not foe.fatigued), default=None)
        if threat is None:
            return 0.0
        guard = max([self.might(character) - tired, *(self.might(each) - 1 for each in company)])
        chance = odds(threat - guard - self.edge)
        return max(0.0, chance * (1 + self.stake(character)) - (1 - chance) * 1.3)

    def best_move(
        self, character: Character, spaces: tuple[str, ...] | list[str]
    ) -> tuple[float, str]:
        """The gain from the best of these spaces over staying, and that space."""
        value, space = max(
            (self.standing_at(character, space), space) for space in spaces or [character.space]
        )
        return value - self.standing_at(character, character.space), space

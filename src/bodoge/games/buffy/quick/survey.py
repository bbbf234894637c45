"""The town as one seat sizes it up: the odds of each conflict, and the worth of each space."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import exp, inf

from msgspec.structs import replace

from bodoge.games.buffy import town
from bodoge.games.buffy.content import TALENTS, Facts
from bodoge.games.buffy.position import forecasts, sides, standing
from bodoge.games.buffy.position.play import Play, play_of, power_of
from bodoge.games.buffy.quick import deeds, worth
from bodoge.games.buffy.quick.worth import FIGHTING
from bodoge.games.buffy.rules import characters, conflicts
from bodoge.games.buffy.state import Character, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import strength

Talents = dict[str, int]

UNSEEN_BOOST = 0.85  # What a card that one has not seen adds to a stack, on average.

# By the Park count: what it is worth, in Destiny Points, to keep it going or to break it.
_HOLDING = (0.8, 1.0, 1.4, 2.0, 3.5, 8.0)
_BREAKING = (0.1, 0.2, 0.4, 0.9, 2.5, 8.0)


def odds(margin: float) -> float:
    """The chance of winning a conflict that one expects to lead by `margin`."""
    return 1 / (1 + exp(min(30.0, -0.65 * margin)))


@lru_cache(maxsize=16384)
def _best_boost(card: Facts, challenge: Facts) -> int:
    return max(card.boosts.get(talent, 0) for talent in challenge.talents)


def survey_of(table: Game, seat: int) -> "Survey":
    """In a playout, the one made for a watch also serves for "where?" and "whom?"."""
    memo, key = table.memo, (seat, table.state.step)
    if memo is None or table.state.conflict:
        return Survey(table, seat)
    if key not in memo:
        memo[key] = Survey(table, seat)
    survey: Survey = memo[key]
    return survey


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
        self._talents: dict[int, Talents] = {}
        self._fighting: dict[Character, Talents | None] = {}
        self._covers: dict[tuple[Character, str], float] = {}
        self._attacks: dict[tuple[int, int], float] = {}
        self._grounds: dict[int, list[str]] = {}
        self._sums: dict[tuple[Character, ...], Talents] = {}
        self._edges: dict[str, float] = {}
        self._gains: dict[tuple[int, str], float] = {}
        self._near = town.neighbours(table.players)
        self._plan: tuple[str, float] | None = None
        rivals = [state.players[other] for other in state.seats if other != seat]
        self.their_hand = max([len(rival.hand) for rival in rivals])
        self.holding = _HOLDING[min(5, state.players[seat].park)]
        self.breaking = _BREAKING[min(5, max([rival.park for rival in rivals]))]

    def edge(self, talent: str = FIGHTING) -> float:
        """How much more the seat's hand can stack on it than a rival's."""
        if talent not in self._edges:
            own = sum([card.boosts.get(talent, 0) for card in self.hand])
            self._edges[talent] = own - UNSEEN_BOOST * self.their_hand
        return self._edges[talent]

    def talents(self, character: Character) -> Talents:
        if character.serial not in self._talents:
            self._talents[character.serial] = standing.talents(self.table, character)
        return self._talents[character.serial]

    def prowess(self, character: Character) -> int:
        """The best talent that it could attack with."""
        return max(self.talents(character)[t] for t in (FIGHTING, *self._switches(character)))

    def _switches(self, character: Character) -> list[str]:
        """The talents that powers let decide its fights: a friend's attacks, or a foe's defence."""
        if character.serial not in self._grounds:
            table, found = self.table, []
            hook = "attacks" if character.seat == self.seat else "attacked"
            for source in table.state.sources.get(hook, ()):
                power = power_of(table, source)
                verb = deeds.deed(power.ability.body).tagged.get(Tag.DECIDES)
                if verb and power.subject and power.subject(play_of(table, source), character):
                    found.append(verb["talent"])
            self._grounds[character.serial] = found
        return self._grounds[character.serial]

    @cached_property
    def _deciders(self) -> list[tuple[Facts, str]]:
        actions = (card for card in self.hand if card.type == "action")
        return [(card, talent) for card in actions if (talent := worth.decider(card))]

    @cached_property
    def _menace(self) -> dict[int, float]:
        """How much each rival's losses matter. Of several, the leader's matter most."""
        state = self.table.state
        points = {other: state.players[other].destiny for other in state.opponents(self.seat)}
        usual = sum(points.values()) / len(points)
        return {other: max(0.2, 1 + 0.8 * (n - usual)) for other, n in points.items()}

    @cached_property
    def _roamers(self) -> list[Character]:
        cards = self.table.content.cards
        return [each for each in self.table.state.team(self.seat) if worth.roams(cards[each.card])]

    def stake(self, character: Character) -> float:
        """What its death costs its player, in Destiny Points."""
        return (
            0.35 + 0.6 * character.main + 0.2 * len(character.attached) + 0.3 * len(character.under)
        )

    def attack(self, attacker: Character, target: Character) -> float:
        """The Destiny Points to be expected from a fight."""
        pair = attacker.serial, target.serial
        if pair not in self._attacks:
            self._attacks[pair] = self._attack(attacker, target)
        return self._attacks[pair]

    def _brought(self, attacker: Character, target: Character) -> tuple[Talents, Talents]:
        """The talents that each would have in their fight."""
        if self.table.state.step != "conflict":  # Worth the time only once a fight is at hand.
            return self.talents(attacker), self.talents(target)
        for each in (attacker, target):
            if each not in self._fighting:
                self._fighting[each] = forecasts.in_any_fight(self.table, each)
        own, theirs = self._fighting[attacker], self._fighting[target]
        if own and theirs:
            return own, theirs
        ahead = forecasts.supposing(self.table, conflict=forecasts.fight_of(attacker, target))
        return own or standing.talents(ahead, attacker), theirs or standing.talents(ahead, target)

    def _cover(self, target: Character, talent: str) -> float:
        """What its best stunt double would have of that talent."""
        key = target, talent
        if key not in self._covers:
            self._covers[key] = -inf
            for each in self.foes[target.space]:
                if each is not target and each.seat == target.seat and not each.fatigued:
                    self._covers[key] = max(self._covers[key], self.talents(each)[talent] - 1)
        return self._covers[key]

    def _lead(self, attacker: Character, target: Character) -> float:
        """On the talent that would decide, against the target or its best stunt double."""
        own, theirs = self._brought(attacker, target)

        def on(talent: str) -> float:
            guard = max(theirs[talent], self._cover(target, talent))
            return own[talent] - guard + self.edge(talent)

        lead = on(FIGHTING)
        for talent in self._switches(attacker):
            lead = max(lead, on(talent))
        for talent in self._switches(target):
            lead = min(lead, on(talent))
        for card, talent in self._deciders:
            if own[talent] >= card.needs_talents.get(talent, 0):
                lead = max(lead, on(talent) - card.boosts.get(talent, 0))
        return lead

    def _attack(self, attacker: Character, target: Character) -> float:
        there, chance = self.foes[target.space], odds(self._lead(attacker, target))
        prize = 1 + self.stake(target) * self._menace[target.seat]
        risk = 1 + self.stake(attacker)
        if target.space == town.PARK:
            prize += (self.holding + self.breaking) / len(there)
            if self.friends.get(town.PARK) in (None, [attacker]):
                risk += self.breaking
        return chance * prize - (1 - chance) * risk

    def best_attack(self, attacker: Character, space: str) -> float:
        return max([self.attack(attacker, foe) for foe in self.foes.get(space, ())] or [0.0])

    def challenge(self, card: Facts, group: list[Character]) -> float:
        """The Destiny Points to be expected from facing it."""
        if not group or (card.needs_traits and sides.lacking(self.table, card.id, group)):
            return -1.0
        goals = card.talents
        for power in card.powers:
            if power.hook == "faced":
                space = self.table.state.challenges[card.id].space
                play = Play(self.table, self.seat, card.id, space=space)
                for verb in deeds.foreseen(power.ability.body, play, unasked=True):
                    goals = {t: n + deeds.goal_change(verb, t, n) for t, n in goals.items()}
        return self.facing(card, group, goals, card.destiny)

    def facing(
        self, card: Facts, group: list[Character], goals: dict[str, int], reward: int
    ) -> float:
        """Likewise, with these goals and this reward."""
        sums = self._together(group)
        spare = [sums[talent] - goal for talent, goal in goals.items()] or [0]
        # The defender stacks on the weakest goal, so a surplus elsewhere is no help.
        margin: float = sum([each for each in spare if each < 0]) + max(0, min(spare))
        reach = min(1.15, 0.55 + 0.25 * len(spare))
        margin += sum([_best_boost(held, card) for held in self.hand if held.boosts])
        margin += reach * (conflicts.DRAW - conflicts.DEFENDER_DRAW - self.their_hand)
        chance = odds(margin + 0.5)
        loss = min(1, self.table.state.players[self.seat].destiny)
        won, lost = worth.outcomes(card)
        return chance * (reward + won) - (1 - chance) * (loss + 0.1 - lost)

    def _together(self, group: list[Character]) -> Talents:
        key = tuple(group)
        if key not in self._sums:
            self._sums[key] = sums = dict.fromkeys(TALENTS, 0)
            for each in group:
                for talent, n in self.talents(each).items():
                    sums[talent] += n
        return self._sums[key]

    def plan(self) -> tuple[str, float]:
        """The space whose challenge the team should gather for, and what that promises."""
        if self._plan is None:
            state, cards = self.table.state, self.table.content.cards
            side = state.players[self.seat].side
            team = [each for there in self.friends.values() for each in there]
            spaces, best = [each.space for each in team], ("", 0.0)
            for placed in state.challenges.values():
                card = cards[placed.card]
                if card.side == side and team:
                    near = self._near[placed.space]
                    away = sum([1 if at in near else 2 for at in spaces if at != placed.space])
                    promise = self.challenge(card, team) / (1 + 0.5 * away / len(team))
                    if promise > best[1]:
                        best = (placed.space, promise)
            self._plan = best
        return self._plan

    def standing_at(self, character: Character, space: str) -> float:
        """How good it is for one of the seat's characters to end its move there."""
        company = self.friends.get(space, [])
        if space == character.space:
            company = [each for each in company if each is not character]
        foes = self.foes.get(space)
        goal, promise = self.plan()
        is_weighed = foes or space == goal
        tired = character.fatigued or bool(
            is_weighed and characters.tires(self.table.state, character, space)
        )
        value = 0.05 * min(2, len(company))
        if space == goal:
            value += promise * (0.35 if tired else 0.6)
        elif goal and space in self._near[goal]:
            value += promise * 0.2
        if space == town.PARK:
            value += self._park(len(company), bool(foes))
        if foes:
            # One that arrives tired attacks next turn, if its prey is still there.
            value += (0.35 if tired else 0.7) * max(0.0, self.best_attack(character, space))
            value -= self._danger(character, tired, company, foes)
        if self._roamers and space != character.space:
            value += 0.12 * self._strengthening(character, space)
        return value

    def _strengthening(self, character: Character, space: str) -> float:
        """What its move would add to the talents of those who care where and with whom they are."""
        touched = [each for each in self._roamers if each.space in (space, character.space)]
        is_bare = not (space in self.friends or space in self.foes or space == town.PARK)
        matters = any(e.space == space or (e is character and not is_bare) for e in touched)
        key = character.serial, space if matters else ""  # The other spaces are all alike.
        if touched and key not in self._gains:
            then = self.table.state.characters | {character.serial: replace(character, space=space)}
            ahead = forecasts.supposing(self.table, characters=then)
            after = sum(strength(standing.talents(ahead, then[each.serial])) for each in touched)
            self._gains[key] = after - sum(strength(self.talents(each)) for each in touched)
        return self._gains.get(key, 0.0)

    def _park(self, company: int, contested: bool) -> float:
        if contested:
            return 0.15 + self.breaking / (1 + company) + 0.3 * self.holding
        return 0.15 + self.holding / (1 + 2 * company) + (0 if company else self.breaking)

    def threat_to(self, character: Character) -> float:
        """The Destiny Points that it stands to lose where it is, once it has refreshed."""
        company = [each for each in self.friends[character.space] if each is not character]
        return self._danger(character, False, company, self.foes.get(character.space, []))

    def _danger(
        self, character: Character, tired: bool, company: list[Character], foes: list[Character]
    ) -> float:
        threats = [self.talents(foe)[FIGHTING] for foe in foes if not foe.fatigued]
        if not threats:
            return 0.0
        doubles = [self.talents(each)[FIGHTING] - 1 for each in company]
        guard = max([self.talents(character)[FIGHTING] - tired, *doubles])
        chance = odds(max(threats) - guard - self.edge())
        return max(0.0, chance * (1 + self.stake(character)) - (1 - chance) * 1.3)

    def best_move(self, character: Character, spaces: Sequence[str]) -> float:
        """The gain from the best of these spaces over staying."""
        staying = self.standing_at(character, character.space)
        return max([self.standing_at(character, space) for space in spaces] or [staying]) - staying

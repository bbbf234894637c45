"""All that changes during a quest, and what a campaign keeps between quests."""

from itertools import filterfalse
from operator import attrgetter
from typing import Literal

from msgspec import field, msgpack

from bodoge.games.warhammer_quest.content import Content
from bodoge.kit import Card, Pile, Record, Spent, Table, Traces

SHADOWS = -1  # The zone of an enemy that is engaged with nobody.

_is_defeated = attrgetter("defeated")

Phase = Literal["muster", "settlement", "trade", "setup", "hero", "enemy", "location", "peril"]


class Hero(Record, eq=False, gc=False):
    """`actions`, `ready` and `tokens` each run Attack, Explore, Rest, Aid."""

    id: str
    number: int  # Their place in the party, and so their engagement zone.
    seat: int
    actions: list[str]
    ready: list[bool] = field(default_factory=lambda: [True] * 4)
    tokens: list[int] = field(default_factory=lambda: [0] * 4)
    wounds: int = 0
    defeated: bool = False
    gear_limit: int = 1
    gear: list[str] = field(default_factory=list)
    depleted: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)


class Enemy(Record, eq=False, gc=False):
    card: Card
    slot: int  # The lowest number that was free when it spawned; options name it by this.
    zone: int = SHADOWS
    wounds: int = 0
    ready: bool = True
    changes: dict[str, int] = field(default_factory=dict)  # To its attack, health, resilience.
    enraged: bool = False


class Target(Record, gc=False):
    slot: int
    card: str
    needs: int  # Successes that would defeat it when it was targeted.
    assigned: int = 0


class Roll(Record, gc=False):
    """One activation's roll, from the first bonus to the last success assigned."""

    hero: int
    action: str = ""
    line: int = -1  # The line of the action card that is resolving.
    set: bool = False  # Whether the abilities that wait for this roll have had their turn.
    dice: int = 0
    reach: int = 0  # How many targets it may have.
    bonus: int = 0  # Successes from cards and tokens.
    guard: int = 0  # Shields from cards.
    aided: int | None = None
    targets: list[Target] = field(default_factory=list)
    threats: list[tuple[str, int]] = field(default_factory=list)  # Enemy and attack, by rank.
    white: list[list[str]] = field(default_factory=list)  # Each die's chain of faces.
    black: list[str] = field(default_factory=list)
    struck: bool = False  # Whether the dice are final and the claws counted.
    spared: int = 0  # Black dice that are left out.
    spent: int = 0  # Success tokens.
    dealt: int = 0  # Wounds that enemies have taken in this activation.


class Deck(Record, gc=False):
    cards: Pile = field(default_factory=list)
    discards: list[str] = field(default_factory=list)


class Veteran(Record):
    """What a hero keeps from quest to quest."""

    trained: list[str]  # The kinds of action that are advanced.
    gear: list[str]
    gear_limit: int


class Campaign(Record):
    """It names cards by id alone, so that it can go on with another pack."""

    quest: int = 1  # The number of the next quest.
    results: list[bool] = field(default_factory=list)
    pool: list[str] = field(default_factory=list)
    veterans: dict[str, Veteran] = field(default_factory=dict)
    level: int = 0


class State(Record, gc=False):
    quest: str
    campaign: Campaign  # Its veterans are those who sit this quest out.
    phase: Phase = "muster"
    round: int = 0
    heroes: list[Hero] = field(default_factory=list)
    leader: int = 0
    turns: list[int] = field(default_factory=list)  # The heroes still to act, next first.
    active: int | None = None
    roll: Roll | None = None
    last_roll: Roll | None = None
    incoming: int = 0  # Wounds about to land, which effects may prevent.
    enemies: list[Enemy] = field(default_factory=list)
    lair: list[str] = field(default_factory=list)
    slain: list[str] = field(default_factory=list)  # Nemeses set aside.
    enemy_deck: Deck = field(default_factory=Deck)
    dungeon_deck: Deck = field(default_factory=Deck)
    gear_deck: Deck = field(default_factory=Deck)
    unboxed: list[str] = field(default_factory=list)  # No random pick can be these any more.
    location: str = ""
    visited: list[str] = field(default_factory=list)  # The locations left behind.
    progress: int = 0
    peril: int = 0
    counter: int = 0
    verdict: Literal["", "win", "lose"] = ""
    spent: Spent = field(default_factory=dict)
    named: list[str] = field(default_factory=list)  # By the option `party`.
    by_hand: bool = False  # The option of that name.
    traces: Traces = field(default_factory=Traces)
    nemesis: str = ""  # If the sheet draws one at random.
    twist: str = ""

    def engaged(self, hero: Hero) -> list[Enemy]:
        zone = hero.number
        return [enemy for enemy in self.enemies if enemy.zone == zone]

    def shadows(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.zone == SHADOWS]

    def living(self) -> list[Hero]:
        """The heroes still standing, from the leader clockwise."""
        heroes, first = self.heroes, self.leader
        return list(filterfalse(_is_defeated, heroes[first:] + heroes[:first]))

    def acting(self) -> Hero:
        """WQ-4: the active hero, or else the leader."""
        return self.heroes[self.leader if self.active is None else self.active]

    def party_seat(self) -> int:
        """WQ-3: the leader's player decides for the party."""
        return self.heroes[self.leader].seat


Dungeon = Table[State, Content]


def copy_of(state: State) -> State:
    return msgpack.decode(msgpack.encode(state), type=State)

"""Everything that changes during a run, and the part of it that outlasts one.

Only combat cards can be known to some seats and not to others, so only they are `Card`s. A pile
that nobody may look through is kept unordered, and its next card is picked when it is drawn.
"""

from typing import Literal

from msgspec import field

from bodoge.kit import Card, Pile, Record, Spent, Traces

Phase = Literal[
    "gather", "prepare", "embark", "move", "lay", "round", "cleanup", "market", "ending", "spend"
]


class Campaign(Record):
    """DC-149, DC-151: what has changed since the box was opened.

    Ids that the pack lacks are kept and passed over, so any pack can take a campaign on.
    """

    runs: int = 0
    # Cards that have left the ordered and blueprint decks.
    opened: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)  # Blueprints put back, the bottom one last.
    equipment: list[str] = field(default_factory=list)  # Added to the equipment deck.
    learnt: dict[str, list[str]] = field(default_factory=dict)  # Upgraded combat cards, by deck.
    purged: list[str] = field(default_factory=list)  # Starter cards, and tiles.
    mutations: list[str] = field(default_factory=list)
    feats: list[str] = field(default_factory=list)
    # Mutations and feats for which the board had no room.
    aside: list[str] = field(default_factory=list)
    progress: dict[str, int] = field(default_factory=dict)  # By feat.
    runes: list[str] = field(default_factory=list)
    bosses: list[str] = field(default_factory=list)
    boss_cell: bool = False
    bells_rung: bool = False
    # Owed to the group. A conceded run leaves them for the next.
    cells: int = 0
    unread: list[str] = field(default_factory=list)
    purges: list[str] = field(default_factory=list)
    level: int = 0  # Of the latest run.


class Stash(Record):
    """The bag, or the loot of a fight."""

    tokens: dict[str, int] = field(default_factory=dict)
    equipment: list[str] = field(default_factory=list)
    blueprints: list[str] = field(default_factory=list)


class Body(Record, eq=False):
    """Whoever can take damage and statuses. `at` is an enemy's space, or a character's place."""

    id: str
    at: int
    damage: int = 0
    tokens: dict[str, int] = field(default_factory=dict)  # Shields and statuses; none is kept at 0.
    frozen: list[int] = field(default_factory=list)  # Rounds.
    acted: int = 0  # The last round whose line has started.
    dead: bool = False


class Enemy(Body, eq=False):
    action: str = ""  # A boss's action card for this turn.
    shuriken: int = 0
    copy: int = 0  # Tells it from its like on the board, where the card has a limit.
    summoned: bool = False  # It came from no deck, and goes to no discards.
    fleeting: int = 0  # How many of its shields go when the round ends.


class Laid(Record, eq=False):
    """A played combat card, and what was announced of it."""

    card: Card
    action: str = ""
    round: int = 0
    lost: bool = False


class Hero(Body, eq=False):
    """A player's character, or Serenade, whose `id` is the side of its board that is up."""

    seat: int = 0
    levels: list[int] = field(default_factory=lambda: [0, 0, 0])  # Serenade uses the first.
    equipment: list[str] = field(default_factory=list)
    wounds: dict[str, int] = field(default_factory=dict)  # Of companions.
    hand: Pile = field(default_factory=list)
    deck: Pile = field(default_factory=list)
    discards: Pile = field(default_factory=list)
    laid: list[Laid] = field(default_factory=list)
    worms: int = 0
    malaise: bool = False
    power: str = ""  # The symbol of Serenade's power in this fight.
    fleeting: int = 0

    @property
    def is_serenade(self) -> bool:
        return self.at != self.seat


class BossFight(Record):
    id: str
    actions: list[str]
    discards: list[str] = field(default_factory=list)
    form: int = 0
    turn: int = 0
    passed: list[int] = field(default_factory=list)  # In this cycle of passers.


class Fight(Record):
    spaces: list[Enemy | None] = field(default_factory=lambda: [None] * 4)
    loot: Stash = field(default_factory=Stash)
    terrain: str = ""
    constraint: str = ""
    round: int = 0
    passer: int | None = None
    revealed: bool = False
    # Track skills and timed equipment, by the acting character this round.
    used: list[str] = field(default_factory=list)
    boss: BossFight | None = None
    taken: int = 0  # Damage to characters.
    deeds: dict[str, int] = field(default_factory=dict)  # Kept if a card of the pack asks.
    fleeting: bool = False  # Whether anyone has such a shield.
    earlier_deeds: dict[str, int] = field(default_factory=dict)  # As this round began.


class State(Record):
    campaign: Campaign
    talk_seconds: int = 0
    wounded_start: bool = False
    phase: Phase = "gather"
    heroes: list[Hero] = field(default_factory=list)
    first: int = 0
    # Cards already moved or brought back before this run.
    rearranged: list[str] = field(default_factory=list)
    biome: str = ""
    biomes_entered: int = 0
    path: list[str] = field(default_factory=list)  # The group stands on the last.
    tiles: dict[str, str] = field(default_factory=dict)  # Face up, by space.
    monsters: list[str] = field(default_factory=list)
    elites: list[str] = field(default_factory=list)
    monster_discards: list[str] = field(default_factory=list)
    equipment: list[str] = field(default_factory=list)
    # Known cards on that deck, the top one last.
    equipment_top: list[str] = field(default_factory=list)
    equipment_discards: list[str] = field(default_factory=list)
    bag: Stash = field(default_factory=Stash)
    collector: list[str] = field(default_factory=list)
    stall: Literal["healer", "merchant", "collector"] = "healer"
    on_sale: list[str] = field(default_factory=list)
    fight: Fight | None = None
    curses: list[str] = field(default_factory=list)
    lanterns: int | None = None  # None where the biome has none.
    bells: int = 0
    boss: str = ""  # The one that was reached.
    won: bool = False
    spent: Spent = field(default_factory=dict)
    named: list[str] = field(default_factory=list)  # By the option `party`.
    # False in a run stored by a release that left DC-9, DC-59 and DC-100 less to the players.
    asks: bool = False
    by_hand: bool = False  # Whether the table has the manual controls.
    # Whether anything may wait at the rarer hooks, which the rules otherwise pass over.
    intricate: bool = False
    traces: Traces = field(default_factory=Traces)

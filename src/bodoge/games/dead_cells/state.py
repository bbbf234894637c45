"""Everything that changes during a run, and the part of it that outlasts one.

Only combat cards can be known to some seats and not to others, so only they are `Card`s. A pile
that nobody may look through is kept unordered, and its next card is picked when it is drawn.
"""

from typing import Literal

from msgspec import field

from bodoge.engine import Card, Pile, Record

Phase = Literal[
    "gather", "prepare", "embark", "move", "lay", "round", "cleanup", "market", "ending", "spend"
]


class Campaign(Record):
    """DC-149, DC-151: what has changed since the box was opened.

    Ids that the pack lacks are kept and passed over, so any pack can take a campaign on.
    """

    runs: int = 0
    opened: list[str] = []  # Cards that have left the ordered and blueprint decks.
    returned: list[str] = []  # Blueprints put back, the bottom one last.
    equipment: list[str] = []  # Added to the equipment deck.
    learnt: dict[str, list[str]] = {}  # Upgraded combat cards, by deck.
    purged: list[str] = []  # Starter cards.
    mutations: list[str] = []
    feats: list[str] = []
    aside: list[str] = []  # Mutations and feats for which the board had no room.
    progress: dict[str, int] = {}  # By feat.
    runes: list[str] = []
    bosses: list[str] = []
    boss_cell: bool = False
    bells_rung: bool = False
    # Owed to the group. A conceded run leaves them for the next.
    cells: int = 0
    unread: list[str] = []
    purges: list[str] = []


class Stash(Record):
    """The bag, or the loot of a fight."""

    tokens: dict[str, int] = {}
    equipment: list[str] = []
    blueprints: list[str] = []


class Body(Record, eq=False):
    """Whoever can take damage and statuses. `at` is an enemy's space, or a character's place."""

    id: str
    at: int
    damage: int = 0
    tokens: dict[str, int] = {}  # Shields and statuses; none is kept at 0.
    frozen: list[int] = []  # Rounds.
    acted: int = 0  # The last round whose line has started.
    dead: bool = False


class Enemy(Body, eq=False):
    action: str = ""  # A boss's action card for this turn.
    shuriken: int = 0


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
    equipment: list[str] = []
    wounds: dict[str, int] = {}  # Of companions.
    hand: Pile = []
    deck: Pile = []
    discards: Pile = []
    laid: list[Laid] = []
    worms: int = 0
    malaise: bool = False
    power: str = ""  # The symbol of Serenade's power in this fight.

    @property
    def is_serenade(self) -> bool:
        return self.at != self.seat


class BossFight(Record):
    id: str
    actions: list[str]
    discards: list[str] = []
    form: int = 0
    turn: int = 0
    passed: list[int] = []  # In this cycle of passers.


class Fight(Record):
    spaces: list[Enemy | None] = field(default_factory=lambda: [None] * 4)
    loot: Stash = field(default_factory=Stash)
    terrain: str = ""
    constraint: str = ""
    round: int = 0
    passer: int | None = None
    revealed: bool = False
    used: list[str] = []  # Track skills and timed equipment, by the acting character this round.
    boss: BossFight | None = None


class State(Record):
    campaign: Campaign
    talk_seconds: int = 0
    wounded_start: bool = False
    phase: Phase = "gather"
    heroes: list[Hero] = []
    first: int = 0
    rearranged: list[str] = []  # Cards already moved or brought back before this run.
    biome: str = ""
    biomes_entered: int = 0
    path: list[str] = []  # The group stands on the last.
    tiles: dict[str, str] = {}  # Face up, by space.
    monsters: list[str] = []
    elites: list[str] = []
    monster_discards: list[str] = []
    equipment: list[str] = []
    equipment_top: list[str] = []  # Known cards on that deck, the top one last.
    equipment_discards: list[str] = []
    bag: Stash = field(default_factory=Stash)
    collector: list[str] = []
    stall: Literal["healer", "merchant", "collector"] = "healer"
    on_sale: list[str] = []
    fight: Fight | None = None
    curses: list[str] = []
    lanterns: int | None = None  # None where the biome has none.
    bells: int = 0
    boss: str = ""  # The one that was reached.
    won: bool = False

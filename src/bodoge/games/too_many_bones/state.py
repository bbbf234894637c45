"""Everything that changes during an adventure."""

from msgspec import Struct, field

from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.mat import OFF
from bodoge.games.too_many_bones.splice import Finding, Tyrant
from bodoge.kit import Card, Pile, Record, Spent, Table, Traces

ATTACK, DEFENCE, BONES = "attack", "defence", "bones"
BASIC_DICE = (ATTACK, DEFENCE, BONES)  # The last stands for bones that an effect gave.
FACES = (0, 1, 2, 3, 4, 5)  # Of a skill die or a tyrant die.


class Die(Struct, array_like=True, gc=False, eq=False):
    """A rolled die: a basic one with the number it shows (0 is bones), or a skill with its face.

    `points` is the damage it can still block in a slot, or its bones in the backup plan.
    """

    id: str
    face: int
    points: int = 0


class Unit(Record, kw_only=True, eq=False):
    """`key` is "g" and a seat, or "b" and a lane marker."""

    key: str
    id: str
    hp: int
    cell: int = OFF
    buff: int = 0
    initiative: int = 0
    shift: int = 0  # Places up the meter, after the round.
    active: list[Die] = field(default_factory=list)
    effects: dict[str, int] = field(default_factory=dict)
    fading: list[str] = field(default_factory=list)  # Effects that end with this turn.
    fears: str = ""  # The unit that terrified it.
    boosts: dict[str, int] = field(default_factory=dict)  # To stats, for this battle.
    turn_boosts: dict[str, int] = field(default_factory=dict)


class Baddie(Unit, kw_only=True, eq=False):
    lane: int
    turns: int = 0
    # Its last turn, for those who ask why.
    came_from: int = OFF
    why: str = ""
    targets: list[str] = field(default_factory=list)


class Item(Record, eq=False):
    """Loot that a gearloc carries. `locks` are those still shut, in order."""

    card: Card
    used: int = 0
    locks: list[int] = field(default_factory=list)


class Gearloc(Unit, kw_only=True, eq=False):
    seat: int
    trained: dict[str, int]
    skills: list[str]
    spent: list[str] = field(default_factory=list)  # Skill dice that are placed or exhausted.
    locked: list[Die] = field(default_factory=list)
    plan: list[Die] = field(default_factory=list)
    upgraded: bool = False
    counters: int = 0
    loot: list[Item] = field(default_factory=list)
    points: int = 0  # Training points.
    failed: list[str] = field(default_factory=list)  # What this point may not be tried on again.
    done: list[str] = field(default_factory=list)  # What it has had its once of, this turn or day.


class Turn(Record):
    """A gearloc's turn. `step` is "prepare" until the roll, then "resolve"."""

    seat: int
    step: str = "prepare"
    dex_used: int = 0
    target: str = ""
    aimed: bool = False
    tray: list[str] = field(default_factory=list)
    rolled: list[Die] = field(default_factory=list)
    planned: bool = False
    attacked: bool = False
    drew_blood: bool = False  # Saves hold it, and are known by it.


class Battle(Record):
    """`step` is "muster", "deploy", "round", "over" or "clear"."""

    step: str = "muster"
    round: int = 0
    points: int = 0
    queue: Pile = field(default_factory=list)
    baddies: dict[str, Baddie] = field(default_factory=dict)
    meter: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # Those still to act this round.
    acting: str = ""
    turn: Turn | None = None
    soaked: dict[str, int] = field(default_factory=dict)  # By Thick Skin, this turn.
    hurt: list[str] = field(default_factory=list)  # Hardy units that lost HP this turn.
    limits: list[str] = field(default_factory=list)  # Once-per-battle abilities, used.
    closed: list[int] = field(default_factory=list)
    surprised: str = ""  # "gearlocs" or "baddies".
    last_round: int = 0
    outlast: bool = False  # Whether reaching the end of `last_round` wins.
    won: bool = False


class Fray(Record):
    """What cards have made of the battle, and may ask of it."""

    verdict: bool | None = None  # Whether a card has declared it won, or lost.
    only: str = ""  # The type that the queue is built from.
    first: Pile = field(default_factory=list)  # For the top of the queue, once that is built,
    last: Pile = field(default_factory=list)  # and for its bottom.
    slayers: dict[str, str] = field(default_factory=dict)  # Who felled each unit that is at 0 HP.
    is_reversed: bool = False  # Each side starts in the other's rows.
    benched: dict[str, int] = field(default_factory=dict)  # The round in which a gearloc joins.
    is_settling: bool = False
    # Of the gearloc's turn: its steps, the total of the Atk dice used, and the HP they removed.
    walked: int = 0
    hits: int = 0
    dealt: int = 0


class Lab(Record):
    """`findings`, `spliced` and `spliced_dice` keep the latest splice on show."""

    slots: list[str]
    dice: list[str]
    bag: int
    rolled: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    spliced: list[str] = field(default_factory=list)
    spliced_dice: list[str] = field(default_factory=list)


class Attempt(Record):
    """A lockpicking attempt. A spent die is ""; a face is a number and l, t or f."""

    seat: int
    locks: list[int]
    dice: list[str]
    intuition: str
    saved: int = -1
    help: int = 0


class Deck(Record):
    cards: Pile = field(default_factory=list)
    discards: Pile = field(default_factory=list)


class State(Record, kw_only=True):
    """`stage` names the next scene, and `seat` whose it is where seats take turns."""

    last_day: int
    mode: str
    opening_days: int
    special_stacks: bool
    leader: int
    picks: list[str]  # Gearlocs that were named before the game.
    tyrant: Tyrant
    lab: Lab
    unused: Pile
    loot: Deck
    trove: Deck
    box: list[str]  # Baddies that are out of play.
    stage: str = "gather"
    seat: int = 0
    day: int = 1
    clock: int = 0  # Days and gearlocs' turns so far.
    progress: int = 0
    party: list[Gearloc] = field(default_factory=list)
    deck: Pile = field(default_factory=list)
    met: list[str] = field(default_factory=list)
    encounter: str = ""
    choice: str = ""
    failed: bool = False
    fought: bool = False
    skip_recovery: bool = False
    persistents: list[str] = field(default_factory=list)
    foundation: list[str] = field(default_factory=list)
    stacks: dict[str, Pile] = field(default_factory=dict)
    defeated: list[str] = field(default_factory=list)
    revealed: Pile = field(default_factory=list)  # Loot that is being chosen from.
    battle: Battle | None = None
    attempt: Attempt | None = None
    limits: Spent = field(default_factory=dict)  # Those of every span but the battle.
    traces: Traces = field(default_factory=Traces)
    fray: Fray = field(default_factory=Fray)
    by_hand: bool = False  # Whether the manual controls are on offer.
    turned_back: bool = False  # Whether today's first choice has given way to the other.


Game = Table[State, Content]


def battle_of(table: Game) -> Battle:
    battle = table.state.battle
    assert battle is not None
    return battle


def unit_at(table: Game, key: str) -> Unit | None:
    """The unit with that key, if it is on the mat."""
    if key[:1] == "g":
        gearloc = table.state.party[int(key[1])]
        return gearloc if gearloc.cell else None
    return battle_of(table).baddies.get(key)

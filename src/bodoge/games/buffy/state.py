"""All that changes in a game. Cards that everyone can see are kept as their ids."""

from msgspec import field

from bodoge.games.buffy.content import Content
from bodoge.kit import Granted, Pile, Record, Table, Traces

STEPS = ("prologue", "draw", "refresh", "movement", "resource", "conflict", "end")
STAGES = ("choose", "draw", "battle", "resolve", "discard")
NO_SEAT = -1


class Attachment(Record, gc=False):
    serial: int  # Tells one card in play from every other, its copies included.
    card: str
    seat: int
    fatigued: bool = False
    handed: bool = False  # This turn.


class Last(Record, gc=False):
    """What a character was as it left play."""

    talents: dict[str, int]
    traits: list[str]
    attribute: str


class Character(Record, eq=False, gc=False):
    serial: int
    card: str  # The top card.
    seat: int
    person: str
    space: str
    main: bool
    under: list[str] = field(default_factory=list)
    attached: list[Attachment] = field(default_factory=list)
    fatigued: bool = False
    nudged: dict[str, int] = field(default_factory=dict)  # By the control `talent`.
    # This turn:
    moved: int = 0
    learned: int = 0
    levelled: bool = False
    last: Last | None = None
    taken_from: int = NO_SEAT  # Its owner, while another controls it.

    @property
    def owner(self) -> int:
        return self.seat if self.taken_from == NO_SEAT else self.taken_from


class Placed(Record, gc=False):
    """A location, challenge, episode or event in force."""

    serial: int
    card: str
    seat: int
    space: str = ""
    faced_by: list[int] = field(default_factory=list)  # This turn.


class Detail(Record, gc=False):
    """What only some sources have: an effect that is no card's, or the event that set them off."""

    text: str = ""
    given: Granted | None = None
    x: int = 0
    player: int = NO_SEAT
    cause: int = NO_SEAT
    about: str = ""  # The card that the event concerns.
    opening: bool | None = None  # The answer to its opening "if".
    from_hand: bool = False  # It is only a chance to react, for a player who may hold the card.


class Source(Record, gc=False):
    """One power in force, or waiting to resolve."""

    card: str
    index: int  # Among the card's powers.
    seat: int
    serial: int = 0  # The card in play that it ends with.
    host: int = 0  # The character that it is or is attached to.
    space: str = ""
    it: int = 0
    until: str = ""  # The end of the "conflict", "turn" or "game".
    more: Detail | None = None

    @property
    def from_hand(self) -> bool:
        return self.more is not None and self.more.from_hand


class Announced(Record, gc=False):
    """An action or an event that waits for reactions before it takes effect."""

    card: str
    seat: int
    cancelled: bool = False


class Stacked(Record, gc=False):
    card: str
    seat: int
    talent: str
    boost: int


class Conflict(Record):
    attacker: int
    defender: int
    space: str
    attackers: list[int]  # Those still taking part, by serial.
    defenders: list[int]
    starter: int
    resume: int  # Whose watch comes next in the suspended step.
    challenge: str = ""  # Empty in a fight.
    goals: dict[str, int] = field(default_factory=dict)
    reward: int = 1
    talent: str = "butt-kicking"
    locked: bool = False
    doubled: bool = False
    stage: str = "choose"
    stacks: list[Stacked] = field(default_factory=list)
    result: str = ""
    totals: dict[str, tuple[int, int]] = field(default_factory=dict)  # As they were compared.
    then: int = 0  # The character who starts a fight once this is over.

    @property
    def kind(self) -> str:
        return "challenge" if self.challenge else "fight"


class Player(Record):
    list_name: str  # A ready deck's id, or the name its owner gave. Secret.
    essence: str
    deck: Pile
    challenges: Pile
    locations: Pile
    sequels: Pile  # The Part 2 pile.
    hand: Pile = field(default_factory=list)
    discard: list[str] = field(default_factory=list)
    crypt: list[str] = field(default_factory=list)
    playing: list[str] = field(default_factory=list)  # Cards in the middle of being played.
    episodes: list[Placed] = field(default_factory=list)
    person: str = ""  # The main character's, once revealed.
    side: str = ""
    destiny: int = 0
    park: int = 0
    first_card: str = ""  # The secret picks of setup.
    first_space: str = ""
    owes: bool = False  # The step's mandatory act.
    respawned: bool = False
    until: str = ""  # How long to keep passing.
    auto_pass: bool = False


class State(Record):
    players: list[Player]
    seats: list[int]  # Those who have not conceded.
    casual: bool
    tournament: bool
    endless: bool
    manual: bool = False
    step: str = "deal"
    turn: int = 0
    night: bool = False
    active: int = 0
    watch: int = 0
    passes: int = 0  # In a row.
    closing: bool = False  # While what the end of a step set off is resolving.
    round: int = 0  # Of placing locations.
    serials: int = 0
    characters: dict[int, Character] = field(default_factory=dict)
    locations: dict[str, Placed] = field(default_factory=dict)
    challenges: dict[str, Placed] = field(default_factory=dict)
    events: list[Placed] = field(default_factory=list)
    events_played: list[str] = field(default_factory=list)
    conflict: Conflict | None = None
    # By hook, oldest first, so that nothing is scanned for.
    sources: dict[str, list[Source]] = field(default_factory=dict)
    pending: list[Source] = field(default_factory=list)
    # Limited powers that were used, and until when.
    spent: dict[str, str] = field(default_factory=dict)
    traces: Traces = field(default_factory=Traces)
    given: int = 0  # How many of the traces' given abilities are among the sources.
    cause: int = NO_SEAT  # Whose card is taking effect.
    announced: list[Announced] = field(default_factory=list)
    # Those who have left play since the act or the conflict began.
    departed: list[Character] = field(default_factory=list)

    @property
    def timing(self) -> str:
        """The stage of the conflict, or else the step."""
        return self.step if self.conflict is None else self.conflict.stage

    @property
    def watchers(self) -> int:
        """BV-134: only the two in a conflict take its watches."""
        return len(self.seats) if self.conflict is None else 2

    def new_serial(self) -> int:
        self.serials += 1
        return self.serials

    def placed(self) -> list[Placed]:
        episodes = [each for player in self.players for each in player.episodes]
        return [*self.locations.values(), *self.challenges.values(), *self.events, *episodes]

    def serials_in_play(self) -> list[int]:
        held = [each for character in self.characters.values() for each in character.attached]
        return [*self.characters, *(e.serial for e in held), *(e.serial for e in self.placed())]

    def known(self, serial: int) -> Character | None:
        """A character in play, or as it was if it has just left."""
        gone = (each for each in self.departed if each.serial == serial)
        return self.characters.get(serial) or next(gone, None)

    def after(self, seat: int) -> int:
        """The next player clockwise."""
        for other in self.seats:
            if other > seat:
                return other
        return self.seats[0]

    def turn_order(self) -> list[int]:
        return sorted(self.seats, key=lambda seat: seat < self.active)

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def team(self, seat: int) -> list[Character]:
        return [each for each in self.characters.values() if each.seat == seat]

    def find(self, seat: int, person: str) -> Character | None:
        for character in self.characters.values():
            if character.person == person and character.seat == seat:
                return character
        return None

    def named(self, seat: int, person: str) -> Character:
        """A character that is known to be in play."""
        character = self.find(seat, person)
        assert character is not None
        return character


Game = Table[State, Content]

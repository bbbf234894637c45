"""What to play, and what is kept of each game."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import product

from msgspec import Struct
from msgspec.msgpack import encode
from msgspec.structs import asdict, replace

from bodoge.bots.custom import player
from bodoge.engine import GameInfo, SetupError
from bodoge.engine.game import find_game
from bodoge.engine.settings import Value
from bodoge.engine.staging import AtHand
from bodoge.matches import new_match
from bodoge.packs import Pack, open_pack, starter_pack, stored_pack
from bodoge.packs.model.problems import nearest

MOST_RUNS = 40
_LATER_FIELDS = {"own_values": (), "records": False, "at": "", "first_run": 1}


class OwnValue(Struct, frozen=True):
    """A value of an option that only one of two packs can be played with, such as a new quest."""

    option: str
    value: Value
    is_rival: bool


class Batch(Struct, frozen=True):
    """All that decides the results. It holds the pack itself, so any machine can play a share."""

    game: str
    players: tuple[int, ...]  # The games take these counts in turn.
    games: int
    bots: tuple[str, ...]
    seed: int
    options: dict[str, Value]
    pack: bytes
    campaign: bool = False
    simulations: int | None = None
    rival: bytes | None = None  # A second pack, played on the same seeds.
    own_values: tuple[OwnValue, ...] = ()
    at: str = ""  # A row that each game begins with at hand.
    first_run: int = 1  # The runs before it are played, but not counted.
    records: bool = False  # Whether each run brings back its save and its arrays.

    def own_value_in(self, number: int) -> OwnValue | None:
        """Those that were asked for are in every game, and others take every second in turn."""
        values = self.own_values
        if asked := [each for each in values if each.option in self.options]:
            return asked[0]
        return values[number // 2 % len(values)] if values and number % 2 else None

    def options_in(self, number: int, is_rival: bool) -> dict[str, Value]:
        options = dict(self.options)
        for own in self.own_values:
            if own.option in options and own.is_rival != is_rival:
                del options[own.option]
        if (now := self.own_value_in(number)) and now.is_rival == is_rival:
            options[now.option] = now.value
        return options

    def players_in(self, number: int) -> int:
        return self.players[number % len(self.players)]

    def bot_at(self, seat: int) -> str:
        """The last bot named fills the remaining seats."""
        return self.bots[min(seat, len(self.bots) - 1)]

    def seed_for(self, *place: int) -> int:
        """A seed of its own for a game, run or seat; short enough to survive a spreadsheet."""
        return int.from_bytes(blake2b(repr((self.seed, place)).encode(), digest_size=6).digest())

    def digest(self) -> str:
        # So that a batch that an earlier release stopped can be resumed.
        fields = asdict(self).items()
        asked = {name: value for name, value in fields if _LATER_FIELDS.get(name, self) != value}
        return blake2b(encode(asked), digest_size=6).hexdigest()


class Run(Struct):
    """One match: a game of the batch, or one run of a campaign."""

    seed: int
    players: int
    winners: tuple[int, ...] = ()
    reason: str = ""
    decisions: int = 0
    roles: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()  # Each seat's, where players bring their own.
    place: str = ""
    milestone: str = ""
    spot: str = ""
    time: int = 0
    cards: dict[str, list[int]] = {}  # The seat behind each use of a card, or -1 for none.
    did: dict[str, dict[str, int]] = {}  # By card, then by the key of an event.
    error: str = ""
    save: bytes = b""  # After an error, the position just before it.
    arrays: bytes = b""


class Played(Struct):
    """Game `number` of the batch: one run, or those of a campaign."""

    number: int
    runs: list[Run]
    rival_runs: list[Run] = []


def plan(
    game: str,
    *,
    players: Sequence[int] = (),
    games: int = 100,
    bots: Sequence[str] = ("quick",),
    seed: int = 0,
    options: Mapping[str, Value] | None = None,
    pack: Pack | str | None = None,
    campaign: bool = False,
    simulations: int | None = None,
    rival: Pack | str | None = None,
) -> Batch:
    """A batch that is known to start. Raises `SetupError` or `PackError` where it would not."""
    info = find_game(game)
    counts = tuple(players) or (info.players[0],)
    options = dict(sorted((options or {}).items()))
    packs = [_opened(info, pack), *([] if rival is None else [_opened(info, rival)])]
    own_values = _own_values(info, counts, options, packs) if packs[1:] else ()
    if games < 1:
        raise SetupError(f"The number of games must be at least 1, not {games}.")
    if abs(seed) >= 2**63:
        raise SetupError(f"The seed {seed} is too large: it must fit in 64 bits.")
    if not 1 <= len(bots) <= max(counts):
        raise SetupError(f"{len(bots)} bots are named for {max(counts)} seats.")
    if campaign and info.rules.campaign is None:
        raise SetupError(f"{info.title.en} has no campaign.")
    for name in bots:
        player(name, 0, simulations)
    if simulations is not None and "search" not in bots:
        raise SetupError("Only the bot 'search' takes a number of simulations.")
    batch = Batch(
        game=game,
        players=counts,
        games=games,
        bots=tuple(bots),
        seed=seed,
        options=options,
        pack=packs[0].data,
        campaign=campaign,
        simulations=simulations,
        rival=packs[1].data if packs[1:] else None,
        own_values=own_values,
    )
    for count, (is_rival, each) in product(counts, enumerate(packs)):
        new_match(game, count, seed=0, options=batch.options_in(0, bool(is_rival)), pack=each)
    return batch


def _opened(game: GameInfo, pack: Pack | str | None) -> Pack:
    return (
        pack if isinstance(pack, Pack) else starter_pack(game) if pack is None else open_pack(pack)
    )


def _own_values(
    game: GameInfo, counts: Sequence[int], options: Mapping[str, Value], packs: Sequence[Pack]
) -> tuple[OwnValue, ...]:
    def starts(pack: Pack, given: Mapping[str, Value]) -> bool:
        try:
            return all(new_match(game.id, n, seed=0, options=given, pack=pack) for n in counts)
        except SetupError:
            return False

    found = []
    for is_rival, (pack, other) in enumerate((packs, packs[::-1])):
        if pack.game != game.id or other.game != game.id:
            continue
        for setting in game.rules.settings:
            values: Sequence[Value] = []
            if setting.name in options:
                is_own = not starts(other, {setting.name: options[setting.name]})
                values = [options[setting.name]] * is_own
            elif setting.cards and not setting.seat and setting.name != game.rules.variant:
                values = [card for card in setting.cards(pack.content) if card not in other.rows]
            found += [
                OwnValue(setting.name, value, bool(is_rival))
                for value in values
                if starts(pack, {**options, setting.name: value})
            ]
    return tuple(found)


def begun_at(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    """A fair game in which the row is about to come up, if the game can arrange one."""
    game = find_game(pack.game)
    if not game.has("trials"):
        return None
    trials = game.part("trials")
    staged: AtHand | None = getattr(trials, "evenly", trials.at_hand)(pack, row_id, seed)
    return staged


def starting_later(batch: Batch, at: str, first_run: int) -> Batch:
    """With the row `at` at hand, or from a later run of a campaign. Raises `SetupError`."""
    game = find_game(batch.game)
    if first_run > 1 and game.rules.campaign is None:
        raise SetupError(f"{game.title.en} has no campaign.")
    if at and (batch.options or first_run > 1):
        raise SetupError("The game arranges --at itself, so that takes no --option or --from-run.")
    for pack in map(stored_pack, filter(None, (batch.pack, batch.rival)) if at else ()):
        if at not in pack.rows:
            raise SetupError(f"There is no row {at!r}. Did you mean {nearest(at, pack.rows)!r}?")
        if not (staged := begun_at(pack, at, 0)):
            raise SetupError(f"No game can begin at {at!r}.")
        batch = replace(batch, players=(staged.match.players,), own_values=())
    return replace(batch, at=at, first_run=first_run)

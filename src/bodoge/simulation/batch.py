"""What to play, and what is kept of each game."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b

from msgspec import Struct
from msgspec.msgpack import encode

from bodoge.bots.custom import player
from bodoge.engine import SetupError
from bodoge.engine.game import find_game
from bodoge.engine.settings import Value
from bodoge.matches import new_match
from bodoge.packs import Pack

MOST_RUNS = 40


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

    def players_in(self, number: int) -> int:
        return self.players[number % len(self.players)]

    def bot_at(self, seat: int) -> str:
        """The last bot named fills the remaining seats."""
        return self.bots[min(seat, len(self.bots) - 1)]

    def seed_for(self, *place: int) -> int:
        """A seed of its own for a game, run or seat; short enough to survive a spreadsheet."""
        return int.from_bytes(blake2b(repr((self.seed, place)).encode(), digest_size=6).digest())

    def digest(self) -> str:
        return blake2b(encode(self), digest_size=6).hexdigest()


class Run(Struct):
    """One match: a game of the batch, or one run of a campaign."""

    seed: int
    players: int
    winners: tuple[int, ...] = ()
    reason: str = ""
    decisions: int = 0
    roles: tuple[str, ...] = ()
    place: str = ""
    milestone: str = ""
    cards: dict[str, list[int]] = {}  # The seat behind each use of a card, or -1 for none.
    error: str = ""
    save: bytes = b""  # After an error, the position just before it.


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
    for count in counts:
        match = new_match(game, count, seed=0, options=options, pack=pack)
        pack = match.pack
        if rival is not None:
            rival = new_match(game, count, seed=0, options=options, pack=rival).pack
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
    return Batch(
        game=game,
        players=counts,
        games=games,
        bots=tuple(bots),
        seed=seed,
        options=dict(sorted((options or {}).items())),
        pack=match.pack.data,
        campaign=campaign,
        simulations=simulations,
        rival=rival.data if isinstance(rival, Pack) else None,
    )

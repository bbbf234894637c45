"""Starting and loading matches: where a game, its pack and the engine meet."""

import secrets
import warnings
from collections.abc import Mapping, Sequence
from os import PathLike

from msgspec.msgpack import encode

from bodoge.engine import GameInfo, Match, SaveError, Setup, SetupError, campaigns, journal
from bodoge.engine.chance import key_from
from bodoge.engine.game import find_game
from bodoge.engine.history import Checkpoint
from bodoge.engine.reopening import read_head, reopen
from bodoge.engine.seal import unseal
from bodoge.engine.settings import settle
from bodoge.language import text_of, worded
from bodoge.packs import Pack, PackError, open_pack, starter_pack, stored_pack
from bodoge.packs.reading.decoding import about_encodings


def new_match(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    campaign: bytes | None = None,
) -> Match:
    """Starts a game, by default in its easiest form and with the fewest players.

    `pack` is the path of a pack's folder or file. `campaign` is the `Match.campaign` of the last
    game, and goes on with that game's pack unless another is given.
    """
    info = find_game(game)
    if players is None:
        players = info.players[0]
    _check_players(info, players)
    if seed is not None and not isinstance(seed, int):
        raise SetupError(f"The seed must be a whole number, not {seed!r}.")
    if options is not None and not isinstance(options, Mapping):
        raise SetupError(f"Options must map names to values, not be {options!r}.")
    carried = None
    if campaign is not None:
        stored = campaigns.read(campaign)
        carried = stored.carried_into(info)
        pack = pack or _stored(stored.pack)
    if pack is None:
        pack = starter_pack(info)
    elif isinstance(pack, str | PathLike):
        pack = open_pack(pack)
        for notice in about_encodings(pack.notices):
            warnings.warn(notice.say("en", info.messages), UnicodeWarning, stacklevel=2)
    elif not isinstance(pack, Pack):
        raise SetupError(f"The pack must be the path of its folder or file, not {pack!r}.")
    if pack.game != info.id:
        raise SetupError(worded("setup.other_pack", its=pack.game, game=info.id))
    setup = Setup(players, settle(info.rules.settings, options or {}), pack.content, carried)
    key = secrets.token_bytes(16) if seed is None else key_from(seed)
    start = Checkpoint(encode(info.rules.start(setup)), key, version=info.rules.version)
    return Match(info, pack, players, start)


def load(data: bytes) -> Match:
    """Opens the bytes of `Match.save`."""
    save = unseal("save", data, journal.Save)
    return restore(bytes(save.head), [bytes(scene) for scene in save.scenes], save.pack)


def restore(head: bytes, scenes: Sequence[bytes], pack_data: bytes) -> Match:
    """Opens a match from the parts that `bodoge.engine.journal` writes."""
    stored = read_head(head)
    try:
        info = find_game(stored.game)
        _check_players(info, stored.players)
    except SetupError as error:
        raise SaveError(worded("stored.not_here", why=text_of(error))) from error
    return reopen(info, _stored(pack_data), stored, scenes)


def _stored(pack_data: bytes) -> Pack:
    try:
        return stored_pack(pack_data)
    except PackError as error:
        raise SaveError(worded("stored.cards", why=text_of(error))) from error


def _check_players(info: GameInfo, players: int) -> None:
    if type(players) is not int or players not in info.players:
        span = {"least": info.players[0], "most": info.players[-1]}
        raise SetupError(worded("setup.players", game=info.title, given=repr(players), **span))

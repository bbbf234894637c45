"""The bytes that carry a campaign from one match to the next."""

from msgspec import Raw
from msgspec.msgpack import encode

from bodoge.engine.errors import SetupError
from bodoge.engine.game import GameInfo
from bodoge.engine.rules import Record
from bodoge.engine.seal import decode, seal, unseal
from bodoge.engine.upgrading import upgraded
from bodoge.language import worded


class Campaign(Record):
    game: str
    pack: bytes
    carried: Raw  # Of the type that the game's rules name.
    version: int = 1

    def carried_into(self, game: GameInfo) -> Record:
        rules = game.rules
        if self.game != game.id or rules.campaign is None:
            raise SetupError(worded("setup.other_campaign", its=self.game, game=game.id))
        versions = self.version, rules.version
        packed = upgraded("campaign", bytes(self.carried), *versions, rules.upgrade_campaign)
        return decode("campaign", packed, rules.campaign)


def write(game: GameInfo, pack: bytes, carried: Record) -> bytes:
    return seal("campaign", Campaign(game.id, pack, Raw(encode(carried)), game.rules.version))


def read(data: bytes) -> Campaign:
    return unseal("campaign", data, Campaign)

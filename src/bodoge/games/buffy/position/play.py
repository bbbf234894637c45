"""What an effect knows as it runs, or as it is asked about while it stands."""

from bodoge.games.buffy.state import Game, Source
from bodoge.kit import Context

# While talents are being worked out, effects read printed ones; likewise traits. So none loops.
LIVE, PRINTED_TALENTS, PRINTED_TRAITS = range(3)


class Play(Context):
    """A card's effect as it runs. `it`, `host` and `serial` are serials, or 0."""

    table: Game
    serial: int = 0
    host: int = 0
    space: str = ""
    layer: int = LIVE

    @property
    def here(self) -> str:
        """Its host's space or its own; for an action, that of the conflict or of `it`."""
        state = self.table.state
        if host := state.characters.get(self.host):
            return host.space
        if self.space:
            return self.space
        if state.conflict is not None:
            return state.conflict.space
        return state.characters[self.it].space if self.it in state.characters else ""


def play_of(table: Game, source: Source, layer: int = LIVE) -> Play:
    return Play(
        table, source.seat, source.card, source.it, source.serial, source.host, source.space, layer
    )

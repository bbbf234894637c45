"""What an effect knows as it runs, or as it is asked about while it stands."""

from bodoge.games.buffy import given
from bodoge.games.buffy.given import bearer_of
from bodoge.games.buffy.powers import CardPower, powers_in
from bodoge.games.buffy.state import NO_SEAT, Game, Source
from bodoge.kit import Bearer, Context, Granted

# While talents are being worked out, effects read printed ones; likewise traits. So none loops.
LIVE, PRINTED_TALENTS, PRINTED_TRAITS = range(3)


class Play(Context):
    """A card's effect as it runs. `it`, `host` and `serial` are serials, or 0."""

    table: Game
    serial: int = 0
    host: int = 0
    space: str = ""
    layer: int = LIVE
    player: int = NO_SEAT  # Who set it off, or was picked.
    cause: int = NO_SEAT  # Whose card did what set it off.
    about: str = ""  # The card that set it off.
    subject: int = 0  # The character whom a standing effect is being asked about.
    owner: int = NO_SEAT  # Of the card that a selector is being asked about.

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
        it = state.known(self.it)
        return it.space if it else ""

    def bearer(self) -> Bearer:
        if host := self.table.state.characters.get(self.host):
            return bearer_of(host)
        kind = self.table.content.facts(self.card).type
        if kind == "challenge":
            return Bearer(f"quest-{self.card}", self.card)
        if kind == "location":
            return Bearer(f"space-{self.space}", self.card)
        return super().bearer()

    def bearer_of_it(self) -> Bearer:
        it = self.table.state.characters.get(self.it)
        return bearer_of(it) if it else Bearer()

    def counters(self, name: str) -> int:
        return self.traces.counters(self.bearer(), self._counted_on, name)

    def set_counters(self, name: str, n: int) -> None:
        self.traces.set_counters(self.bearer(), self._counted_on, name, n)

    @property
    def _counted_on(self) -> str:
        """A character's counters lie on it and not on its card, so they outlast a level."""
        return "" if self.host and self.host == self.serial else self.card

    def grant(self, granted: Granted) -> None:
        given.grant(self.table, granted)


def play_of(table: Game, source: Source, layer: int = LIVE) -> Play:
    play = Play(
        table, source.seat, source.card, source.it, source.serial, source.host, source.space, layer
    )
    if more := source.more:
        play.source, play.x, play.player, play.cause = more.text, more.x, more.player, more.cause
        play.about = more.about
    return play


def power_of(table: Game, source: Source) -> CardPower:
    if source.more and source.more.text:
        return powers_in(source.card, source.more.text)[source.index]
    return table.content.cards[source.card].powers[source.index]

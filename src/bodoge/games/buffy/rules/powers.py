"""Powers in force: putting them there, and noticing when they are set off."""

from msgspec.structs import replace

from bodoge.games.buffy.position.play import Play, play_of
from bodoge.games.buffy.powers import CardPower
from bodoge.games.buffy.state import Character, Game, Source, State
from bodoge.kit import Phrase, Step, refresh


def power_of(table: Game, source: Source) -> CardPower:
    return table.content.cards[source.card].powers[source.index]


def switch_on(
    table: Game, card: str, seat: int, serial: int, host: int = 0, space: str = ""
) -> None:
    """Puts the powers of a card that enters play in force."""
    for power in table.content.cards[card].powers:
        if power.lasting is None:
            source = Source(card, power.index, seat, serial, host, space)
            table.state.sources.setdefault(power.hook, []).append(source)


def switch_off(table: Game, card: str, serial: int) -> None:
    sources = table.state.sources
    for power in table.content.cards[card].powers:
        if power.hook in sources:
            left = [each for each in sources[power.hook] if each.serial != serial]
            if left:
                sources[power.hook] = left
            else:
                del sources[power.hook]


def make_last(play: Play, body: Step, until: str) -> None:
    """Puts a card's "this turn:" in force, or with no `until` for as long as it is in play."""
    serial = 0 if until else play.serial
    for power in play.table.content.cards[play.card].powers:
        if power.lasting is body:
            where = serial, play.host, play.space, play.it or 0
            source = Source(play.card, power.index, play.seat, *where, until)
            play.table.state.sources.setdefault(power.hook, []).append(source)
            if isinstance(body, Phrase):  # The same words in another duration are this phrase too.
                return


def expire(state: State, span: str) -> None:
    """Ends what lasted for the conflict or the turn, and frees the powers limited to it."""
    for hook in [h for h, held in state.sources.items() for each in held if each.until == span]:
        if left := [each for each in state.sources.get(hook, ()) if each.until != span]:
            state.sources[hook] = left
        else:
            state.sources.pop(hook, None)
    refresh(state.spent, span)


def available(table: Game, source: Source) -> bool:
    """Whether an ability is within its limit, and ready."""
    power, spent = power_of(table, source), table.state.spent
    if spent and power.is_spent(spent, source):
        return False
    return power.ability.body.ready(play_of(table, source))


def spend(table: Game, source: Source) -> None:
    power_of(table, source).spend(table.state.spent, source)


async def resolve(table: Game, source: Source) -> None:
    """Its limit was spent as it was used or set off."""
    await power_of(table, source).ability.resolve(play_of(table, source))


def fire(table: Game, hook: str, *about: Character) -> bool:
    """Queues the abilities that this sets off, each once. `settle` resolves them (BV-127)."""
    fired = False
    for source in table.state.sources.get(hook, ()):
        fired |= _set_off(table, source, about)
    return fired


def fire_challenge(table: Game, hook: str, card: str, by: Character) -> None:
    """Queues a challenge's own abilities, for the player who faces it."""
    for source in table.state.sources.get(hook, ()):
        if source.card == card:
            _queue(table, replace(source, seat=by.seat, it=by.serial))


def fire_played(table: Game, seat: int, card: str) -> None:
    for source in table.state.sources.get("played", ()):
        trigger, play = power_of(table, source).ability.trigger, play_of(table, source)
        assert trigger is not None
        if trigger["players"](play, seat) and trigger["cards"](play, table.content.cards[card]):
            _queue(table, source)


def replaced(table: Game, hook: str, character: Character) -> bool:
    """Whether an "instead of" ability takes the place of what was about to happen."""
    sources = table.state.sources.get(hook)
    return sources is not None and any(_set_off(table, s, (character,)) for s in reversed(sources))


def _set_off(table: Game, source: Source, about: tuple[Character, ...]) -> bool:
    subject = power_of(table, source).subject
    if subject is None:
        return _queue(table, source)
    play = play_of(table, source)
    for character in about:
        if subject.run(play, character):
            # A location or a challenge serves whoever set it off.
            seat = character.seat if source.space else source.seat
            return _queue(table, replace(source, seat=seat, it=character.serial, space=play.here))
    return False


def _queue(table: Game, source: Source) -> bool:
    if not available(table, source):
        return False
    spend(table, source)
    table.state.pending.append(replace(source))
    return True

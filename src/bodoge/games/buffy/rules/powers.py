"""Powers in force: putting them there, and noticing when they are set off."""

from collections.abc import Iterator

from msgspec.structs import replace

from bodoge.games.buffy import given
from bodoge.games.buffy.position import memo
from bodoge.games.buffy.position.play import Play, play_of, power_of
from bodoge.games.buffy.position.standing import is_blank
from bodoge.games.buffy.powers import powers_in
from bodoge.games.buffy.state import NO_SEAT, Character, Detail, Game, Source
from bodoge.kit import Ability, If, Sequence, Step, refresh, steps_of

Subject = Character | int  # Or a seat.

_PLAIN = Detail()


def switch_on(
    table: Game, card: str, seat: int, serial: int, host: int = 0, space: str = ""
) -> None:
    """Puts the powers of a card that enters play in force."""
    facts = table.content.cards[card]
    for power in facts.powers:
        if power.lasting is None and power not in facts.reactions:
            source = Source(card, power.index, seat, serial, host, space)
            table.state.sources.setdefault(power.hook, []).append(source)


def switch_off(table: Game, card: str, serial: int) -> None:
    sources = table.state.sources
    for power in table.content.cards[card].powers:
        if power.hook in sources:
            left = [
                each
                for each in sources[power.hook]
                if each.serial != serial or (each.more and each.more.given)
            ]
            if left:
                sources[power.hook] = left
            else:
                del sources[power.hook]


def make_last(play: Play, body: Step, until: str) -> None:
    """Puts a card's "this turn:" in force, or with no `until` for as long as it is in play."""
    table, card, serial = play.table, play.card, 0 if until else play.serial
    is_plain = not (play.source or play.x) and play.player == NO_SEAT
    more = None if is_plain else Detail(play.source, None, play.x, play.player, about=play.about)
    for power in powers_in(card, play.source) if play.source else table.content.cards[card].powers:
        if power.lasting is body:
            where = serial, play.host, play.space, play.it or 0
            source = Source(card, power.index, play.seat, *where, until, more)
            table.state.sources.setdefault(power.hook, []).append(source)
            if power.verb is body:  # The same words in another duration are this phrase too.
                return


def expire(table: Game, span: str) -> None:
    """Ends what lasted for the conflict or the turn, and frees the powers limited to it."""
    state = table.state
    for hook in [h for h, held in state.sources.items() for each in held if each.until == span]:
        if left := [each for each in state.sources.get(hook, ()) if each.until != span]:
            state.sources[hook] = left
        else:
            state.sources.pop(hook, None)
    if not (state.spent or state.traces.granted):
        return
    for each in ("fight", "conflict", span):
        refresh(state.spent, each)
        state.traces.expire(each)
    if span == "turn":
        state.spent = {mark: _after_a_turn(until) for mark, until in state.spent.items()}
        for granted in state.traces.granted:
            granted.until = _after_a_turn(granted.until)
    if state.given:
        given.renew(table)


def _after_a_turn(span: str) -> str:
    return "turn" if span == "next turn" else span


def available(table: Game, source: Source) -> bool:
    """Whether an ability is within its limit, and ready."""
    power, state = power_of(table, source), table.state
    if state.spent and power.is_spent(state.spent, source):
        return False
    if power.within and not (state.conflict and state.conflict.kind == power.within):
        return False
    if "forbid use abilities" in state.sources and is_blank(table, source):
        return False
    return _due(power.ability, source).ready(play_of(table, source))


def _due(ability: Ability, source: Source) -> Step:
    """An opening "if" is asked once, as its trigger is set off."""
    if source.more is None or source.more.opening is None:
        return ability.body
    first, *rest = steps_of(ability.body)
    assert isinstance(first, If)
    taken = first.body if source.more.opening else first.otherwise
    assert taken is not None
    return Sequence((taken, *rest))


def spend(table: Game, source: Source) -> None:
    power_of(table, source).spend(table.state.spent, source)


async def resolve(table: Game, source: Source) -> None:
    """Its limit was spent as it was used or set off."""
    memo.drop(table)
    state, body = table.state, _due(power_of(table, source).ability, source)
    outer, state.cause = state.cause, source.seat
    await Ability(None, None, body).resolve(play_of(table, source))
    state.cause = outer


def fire(table: Game, hook: str, *about: Subject, card: str = "", n: int = 0) -> bool:
    """Queues the abilities that this sets off, each once. `settle` resolves them (BV-127).

    `card` is the card that is played, stacked, taken or discarded, and `n` a number.
    """
    state, fired = table.state, False
    for source in state.sources[hook] if hook in state.sources else ():  # noqa: SIM401 (quicker)
        if found := _set_off(table, source, about, card, n):
            fired |= _queue(table, found)
    if hook in table.content.reactions:
        chances = list(reactions(table, hook, *about, card=card, n=n))
        state.pending += chances
        fired |= bool(chances)
    return fired


def reactions(
    table: Game, hook: str, *about: Subject, card: str = "", n: int = 0
) -> Iterator[Source]:
    """BV-127: each action of the pack that a player could answer this with, held or not."""
    state, conflict = table.state, table.state.conflict
    for seat in state.seats if conflict is None else (conflict.attacker, conflict.defender):
        for power in table.content.reactions.get(hook, ()) if state.players[seat].hand else ():
            if found := _set_off(table, Source(power.card, power.index, seat), about, card, n):
                assert found.more is not None
                found.more.from_hand = True
                if _opens(table, found):
                    yield found


def fire_own(table: Game, hook: str, serial: int) -> None:
    """Queues the abilities of one card in play."""
    for source in table.state.sources.get(hook, ()):
        if source.serial == serial:
            _queue(
                table, replace(source, more=replace(source.more or _PLAIN, cause=table.state.cause))
            )


def fire_challenge(table: Game, hook: str, card: str, by: Character) -> None:
    """Queues a challenge's own abilities, for the player who faces it."""
    for source in table.state.sources.get(hook, ()):
        if source.card == card:
            more = replace(source.more or _PLAIN, player=by.seat)
            _queue(table, replace(source, seat=by.seat, it=by.serial, more=more))


def replaced(table: Game, hook: str, character: Character) -> bool:
    """Whether an "instead of" ability in play takes the place of what was about to happen."""
    for source in reversed(table.state.sources.get(hook, ())):
        if (found := _set_off(table, source, (character,), "", 0)) and _queue(table, found):
            return True
    return False


def _set_off(
    table: Game, source: Source, about: tuple[Subject, ...], card: str, n: int
) -> Source | None:
    """The source with what it must know of the event, if that is one that it waits for."""
    power, more, cause = power_of(table, source), source.more or _PLAIN, table.state.cause
    if power.subject is None:
        return replace(source, more=replace(more, cause=cause))
    play = play_of(table, source)
    subject = next((each for each in about if power.subject.run(play, each)), None)
    if subject is None:
        return None
    play.owner = player = subject if isinstance(subject, int) else subject.seat
    if power.cards and not power.cards.run(play, table.content.cards[card]):
        return None
    more = replace(more, player=player, cause=cause, about=card, x=n or more.x)
    if isinstance(subject, int):
        return replace(source, more=more)
    more.about = card or subject.card
    # A location or a challenge serves whoever set it off.
    seat = subject.seat if source.space else source.seat
    return replace(source, seat=seat, it=subject.serial, space=play.here, more=more)


def _opens(table: Game, source: Source) -> bool:
    """Settles its opening "if", and says whether that leaves anything to do."""
    first = steps_of(power_of(table, source).ability.body)[0]
    if not isinstance(first, If):
        return True
    assert source.more is not None
    source.more.opening = bool(first.head.run(play_of(table, source)))
    return source.more.opening or first.otherwise is not None


def _queue(table: Game, source: Source) -> bool:
    granted, traces = source.more and source.more.given, table.state.traces
    if granted and granted.once:
        if granted not in traces.granted:
            return False
        traces.granted.remove(granted)
        memo.drop(table)
        given.renew(table)
    if not (_opens(table, source) and available(table, source)):
        return False
    spend(table, source)
    table.state.pending.append(source)
    return True

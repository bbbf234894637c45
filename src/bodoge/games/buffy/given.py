"""Abilities given for a time. They are listed in the traces, and in force among the sources."""

from bodoge.games.buffy.powers import powers_in
from bodoge.games.buffy.state import Character, Detail, Game, Source, State
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Bearer, Granted


def key_of(seat: int, person: str) -> str:
    return f"who-{seat}-{person}"


def bearer_of(character: Character) -> Bearer:
    return Bearer(key_of(character.seat, character.person), character.card)


def grant(table: Game, granted: Granted) -> None:
    """What an action or a change by hand gives a character lies on it, and leaves with it."""
    is_about_it = granted.it.key and VOCABULARY.effect(granted.source).mentions(Tag.IT)
    if is_about_it and (table.is_manual or not granted.bearer.row):
        granted.bearer = granted.it
    table.state.traces.granted.append(granted)
    renew(table)


def forget(table: Game, key: str, card: str | None = None) -> None:
    """For a bearer that leaves play, or for the counters on a card of its."""
    traces = table.state.traces
    if traces.granted or traces.tallies:
        traces.forget(key, card)
        for granted in traces.granted:
            if granted.it.key == key and card is None:
                granted.it = Bearer()
        renew(table)


def renew(table: Game) -> None:
    """Brings the sources into line with the traces."""
    state = table.state
    kept = {
        hook: [each for each in held if not (each.more and each.more.given)]
        for hook, held in state.sources.items()
    }
    state.sources.clear()
    state.sources.update((hook, held) for hook, held in kept.items() if held)
    people = {bearer_of(each).key: each for each in state.characters.values()}
    for granted in state.traces.granted:
        card, host, it = granted.card, people.get(granted.bearer.key), people.get(granted.it.key)
        is_condition = card in table.content.keywords
        seat = host.seat if host and is_condition else granted.seat
        where = (
            _serial(state, granted, host),
            host.serial if host else 0,
            _space(state, granted),
            it.serial if it else 0,
        )
        for power in powers_in(card, granted.source):
            if power.lasting is None:
                more = Detail(granted.source, granted, granted.x)
                source = Source(card, power.index, seat, *where, "", more)
                state.sources.setdefault(power.hook, []).append(source)
    state.given = len(state.traces.granted)


def _serial(state: State, granted: Granted, host: Character | None) -> int:
    """Of the card that gave it, if that is in play."""
    if host and granted.card in (host.card, *host.under):
        return host.serial
    cards = host.attached if host else state.placed()
    return next((each.serial for each in cards if each.card == granted.card), 0)


def _space(state: State, granted: Granted) -> str:
    if challenge := state.challenges.get(granted.card):
        return challenge.space
    return next((at for at in state.locations if granted.bearer.key == f"space-{at}"), "")

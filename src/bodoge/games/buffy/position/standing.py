"""What characters are and may do, with every standing effect taken into account."""

from collections.abc import Container
from typing import Any, NamedTuple

from bodoge.games.buffy import town
from bodoge.games.buffy.content import SIDE_OF, TALENTS, VAMPIRE, Facts
from bodoge.games.buffy.position.play import (
    LIVE,
    PRINTED_TALENTS,
    PRINTED_TRAITS,
    play_of,
    power_of,
)
from bodoge.games.buffy.state import Character, Game, Source
from bodoge.kit import HAND as HAND_MADE

HAND = 5
ITEMS = 2
SKILLS = 1
LEADERS = 5

_BLANKS = "forbid use abilities"
_PROMOTED = {"companion": "hero", "minion": "villain"}


class Cap(NamedTuple):
    most: int


def in_force(
    table: Game, hook: str, about: Character | int, layer: int = LIVE, only: Container[str] = ()
) -> list[tuple[str, Any]]:
    """The card and the value of each effect on a character or a seat, oldest first.

    Those that change just one talent may be left out if it is not among `only`.
    """
    cards, found = table.content.cards, []
    sources, characters = table.state.sources, table.state.characters
    if isinstance(about, int):
        serial, seat, space = 0, about, ""
    else:
        serial, seat, space = about.serial, about.seat, about.space
    held = None
    for source in sources.get(hook, ()):
        power = power_of(table, source) if source.more else cards[source.card].powers[source.index]
        scope = power.scope
        if scope == "host":
            if source.host != serial:
                continue
        elif scope == "here":
            host = characters.get(source.host)
            if (host.space if host else source.space or space) != space:
                continue
        elif scope == "friendly" and source.seat != seat:
            continue
        if power.space and power.space != space:
            continue
        if only and power.talent and power.talent not in only:
            continue
        if power.trait and layer == PRINTED_TALENTS and not isinstance(about, int):
            held = traits(table, about) if held is None else held
            if power.trait not in held:
                continue
        if power.fixed and scope == "host" and not power.conditions and _BLANKS not in sources:
            found.append((source.card, power.fixed))  # Most attached cards.
            continue
        play, verb = play_of(table, source, layer), power.verb
        assert verb is not None
        if power.conditions and not power.holds(play):
            continue
        if scope == "host" or power.is_about(play, about):
            if _BLANKS in sources and hook != _BLANKS and is_blank(table, source):
                continue
            play.subject = serial
            found.append((source.card, power.fixed or verb.run(play)))
    return found


def is_blank(table: Game, source: Source) -> bool:
    """Whether it is the text of a character that cannot use its abilities."""
    host = table.state.characters.get(source.serial)
    return host is not None and bool(in_force(table, _BLANKS, host, PRINTED_TRAITS))


def talents(table: Game, character: Character, only: Container[str] = ()) -> dict[str, int]:
    """BV-130: the printed values, then "set" effects, then additions and fatigue (BV-50).

    It is quicker if `only` names the talents that will be read; the others are then unreliable.
    The result must not be changed.
    """
    memo = table.memo
    if memo is None:
        return _talents(table, character, only)
    if character.serial not in memo:
        memo[character.serial] = _talents(table, character, ())
    values: dict[str, int] = memo[character.serial]
    return values


def _talents(table: Game, character: Character, only: Container[str]) -> dict[str, int]:
    values = table.content.cards[character.card].talents.copy()
    sources = table.state.sources
    if "set_talent" in sources:
        for _, fixed in in_force(table, "set_talent", character, PRINTED_TALENTS):
            values |= fixed
    if "give" in sources:
        for _, bonus in in_force(table, "give", character, PRINTED_TALENTS, only):
            for talent, change in bonus.items():
                values[talent] += change
    for talent, change in character.nudged.items():
        values[talent] += change
    if character.fatigued:
        for talent in TALENTS:
            values[talent] -= 1
    if "cap_talent" in sources:
        for _, (talent, most) in in_force(table, "cap_talent", character, PRINTED_TALENTS):
            values[talent] = min(values[talent], most)
    return values


def breakdown(table: Game, character: Character) -> list[tuple[str, str, dict[str, int]]]:
    """How `talents` came about, as (cause, card, numbers), in the same order."""
    parts = [("printed", character.card, dict(table.content.cards[character.card].talents))]
    for cause, hook in (("set", "set_talent"), ("bonus", "give")):
        effects = in_force(table, hook, character, PRINTED_TALENTS)
        parts += [(cause, card, dict(numbers)) for card, numbers in effects]
    if character.nudged:
        parts.append(("manual", "", dict(character.nudged)))
    if character.fatigued:
        parts.append(("fatigue", "", dict.fromkeys(TALENTS, -1)))
    for card, (talent, most) in in_force(table, "cap_talent", character, PRINTED_TALENTS):
        if talents(table, character)[talent] == most:
            parts.append(("set", card, {talent: most}))
    return [
        ("manual", "", numbers) if (cause, card) == ("bonus", HAND_MADE) else (cause, card, numbers)
        for cause, card, numbers in parts
    ]


def traits(table: Game, character: Character) -> frozenset[str]:
    held = table.content.cards[character.card].traits
    if "make" in table.state.sources:
        for _, (change, word) in in_force(table, "make", character, PRINTED_TRAITS):
            if change != "attribute":
                held = held | {word} if change == "gain" else held - {word}
    return held


def attribute(table: Game, character: Character, printed: bool = False) -> str:
    """BV-43: a main Companion is a Hero, and a main Minion a Villain."""
    now = table.content.cards[character.card].attribute
    if character.main:
        now = _PROMOTED.get(now, now)
    if not printed and "make" in table.state.sources:
        for _, (change, word) in in_force(table, "make", character, PRINTED_TRAITS):
            if change == "attribute":
                now = word
    return now


def side(table: Game, character: Character) -> str:
    return SIDE_OF[attribute(table, character)]


def allowance(table: Game, hook: str, about: Character | int, usual: int) -> int:
    """A number that effects may raise, lower and cap."""
    if hook not in table.state.sources:
        return usual
    caps = []
    for _, change in in_force(table, hook, about):
        if isinstance(change, Cap):
            caps.append(change.most)
        else:
            usual += change
    return max(0, min([usual, *caps]))


def hand_limit(table: Game, seat: int) -> int:
    """BV-85"""
    return allowance(table, "grant hand limit", seat, HAND)


def item_limit(table: Game, character: Character) -> int:
    """BV-63"""
    return allowance(table, "allow item limit", character, ITEMS)


def moves_left(table: Game, character: Character) -> int:
    """BV-89: one move a turn; a Vampire has none by day and two at night."""
    usual = 2 * table.state.night if VAMPIRE in traits(table, character) else 1
    return max(0, allowance(table, "allow moves", character, usual) - character.moved)


def destinations(table: Game, character: Character) -> tuple[str, ...]:
    """BV-88: the adjacent spaces, and any that an effect makes so."""
    near = town.neighbours(table.players)[character.space]
    if "link" not in table.state.sources and "shut" not in table.state.sources:
        return near
    linked = {space for _, spaces in in_force(table, "link", character) for space in spaces}
    linked = (linked | {*near}) - {character.space, *shut_to(table, character)}
    return tuple(space for space in town.spaces(table.players) if space in linked)


def shut_to(table: Game, character: Character) -> set[str]:
    """The spaces that it cannot enter."""
    return {space for _, spaces in in_force(table, "shut", character) for space in spaces}


def is_tireless(table: Game, character: Character, act: str) -> bool:
    """Whether an effect takes away the fatigue that this act causes."""
    hook = f"spare {act}"
    return hook in table.state.sources and bool(in_force(table, hook, character))


def may_when_tired(table: Game, character: Character, act: str) -> bool:
    """BV-51: where an effect says so, or takes away the fatigue that is the act's cost."""
    if "permit" in table.state.sources and any(
        let == act for _, let in in_force(table, "permit", character)
    ):
        return True
    return act in ("stunt double", "take skills") and is_tireless(table, character, act)


def is_let(table: Game, character: Character, privilege: str) -> bool:
    return "let" in table.state.sources and any(
        let == privilege for _, let in in_force(table, "let", character)
    )


def is_shielded(table: Game, character: Character, attacker: Character) -> bool:
    """Whether an effect keeps it from being attacked by that one."""
    if "shield" not in table.state.sources:
        return False
    return any(is_barred(attacker) for _, is_barred in in_force(table, "shield", character))


def forbidding(table: Game, hook: str, about: Character | int) -> str:
    """The card that forbids this, if any. BV-130: "cannot" beats "may"."""
    if hook not in table.state.sources:
        return ""
    return next((card for card, _ in in_force(table, hook, about)), "")


def barring(table: Game, hook: str, seat: int, card: Facts) -> str:
    """The card that bars a player from playing or stacking this one, if any."""
    if hook not in table.state.sources:
        return ""
    return next((by for by, barred in in_force(table, hook, seat) if barred(card)), "")


def holds_park(table: Game, character: Character) -> bool:
    if character.space == town.PARK:
        return True
    return "count_in_park" in table.state.sources and any(
        in_force(table, "count_in_park", character)
    )


def meets(table: Game, character: Character, card: Facts) -> bool:
    """BV-70: one character's current values meet the whole requirement."""
    if "let" in table.state.sources and is_let(table, character, "ignore requirements"):
        return True
    if card.needs_traits and not traits(table, character).issuperset(card.needs_traits):
        return False
    if card.needs_talents:
        values = talents(table, character, card.needs_talents)
        for talent, least in card.needs_talents.items():
            if values[talent] < least:
                return False
    return True

"""Placing challenges, and who may face one (BV-80 to BV-82, BV-111, BV-112)."""

from bodoge.games.buffy import given, town
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules.actions import as_played
from bodoge.games.buffy.rules.powers import switch_off, switch_on
from bodoge.games.buffy.state import Character, Game, Placed

_FACE = "face challenges"


def is_place(table: Game, seat: int, space: str, place: str) -> bool:
    """Whether a space is the Park, of the ring, at home, away, that location or of that type."""
    match place:
        case "park":
            return space == town.PARK
        case "ring":
            return space != town.PARK
        case "home":
            return town.HOME_OF.get(space) == seat
        case "away":
            return town.HOME_OF.get(space, seat) != seat
    location = table.state.locations.get(space)
    if location is None:
        return False
    return place == location.card or place in table.content.cards[location.card].traits


def open_spaces(table: Game, seat: int) -> list[str]:
    """BV-81: one of a player's challenges to a space, and none while a copy is in play."""
    state = table.state
    card = table.content.cards[state.players[seat].challenges[-1].face]
    if card.id in state.challenges:
        return []
    taken = [each.space for each in state.challenges.values() if each.seat == seat]
    free = [space for space in town.spaces(table.players) if space not in taken]
    if not card.where:
        return free
    return [s for s in free if any(is_place(table, seat, s, place) for place in card.where)]


async def place(table: Game, seat: int, space: str) -> None:
    """BV-80"""
    state = table.state
    card, serial = state.players[seat].challenges.pop().face, state.new_serial()
    state.players[seat].owes = False
    state.challenges[card] = Placed(serial, card, seat, space)
    switch_on(table, card, seat, serial, space=space)
    table.log("challenge_placed", "BV-80", seat=seat, card=card, space=space)
    turn_up(table, seat)
    await as_played(Play(table, seat, card, 0, serial, 0, space))


def put_under(table: Game, seat: int) -> None:
    """BV-82"""
    player = table.state.players[seat]
    player.owes = False
    player.challenges.insert(0, player.challenges.pop())
    table.log("challenge_under", "BV-82", seat=seat, about=player.challenges[0].face)
    turn_up(table, seat)


def turn_up(table: Game, seat: int) -> None:
    if deck := table.state.players[seat].challenges:
        table.show(deck[-1])


def bury(table: Game, card: str) -> None:
    """BV-36, BV-40: to its owner's Crypt."""
    challenge = table.state.challenges.pop(card)
    switch_off(table, card, challenge.serial)
    given.forget(table, f"quest-{card}")
    table.state.players[challenge.seat].crypt.append(card)


def may_face(table: Game, character: Character, card: str, tired_too: bool = False) -> bool:
    """BV-111, BV-112: refreshed, and of the challenge's side."""
    return (
        (not character.fatigued or tired_too or standing.may_when_tired(table, character, _FACE))
        and (
            standing.side(table, character) == table.content.cards[card].side
            or standing.is_let(table, character, "face either side")
        )
        and not ("close" in table.state.sources and _is_closed(table, character, card))
        and not standing.forbidding(table, "forbid face challenges", character)
    )


def _is_closed(table: Game, character: Character, card: str) -> bool:
    return any(closed == card for _, closed in standing.in_force(table, "close", character))


def facers(table: Game, seat: int, challenge: Placed) -> list[Character]:
    return [
        each
        for each in table.state.characters.values()
        if each.space == challenge.space
        and each.seat == seat
        and may_face(table, each, challenge.card)
    ]

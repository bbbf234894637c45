"""Characters: placing, levelling up, moving, fatigue and leaving play (BV-41 to BV-61)."""

from collections.abc import Iterable
from typing import Any

from bodoge.games.buffy import given, town
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import SPACE, WHO
from bodoge.games.buffy.position import memo, standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import piles
from bodoge.games.buffy.rules.actions import as_played, is_spared
from bodoge.games.buffy.rules.powers import fire, replaced, switch_off, switch_on
from bodoge.games.buffy.rules.victory import lose_destiny
from bodoge.games.buffy.state import NO_SEAT, Character, Game, Last, State
from bodoge.kit import Message, in_force, message, new_cards

_LEADERS = ("hero", "villain")


async def pick_character(
    table: Game, seat: int, prompt: str, among: Iterable[Character], /, **values: Any
) -> Character:
    options = [WHO[each.seat, each.person] for each in among]
    return table.state.named(*(await table.choose(seat, prompt, options, **values)).args)


async def pick_home(table: Game, seat: int, card: str) -> str:
    """BV-49, BV-126: however a character arrives, it needs a home space, or one that it names."""
    spaces, play = town.HOMES[seat], Play(table, seat, card, 0)
    if own := [power for power in table.content.cards[card].powers if power.hook == "arrive"]:
        named = {space for each in in_force(own, play) for space in each}
        spaces += tuple(s for s in town.spaces(table.players) if s in named and s not in spaces)
    return await table.pick(seat, "home", SPACE, spaces, card=card)


def why_not_place(table: Game, seat: int, card: Facts) -> Message | None:
    state = table.state
    if state.find(seat, card.person) is not None:
        return message("in_play", "BV-44", card=card.id)
    if card.person == state.players[seat].person:
        return None
    for other in state.seats:
        if state.players[other].person == card.person:
            return message("main_elsewhere", "BV-45", card=card.id)
    return _why_no_leader(table, seat, card)


def _why_no_leader(table: Game, seat: int, card: Facts) -> Message | None:
    """BV-47, BV-48"""
    if card.attribute not in _LEADERS:
        return None
    most = standing.allowance(table, "grant hero limit", seat, standing.LEADERS)
    others = [c for c in table.state.team(seat) if not c.main and c.person != card.person]
    if (
        len(others) >= most
        and sum(standing.attribute(table, c) in _LEADERS for c in others) >= most
    ):
        return message("leaders", "BV-47", most=most)
    return None


async def enter(table: Game, seat: int, card: str, space: str, rule: str) -> None:
    """BV-42, BV-49: it arrives refreshed and able to act."""
    state = table.state
    person, serial = table.content.cards[card].person, state.new_serial()
    character = Character(serial, card, seat, person, space, person == state.players[seat].person)
    state.characters[serial] = character
    switch_on(table, card, seat, serial, serial)
    table.log("placed", rule, seat=seat, card=card, space=space)
    fire(table, "enters", character)
    await as_played(Play(table, seat, card, serial, serial, serial))


async def place(table: Game, seat: int, card: str) -> None:
    space = await pick_home(table, seat, card)
    memo.drop(table)
    piles.reveal_from(table, table.state.players[seat].hand, card)
    await enter(table, seat, card, space, "BV-49")


def respawns(table: Game, seat: int) -> list[str]:
    """BV-56, BV-57: once a turn, from the discard pile, and it counts as playing a character."""
    player = table.state.players[seat]
    if player.respawned or table.state.find(seat, player.person) is not None:
        return []
    return [
        card
        for card in table.content.first_cards[player.person]
        if card in player.discard
        and not standing.barring(table, "bar play", seat, table.content.cards[card])
    ]


async def respawn(table: Game, seat: int, card: str) -> None:
    space = await pick_home(table, seat, card)
    player = table.state.players[seat]
    player.discard.remove(card)
    player.respawned = True
    await enter(table, seat, card, space, "BV-56")


def why_not_level(table: Game, seat: int, card: Facts, is_free: bool = False) -> Message | None:
    character = table.state.find(seat, card.person)
    if character is None or table.content.cards[character.card].level != card.level - 1:
        return message("level", "BV-58", card=card.id, level=card.level - 1)
    if table.state.players[seat].destiny < card.destiny and not is_free:
        return message("destiny", "BV-58", need=card.destiny)
    if character.owner != seat:
        return message("borrowed", "BV-40")
    if character.levelled:
        return message("levelled", "BV-60")
    if by := standing.forbidding(table, "forbid level up", character):
        return message("forbidden", "BV-126", card=by)
    return None


async def level_from_hand(table: Game, seat: int, card: str) -> None:
    piles.reveal_from(table, table.state.players[seat].hand, card)
    await level_up(table, seat, card)


async def level_up(table: Game, seat: int, card: str) -> None:
    """BV-58 to BV-60: only the top card counts; attachments and fatigue stay."""
    facts = table.content.cards[card]
    character = table.state.named(seat, facts.person)
    serial = character.serial
    switch_off(table, character.card, serial)
    character.under.append(character.card)
    character.card, character.levelled = card, True
    switch_on(table, card, seat, serial, serial)
    table.log("levelled", "BV-58", seat=seat, card=card, level=facts.level)
    fire(table, "levels", character)
    await as_played(Play(table, seat, card, serial, serial, serial))


def level_down(table: Game, character: Character) -> None:
    """BV-126: only by an effect."""
    seat, serial, top = character.seat, character.serial, character.card
    switch_off(table, top, serial)
    table.state.players[character.owner].discard.append(top)
    character.card = character.under.pop()
    switch_on(table, character.card, seat, serial, serial)
    level = table.content.cards[character.card].level
    table.log("lowered", "BV-126", seat=seat, who=character.card, level=level)


def change_hands(table: Game, character: Character, seat: int) -> None:
    """BV-40: it is still its owner's card. What lay on it for a time is lost."""
    withdraw(table, character)
    given.forget(table, given.bearer_of(character).key)
    character.taken_from = NO_SEAT if seat == character.owner else character.owner
    character.seat = seat
    for source in (each for held in table.state.sources.values() for each in held):
        if source.serial == character.serial:
            source.seat = seat
    table.log("controlled", "BV-126", seat=seat, who=character.card)


def why_not_move(table: Game, character: Character) -> Message | None:
    if character.fatigued and not standing.may_when_tired(table, character, "move"):
        return message("fatigued", "BV-51")
    if not standing.moves_left(table, character):
        return message("moved" if character.moved else "no_moves", "BV-89")
    if by := standing.forbidding(table, "forbid move", character):
        return message("forbidden", "BV-126", card=by)
    if "shut" in table.state.sources and not standing.destinations(table, character):
        return message("forbidden", "BV-126", card=standing.forbidding(table, "shut", character))
    return None


async def walk(table: Game, seat: int, person: str) -> None:
    """BV-89, BV-90: one space; from the Park into an opponent's home, the mover fatigues."""
    character = table.state.named(seat, person)
    among = standing.destinations(table, character)
    space = await table.pick(seat, "move", SPACE, among, card=character.card)
    memo.drop(table)
    character.moved += 1
    tiring = tires(table.state, character, space)
    move(table, character, space, "BV-89")
    if tiring and not standing.is_tireless(table, character, "move"):
        fatigue(table, character, "BV-90")


def tires(state: State, character: Character, space: str) -> bool:
    home = town.HOME_OF.get(space)
    return character.space == town.PARK and home != character.seat and home in state.seats


def move(table: Game, character: Character, space: str, rule: str) -> None:
    if space != character.space:
        character.space = space
        table.log("moved", rule, seat=character.seat, who=character.card, space=space)
        withdraw(table, character)
        fire(table, "moves", character)


def withdraw(table: Game, character: Character) -> None:
    """Takes a character out of the conflict, if it is in one that is still undecided."""
    conflict = table.state.conflict
    if conflict is not None and not conflict.result:
        for party in (conflict.attackers, conflict.defenders):
            if character.serial in party:
                party.remove(character.serial)
                table.log("withdrew", "BV-109", seat=character.seat, who=character.card)


def fatigue(table: Game, character: Character, rule: str) -> None:
    if not character.fatigued and not replaced(table, "instead_fatigue", character):
        character.fatigued = True
        table.log("fatigued", rule, seat=character.seat, who=character.card)
        fire(table, "fatigues", character)


def refresh(table: Game, character: Character) -> bool:
    """Says whether it was refreshed."""
    if not character.fatigued or replaced(table, "instead_refresh", character):
        return False
    if standing.forbidding(table, "forbid refresh", character):
        return False
    character.fatigued = False
    fire(table, "refreshes", character)
    return True


async def kill(table: Game, victims: list[Character], rule: str) -> None:
    """BV-53, BV-54: they die together, and a main character's death costs a point."""
    dying = [each for each in victims if not await is_spared(table, "instead_death", each)]
    dying = [each for each in dying if each.last is None]  # A reaction may have taken one away.
    for character in dying:
        fire(table, "dies", character)
    for character in dying:
        table.log("died", rule, seat=character.seat, who=character.card)
        leave(table, character, "discard")
        if character.main:
            lose_destiny(table, character.seat, 1, "BV-53")


def dismiss(table: Game, character: Character, to: str, rule: str) -> None:
    """BV-54: sends it to the "discard" pile, "hand", "deck" or "crypt" without its dying."""
    if character.last is None and (
        to != "discard" or not replaced(table, "instead_discard", character)
    ):
        table.log(f"to_{to}", rule, seat=character.seat, who=character.card)
        leave(table, character, to)


def leave(table: Game, character: Character, to: str) -> None:
    """BV-40, BV-55: its skills and items go to their owners' discard piles."""
    state = table.state
    fire(table, "leaves", character)
    traits, attribute = standing.traits(table, character), standing.attribute(table, character)
    character.last = Last(standing.talents(table, character), sorted(traits), attribute)
    state.departed.append(character)
    withdraw(table, character)
    del state.characters[character.serial]
    given.forget(table, given.bearer_of(character).key)
    switch_off(table, character.card, character.serial)
    for attachment in character.attached:
        switch_off(table, attachment.card, attachment.serial)
        state.players[attachment.seat].discard.append(attachment.card)
    for card in (*character.under, character.card):
        put_away(table, character.owner, card, to)


def put_away(table: Game, seat: int, card: str, to: str) -> None:
    player = table.state.players[seat]
    if to == "hand":
        piles.to_hand(table, seat, card)
    elif to == "deck":
        player.deck += new_cards([card], piles.BACKS[seat])
        table.shuffle(player.deck)
    else:
        (player.crypt if to == "crypt" else player.discard).append(card)

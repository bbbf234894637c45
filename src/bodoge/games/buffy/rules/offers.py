"""The acts that a watch may be used for, and why others are not on offer."""

from functools import lru_cache

from bodoge.games.buffy import options, town
from bodoge.games.buffy.content import TALENTS, Facts
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.rules import attachments, challenges, characters, conflicts, piles
from bodoge.games.buffy.rules.playing import usable, why_not_play
from bodoge.games.buffy.state import Game
from bodoge.kit import PASS, Message, Option, message


def play_option(card: Facts) -> Option:
    if card.type == "character":
        return (options.PLACE if card.level == 1 else options.LEVEL)[card.id]
    return (options.ATTACH if card.holder else options.PLAY)[card.id]


def acts(table: Game, seat: int, timing: str) -> list[Option]:
    """BV-79, BV-89, BV-91, BV-92, BV-98, BV-103"""
    cards, state = table.content.cards, table.state
    offer = _OWN_ACTS[timing](table, seat) if timing in _OWN_ACTS else []
    playable = table.content.playable[timing]
    if timely := [each.face for each in state.players[seat].hand if each.face in playable]:
        for card in sorted(set(timely)):
            if why_not_play(table, seat, cards[card]) is None:
                offer.append(play_option(cards[card]))
    if f"use {timing}" in state.sources or "use" in state.sources:
        offer += usable(table, seat)
    return offer


def _moves(table: Game, seat: int) -> list[Option]:
    return [
        options.MOVE[each.person]
        for each in table.state.characters.values()
        if each.seat == seat and characters.why_not_move(table, each) is None
    ]


def _resources(table: Game, seat: int) -> list[Option]:
    offer = [options.RESPAWN[card] for card in characters.respawns(table, seat)]
    for giver in table.state.characters.values():
        if giver.attached and giver.seat == seat:
            for item in giver.attached:
                option = options.GIVE[item.card, giver.person]
                if any(attachments.receivers(table, giver, item)) and option not in offer:
                    offer.append(option)
    return offer


def _conflicts(table: Game, seat: int) -> list[Option]:
    tired_too = "permit" in table.state.sources
    fresh = [each for each in table.state.team(seat) if tired_too or not each.fatigued]
    offer = [options.FIGHT[each.person] for each in fresh if conflicts.targets(table, each)]
    spaces = [each.space for each in fresh]
    for challenge in table.state.challenges.values():
        open_to_seat = challenge.space in spaces and seat not in challenge.faced_by
        if open_to_seat and challenges.facers(table, seat, challenge):
            offer.append(options.FACE[challenge.card])
    return offer


def _doubles(table: Game, seat: int) -> list[Option]:
    return [options.DOUBLE[each.person] for each in conflicts.doubles(table, seat)]


def _stacks(table: Game, seat: int) -> list[Option]:
    """BV-95 to BV-97"""
    conflict, cards = sides.current(table.state), table.content.cards
    hand = piles.held(table.state.players[seat].hand)
    if "bar stack" in table.state.sources:
        hand = [
            card for card in hand if not standing.barring(table, "bar stack", seat, cards[card])
        ]
    goals = tuple(conflict.goals) if conflict.challenge else TALENTS
    offer: list[Option] = []
    for card in hand:
        offer += _stacks_of(cards[card], goals)
    return offer


@lru_cache(maxsize=8192)
def _stacks_of(card: Facts, talents: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(options.STACK[card.id, talent] for talent in card.boosts if talent in talents)


_OWN_ACTS = {
    "movement": _moves,
    "resource": _resources,
    "conflict": _conflicts,
    "choose": _doubles,
    "battle": _stacks,
}


def refusals(table: Game, seat: int) -> dict[Option, Message]:
    """The match leaves out those that are on offer after all."""
    state = table.state
    reasons = {PASS: message("mandatory", "BV-78")}
    for card_id in piles.held(state.players[seat].hand):
        card = table.content.cards[card_id]
        if why := why_not_play(table, seat, card):
            reasons[play_option(card)] = why
        if state.timing == "battle":
            for talent in TALENTS:
                reasons[options.STACK[card_id, talent]] = _why_not_stack(table, seat, card, talent)
    for character in state.team(seat):
        if state.timing == "movement" and (why := characters.why_not_move(table, character)):
            reasons[options.MOVE[character.person]] = why
        if state.timing == "conflict":
            key, rule = ("fatigued", "BV-51") if character.fatigued else ("no_target", "BV-101")
            reasons[options.FIGHT[character.person]] = message(key, rule)
    if state.timing == "conflict":
        for challenge in state.challenges.values():
            key = "faced" if seat in challenge.faced_by else "no_facer"
            side = table.content.cards[challenge.card].side
            reasons[options.FACE[challenge.card]] = message(key, "BV-112", side=side)
    if state.timing == "prologue" and state.players[seat].owes:
        for space in town.spaces(table.players):
            reasons[options.CHALLENGE[space]] = message("challenge_space", "BV-81")
    return reasons


def _why_not_stack(table: Game, seat: int, card: Facts, talent: str) -> Message:
    if card.type in ("character", "event"):
        return message("unstackable", "BV-95")
    if by := standing.barring(table, "bar stack", seat, card):
        return message("forbidden", "BV-126", card=by)
    return message("no_goal", "BV-97") if talent in card.boosts else message("no_boost", "BV-96")

"""What a seat may know, built up from nothing."""

from typing import Any

from bodoge.games.buffy import town
from bodoge.games.buffy.position import forecasts, sides, standing
from bodoge.games.buffy.state import Character, Conflict, Game
from bodoge.kit import Pile, faces, only

Json = dict[str, Any]


def view_of(table: Game, viewer: int | None, *, explained: bool = True) -> Json:
    """Unless `explained`, the breakdown of each character's talents is left empty."""
    state = table.state
    return {
        "turn": state.turn,
        "time": "night" if state.night else "day",
        "active": state.active,
        "step": state.step,
        "watch": state.watch,
        "pass_ends": state.passes + 1 >= state.watchers,
        "manual": state.manual,
        "players": [_player(table, seat, viewer) for seat in range(table.players)],
        "spaces": {space: _space(table, space) for space in town.spaces(table.players)},
        "characters": [_character(table, each, explained) for each in state.characters.values()],
        "events_played": list(state.events_played),
        "events_in_force": [each.card for each in state.events],
        "conflict": state.conflict and _conflict(table, state.conflict),
        **state.traces.view(),
        **(forecasts.of(table, viewer) if explained and viewer is not None else {}),
    }


def _known(pile: Pile, viewer: int | None) -> list[str]:
    audience = only(viewer)
    return sorted([card.face for card in pile if card.seen & audience])


def _player(table: Game, seat: int, viewer: int | None) -> Json:
    state = table.state
    player, own = state.players[seat], seat == viewer
    revealed = own or bool(player.person)
    return {
        "playing": seat in state.seats,
        "essence": (revealed and player.essence) or None,
        "person": player.person or None,
        "side": player.side or None,
        "first_card": (revealed and player.first_card) or None,
        "first_space": (own and player.first_space) or None,
        "destiny": player.destiny,
        "park": player.park,
        "hand": faces(player.hand, seat) if own else _known(player.hand, viewer),
        "hand_size": len(player.hand),
        "hand_limit": standing.hand_limit(table, seat),
        "deck_size": len(player.deck),
        "deck_list": sorted([card.face for card in player.deck]) if own else None,
        "next_challenge": player.challenges[-1].face_for(viewer) if player.challenges else None,
        "challenges_size": len(player.challenges),
        "locations": _known(player.locations, viewer),
        "locations_size": len(player.locations),
        "part_2s": _known(player.sequels, viewer),
        "part_2s_size": len(player.sequels),
        "episodes": [each.card for each in player.episodes],
        "resolving": list(player.playing),
        "discard": list(player.discard),
        "crypt": list(player.crypt),
        "owes": player.owes,
        "passing_until": player.until or None,
        "auto_pass": player.auto_pass,
    }


def _space(table: Game, space: str) -> Json:
    state = table.state
    location = state.locations.get(space)
    return {
        "home": town.HOME_OF.get(space),
        "location": location and location.card,
        "challenges": [
            {"card": each.card, "seat": each.seat, "faced_by": list(each.faced_by)}
            for each in state.challenges.values()
            if each.space == space
        ],
    }


def _character(table: Game, character: Character, explained: bool) -> Json:
    breakdown = standing.breakdown(table, character) if explained else []
    return {
        "seat": character.seat,
        "person": character.person,
        "card": character.card,
        "level": table.content.cards[character.card].level,
        "main": character.main,
        "space": character.space,
        "attribute": standing.attribute(table, character),
        "traits": sorted(standing.traits(table, character)),
        "talents": standing.talents(table, character),
        "breakdown": [
            {"cause": cause, "card": card or None, "talents": numbers}
            for cause, card, numbers in breakdown
        ],
        "fatigued": character.fatigued,
        "moves_left": standing.moves_left(table, character),
        "attached": [
            {"card": each.card, "seat": each.seat, "fatigued": each.fatigued}
            for each in character.attached
        ],
    }


def _conflict(table: Game, conflict: Conflict) -> Json:
    group = sides.party(table.state, conflict.attackers)
    challenge = conflict.challenge
    return {
        "stage": conflict.stage,
        "space": conflict.space,
        "attacker": conflict.attacker,
        "defender": conflict.defender,
        "attackers": [each.person for each in group],
        "defenders": [each.person for each in sides.party(table.state, conflict.defenders)],
        "doubled": conflict.doubled,
        "challenge": challenge or None,
        "goals": dict(conflict.goals),
        "lacking": sides.lacking(table, challenge, group) if challenge else [],
        "reward": conflict.reward,
        "talent": None if challenge else conflict.talent,
        "locked": conflict.locked,
        "stacks": [
            {"seat": each.seat, "card": each.card, "talent": each.talent, "boost": each.boost}
            for each in conflict.stacks
        ],
        "totals": {
            talent: list(sums) for talent, sums in (conflict.totals or sides.totals(table)).items()
        },
        "result": conflict.result or sides.outlook(table),
    }

"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from collections import Counter

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.quick.worth import card_worth
from bodoge.games.buffy.rules.victory import park_holder
from bodoge.games.buffy.state import Game
from bodoge.games.buffy.verbs.worth import strength


def lateness(table: Game) -> float:
    state = table.state
    return max(max(player.destiny / 10, player.park / 6) for player in state.players)


def features(table: Game, seat: int) -> dict[str, float]:
    """Each measure of a player, less the rivals' mean, and less their best."""
    state = table.state
    if seat not in state.seats:
        return {}
    measures = {each: _measures(table, each) for each in state.seats}
    own = measures.pop(seat)
    found = {f"{len(state.seats)} players": 1.0}
    for name, value in own.items():
        others = [each[name] for each in measures.values()]
        found[name] = value - sum(others) / len(others)
        found[f"{name} over the best"] = value - max(others)
    return found


def _measures(table: Game, seat: int) -> dict[str, float]:
    state, cards = table.state, table.content.cards
    player, team = state.players[seat], state.team(seat)
    strengths = [strength(standing.talents(table, each)) for each in team]
    holds = park_holder(table) == seat
    placed = Counter(each.seat for each in (*state.challenges.values(), *state.locations.values()))
    return {
        "destiny": player.destiny,
        "park": player.park,
        "holding": holds * (1 + player.park),
        "characters": len(team),
        "strength": sum(strengths) / 5,
        "strongest": max(strengths, default=0) / 2,
        "attached": sum(len(each.attached) for each in team),
        "placed": placed[seat],
        "hand": sum(card_worth(cards[card.face]) for card in player.hand) / 5,
        "active": state.active == seat,
    }

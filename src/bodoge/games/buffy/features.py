"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from math import exp

from bodoge.games.buffy.quick.survey import Survey
from bodoge.games.buffy.quick.worth import FIGHTING, keeping
from bodoge.games.buffy.rules.victory import DESTINY_TO_WIN, PARK_TO_WIN, park_holder
from bodoge.games.buffy.state import Game
from bodoge.games.buffy.verbs.worth import strength

RANKS_MOVES = True  # `evaluate` makes too much of the Park, and nothing of a challenge in reach.


def lateness(table: Game) -> float:
    players = table.state.players
    return max(max(each.destiny / DESTINY_TO_WIN, each.park / PARK_TO_WIN) for each in players)


def features(table: Game, seat: int) -> dict[str, float]:
    """Each measure of a player, less the rivals' mean, in which a leader counts for most."""
    state, holder = table.state, park_holder(table)
    if seat not in state.seats:
        return {}
    found = _measures(table, seat, holder)
    threats = {each: exp(0.4 * state.players[each].destiny) for each in state.opponents(seat)}
    for rival, threat in threats.items():
        share = threat / sum(threats.values())
        for name, value in _measures(table, rival, holder).items():
            found[name] -= share * value
    return found | {f"{len(state.seats)} players": 1}


def _measures(table: Game, seat: int, holder: int | None) -> dict[str, float]:
    state, survey = table.state, Survey(table, seat)
    player, team = state.players[seat], state.team(seat)
    held, talents = player.park * (holder == seat), list(map(survey.talents, team))
    return {
        "destiny": player.destiny,
        "park": player.park / 2,
        "park held": held / 2,
        "park held, squared": held**2 / 8,
        "characters": len(team),
        "strength": sum(map(strength, talents)) / 5,
        "might": max([each[FIGHTING] for each in talents], default=0) / 2,
        "levels": sum([len(each.under) for each in team]),
        "attached": sum([len(each.attached) for each in team]),
        "cards": len(player.hand) / 2,
        "hand": sum([keeping(table, seat, card) for card in survey.hand]) / 3 if team else 0,
        "challenges": sum([each.seat == seat for each in state.challenges.values()]),
        "promise": survey.plan()[1],
        "episodes": len(player.episodes),
    }


def merits(table: Game, seat: int) -> dict[str, float]:
    if seat not in table.state.seats:
        return {}
    survey, team, holder = Survey(table, seat), table.state.team(seat), park_holder(table)
    found = _measures(table, seat, holder)
    return {
        "challenge": 4 * found["promise"],
        "prey": 2 * max([0, *(survey.best_attack(each, each.space) for each in team)]),
        "safety": -2 * sum(map(survey.threat_to, team)),
        "park": holder == seat,
        "open_park": holder in (None, seat),
        "team": 3 * found["strength"],
        "hand": 2 * found["hand"],
    }

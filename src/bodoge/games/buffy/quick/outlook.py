"""What the search bot needs: a position's worth, how far to look, and what to try first."""

from math import exp

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.quick import picks, steps, worth
from bodoge.games.buffy.quick.survey import survey_of
from bodoge.games.buffy.rules import victory
from bodoge.games.buffy.state import STEPS, Game
from bodoge.games.buffy.verbs.worth import strength
from bodoge.kit import PASS, Decision, Option

_PARK_PROGRESS = (0.0, 0.3, 0.7, 1.3, 2.3, 4.0, 9.0)
# The decisions that a search can judge, and the share of a bot's budget that each repays.
EFFORT = {
    **dict.fromkeys(("move", "conflict"), 1.0),
    **dict.fromkeys(("home", "target"), 0.25),
    **dict.fromkeys(("battle", "choose", "resolve"), 0.125),
    **dict.fromkeys(("movement", "group"), 0.0),
}


def evaluate(table: Game, seat: int) -> float:
    """The seat's chance of winning, from its points, its hold on the Park and its cards."""
    state, cards = table.state, table.content.cards
    if seat not in state.seats:
        return 0.0
    holder = victory.park_holder(table)
    scores = {}
    for each in state.seats:
        player = state.players[each]
        park = _PARK_PROGRESS[min(6, player.park)] * (1.0 if holder == each else 0.5)
        hand = sum(worth.card_worth(cards[card.face]) for card in player.hand)
        scores[each] = player.destiny * (1 + 0.03 * player.destiny) + park + 0.06 * hand
    for character in state.characters.values():
        scores[character.seat] += 0.15 + 0.12 * strength(standing.talents(table, character))
    if state.conflict is not None:
        for stacked in state.conflict.stacks:
            scores[stacked.seat] += 0.06 * stacked.boost * (not state.conflict.result)
    own = scores[seat]
    return 1 / sum(exp(min(30.0, 0.4 * (score - own))) for score in scores.values())


def clock(table: Game) -> int:
    """Rises with each step of each turn."""
    state = table.state
    return state.turn and len(STEPS) * state.turn + STEPS.index(state.step)


def horizon(table: Game, decision: Decision) -> int:
    """A conflict is played out to the end of its step, and a move to the end of the turn."""
    state = table.state
    if not state.turn or decision.prompt not in EFFORT:
        return clock(table)
    return clock(table) + 1 if state.conflict else len(STEPS) * (state.turn + 1)


def shortlist(table: Game, decision: Decision) -> list[Option]:
    """The options worth trying, the likeliest first."""
    if decision.prompt == "move":
        return picks.destinations(table, decision)
    acts = steps.acts_of(decision)
    if decision.prompt in ("movement", "conflict"):
        survey = survey_of(table, decision.seat)
        acts.sort(key=lambda act: steps.gain_from(survey, act), reverse=True)
        return [*acts[:2], PASS, *acts[2:]]
    if decision.prompt == "battle":
        cards = table.content.cards
        acts.sort(key=lambda a: -cards[a.arg].boosts[a.args[1]] if a.kind == "stack" else -1.5)
    return [PASS, *acts] if PASS in decision.options else acts

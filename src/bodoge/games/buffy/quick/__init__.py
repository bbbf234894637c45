"""The quick bot's rules of thumb. It reads only its own hand and what lies face up."""

from collections.abc import Callable
from math import exp
from random import Random

from bodoge.engine import PASS, Decision, Option
from bodoge.games.buffy import town
from bodoge.games.buffy.content import VAMPIRE
from bodoge.games.buffy.options import TIME
from bodoge.games.buffy.quick import battle, steps, worth
from bodoge.games.buffy.quick.survey import Survey
from bodoge.games.buffy.rules import standing, victory
from bodoge.games.buffy.state import STEPS, Character, Game

_PARK_PROGRESS = (0.0, 0.3, 0.7, 1.3, 2.3, 4.0, 9.0)
_WEAKEST_FIRST = ("fatigue", "kill", "discard_character", "return_character", "bury_character")


def choose(table: Game, decision: Decision, random: Random) -> Option:
    answer = _ANSWERS.get(decision.prompt)
    option = decision.options[0] if answer is None else answer(table, decision)
    if option.kind == "use" and PASS in decision.options and _unlimited(table, option):
        return PASS if random.random() < 0.25 else option  # Or it might never stop.
    return option


def _unlimited(table: Game, option: Option) -> bool:
    ability = table.content.cards[option.arg].powers[option.args[1]].ability
    return ability is not None and ability.limit is not None and ability.limit.name == "unlimited"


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
        scores[character.seat] += 0.15 + 0.12 * worth.strength(standing.talents(table, character))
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
    """A conflict is played to its end, and other acts to the end of the turn."""
    if not table.state.turn or decision.prompt in ("challenge", "keep", "excess", "give_up"):
        return clock(table)
    if table.state.conflict is not None:
        return clock(table) + 1
    return len(STEPS) * (table.state.turn + 1)


def _named(table: Game, option: Option) -> Character:
    return table.state.named(*option.args)


def _time(table: Game, decision: Decision) -> Option:
    vampire = any(VAMPIRE in standing.traits(table, c) for c in table.state.team(decision.seat))
    return TIME["night" if vampire else "day"]


def _home(table: Game, decision: Decision) -> Option:
    survey = Survey(table, decision.seat)
    goal = survey.plan()[0]

    def merit(option: Option) -> float:
        space: str = option.arg
        friends, foes = survey.friends.get(space, ()), survey.foes.get(space, ())
        inner = space in town.HOMES[decision.seat][1:3]
        return 2 * (space == goal) + 0.4 * len(friends) - 1.5 * len(foes) + 0.1 * inner

    return max(decision.options, key=merit)


def _destination(table: Game, decision: Decision) -> Option:
    seat = decision.values.get("owner", decision.seat)
    character = table.state.named(seat, table.content.cards[decision.values["card"]].person)
    survey = Survey(table, decision.seat)
    if seat == decision.seat:
        return max(decision.options, key=lambda option: survey.standing_at(character, option.arg))
    return min(
        decision.options,
        key=lambda option: 9 * (option.arg == town.PARK) + len(survey.foes.get(option.arg, ())),
    )


def _holder(table: Game, decision: Decision) -> Option:
    survey, card = Survey(table, decision.seat), table.content.cards[decision.values["card"]]
    return max(decision.options, key=lambda option: steps.fit(survey, card, _named(table, option)))


def _target(table: Game, decision: Decision) -> Option:
    survey = Survey(table, decision.seat)
    attacker = table.state.named(decision.seat, table.content.cards[decision.values["card"]].person)
    return max(decision.options, key=lambda option: survey.attack(attacker, _named(table, option)))


def _whom(table: Game, decision: Decision) -> Option:
    """The strongest, but for a harm to one's own; to move, whoever gains most by it."""
    survey, verb = Survey(table, decision.seat), decision.values["verb"]

    def merit(option: Option) -> float:
        character = _named(table, option)
        strength = worth.strength(survey.talents(character))
        if character.seat != decision.seat:
            return strength + 10 * (character.space == town.PARK)
        if verb in ("step", "move"):
            return survey.best_move(character, standing.destinations(table, character))[0]
        if verb == "start_fight":
            return survey.best_attack(character, character.space)
        return -strength if verb in _WEAKEST_FIRST else strength

    return max(decision.options, key=merit)


def _held(table: Game, decision: Decision) -> Option:
    """An opponent's best attached card, or one's own worst."""

    def merit(option: Option) -> float:
        value = worth.effect_worth(table.content.cards[option.arg])
        return -value if option.args[1] == decision.seat else value

    return max(decision.options, key=merit)


def _may(table: Game, decision: Decision) -> Option:
    verbs = worth.verbs_of(table.content.cards[decision.values["card"]])
    conflict = table.state.conflict
    if "decide" not in verbs or conflict is None or conflict.challenge:
        return decision.options[0]
    now, then = (
        battle.reach(table, decision.seat, talent)
        for talent in (conflict.talent, verbs["decide"]["talent"])
    )
    return decision.options[0 if then > now else -1]


_ANSWERS: dict[str, Callable[[Game, Decision], Option]] = {
    **dict.fromkeys(
        ("prologue", "refresh", "movement", "resource", "conflict", "end", "discard"), steps.watch
    ),
    **dict.fromkeys(("keep", "excess", "give_up"), steps.discard),
    **dict.fromkeys(("move", "send"), _destination),
    **dict.fromkeys(("attach", "give"), _holder),
    **dict.fromkeys(("shed", "strip"), _held),
    "challenge": steps.place_challenge,
    "fetch": steps.fetch,
    "choose": battle.choose_stage,
    "battle": battle.battle,
    "resolve": battle.resolve_stage,
    "time": _time,
    "home": _home,
    "target": _target,
    "whom": _whom,
    "may": _may,
}

"""Answers to follow-up questions: where, whom and with what."""

from bodoge.games.buffy import town
from bodoge.games.buffy.content import VAMPIRE
from bodoge.games.buffy.options import TIME
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.quick import deeds, steps, uses, worth
from bodoge.games.buffy.quick.survey import survey_of
from bodoge.games.buffy.state import Character, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import strength
from bodoge.kit import Decision, Option


def _named(table: Game, option: Option) -> Character:
    return table.state.named(*option.args)


def time_of_day(table: Game, decision: Decision) -> Option:
    vampire = any(VAMPIRE in standing.traits(table, c) for c in table.state.team(decision.seat))
    return TIME["night" if vampire else "day"]


def home(table: Game, decision: Decision) -> Option:
    survey = survey_of(table, decision.seat)
    goal = survey.plan()[0]

    def merit(option: Option) -> float:
        space: str = option.arg
        friends, foes = survey.friends.get(space, ()), survey.foes.get(space, ())
        inner = space in town.HOMES[decision.seat][1:3]
        return 2 * (space == goal) + 0.4 * len(friends) - 1.5 * len(foes) + 0.1 * inner

    return max(decision.options, key=merit)


def destination(table: Game, decision: Decision) -> Option:
    return destinations(table, decision)[0]


def destinations(table: Game, decision: Decision) -> list[Option]:
    """The best first. An opponent's character is best sent off alone, away from the Park."""
    seat = decision.values.get("owner", decision.seat)
    character = table.state.named(seat, table.content.cards[decision.values["card"]].person)
    survey = survey_of(table, decision.seat)

    def merit(option: Option) -> float:
        space: str = option.arg
        if seat == decision.seat:
            return survey.standing_at(character, space)
        return -9 * (space == town.PARK) - len(survey.foes.get(space, ()))

    return sorted(decision.options, key=merit, reverse=True)


def holder(table: Game, decision: Decision) -> Option:
    survey, card = survey_of(table, decision.seat), table.content.cards[decision.values["card"]]
    return max(decision.options, key=lambda option: steps.fit(survey, card, _named(table, option)))


def target(table: Game, decision: Decision) -> Option:
    survey = survey_of(table, decision.seat)
    attacker = table.state.named(decision.seat, table.content.cards[decision.values["card"]].person)
    return max(decision.options, key=lambda option: survey.attack(attacker, _named(table, option)))


def whom(table: Game, decision: Decision) -> Option:
    """The strongest, but for a harm to one's own; to move or refresh, whoever gains most by it."""
    survey, asked = survey_of(table, decision.seat), decision.values
    play = Play(table, decision.seat, asked["card"])
    verbs = worth.verbs_of(table.content.facts(asked["card"]))
    verb = next((verb for verb in verbs if verb.fact("asks") == asked["verb"]), None)
    tags = verb.term.tags if verb else ()

    def merit(option: Option) -> float:
        character = _named(table, option)
        might = strength(survey.talents(character))
        if character.seat != decision.seat:
            if Tag.TIRES in tags:
                return deeds.tiring(play, character)
            return might + 10 * (character.space == town.PARK)
        if verb and Tag.MOVES in tags:
            return survey.best_move(character, uses.reachable(play, verb, character))
        if Tag.ATTACKS in tags:
            return survey.best_attack(character, character.space)
        if Tag.REFRESHES in tags:
            return might + 10 * uses.has_work(survey, character)
        if Tag.HARMS in tags:
            cost = deeds.tiring if Tag.TIRES in tags else deeds.losing
            return -cost(play, character) - might / 9
        return might

    return max(decision.options, key=merit)


def held(table: Game, decision: Decision) -> Option:
    """An opponent's best attached card, or one's own worst."""

    def merit(option: Option) -> float:
        value = worth.effect_worth(table.content.cards[option.arg])
        return -value if option.args[1] == decision.seat else value

    return max(decision.options, key=merit)


def stacked(table: Game, decision: Decision) -> Option:
    """The opponent's, on a talent that counts."""
    counting = sides.totals(table)
    return max(decision.options, key=lambda o: (o.arg != decision.seat, o.args[1] in counting))


def episode(table: Game, decision: Decision) -> Option:
    """Its own, if the card that asks does good to what it picks."""
    is_kind = worth.effect_worth(table.content.facts(decision.values["card"])) > 1
    return max(decision.options, key=lambda option: (option.args[1] == decision.seat) == is_kind)


def defender(table: Game, decision: Decision) -> Option:
    """Whoever has least to stack."""
    players = table.state.players
    return min(decision.options, key=lambda o: (len(players[o.arg].hand), players[o.arg].destiny))


def number(table: Game, decision: Decision) -> Option:
    return decision.options[-1 if decision.values["gains"] else 0]

"""The watches of a turn's steps, and what to keep in hand."""

from collections.abc import Callable, Sequence

from bodoge.games.buffy import town
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import DONE, KEEP, MOVE
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import play_of, power_of
from bodoge.games.buffy.quick import uses, worth
from bodoge.games.buffy.quick.survey import Survey, survey_of
from bodoge.games.buffy.rules import attachments, challenges, conflicts
from bodoge.games.buffy.state import Character, Game
from bodoge.kit import PASS, Decision, Option

_PASSES = ("pass", "until", "auto", "by_hand")
_WORTH_KEEPING = 1.25
_WORTH_A_WATCH = 0.02
_FIRST = {"refresh": 4, "respawn": 3, "level": 2, "place": 1}


def acts_of(decision: Decision) -> list[Option]:
    return [option for option in decision.options if option.kind not in _PASSES]


def unthinking(options: Sequence[Option]) -> Option | None:
    """An act that is always right, and comes before any other."""
    first = [option for option in options if option.kind in _FIRST]
    return max(first, key=lambda option: _FIRST[option.kind]) if first else None


def watch(table: Game, decision: Decision) -> Option:
    """The act that gains most, if any gains."""
    acts = acts_of(decision)
    if first := unthinking(acts):
        return first
    survey = survey_of(table, decision.seat)
    best, most = PASS, _WORTH_A_WATCH
    for option in acts:
        if (gain := gain_from(survey, option)) > most:
            best, most = option, gain
    return best


def movement(table: Game, decision: Decision) -> Option:
    """The next character that gains by a move, going on from the last one that moved.

    Weighing them all at each watch would take twice as long, and wins no more games.
    """
    acts = acts_of(decision)
    survey, team = survey_of(table, decision.seat), table.state.team(decision.seat)
    last = max((at for at, each in enumerate(team) if each.moved), default=0)
    order = [MOVE[each.person] for each in team[last:] + team[:last]]
    for option in [*(o for o in order if o in acts), *(o for o in acts if o.kind != "move")]:
        if gain_from(survey, option) > _WORTH_A_WATCH:
            return option
    return PASS


def gain_from(survey: Survey, act: Option) -> float:
    """Roughly in Destiny Points."""
    return _GAINS[act.kind](survey, act)


def _move(survey: Survey, option: Option) -> float:
    character = survey.table.state.named(survey.seat, option.arg)
    return survey.best_move(character, standing.destinations(survey.table, character)) - 0.03


def _fight(survey: Survey, option: Option) -> float:
    attacker = survey.table.state.named(survey.seat, option.arg)
    return max(survey.attack(attacker, foe) for foe in conflicts.targets(survey.table, attacker))


def _face(survey: Survey, option: Option) -> float:
    table = survey.table
    group = challenges.facers(table, survey.seat, table.state.challenges[option.arg])
    return survey.challenge(table.content.cards[option.arg], group) - 0.15


def _attach(survey: Survey, option: Option) -> float:
    table, card = survey.table, survey.table.content.cards[option.arg]
    among = attachments.candidates(table, survey.seat, card)
    return max(
        fit(survey, card, each) for each in among if not attachments.why_not_take(table, each, card)
    )


def fit(survey: Survey, card: Facts, character: Character) -> float:
    """The gain from attaching a card to a character, over keeping it to stack."""
    gain = worth.effect_worth(card) * (0.8 + 0.1 * survey.prowess(character) + 0.2 * character.main)
    if (character.seat == survey.seat) == (card.holder == "opposing"):
        return -gain
    if card.type == "item" and not attachments.has_room(survey.table, character):
        cards = survey.table.content.cards
        held = attachments.items_of(survey.table, character)
        gain -= 1.3 * min((worth.effect_worth(cards[each.card]) for each in held), default=9)
    if card.type == "skill" and character.seat == survey.seat:
        busy = character.space in survey.foes or character.space == survey.plan()[0]
        gain -= 0.9 * (busy and not uses.can_refresh(survey))
    return gain + _welcome(survey.table, card, character) - 0.15


def _welcome(table: Game, card: Facts, character: Character) -> float:
    """The worth of what attaching it would set off for the character's player."""
    gain = 0.0
    for source in table.state.sources.get("takes", ()):
        power, play = power_of(table, source), play_of(table, source)
        assert power.subject is not None
        assert power.cards is not None
        if source.seat == character.seat and power.subject(play, character):
            gain += worth.ability_worth(power.ability) * power.cards(play, card)
    return gain


_GAINS: dict[str, Callable[[Survey, Option], float]] = {
    "move": _move,
    "fight": _fight,
    "face": _face,
    "attach": _attach,
    "play": uses.gain,
    "use": uses.gain,
    "give": lambda survey, option: 0.0,
}


def place_challenge(table: Game, decision: Decision) -> Option:
    """Near one's own characters and far from rivals', or out of the way if it is not for them."""
    survey, seat = survey_of(table, decision.seat), decision.seat
    state = table.state
    side = table.content.cards[decision.values["card"]].side
    mine = side == state.players[seat].side
    shared = any(state.players[other].side == side for other in state.opponents(seat))
    near = town.neighbours(table.players)

    def merit(option: Option) -> float:
        space: str = option.arg
        friends = len(survey.friends.get(space, ())) + (town.HOME_OF.get(space) == seat) * 1.2
        friends += 0.3 * sum(len(survey.friends.get(other, ())) for other in near[space])
        foes = len(survey.foes.get(space, ())) + (space == town.PARK)
        return mine * friends - foes * (1.0 if shared else 0.3)

    return max((option for option in decision.options if option.kind == "challenge"), key=merit)


def discard(table: Game, decision: Decision) -> Option:
    """The least useful card; in the Draw step, only one that a fresh card would beat."""
    cards = table.content.cards
    value, _, option = min(
        (worth.keeping(table, decision.seat, cards[option.arg]), option.id, option)
        for option in decision.options
        if option.kind == "discard"
    )
    if decision.prompt == "keep" and value >= _WORTH_KEEPING and KEEP in decision.options:
        return KEEP
    return option


def spoil(table: Game, decision: Decision) -> Option:
    cards = table.content.cards
    return max(decision.options, key=lambda option: worth.card_worth(cards[option.arg]))


def fetch(table: Game, decision: Decision) -> Option:
    cards, seat = table.content.cards, decision.seat
    return max(
        decision.options,
        key=lambda option: (
            -1.0 if option is DONE else worth.keeping(table, seat, cards[option.arg])
        ),
    )

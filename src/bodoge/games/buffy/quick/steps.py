"""The watches of a turn's steps, and what to keep in hand."""

from collections.abc import Callable

from bodoge.games.buffy import town
from bodoge.games.buffy.content import VAMPIRE, Facts
from bodoge.games.buffy.options import DONE, KEEP
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.quick import worth
from bodoge.games.buffy.quick.survey import Survey
from bodoge.games.buffy.rules import attachments, challenges, characters, conflicts
from bodoge.games.buffy.state import Character, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.verbs.selectors import matching
from bodoge.kit import PASS, Decision, Option, Phrase

_PASSES = ("pass", "until", "auto", "by_hand")
_WORTH_KEEPING = 1.25


def acts_of(decision: Decision) -> list[Option]:
    return [option for option in decision.options if option.kind not in _PASSES]


def watch(table: Game, decision: Decision) -> Option:
    """The act that gains most, if any gains."""
    acts = acts_of(decision)
    if not acts:
        return PASS
    survey = Survey(table, decision.seat)
    best, most = PASS, 0.02
    for option in acts:
        if (gain := gain_from(survey, option)) > most:
            best, most = option, gain
    return best


def gain_from(survey: Survey, act: Option) -> float:
    """Roughly in Destiny Points."""
    return _GAINS[act.kind](survey, act)


def _move(survey: Survey, option: Option) -> float:
    character = survey.table.state.named(survey.seat, option.arg)
    return survey.best_move(character, standing.destinations(survey.table, character))[0] - 0.03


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
    gain = worth.effect_worth(card) * (0.8 + 0.1 * survey.might(character) + 0.2 * character.main)
    if (character.seat == survey.seat) == (card.holder == "opposing"):
        return -gain
    if card.type == "item" and not attachments.has_room(survey.table, character):
        cards = survey.table.content.cards
        held = attachments.items_of(survey.table, character)
        gain -= 1.3 * min((worth.effect_worth(cards[each.card]) for each in held), default=9)
    if card.type == "skill" and character.seat == survey.seat:
        busy = character.space in survey.foes or character.space == survey.plan()[0]
        gain -= 0.9 * busy
    return gain - 0.15


def _use(survey: Survey, option: Option) -> float:
    """An action, event or episode from hand, or a power in play."""
    table = survey.table
    card = table.content.facts(option.arg)
    verbs = worth.tagged(card)
    if card.type == "episode":
        busy = any(
            table.content.cards[e.card].part == 1 for e in table.state.players[survey.seat].episodes
        )
        return -1.0 if busy else 1.0
    if Tag.TIME in verbs:
        return _vampire_lead(survey) * (1 if verbs[Tag.TIME]["time"] == "night" else -1) - 0.5
    play = Play(table, survey.seat, card.id)
    if Tag.MOVES in verbs:
        return _shift(survey, play, verbs[Tag.MOVES]) - 0.3
    if Tag.ATTACKS in verbs:
        able = [each for each in matching(play, verbs[Tag.ATTACKS]["who"]) if not each.fatigued]
        return max((survey.best_attack(each, each.space) for each in able), default=0) - 0.2
    if Tag.HINDERS in verbs:
        return survey.holding - 1 if town.PARK in survey.friends else -1.0
    if Tag.REFRESHES in verbs and not (
        table.state.step in ("resource", "conflict") and _has_work(survey)
    ):
        return -1.0
    cost = 0.4 * worth.card_worth(card) if card.type == "action" else 0.0
    return worth.effect_worth(card) - cost + 0.3 * (card.type == "event")


def _has_work(survey: Survey) -> bool:
    """Whether a fatigued character would have a fight to win if it were refreshed."""
    team = survey.table.state.team(survey.seat)
    return any(each.fatigued and survey.best_attack(each, each.space) > -0.2 for each in team)


def _vampire_lead(survey: Survey) -> int:
    table = survey.table
    vampires = [c for c in table.state.characters.values() if VAMPIRE in standing.traits(table, c)]
    return sum(1 if each.seat == survey.seat else -1 for each in vampires)


def _shift(survey: Survey, play: Play, verb: Phrase) -> float:
    """The most to be gained from an effect that moves a character."""
    gains = [0.0]
    for character in matching(play, verb["who"]):
        if character.seat != survey.seat:
            blocking = character.space == town.PARK and town.PARK in survey.friends
            gains.append(blocking * (survey.holding + 0.2) / len(survey.foes[character.space]))
        elif "place" not in verb.holes:
            gains.append(
                survey.best_move(character, standing.destinations(play.table, character))[0]
            )
        elif spaces := places(play, verb["place"]):
            gains.append(survey.best_move(character, spaces)[0])
    return max(gains)


_GAINS: dict[str, Callable[[Survey, Option], float]] = {
    "move": _move,
    "fight": _fight,
    "face": _face,
    "attach": _attach,
    "play": _use,
    "use": _use,
    "place": lambda survey, option: 3.0,
    "level": lambda survey, option: 4.0,
    "respawn": lambda survey, option: 5.0,
    "refresh": lambda survey, option: 9.0,
    "give": lambda survey, option: 0.0,
}


def place_challenge(table: Game, decision: Decision) -> Option:
    """Near one's own characters and far from rivals', or out of the way if it is not for them."""
    survey, seat = Survey(table, decision.seat), decision.seat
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


def keeping(table: Game, seat: int, card: Facts) -> float:
    """A card's worth in hand, given what is in play."""
    player = table.state.players[seat]
    if card.type == "event":
        return 0.0 if card.id in table.state.events_played else 1.3
    if card.type != "character":
        return worth.card_worth(card)
    if card.level == 1:
        return 0.0 if characters.why_not_place(table, seat, card) else worth.card_worth(card)
    character = table.state.find(seat, card.person)
    if character is None or table.content.cards[character.card].level != card.level - 1:
        return 0.1
    return 3.0 - 0.9 * max(0, card.destiny - player.destiny)


def discard(table: Game, decision: Decision) -> Option:
    """The least useful card; in the Draw step, only one that a fresh card would beat."""
    cards = table.content.cards
    value, _, option = min(
        (keeping(table, decision.seat, cards[option.arg]), option.id, option)
        for option in decision.options
        if option.kind == "discard"
    )
    if decision.prompt == "keep" and value >= _WORTH_KEEPING and KEEP in decision.options:
        return KEEP
    return option


def react(table: Game, decision: Decision) -> Option:
    """Whatever does more than the card would by being kept."""

    def gain(option: Option) -> float:
        if option is PASS:
            return 0.0
        card = table.content.cards[option.arg]
        saves = any(power.hook.startswith("instead") for power in card.reactions)
        return worth.effect_worth(card) + 3.0 * saves - 0.4 * worth.card_worth(card)

    return max(decision.options, key=gain)


def spoil(table: Game, decision: Decision) -> Option:
    cards = table.content.cards
    return max(decision.options, key=lambda option: worth.card_worth(cards[option.arg]))


def fetch(table: Game, decision: Decision) -> Option:
    cards, seat = table.content.cards, decision.seat
    return max(
        decision.options,
        key=lambda option: -1.0 if option is DONE else keeping(table, seat, cards[option.arg]),
    )

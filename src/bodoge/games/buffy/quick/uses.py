"""Whether to play a card for its text, use a power, react, or take up a card's offer."""

from bodoge.games.buffy import town
from bodoge.games.buffy.content import VAMPIRE, Facts
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.quick import battle, deeds, worth
from bodoge.games.buffy.quick.deeds import Deed
from bodoge.games.buffy.quick.survey import Survey, survey_of
from bodoge.games.buffy.rules import powers
from bodoge.games.buffy.state import Character, Conflict, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.verbs.selectors import matching
from bodoge.games.buffy.verbs.worth import number
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import PASS, Decision, Option, Phrase


def gain(survey: Survey, option: Option) -> float:
    """From an action, event or episode in hand, or a power in play, during a step."""
    table = survey.table
    card = table.content.facts(option.arg)
    if card.type == "episode" and option.kind == "play":
        episodes = table.state.players[survey.seat].episodes
        return -1.0 if any(table.content.cards[each.card].part == 1 for each in episodes) else 1.0
    deed, play = deeds.of_option(table, survey.seat, option)
    verbs, price = deed.tagged, deeds.price(deed, play)
    if Tag.TIME in verbs:
        lead = _vampire_lead(survey)
        return (lead if verbs[Tag.TIME]["time"] == "night" else -lead) - 0.5 - price
    if Tag.MOVES in verbs:
        return _shift(survey, play, verbs[Tag.MOVES]) - max(0.3, price / 2)
    if Tag.ATTACKS in verbs:
        able = [each for each in matching(play, verbs[Tag.ATTACKS]["who"]) if not each.fatigued]
        best = max((survey.best_attack(each, each.space) for each in able), default=0)
        return best - max(0.2, price / 2)
    if Tag.HINDERS in verbs:
        return survey.holding - 1 - price if town.PARK in survey.friends else -1.0
    if card.type == "action" and option.kind == "play":
        price += 0.4 * worth.card_worth(card)
    if Tag.REFRESHES in verbs and not (
        table.state.step in ("resource", "conflict")
        and any(has_work(survey, each) for each in _aimed_at(play, verbs[Tag.REFRESHES]))
    ):
        return -1.0
    if Tag.TIRES in verbs and worth.hostile(verb := verbs[Tag.TIRES]):
        foes = [each for each in matching(play, verb["who"]) if not each.fatigued]
        return max((deeds.tiring(play, each) for each in foes), default=deed.worth) - price
    return deeds.value(deed, play) - price + 0.3 * (card.type == "event")


def _aimed_at(play: Play, verb: Phrase) -> list[Character]:
    who = verb.holes.get("who")
    return matching(play, who) if who and not who.has(Tag.IT) else play.table.state.team(play.seat)


def has_work(survey: Survey, character: Character) -> bool:
    """Whether only its fatigue keeps it from a fight that it could win, or from a challenge."""
    if not character.fatigued:
        return False
    if character.space in survey.foes and survey.best_attack(character, character.space) > -0.2:
        return True
    return character.space == survey.plan()[0]


def can_refresh(survey: Survey) -> bool:
    """Whether a power in play could still refresh a character before this turn's conflicts."""
    table = survey.table
    return any(
        Tag.REFRESHES in deeds.of_card(table.content.facts(source.card)).tagged
        and powers.available(table, source)
        for source in table.state.sources.get("use resource", ())
        if source.seat == survey.seat
    )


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
        elif spaces := reachable(play, verb, character):
            gains.append(survey.best_move(character, spaces))
    return max(gains)


def reachable(play: Play, verb: Phrase, character: Character) -> list[str]:
    if "place" in verb.holes:
        return places(play, verb["place"])
    return list(standing.destinations(play.table, character))


def react(table: Game, decision: Decision) -> Option:
    """Whatever does more than the card would by being kept."""

    def merit(option: Option) -> float:
        if option is PASS:
            return 0.0
        card = table.content.cards[option.arg]
        deed = deeds.of_card(card)
        play, value = Play(table, decision.seat, card.id), deed.worth
        if Tag.TIRES in deed.tagged and value > 0:
            about = decision.values.get("card")
            named = [each for each in table.state.characters.values() if each.card == about]
            value = max((deeds.tiring(play, each) for each in named), default=value)
        if Tag.CANCELS in deed.tagged and table.state.announced:
            stopped = table.content.cards[table.state.announced[-1].card]
            value += _harm(table, stopped) - deed.tagged[Tag.CANCELS].worth()
        saves = any(power.hook.startswith("instead") for power in card.reactions)
        return value + 3.0 * saves - deeds.price(deed, play) - 0.4 * worth.card_worth(card)

    return max(decision.options, key=merit)


def _harm(table: Game, card: Facts) -> float:
    """What an opponent's card would do. Any that is played in a conflict is meant to turn it."""
    return abs(worth.effect_worth(card)) + (table.state.conflict is not None)


def may(table: Game, decision: Decision) -> Option:
    seat, conflict = decision.seat, table.state.conflict
    deed = deeds.deed(VOCABULARY.step(decision.values["step"]))
    play = Play(table, seat, decision.values["card"])
    if conflict and Tag.DECIDES in deed.tagged and not conflict.challenge:
        talents = conflict.talent, deed.tagged[Tag.DECIDES]["talent"]
        now, then = (battle.reach(table, seat, talent) for talent in talents)
        value = float(then - now)
    elif conflict and Tag.GOALS in deed.tagged and seat == conflict.attacker:
        value = worth.POINT * _bargain(survey_of(table, seat), conflict, deed, play)
    elif not deed.costs:
        return decision.options[0 if deed.worth >= 0 else -1]
    else:
        value = deeds.value(deed, play)
    return decision.options[0 if value > deeds.price(deed, play) else -1]


def _bargain(survey: Survey, conflict: Conflict, deed: Deed, play: Play) -> float:
    """The Destiny Points to be gained by changing the goals, and perhaps the reward with them."""
    goals, reward = dict(conflict.goals), conflict.reward
    for verb in deeds.foreseen(deed.body, play):
        goals = {t: goal + deeds.goal_change(verb, t, goal) for t, goal in goals.items()}
        reward += number(verb) if verb.has(Tag.STAKES) else 0
    card = survey.table.content.cards[conflict.challenge]
    group = sides.party(survey.table.state, conflict.attackers)
    now = survey.facing(card, group, conflict.goals, conflict.reward)
    return survey.facing(card, group, goals, reward) - now


def either(table: Game, decision: Decision) -> Option:
    play = Play(table, decision.seat, decision.values["card"])

    def merit(option: Option) -> float:
        deed = deeds.deed(VOCABULARY.step(decision.values["branches"][option.arg]))
        return deeds.value(deed, play) - deeds.price(deed, play)

    return max(decision.options, key=merit)

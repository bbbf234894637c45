"""What playing a card or using a power would do, and what its costs come to as things stand."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play, play_of, power_of
from bodoge.games.buffy.quick import worth
from bodoge.games.buffy.rules import playing
from bodoge.games.buffy.state import Character, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import fits
from bodoge.games.buffy.verbs.selectors import matching, participant
from bodoge.games.buffy.verbs.worth import number, strength
from bodoge.kit import Ability, Either, If, May, Option, Pay, Phrase, Sequence, Step

RUINOUS = 20.0
_USUAL_FIND = 2.2


class Deed(NamedTuple):
    body: Step
    costs: tuple[Phrase, ...]
    tagged: dict[str, Phrase]  # A verb for each tag, the costs aside.
    worth: float  # Likewise.


@lru_cache(maxsize=4096)
def deed(step: Step, it_is_theirs: bool = False) -> Deed:
    costs = tuple(_costs(step))
    tagged = {tag: verb for verb in step.verbs() if verb not in costs for tag in verb.term.tags}
    value = step.worth(lambda verb: 0.0 if verb in costs else worth.appraise(verb, it_is_theirs))
    return Deed(step, costs, tagged, value)


def _costs(step: Step) -> Iterator[Phrase]:
    if isinstance(step, Pay):
        yield from step.costs
    for part in step.parts():
        yield from _costs(part)


@lru_cache(maxsize=4096)
def _of_ability(ability: Ability) -> Deed:
    return deed(ability.body, worth.names_a_foe(ability))


@lru_cache(maxsize=4096)
def of_card(card: Facts) -> Deed:
    whole = deed(Sequence(tuple(each.body for each in card.row.effect.abilities)))
    return whole._replace(worth=worth.effect_worth(card) - sum(map(worth.appraise, whole.costs)))


def of_option(table: Game, seat: int, option: Option) -> tuple[Deed, Play]:
    """Of a "play" or a "use"."""
    if option.kind == "play":
        return of_card(table.content.cards[option.arg]), Play(table, seat, option.arg)
    source = playing.usable(table, seat)[option]
    return _of_ability(power_of(table, source).ability), play_of(table, source)


def foreseen(step: Step, play: Play, unasked: bool = False) -> Iterator[Phrase]:
    """The verbs that it would carry out but for its costs, or only those that are no choice."""
    if isinstance(step, If):
        if taken := step.body if step.head(play) else step.otherwise:
            yield from foreseen(taken, play, unasked)
    elif isinstance(step, Pay):
        yield from foreseen(step.body, play, unasked)
    elif isinstance(step, Phrase):
        yield from step.verbs()
    elif not (unasked and isinstance(step, May | Either)):
        for part in step.parts():
            yield from foreseen(part, play, unasked)


def goal_change(verb: Phrase, talent: str, goal: int) -> int:
    if not verb.has(Tag.GOALS) or verb.holes.get("talent", talent) != talent:
        return 0
    return number(verb) if "n" in verb.holes else -goal


def value(deed: Deed, play: Play) -> float:
    """Its worth, with a look at what the discard pile has to give it."""
    verb = deed.tagged.get(Tag.FETCHES)
    if verb is None or verb["pile"] != "discard pile":
        return deed.worth
    table, seat = play.table, play.seat
    there = (table.content.cards[card] for card in table.state.players[seat].discard)
    found = [
        worth.keeping(table, seat, card)
        for card in there
        if fits(play, verb["cards"], card.id, seat)
        and (card.level == 1 or not verb.has(Tag.PLACES))
    ]
    return deed.worth + verb.worth() * (max(found, default=0.0) / _USUAL_FIND - 1)


def price(deed: Deed, play: Play) -> float:
    return sum(_price(cost, play) for cost in deed.costs)


def _price(cost: Phrase, play: Play) -> float:
    table, state = play.table, play.table.state
    if cost.has(Tag.DISCARDS):
        hand = (table.content.cards[each.face] for each in state.players[play.seat].hand)
        spare = sorted(worth.keeping(table, play.seat, card) for card in hand)[: number(cost)]
        return 0.1 + 0.4 * sum(spare)
    if "who" in cost.holes:
        payers = matching(play, cost["who"])
    else:
        payers = [state.characters[play.serial]] if play.serial in state.characters else []
    if payers and cost.has(Tag.TIRES):
        return min((tiring(play, each) for each in payers if not each.fatigued), default=RUINOUS)
    if payers and (cost.has(Tag.HARMS) or cost.has(Tag.SPENDS)):
        return min(losing(play, each) for each in payers)
    return -worth.appraise(cost)


def tiring(play: Play, character: Character) -> float:
    """What its player loses by its fatigue: little, unless it has a conflict ahead of it."""
    state = play.table.state
    if participant(play, character):
        return RUINOUS
    if state.step in ("prologue", "end"):
        return 0.0
    side, cards = state.players[character.seat].side, play.table.content.cards
    work = [each.space for each in state.characters.values() if each.seat != character.seat]
    work += [each.space for each in state.challenges.values() if cards[each.card].side == side]
    if character.space in work or state.step in ("refresh", "movement"):
        return 0.3 + 0.3 * strength(standing.talents(play.table, character))
    return 0.05


def losing(play: Play, character: Character) -> float:
    """What its player loses with it."""
    if character.main or participant(play, character):
        return RUINOUS
    printed = strength(play.table.content.cards[character.card].talents)
    return 0.6 + 0.4 * printed + 0.8 * len(character.attached)

"""Warhammer Quest as numbers, for PettingZoo and OpenSpiel."""

from typing import Any, get_args

from bodoge.games.warhammer_quest import options
from bodoge.games.warhammer_quest.cards import KINDS
from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.state import Dungeon, Phase
from bodoge.games.warhammer_quest.view import view_of
from bodoge.kit import Option
from bodoge.kit.encoding import NUMBER, SKIP, Counts, Fields, OneOf, Slots, every, plain

VERSION = 1

HEROES = range(4)
SLOTS = range(32)
DICE = range(12)
MOST_ENGAGED = 4
MOST_IN_SHADOWS = 24
MOST_GEAR = 8
TOP_CARDS = 3
CONDITIONS = ("bleeding", "fevered", "inspired")


def actions(content: Content) -> list[Option]:
    cards = [*content.dungeon, *content.gear]
    return [
        *plain(options),
        *every(options.HERO, content.heroes),
        *every(options.ACTION, content.actions),
        *every(options.TRAIN, content.actions),
        *every(options.ENEMY, SLOTS, content.enemies),
        *every(options.HIDDEN, SLOTS),
        *every(options.NEMESIS, content.enemies),
        *every(options.USE, [*cards, *(h for h in content.heroes if h in content.powers["use"])]),
        *every(options.CARD, cards),
        *every(options.REPLACE, content.gear),
        *every(options.SPEND, range(3)),
        *every(options.DIE, DICE, content.faces),
    ]


def asked(content: Content) -> Fields:
    return Fields(hero=OneOf(content.heroes), n=NUMBER)


def bare_view(table: Dungeon, seat: int) -> dict[str, Any]:
    return view_of(table, odds=[])


def view(content: Content) -> Fields:
    def deck(cards: list[str]) -> Fields:
        return Fields(size=NUMBER, top=Slots(TOP_CARDS, OneOf(cards)), discards=Counts(cards))

    enemies, dungeon, gear = list(content.enemies), list(content.dungeon), list(content.gear)
    veteran = Fields(trained=Counts(KINDS, content.actions), gear=Counts(gear), gear_limit=NUMBER)
    return Fields(
        quest=OneOf(content.quests),
        nemesis=OneOf(enemies),
        twist=OneOf(content.twists),
        level=SKIP,  # It is the same in every game of an environment.
        phase=OneOf(get_args(Phase)),
        round=NUMBER,
        leader=OneOf(HEROES),
        active=OneOf(HEROES),
        turns=Counts(HEROES),
        action=OneOf(content.actions),
        targets=Counts(SLOTS),
        heroes=Slots(len(HEROES), _hero(content)),
        shadows=Slots(MOST_IN_SHADOWS, _enemy(content)),
        lair=Counts(enemies),
        slain=Counts(enemies),
        location=OneOf(content.locations),
        progress=NUMBER,
        visited=Counts(content.locations),
        peril=NUMBER,
        counter=NUMBER,
        incoming=NUMBER,
        decks=Fields(enemy=deck(enemies), dungeon=deck(dungeon), gear=deck(gear)),
        roll=_roll(content),
        traces=SKIP,
        odds=SKIP,  # These follow from the rest.
        campaign=Fields(
            results=Slots(len(content.campaign), NUMBER),
            pool=Counts(enemies, dungeon, gear),
            veterans=Fields(dict.fromkeys(content.heroes, veteran)),
        ),
    )


def _hero(content: Content) -> Fields:
    action = Fields(card=OneOf(content.actions), kind=SKIP, ready=NUMBER, tokens=NUMBER)
    return Fields(
        card=OneOf(content.heroes),
        seat=OneOf(HEROES),
        health=NUMBER,
        wounds=NUMBER,
        defeated=NUMBER,
        actions=Slots(len(KINDS), action),
        gear=Slots(MOST_GEAR, Fields(card=OneOf(content.gear), depleted=NUMBER)),
        gear_limit=NUMBER,
        items=Counts(content.dungeon),
        conditions=Counts(CONDITIONS),
        engaged=Slots(MOST_ENGAGED, _enemy(content)),
    )


def _enemy(content: Content) -> Fields:
    return Fields(
        slot=OneOf(SLOTS),
        card=OneOf(content.enemies),
        ready=NUMBER,
        attack=NUMBER,
        health=NUMBER,
        resilience=NUMBER,
        enraged=NUMBER,
        wounds=NUMBER,
    )


def _roll(content: Content) -> Fields:
    target = Fields(slot=OneOf(SLOTS), card=SKIP, needs=NUMBER, assigned=NUMBER)
    return Fields(
        hero=OneOf(HEROES),
        action=OneOf(content.actions),
        current=NUMBER,
        white=Slots(len(DICE), Counts(content.white)),
        black=Slots(len(DICE), OneOf(content.black)),
        bonus=NUMBER,
        successes=NUMBER,
        shields=NUMBER,
        guard=SKIP,  # It is the shields that the dice do not show.
        claws=Counts(content.enemies, key="card"),
        targets=Slots(2 * MOST_ENGAGED, target),
    )

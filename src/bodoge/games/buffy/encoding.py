"""Buffy as numbers, for PettingZoo and OpenSpiel."""

from collections.abc import Iterator

from bodoge.games.buffy import options, town
from bodoge.games.buffy.content import SIDE_OF, TALENTS, Content
from bodoge.games.buffy.powers import CardPower, powers_in
from bodoge.games.buffy.rules.manual import CONTROLS
from bodoge.games.buffy.state import STAGES, STEPS, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.view import Json, view_of
from bodoge.kit import BY_HAND, Option, grants_in
from bodoge.kit.encoding import (
    LENGTH,
    NUMBER,
    SKIP,
    Counts,
    Fields,
    OneOf,
    Slots,
    amounts,
    every,
    plain,
)

VERSION = 1

SEATS = range(len(town.HOMES))
SPACES = town.spaces(len(SEATS))
MOST_CHARACTERS = 48
MOST_STACKED = 16
WAITS = ("step", "change", "turn")


def _ids(content: Content, *types: str) -> list[str]:
    return [card.id for card in content.cards.values() if card.type in types]


def _attachable(content: Content) -> list[str]:
    cards = content.cards.values()
    return [card.id for card in cards if card.holder or card.row.effect.mentions(Tag.ATTACHES)]


def _uses(content: Content) -> Iterator[Option]:
    effects = {card.id: card.row.effect for card in content.cards.values()}
    for row_id, effect in (
        effects | {k: row.effect for k, row in content.keywords.items()}
    ).items():
        card = content.facts(row_id)
        places = SPACES if card.type in ("location", "challenge") else tuple(content.first_cards)
        given = [grant.source for each in effect.abilities for grant in grants_in(each.body)]
        numbered = [(power.index, power) for power in card.powers]
        for text in given if card.type else ():
            numbered += [(len(card.powers) + p.index, p) for p in powers_in(row_id, text)]
        if not card.type:
            numbered += [(p.index, p) for p in CardPower.of(row_id, effect.abilities)]
        for number, power in numbered:
            if power.verb is None and power.ability.when == "use":
                yield options.USE[row_id, number]
                yield from every(options.USE, [row_id], [number], places)


def actions(content: Content) -> list[Option]:
    persons, characters = content.first_cards, _ids(content, "character")
    attached = _attachable(content)
    boosting = [card.id for card in content.cards.values() if card.pile == "resources"]
    return [
        *plain(options),
        BY_HAND,
        *every(options.UNTIL, WAITS),
        *every(options.AUTO, ("on", "off")),
        *every(options.TIME, ("day", "night")),
        *every(options.SEAT, SEATS),
        *every(options.SPACE, SPACES),
        *every(options.CHALLENGE, SPACES),
        *every(options.PLAY, _ids(content, "action", "event", "episode", "location")),
        *every(options.PLACE, characters),
        *every(options.LEVEL, characters),
        *every(options.RESPAWN, characters),
        *every(options.ATTACH, attached),
        *every(options.FACE, _ids(content, "challenge")),
        *every(options.DISCARD, content.cards),
        *every(options.CARD, content.cards),
        *every(options.STACK, boosting, TALENTS),
        *every(options.MOVE, persons),
        *every(options.FIGHT, persons),
        *every(options.DOUBLE, persons),
        *every(options.WHO, SEATS, persons),
        *every(options.GIVE, _ids(content, "item"), persons),
        *every(options.HELD, attached, SEATS, persons),
        *every(options.STACKED, SEATS, TALENTS),
        *every(options.EPISODE, _ids(content, "episode"), SEATS),
        *_uses(content),
        *every(options.CONTROL, CONTROLS),
        *every(options.DESTINY, SEATS, (1, -1)),
        *every(options.TALENT, TALENTS, (1, -1)),
    ]


def asked(content: Content) -> Fields:
    # The card that asks implies the verb.
    group = Counts(content.cards)
    return Fields(group=group, limit=NUMBER, n=NUMBER, owner=OneOf(SEATS), round=NUMBER, verb=SKIP)


def bare_view(table: Game, seat: int) -> Json:
    return view_of(table, seat, explained=False)


def view(content: Content) -> Fields:
    events = Counts(_ids(content, "event"))
    space = Fields(
        home=SKIP,
        location=OneOf(_ids(content, "location")),
        challenges=Counts(_ids(content, "challenge"), key="card"),
    )
    return Fields(
        turn=NUMBER,
        time=OneOf(["night", "day"]),
        active=OneOf(SEATS),
        step=OneOf(["deal", "first-card", "first-space", "locations", "time"], STEPS),
        watch=OneOf(SEATS),
        pass_ends=NUMBER,
        manual=NUMBER,
        players=Slots(len(SEATS), _player(content)),
        spaces=Fields(dict.fromkeys(SPACES, space)),
        characters=Slots(MOST_CHARACTERS, _character(content)),
        events_played=events,
        events_in_force=events,
        conflict=_conflict(content),
        traces=SKIP,
        forecasts=SKIP,
    )


def _player(content: Content) -> Fields:
    cards = Counts(content.cards)
    return Fields(
        playing=NUMBER,
        essence=OneOf(_ids(content, "essence")),
        person=OneOf(content.first_cards),
        side=OneOf(["good", "evil"]),
        first_card=OneOf(*content.first_cards.values()),
        first_space=OneOf(SPACES),
        destiny=NUMBER,
        park=NUMBER,
        hand=cards,
        hand_size=NUMBER,
        hand_limit=NUMBER,
        deck_size=NUMBER,
        deck_list=cards,
        next_challenge=OneOf(_ids(content, "challenge")),
        challenges_size=NUMBER,
        locations=Counts(_ids(content, "location")),
        locations_size=NUMBER,
        part_2s=Counts(_ids(content, "episode")),
        part_2s_size=NUMBER,
        episodes=Counts(_ids(content, "episode")),
        resolving=cards,
        discard=cards,
        crypt=cards,
        owes=NUMBER,
        passing_until=OneOf(WAITS),
        auto_pass=NUMBER,
    )


def _character(content: Content) -> Fields:
    traits = (sorted(card.traits) for card in content.of_type("character"))
    return Fields(
        seat=OneOf(SEATS),
        person=OneOf(content.first_cards),
        card=SKIP,
        level=NUMBER,
        main=NUMBER,
        space=OneOf(SPACES),
        attribute=OneOf(SIDE_OF),
        traits=Counts(content.trait_names, *traits),
        talents=amounts(TALENTS),
        breakdown=SKIP,
        fatigued=NUMBER,
        moves_left=NUMBER,
        attached=Counts(_attachable(content), key="card"),
    )


def _conflict(content: Content) -> Fields:
    persons = Counts(content.first_cards)
    stacked = Fields(seat=OneOf(SEATS), card=SKIP, talent=OneOf(TALENTS), boost=NUMBER)
    return Fields(
        stage=OneOf(STAGES),
        space=OneOf(SPACES),
        attacker=OneOf(SEATS),
        defender=OneOf(SEATS),
        attackers=persons,
        defenders=persons,
        doubled=NUMBER,
        challenge=OneOf(_ids(content, "challenge")),
        goals=amounts(TALENTS),
        lacking=LENGTH,
        reward=NUMBER,
        talent=OneOf(TALENTS),
        locked=NUMBER,
        stacks=Slots(MOST_STACKED, stacked, last=True),
        totals=Fields(dict.fromkeys(TALENTS, Slots(2, NUMBER))),
        result=OneOf(["attacker", "defender", "tie", "nobody"]),
    )

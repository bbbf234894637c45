"""Arranged positions. Heroes, room, quest and dungeon cards do nothing, so tests see one rule."""

from contextlib import contextmanager

import bodoge
from bodoge.engine import Card, new_cards
from bodoge.games.warhammer_quest.state import SHADOWS, Enemy
from bodoge.kit.testing import arrange, pack_with, play
from bodoge.ui.board import Board
from bodoge.viewing.sights import sight_of

GAME = "warhammer-quest"
PRIEST, WARDEN, SCOUT, WITCH = "warrior-priest", "gate-warden", "fen-scout", "ember-witch"
PARTY = (PRIEST, WARDEN, SCOUT, WITCH)
FURY, EXPLORE = "action:righteous-fury", "action:light-the-way"
REST, AID = "action:quiet-vigil", "action:benediction"
PLAIN_HEROES = [{"id": each, "effect": ""} for each in PARTY]
MISS = ("shield", "shield")


def foe(card, attack=1, health=5, bar="inflict", **more):
    """A row for an enemy that no deck picks."""
    row = {"id": card, "name": card, "tier": 9, "rank": "standard", "bar": bar}
    return row | {"attack": attack, "health": health, **more}


def pack(enemies=(), dungeon=(), locations=(), gear=(), quest=(), **tables):
    room = {"id": "room", "name": "Room", "tier": 9, "final": "yes", "exploration": 8}
    sheet = {"id": "harrow-mill", "effect": "", "demon": "", "text": "", "text_ja": ""}
    quiet = [{"id": place, "effect": ""} for place in ("bat-roost", "mushroom-vault")]
    event = {"name": "Card", "kind": "event", "quest_only": "yes"}
    return pack_with(
        GAME,
        enemies=[foe("x", 2), foe("y", 1), foe("z", 4), foe("w", 1), *enemies],
        dungeon=[event | row for row in ({"id": "nothing"}, *dungeon)],
        locations=[room, *quiet, *locations],
        gear=[{"name": "Gear", "slot": "accessory"} | row for row in gear],
        quests=[sheet | dict(quest)],
        **{"heroes": PLAIN_HEROES} | tables,
    )


PLAIN = pack()


def begin(players=2, seed=1, heroes=PARTY, **given):
    """A match at its first activation, led by the first hero."""
    match = bodoge.new_match(GAME, players, seed=seed, **given)
    while match.decision.prompt == "muster":
        match.play(f"hero:{heroes[len(match.table.state.heroes)]}")
    bot = bodoge.bot("quick", seed=1)
    while match.decision.prompt != "leader":
        match.play(bot.choose(match))
    return play(match, f"hero:{heroes[0]}")


@contextmanager
def scene(*zones, shadows=(), hidden=(), dice=(), players=2, heroes=PARTY, cards=PLAIN, **fields):
    """Yields (match, state) to arrange further. `zones` lists each hero's enemies.

    Enemies take slots in the order given. `fields` are set on the state.
    """
    match = begin(players, heroes=heroes, pack=cards)
    match.table.events.clear()
    match._past = None  # The log would tell of the opening that is replaced here.
    with arrange(match, dice) as state:
        placed = [(card, number) for number, zone in enumerate(zones) for card in zone]
        placed += [(card, SHADOWS) for card in shadows]
        state.enemies = [Enemy(Card(c, "enemy"), n, zone) for n, (c, zone) in enumerate(placed)]
        for card in new_cards(hidden, "enemy"):
            state.enemies.append(Enemy(card, len(state.enemies)))
        state.location, state.turns = "room", [0, *state.turns]
        state.active = state.roll = None
        state.dungeon_deck.cards = new_cards(["nothing"] * 12, "dungeon")
        for name, value in fields.items():
            setattr(state, name, value)
        yield match, state


def staged(*zones, **given):
    with scene(*zones, **given) as (match, _):
        return match


def stack(deck, *cards):
    """Puts cards on top of a deck, the first uppermost."""
    deck.cards += new_cards(reversed(cards), deck.cards[0].back)


def hero(match, number=0):
    return match.view(None)["heroes"][number]


def wounds(match):
    return [each["wounds"] for each in match.view(None)["heroes"]]


def ready(match, number=0):
    return [action["ready"] for action in hero(match, number)["actions"]]


def tokens(match, number=0):
    return [action["tokens"] for action in hero(match, number)["actions"]]


def gear(match, number=0):
    return [each["card"] for each in hero(match, number)["gear"]]


def engaged(match, number=0):
    return [enemy["card"] for enemy in hero(match, number)["engaged"]]


def shadows(match):
    return [enemy["card"] for enemy in match.view(None)["shadows"]]


def enemy(match, slot=0):
    view = match.view(None)
    enemies = view["shadows"] + [each for hero in view["heroes"] for each in hero["engaged"]]
    return next((each for each in enemies if each["slot"] == slot), None)


def board_of(match):
    """As the seat that is asked has it."""
    seat = match.decision.seat if match.decision else 0
    return Board(match.game, match.pack, "en", sight_of(match, seat))


def seen(match, key):
    return match.view(None)[key]

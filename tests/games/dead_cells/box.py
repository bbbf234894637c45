"""One pack with all the owners' cards and some props, and scenes to try them in."""

from collections import defaultdict

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.state import Enemy, Fight, Stash
from bodoge.kit.testing import arrange, offered, play
from tests.games.dead_cells.positions import BLANK, DI, known, lay_cards, row, standing

BOX = defaultdict(list)
_USUAL = {
    "cards": {"owner": DI},
    "monsters": {"biome": "salt-mine", "health": 9},
    "tiles": {"biome": "prison", "shape": "teleporter"},
    "upgrades": {"deck": "secret", "kind": "mutation"},
    "boss_cards": {"boss": "kiln-ogre", "kind": "action"},
}


def card(table, id, effect, **cells):
    """Enters a row, and may decorate the test that plays it."""
    BOX[table].append(row(id, effect, **_USUAL.get(table, {}) | cells))
    return lambda test: test


card("monsters", "dummy", "")
card("monsters", "weakling", "on death: gain 1 tooth", health=2)
card("monsters", "champion", "", elite="yes")
card("monsters", "biter", "round 1: deal 1 to first player | round 2: deal 1 to first player")
card("monsters", "brute", "round 2: deal 3 to first player")
card("monsters", "grub", "", biome="", health=1, name="Grub")
card("cards", "poke", "round 1: deal 1 to R1")
card("cards", "pokes", "round 1: deal 1 to R1 | round 2: deal 1 to R1 | round 3: deal 1 to R1")
card("cards", "slam", "round 1: deal 3 to R1")
card("cards", "parry", "round 1: block | round 2: block")
card("cards", "knack", "round 1: skill")
card("cards", "grab", "round 1: loot")


def at_the_fork(before=None, players=3, **bag):
    def prepare(state):
        state.bag.tokens.update(bag)
        if before:
            before(state)

    return standing(players, before=prepare, **BOX)


def fight(*cards, gear=(), board=(), before=None, loot=None, match=None, **foes):
    """Each of three characters lays one of `cards`, and the first has the `gear`."""
    match = match or at_the_fork()
    with arrange(match) as state:
        state.fight, state.phase = Fight(loot=Stash(dict(loot or {}))), "lay"
        for space, foe in foes.items():
            state.fight.spaces[SPACES.index(space)] = Enemy(foe, SPACES.index(space))
        state.heroes[0].equipment += gear
        state.campaign.mutations += board
        _hold(state, cards)
        if before:
            before(state)
    return lay_cards(match)


def _hold(state, cards):
    for hero, face in zip(state.heroes, [*cards, BLANK, BLANK, BLANK], strict=False):
        for held in hero.hand:
            held.face = face


def turned(tile, before=None, match=None, **bag):
    """The group has just turned that tile."""
    match = match or at_the_fork(**bag)
    with arrange(match, [tile]) as state:
        state.path, state.tiles = ["way-in"], {}
        if before:
            before(state)
    return match


def before_the_boss(*cards, boss="kiln-ogre", actions=(), before=None):
    """The first cards are about to be laid against that boss, which shows these actions."""
    match = at_the_fork()
    exits = match.pack.content.spaces.values()
    with arrange(match, actions) as state:
        state.path.append(next(space.id for space in exits if space.leads == boss))
        state.phase, state.stall, state.biome = "market", "collector", ""
        _hold(state, cards)
        for hero in state.heroes:
            hero.deck = known([hero.hand[0].face] * 9, hero.at)
        if before:
            before(state)
    return match


def hurt(*damage):
    def before(state):
        for hero, n in zip(state.heroes, damage, strict=False):
            hero.damage = n

    return before


def bearing(space, damage=0, **tokens):
    def before(state):
        enemy = state.fight.spaces[SPACES.index(space)]
        enemy.damage, enemy.tokens = damage, tokens

    return before


def answering(match, *options):
    """Plays each of these whenever it is on offer."""
    while option := next((each for each in options if each in offered(match)), None):
        play(match, option)
    return match

"""Positions for the tests, built from effects written on the spot."""

from functools import lru_cache

from msgspec.msgpack import decode, encode

import bodoge
from bodoge.engine import EVERYONE, Card, campaigns, only
from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.state import Campaign, Enemy, Fight, Hero, Stash
from bodoge.kit.testing import arrange, logged, offered, play
from bodoge.kit.testing import pack_with as changed_pack
from bodoge.ui.board import Board
from bodoge.viewing.orders import answer_by
from bodoge.viewing.sights import sight_of

GAME = "dead-cells"
ANN, BEN, CY, DI = CAST = ("geode", "bramble", "lamplighter", "weathervane")
BLANK = "malaise"

# The first character's tracks are skills, health and damage; the others' boards hold nothing.
PLAIN = {
    "immune": "",
    "effect": "",
    "survival": "always: +1 health | always: +1 health",
    "tactics": "skill: block | skill: gain 1 tooth",
    "brutality": "always: +1 damage",
}
# A straight corridor, so that a test's own tile is the only one and play then stops at a fork.
YARD = {
    "biomes": [{"id": "yard", "name": "Yard", "shares": "prison"}],
    "spaces": [
        {"id": id, "name": id, "biome": "yard", "shape": shape, "column": column, "row": row}
        | ({"leads": "salt-mine" if id == "gate" else "kiln-ogre"} if shape == "exit" else {})
        for id, shape, column, row in (
            ("way-in", "start", 0, 0),
            ("spot", "teleporter", 1, 0),
            ("gate", "exit", 2, 0),
            ("lair", "exit", 2, 2),
        )
    ],
    "corridors": [
        {"id": f"{start}-{end}", "start": start, "end": end}
        for start, end in (("way-in", "spot"), ("spot", "gate"), ("spot", "lair"))
    ],
    "tiles": [{"id": "tile", "biome": "prison", "shape": "teleporter", "effect": "gain 0 cells"}],
    "characters": [{"id": who} | PLAIN for who in CAST],
}


@lru_cache(maxsize=4)
def _pack(tables):
    return changed_pack(GAME, **decode(tables))


def pack(**tables):
    """The starter pack with plain characters, the yard, and these rows."""
    return _pack(
        encode({name: YARD.get(name, []) + tables.get(name, []) for name in YARD | tables})
    )


def row(id, effect, **more):
    return {"id": id, "name": id, "effect": effect, **more}


def foe(health=9, effect="", **more):
    return {"health": health, "effect": effect, **more}


def known(faces, at=0, seen=EVERYONE):
    return [Card(face, str(at), seen) for face in faces]


def standing(players=3, campaign=None, before=None, **tables):
    """A group at the yard's fork, with blank cards in hand and in their decks."""
    match = bodoge.new_match(GAME, players, seed=1, pack=pack(**tables))
    with arrange(match) as state:
        state.campaign = campaign or Campaign()
        state.heroes = [Hero(CAST[seat], seat, seat=seat) for seat in range(players)]
        for hero in state.heroes:
            hero.hand = known([BLANK] * 3, hero.at, only(hero.at))
            hero.deck = known([BLANK] * 6, hero.at)
        if players == 1:
            state.heroes.append(Hero("serenade", 1, seat=0))
        state.biome, state.path, state.tiles = "yard", ["way-in", "spot"], {"spot": "tile"}
        state.phase = "move"
        if before:
            before(state)
    return match


def tile(effect, players=3, change_first=False, before=None, **tables):
    """The group has just turned a tile with this effect. `before` changes the state first."""
    turned = {"id": "tile", "effect": effect, "change_first": "yes" * change_first}

    def outside(state):
        state.path, state.tiles = ["way-in"], {}
        if before:
            before(state)

    return standing(players, before=outside, tiles=[turned], **tables)


def fight(*lines, players=3, loot=None, gear=None, before=None, lay=True, **board):
    """Three cards with these lines, against `foe`s by space; other keywords are tables.

    `gear` is the first character's equipment, by id. Unless told otherwise, the cards are laid.
    """
    foes = {space: board.pop(space) for space in SPACES if space in board}
    lines = [*lines, "", "", ""][:3]
    tables = {
        "cards": [row(f"card-{n}", line, owner=DI) for n, line in enumerate(lines)],
        "monsters": [
            {"id": at.lower(), "name": at, "biome": "yard"} | cells for at, cells in foes.items()
        ],
        "equipment": [
            row(id, effect) if isinstance(effect, str) else row(id, **effect)
            for id, effect in (gear or {}).items()
        ],
    }
    match = standing(
        players, **{name: tables.get(name, []) + board.get(name, []) for name in tables | board}
    )
    with arrange(match) as state:
        state.fight = Fight(loot=Stash(dict(loot or {})))
        for at in foes:
            state.fight.spaces[SPACES.index(at)] = Enemy(at.lower(), SPACES.index(at))
        state.heroes[0].equipment = list(gear or {})
        owners = {1: (0, 0), 2: (0, 0, 1)}.get(players, (0, 1, 2))
        for n, owner in enumerate(owners):
            state.heroes[owner].hand[n].face = f"card-{n}"
        state.phase = "lay"
        if before:
            before(state)
    return lay_cards(match) if lay else match


def lay_cards(match):
    """Lays each player's test cards, or else their first, until the cards are revealed."""
    start = len(logged(match, "played"))
    while len(logged(match, "played")) == start:
        options = offered(match)
        own = [option for option in options if option.startswith("lay:card-")]
        match.play(options[-1] if match.decision.prompt == "passer" else (own or options)[0])
    return accepting(match)


def accepting(match, *options):
    """Plays these, and like a player's standing order uses each skill or extra that is free."""
    for option in (*options, None):
        while free := answer_by(match, ["free"], frozenset()):
            match.play(free)
        if option:
            match.play(option)
    return match


def duel(line="", form="", action="", players=3, health=9, setup="", before=None, **tables):
    """A boss at R2 with two alike forms. All the first character's cards have `line`."""
    cards = [
        row(id, form, boss="chief", kind="form", health=health, place="R2") for id in ("one", "two")
    ]
    match = standing(
        players,
        cards=[row("card-0", line, owner=DI)],
        bosses=[{"id": "chief", "name": "Chief", "setup": setup, "reward": "gain 7 cells"}],
        boss_cards=[
            *cards,
            row("deed", action, boss="chief", kind="action"),
            *tables.pop("boss_cards", ()),
        ],
        spaces=[{"id": "lair", "leads": "chief"}],
        **tables,
    )
    with arrange(match) as state:
        ann = state.heroes[0]
        ann.hand, ann.deck = known(["card-0"] * 3, 0, only(0)), known(["card-0"] * 9)
        if before:
            before(state)
    return play(match, "move:lair")


def turns(match, count):
    for _ in range(count):
        lay_cards(match)
    return match


def state_of(match):
    return match.table.state


def board_of(match, seat=0, lang="en"):
    return Board(match.game, match.pack, lang, sight_of(match, seat))


def damage(match):
    return [hero["damage"] for hero in match.view(None)["heroes"]]


def bag(match):
    return match.view(None)["bag"]["tokens"]


def story(match, *keys):
    """The events with these keys as (key, who), or as (key, who, n) where they have a number."""
    return [
        (entry["key"], *(entry["values"][name] for name in ("who", "n") if name in entry["values"]))
        for entry in match.log(None)
        if entry["key"] in keys
    ]


def hits(match, who):
    return [values["n"] for values in logged(match, "hit") if values["who"] == who]


def killed(match):
    return [values["who"] for values in logged(match, "killed")]


def give_to(match, *heroes):
    return play(match, *(f"hero:{hero}" for hero in heroes))


def carried(match):
    return decode(bytes(campaigns.read(match.campaign).carried), type=Campaign)


def resume(campaign, players=1, cards=None, seed=1):
    """A new run of that campaign, through the bytes that really carry one."""
    cards = cards or bodoge.new_match(GAME).pack
    data = campaigns.write(bodoge.catalog()[GAME], cards.data, campaign)
    return bodoge.new_match(GAME, players, seed=seed, campaign=data, pack=cards)


def pick_cast(match, *cast):
    for who in cast or CAST[: match.players]:
        if match.decision.prompt == "character":
            match.play(f"character:{who}")
    if match.decision.prompt == "first":
        match.play(offered(match)[0])
    return match

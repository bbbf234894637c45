"""Arranged positions, on a pack with plain gearlocs and baddies made to order."""

import json
from functools import cache

import bodoge
from bodoge.engine import EVERYONE, Card
from bodoge.games.too_many_bones.state import Baddie, Battle, Die, Item
from bodoge.kit.testing import arrange, pack_with
from bodoge.ui.board import Board
from bodoge.viewing.sights import sight_of

GAME = "too-many-bones"
HEROES = ("ann", "bob", "cat", "dan")
HERO = {"form": "melee", "hp": 5, "dex": 4, "attack": 2, "defence": 2, "initiative": "1,2,3,4,5,6"}
# It stands still and does nothing, unless a test says otherwise.
DUMMY = {"type": "troll", "points": 1, "hp": 5, "attack": 0, "defence": 0, "initiative": 1}
DUMMY |= {"form": "ranged"}
BONES = 0


def foe(cell=22, now=None, **printed):
    """A baddie's row. `now` changes the unit on the mat."""
    return {"cell": cell, "now": now or {}, "row": DUMMY | printed}


def guard(*faces):
    return [Die("defence", face, face) for face in faces]


def bones(count):
    return [Die("attack", BONES, 1) for _ in range(count)]


def carrying(*ids):
    return [Item(Card(each, "loot", EVERYONE)) for each in ids]


@cache
def _pack(tables):
    return pack_with(GAME, **json.loads(tables))


def start(players=1, foes=(), hero=None, effect="", reward="", trick="", charm="", **more):
    """At day 1's choice, on Legendary.

    The pack has the encounter "field" with the choices "fight" and "walk", which take `effect`
    and `reward`; the first gearloc's die "trick", with that face; the loot "charm"; and the
    `foes` as "foe1" and so on. `more` is other tables' rows, and `options`.
    """
    options = {"mode": "legendary", "party": ",".join(HEROES[:players])} | more.pop("options", {})
    way = {"encounter": "field", "effect": effect, "reward": reward}
    die = {"id": "trick", "gearloc": "ann", "number": 1, "kind": "known" if trick else "starred"}
    tables = {
        "gearlocs": [{"id": name} | HERO | (hero or {}) for name in HEROES],
        "baddies": [{"id": f"foe{n}"} | each["row"] for n, each in enumerate(foes, 1)],
        "skills": [die | {f"face{n}": trick for n in range(1, 7)}],
        "plans": [
            {"id": f"plan{n}", "gearloc": "ann", "bones": n, "effect": f"deal {n} to target"}
            for n in (1, 2)
        ],
        "encounters": [{"id": "field", "kind": "general", "sets": "age-of-tyranny"}],
        "choices": [{"id": "fight", "battle": "yes"} | way, {"id": "walk"} | way],
        "loot": [{"id": "charm", "uses": 1, "effect": charm or "use: heal self by 1"}],
    }
    for table, rows in more.items():
        tables[table] = tables.get(table, []) + rows
    named = {
        table: [{"name": row["id"]} | row if table != "tracks" else row for row in rows]
        for table, rows in tables.items()
    }
    return bodoge.new_match(GAME, players, seed=1, options=options, pack=_pack(json.dumps(named)))


def change(thing, fields):
    for name, value in fields.items():
        setattr(thing, name, value)


def at(match, stage, dice=(), party=(), **fields):
    """Starts that stage of a day in the field. `party` has changes for each gearloc."""
    with arrange(match, dice=dice) as state:
        change(state, {"stage": stage, "encounter": "field", "choice": "walk", "seat": 0} | fields)
        for gearloc, changes in zip(state.party, party, strict=False):
            change(gearloc, changes)
    return match


def meet(match, choice, dice=(), day=2, **fields):
    """The party has just made that choice, with dice in the lab that change nothing."""
    match.table.state.lab.dice = ["extra"] * 4
    return at(match, "prepare", dice, choice=choice, day=day, **fields)


def fight(*foes, party=({},), order=None, dice=(), queue=(), round=1, state=None, **pack):
    """A battle under way. Gearlocs stand on 23, 33, 13 and 43, and go first unless `order`."""
    match = start(len(party), foes, **pack)
    baddies = {}
    for lane, each in enumerate(foes, 1):
        if each["cell"]:
            unit = {"id": f"foe{lane}", "hp": each["row"]["hp"], "cell": each["cell"]} | each["now"]
            baddies[f"b{lane}"] = Baddie(key=f"b{lane}", lane=lane, **unit)
    order = order.split() if order else [f"g{seat}" for seat in range(len(party))] + list(baddies)
    chips = [Card(chip, str(match.table.content.chips[chip].points)) for chip in reversed(queue)]
    battle = Battle("round", round, queue=chips, baddies=baddies, meter=order, waiting=list(order))
    placed = [{"cell": cell} | each for cell, each in zip((23, 33, 13, 43), party, strict=False)]
    if pack.get("charm"):
        placed[0] = {"loot": carrying("charm")} | placed[0]
    match.table.state.lab.dice = ["extra"] * 4
    fields = {"choice": "fight", "battle": battle, "fought": True, "day": 2} | (state or {})
    return at(match, "battle", dice, placed, **fields)


def roll(match, *dice):
    """Fills the tray with "attack", "defence" and skill dice, and rolls."""
    for die in dice:
        match.play(f"die:{die}" if die in ("attack", "defence") else f"skill:{die}")
    if match.decision.prompt == "act" and match.view(0)["battle"]["turn"]["tray"]:
        match.play("roll")
    return match


def me(match, seat=0):
    return match.view(None)["party"][seat]


def baddie(match, lane=1):
    return next((b for b in match.view(None)["battle"]["baddies"] if b["lane"] == lane), None)


def tyrant(match):
    return match.view(None)["tyrant"]


def board_of(match, seat=0, lang="en"):
    return Board(match.game, match.pack, lang, sight_of(match, seat))


def points(dice):
    return [die["points"] for die in dice]


def hp(match):
    return [gearloc["hp"] for gearloc in match.view(None)["party"]]


def foes_hp(match):
    return [each["hp"] for each in match.view(None)["battle"]["baddies"]]


def hit(match, lane=1, dice=1):
    """The gearloc whose turn it is attacks, and uses all that it rolls."""
    match.play(f"baddie:{lane}")
    roll(match, *["attack"] * dice)
    match.play("all" if dice > 1 else "rolled:1")
    return match


def deployed(match):
    """Through the questions that open a battle."""
    while match.decision.prompt in ("prepare", "tie", "deploy"):
        match.play(match.decision.options[-1])
    return match

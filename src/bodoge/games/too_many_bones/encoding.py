"""Too Many Bones as numbers, for PettingZoo and OpenSpiel."""

from typing import get_args

from bodoge.games.too_many_bones import kits, options
from bodoge.games.too_many_bones.cards import STATS, Priority
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.mat import CELLS, LANES
from bodoge.games.too_many_bones.rules.setup import MODES
from bodoge.games.too_many_bones.splice import CAPS, DIE_SLOTS, SETTINGS, SYMBOLS
from bodoge.games.too_many_bones.state import BASIC_DICE
from bodoge.games.too_many_bones.view import PHASES
from bodoge.kit import Option
from bodoge.kit.encoding import (
    LENGTH,
    NUMBER,
    SKIP,
    Both,
    Counts,
    Fields,
    OneOf,
    Shape,
    Slots,
    amounts,
    every,
    plain,
)

VERSION = 1

SEATS = range(4)
LOOT_PLACES = range(16)
ROLLED_PLACES = range(1, 33)
DIE_PLACES = (1, 2, 3)  # Active or Locked.
ACTION_DICE = (1, 2, 3)
LOCKS = 3
QUEUED = 12
FORMS = ("melee", "ranged")
EFFECTS = (*kits.STRIKES, "untargetable")


def actions(content: Content) -> list[Option]:
    owners = [*content.heroes, *content.skills, *content.loot]
    with_abilities = [*owners, *content.baddies, *content.persistents, *content.choices]
    granting = [*content.plans, *content.encounters, *content.keywords]
    return [
        *plain(options),
        *every(options.HERO, content.heroes),
        *every(options.LAB_DIE, SYMBOLS),
        *every(options.LAB_SLOT, DIE_SLOTS),
        *every(options.CHOICE, content.choices),
        *every(options.TYRANT_DIE, content.types),
        *every(options.CHIP, content.baddies),
        *every(options.TRAIN, STATS),
        *every(options.LEARN, content.skills),
        *every(options.USE, owners),
        *every(options.LOOT, content.loot),
        *every(options.TROVE, LOOT_PLACES),
        *every(options.STACK, (1, 5, 20)),
        *every(options.PICK_LOCK, SEATS, LOOT_PLACES),
        *every(options.OPEN, ("1", "2", "3", "12", "13", "23", "123")),
        *every(options.CONVERT, ACTION_DICE),
        *every(options.SAVE, ACTION_DICE),
        *every(options.REROLL, ACTION_DICE),
        *options.UNIT.values(),
        *every(options.CELL, CELLS),
        *every(options.DIE, BASIC_DICE),
        *every(options.SKILL, content.skills),
        *every(options.ROLLED, ROLLED_PLACES),
        *every(options.PLAN, content.plans),
        *every(options.ACTIVE, DIE_PLACES),
        *every(options.LOCKED, DIE_PLACES),
        *every(options.FIRST, [*with_abilities, *content.types, *granting]),
        *every(options.FIRST_EFFECT, ("poison", "bleed", "recover")),
    ]


def asked(content: Content) -> Fields:
    return Fields(
        dex=NUMBER,
        n=NUMBER,
        kind=OneOf(["lever", "trip", "force"]),
        slot=OneOf(DIE_SLOTS, range(1, 5)),
        symbol=OneOf(SYMBOLS),
        target=OneOf(content.heroes, content.baddies, [content.tyrant_card]),
    )


def view(content: Content) -> Fields:
    chips = Counts(content.baddies, [None])
    in_slots, symbols = Slots(4, OneOf(content.baddies)), Slots(4, OneOf(SYMBOLS))
    return Fields(
        amounts(["day", "last_day", "progress", "goal", "failed"]).shapes,
        phase=OneOf(PHASES.values()),
        mode=OneOf(MODES),
        leader=OneOf(SEATS),
        encounter=OneOf(content.encounters),
        choice=OneOf(content.choices),
        encounters_left=NUMBER,
        persistents=Counts(content.persistents),
        tyrant=_tyrant(content),
        lab=Fields(
            bag=NUMBER,
            rolled=Counts(SYMBOLS),
            dice=symbols,
            slots=in_slots,
            spliced=in_slots,
            spliced_dice=symbols,
            findings=SKIP,  # The tyrant shows them.
        ),
        stacks=Fields(dict.fromkeys(content.stack_of.values(), chips)),
        defeated=chips,
        loot_left=NUMBER,
        trove_left=NUMBER,
        revealed=Counts(content.loot, [None]),
        party=Slots(len(SEATS), _gearloc(content)),
        battle=_battle(content),
        traces=SKIP,
        lockpicking=Fields(
            seat=OneOf(SEATS),
            locks=Slots(LOCKS, NUMBER),
            needed=NUMBER,
            dice=Slots(len(ACTION_DICE), OneOf(*content.action_dice)),
            intuition=OneOf(content.intuition_die),
            saved=OneOf(ACTION_DICE),
        ),
    )


def _skills(content: Content) -> Counts:
    names = (skill.name for chip in content.chips.values() for skill in chip.skills)
    return Counts(names, key="name")


def _die(content: Content) -> Fields:
    return Fields(die=OneOf(BASIC_DICE, content.skills), face=OneOf(range(7)), points=NUMBER)


def _tyrant(content: Content) -> Fields:
    return Fields(
        amounts(CAPS, ["extra"]).shapes,
        form=OneOf(FORMS),
        target=OneOf(get_args(Priority)),
        pegs=amounts(SETTINGS),
        types=Counts(content.types),
        dice=Counts(content.types),
        skill_area=Counts(content.baddies),
        skills=_skills(content),
        foundation=SKIP,
    )


def _unit(content: Content) -> dict[str, Shape]:
    numbers = amounts(["hp", "max_hp", "buff_hp", "attack", "defence", "initiative"])
    return numbers.shapes | {
        "key": OneOf(options.UNIT),
        "cell": OneOf(CELLS),
        "active": Slots(2 * len(DIE_PLACES), _die(content)),
        "effects": amounts(EFFECTS),
        "rules": SKIP,
    }


def _gearloc(content: Content) -> Fields:
    loot = Fields(id=OneOf(content.loot), used=NUMBER, locks=Slots(LOCKS, NUMBER))
    return Fields(
        _unit(content),
        id=OneOf(content.heroes),
        seat=SKIP,
        dex=NUMBER,
        trained=amounts(STATS),
        training_points=NUMBER,
        skills=Counts(content.skills),
        spent=Counts(content.skills),
        locked=Slots(len(DIE_PLACES), _die(content)),
        bones=Counts(BASIC_DICE, content.skills, key="die"),
        plans=Counts(content.plans),
        upgraded=NUMBER,
        counters=NUMBER,
        loot=Both(LENGTH, Slots(len(LOOT_PLACES), loot)),
    )


def _battle(content: Content) -> Fields:
    unit, chip = OneOf(options.UNIT), OneOf(content.baddies, [content.tyrant_card])
    baddie = Fields(
        _unit(content),
        id=chip,
        lane=SKIP,
        form=OneOf(FORMS),
        target=OneOf(get_args(Priority)),
        skills=_skills(content),
        came_from=SKIP,
        why=SKIP,
        targets=Counts(options.UNIT),
    )
    return Fields(
        round=NUMBER,
        last_round=NUMBER,
        outlast=NUMBER,
        queue=Both(LENGTH, Slots(QUEUED, Fields(id=chip, points=NUMBER))),
        baddies=Slots(len(LANES), baddie),
        meter=Slots(len(options.UNIT), unit),
        acting=unit,
        closed=Counts(CELLS),
        turn=Fields(
            seat=OneOf(SEATS),
            step=OneOf(["start", "prepare", "resolve"]),
            dex_left=NUMBER,
            target=unit,
            tray=Counts(BASIC_DICE, content.skills),
            rolled=Slots(len(ROLLED_PLACES), _die(content)),
            planned=NUMBER,
            hits=SKIP,
        ),
    )

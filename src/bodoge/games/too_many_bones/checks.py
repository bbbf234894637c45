"""What a pack must have, beyond well-formed rows, for the rules to play with it."""

import re
from collections import Counter
from functools import lru_cache

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.cards import (
    STATS,
    BaddieChip,
    BaddieType,
    Choice,
    Encounter,
    Hero,
    Loot,
    PlainDie,
    SkillDie,
    Track,
)
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.idle_words import Effects, cards_named, warn_of_idle_words
from bodoge.games.too_many_bones.splice import PLAIN, SETTINGS, SYMBOLS
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import Ability, Effect, Phrase, Row, Tables, grants_in, steps_of

_RESERVED = (*STATS, "bones")  # The state and builds hold these beside the ids of skill dice.

_FACES = {
    "attack": "[1-9]|bones",
    "defence": "[1-9]|bones",
    "action": "[1-9][ltf]",
    "intuition": "convert|save|reroll",
    "lab": "|".join(SYMBOLS),
}
_FEWEST_DICE = {"attack": 1, "defence": 1, "action": 3, "intuition": 1, "lab": 4}


def checked_content(tables: Tables) -> Content | None:
    """None with any problem, since `Content` relies on what is checked here."""
    effects = list(tables.effects())
    _check_dice(tables)
    _check_tracks(tables)
    _check_gearlocs(tables)
    _check_baddies(tables)
    _check_encounters(tables, effects)
    _check_loot(tables)
    for row, column, effect in effects:
        for key in _misuses(type(row), effect):
            tables.complain(row, column, key)
    warn_of_idle_words(tables, effects)
    return None if tables.problems else Content(tables)


def track_is_sound(track: str, positions: tuple[str, ...]) -> bool:
    """It starts on a red position, and has none that the track does not know."""
    known = (*SETTINGS[track], PLAIN)
    return bool(positions) and positions[0] != PLAIN and all(p in known for p in positions)


def _check_dice(tables: Tables) -> None:
    counts: Counter[str] = Counter()
    for die in tables[PlainDie].values():
        counts[die.use] += die.copies
        allowed = _FACES[die.use]
        if not die.faces or not all(re.fullmatch(allowed, face.lower()) for face in die.faces):
            tables.complain(die, "faces", "die_faces", allowed=allowed.split("|"))
    for use, least in _FEWEST_DICE.items():
        if counts[use] < least:
            tables.complain(None, "", "few_dice", use=use, least=least)


def _check_tracks(tables: Tables) -> None:
    for name, settings in SETTINGS.items():
        track = tables[Track].get(name)
        if track is None or not track_is_sound(name, track.positions):
            tables.complain(track, "positions", "track", track=name, settings=list(settings))


def _check_gearlocs(tables: Tables) -> None:
    skills = tables[SkillDie]
    if not tables[Hero]:
        tables.complain(None, "", "no_gearloc")
    for hero in tables[Hero].values():
        if not hero.initiative:
            tables.complain(hero, "initiative", "cell.empty")
        for step in hero.build:
            if step not in STATS and (step not in skills or skills[step].gearloc != hero.id):
                tables.complain(hero, "build", "build", step=step)
    for skill in skills.values():
        if skill.id in _RESERVED:
            tables.complain(skill, "id", "reserved", id=skill.id)
        strangers = any(skills[before].gearloc != skill.gearloc for before in skill.after)
        if strangers or (skill.kind == "follows") != bool(skill.after):
            tables.complain(skill, "after", "after")


def _check_baddies(tables: Tables) -> None:
    foundation: Counter[int] = Counter()
    for baddie in tables[BaddieChip].values():
        if tables[BaddieType][baddie.type].special != (baddie.points == 3):
            tables.complain(baddie, "points", "special_points")
        if baddie.set == "splice-and-dice":
            foundation[baddie.points] += baddie.copies
    if min(foundation[1], foundation[5]) < 2:
        tables.complain(None, "", "foundation")


def _check_encounters(tables: Tables, effects: Effects) -> None:
    encounters = tables[Encounter].values()
    choices = Counter(choice.encounter for choice in tables[Choice].values())
    shuffled_in = {card for _, _, each in effects for card in cards_named(each, Tag.SHUFFLES_IN)}
    if sum(encounter.kind == "challenge" for encounter in encounters) != 1:
        tables.complain(None, "", "tyrant_card")
    for encounter in encounters:
        if not choices[encounter.id]:
            tables.complain(encounter, "id", "no_choice")
        is_dealt = encounter.day or encounter.id in shuffled_in
        if not is_dealt if encounter.kind == "special" else encounter.day:
            tables.complain(encounter, "day", "special_day")
    for choice in tables[Choice].values():
        if tables[Encounter][choice.encounter].kind == "challenge" and not choice.battle:
            tables.complain(choice, "battle", "peaceful_tyrant")


def _check_loot(tables: Tables) -> None:
    if all(loot.locks for loot in tables[Loot].values()):
        tables.complain(None, "", "no_loot")
    for loot in tables[Loot].values():
        if len(loot.locks) not in (0, 3):
            tables.complain(loot, "locks", "locks")


@lru_cache(maxsize=8192)
def _misuses(kind: type[Row], effect: Effect) -> list[str]:
    given = [grant.ability for each in effect.abilities for grant in grants_in(each.body)]
    return [key for each in (*effect.abilities, *given) if (key := _misuse(kind, each))]


def _misuse(kind: type[Row], ability: Ability) -> str:
    """The key of the problem with an ability whose words are fine but out of place, or ""."""
    body = ability.body
    keywords = {verb["name"] for verb in body.verbs() if verb.has(Tag.KEYWORD)}
    if ability.when == "always":
        return "" if keywords <= set(kits.OF_ANY_UNIT) else "always"
    if kind is BaddieChip and not ability.when:
        return "" if kits.only_keywords(body) else "keywords"
    if not keywords <= {*kits.STRIKES, "recover"}:
        return "standing"
    if ability.trigger and ability.when == "bones" and not ability.trigger["n"]:
        return "free_bones"
    if body.mentions(Tag.ON_FACE):
        if ability.when or kind is not SkillDie:
            return "placement"
        if body.mentions(Tag.BONES) and not isinstance(body, Phrase):
            return "bones_alone"
        placed = sum(verb.has(Tag.PLACES) for verb in body.verbs())
        needs_slot = placed or body.mentions(Tag.SLOTTED)
        if needs_slot and not (placed == 1 and kits.is_verb(steps_of(body)[0], Tag.PLACES)):
            return "placement"
    return ""

"""Finds whatever in a pack the rules could not play with."""

from collections import Counter
from collections.abc import Iterator

from bodoge.games.dead_cells.cards import (
    LASTING,
    SERENADE,
    WORN,
    Boss,
    Corridor,
    Foe,
    Side,
    Space,
    Tile,
    Upgrade,
)
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.notices import note_what_cannot_matter
from bodoge.games.dead_cells.position.decklists import smallest_deck
from bodoge.games.dead_cells.scripts import TIMED
from bodoge.games.dead_cells.tags import Tag, action_of
from bodoge.kit import Ability, Block, Row, Step, Tables, grants_in, steps_of

_TRIGGERS = {
    "combat": ("round",),
    "mutation": LASTING,
    "instruction": ("",),
    "feat": ("feat", *LASTING),
    "equipment": WORN,
}


def checked_content(tables: Tables) -> Content:
    content = Content(tables)
    _check_decks(tables, content)
    _check_maps(tables, content)
    for row, column, effect in tables.effects():
        for ability in effect.abilities:
            for key in _slips(content, row, column, ability):
                tables.complain(row, column, key)
    for card in content.upgrades.values():
        _check_upgrade(tables, card)
    for foe in content.foes.values():
        if foe.id in content.monsters and _bleeds_for_good(foe):
            tables.complain(foe, "effect", "no_cure")
    note_what_cannot_matter(tables, content)
    return content


def _check_decks(tables: Tables, content: Content) -> None:
    if len(content.characters) < 4 or not content.sides or not content.bosses:
        tables.complain(None, "", "cast")
    if not content.starting_equipment or not content.upgrades:
        tables.complain(None, "", "supplies")
    for name, cards in content.starters.items():
        if len(cards) < smallest_deck(name):
            row = content.characters.get(name)
            tables.complain(row, "id", "small_deck", deck=name, least=smallest_deck(name))
    for character in content.characters.values():
        if character.id == SERENADE:
            tables.complain(character, "id", "reserved")
    for item in content.equipment.values():
        if item.health and item.copies > 1:
            tables.complain(item, "copies", "twin_companions")
    for boss in content.bosses.values():
        if len(content.forms[boss.id]) < 2 or not content.action_decks[boss.id]:
            tables.complain(boss, "id", "boss_cards")


def _check_upgrade(tables: Tables, card: Upgrade) -> None:
    triggers = [ability.when for ability in card.effect.abilities]
    if any(when not in _TRIGGERS[card.kind] for when in triggers):
        tables.complain(card, "effect", "cell.trigger")
    elif card.kind == "feat" and (triggers[:1] != ["feat"] or "feat" in triggers[1:]):
        tables.complain(card, "effect", "one_goal")


def _bleeds_for_good(foe: Foe) -> bool:
    """DC-85"""
    bonus = (verb for ability in foe.effect.on("death") for verb in ability.body.verbs())
    return "bleeding" in map(action_of, foe.effect.phrases()) and not any(
        verb.has(Tag.RELIEVES) and verb.holes.get("status") == "bleeding" for verb in bonus
    )


# Maps


def _check_maps(tables: Tables, content: Content) -> None:
    if not any(biome.start and not biome.rune for biome in content.biomes.values()):
        tables.complain(None, "", "no_start")
    for biome in content.biomes.values():
        spaces = content.maps[biome.id]
        shapes = Counter(space.shape for space in spaces)
        if shapes["start"] != 1:
            tables.complain(biome, "id", "one_start")
        if _leads_back(content, biome.id):
            tables.complain(biome, "id", "circle")
        for space in spaces:
            if key := _fault_of(content, space, shapes[space.shape]):
                tables.complain(space, "shape", key)
    for corridor in tables[Corridor].values():
        start, end = content.spaces[corridor.start], content.spaces[corridor.end]
        ends = [other.end for other in content.corridors[start.id]]
        if start.biome != end.biome or start.column >= end.column or end.shape == "start":
            tables.complain(corridor, "end", "backwards")
        elif ends.count(end.id) > 1:
            tables.complain(corridor, "end", "twin_corridors")


def _fault_of(content: Content, space: Space, alike: int) -> str:
    if (space.shape == "exit") != bool(space.leads):
        return "exit"
    if space.effect and space.shape in ("start", "exit"):
        return "idle_effect"
    if space.shape == "exit":
        return ""
    if all(way.rune or way.locked or way.hand_check for way in content.corridors[space.id]):
        return "dead_end"
    enough = space.shape == "start" or len(content.tile_stacks[space.id]) >= alike
    return "" if enough else "few_tiles"


def _leads_back(content: Content, biome: str) -> bool:
    reached: set[str] = set()
    frontier = [biome]
    while frontier:
        onward = {space.leads for space in content.maps.get(frontier.pop(), ())} - reached
        reached |= onward
        frontier += onward
    return biome in reached


# Effects


def _slips(content: Content, row: Row, column: str, ability: Ability) -> Iterator[str]:
    hostile = isinstance(row, Foe)
    if ability.trigger and ability.when in TIMED:
        is_card = row.id in content.cards or (isinstance(row, Side) and column == "effect")
        first = 1 if is_card or ability.when != "round" else 0
        if not first <= ability.trigger["n"] <= (4 if hostile else 3):
            yield "round"
    if ability.limit and ability.when == "always":
        yield "effect.not_standing"
    on_tile = isinstance(row, Tile | Space) and not ability.when
    if ability.body.mentions(Tag.SETS_UP) and not (on_tile or hostile or isinstance(row, Boss)):
        yield "no_fight"
    if any(grant.mentions(Tag.SETS_UP) for grant in grants_in(ability.body)):
        yield "no_fight"
    if "skill" in map(action_of, ability.body.verbs()) and ability.when not in TIMED:
        yield "skill_loop"
    if _stray_bonus(ability.body):
        yield "stray_bonus"


def _is_bonus(step: Step) -> bool:
    return isinstance(step, Block) and step.head.has(Tag.BONUS)


def _stray_bonus(step: Step) -> bool:
    """Whether a ``with`` stands outside a ``deck check:``, or something else inside one."""
    if isinstance(step, Block) and step.head.has(Tag.PICKS_BONUS):
        return not all(map(_is_bonus, steps_of(step.body)))
    return _is_bonus(step) or any(map(_stray_bonus, step.parts()))

"""Finds what a pack may hold, but that can never matter in play."""

from collections.abc import Iterator

from bodoge.games.dead_cells.cards import Boss, BossCard, Corridor, Monster, Tile, Upgrade
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.tags import Tag, plain
from bodoge.kit import Ability, Phrase, Row, Tables, grants_in

_AT_PEACE = ("run_start", "biome_start", "market", "feat", "equip")


def note_what_cannot_matter(tables: Tables, content: Content) -> None:
    named, rings = set[str](), False
    for row, column, effect in tables.effects():
        for ability in effect.abilities:
            for key, values in _idle(content, row, column, ability):
                tables.warn(row, column, key, **values)
        rings |= effect.mentions(Tag.RINGS)
        named.update(a for p in effect.phrases() if p.term.sort == "verb" for a in p.args)
    _note_strays(tables, content, named)
    for feat in content.feats.values():
        if not rings and any(p.holes.get("deed") == "bells" for p in feat.effect.phrases()):
            tables.warn(feat, "effect", "no_bell")
    final = content.bosses.get(content.final_boss)
    if final and not final.reward.mentions(Tag.CROWNS) and len(content.bosses) > 1:
        tables.warn(final, "reward", "no_boss_cell", boss=final.name)


def _note_strays(tables: Tables, content: Content, named: set[str]) -> None:
    """Rows that play never comes to. A text that is carried out by hand may bring in anything."""
    reached = {space.leads for space in content.spaces.values()}
    reached.update(biome.id for biome in content.biomes.values() if biome.start)
    for place in (*content.biomes.values(), *content.bosses.values()):
        if place.id not in reached:
            tables.warn(place, "id", "unreached")
    shapes = {(content.home[space.biome], space.shape) for space in content.spaces.values()}
    for tile in content.tiles.values():
        if (tile.biome, tile.shape) not in shapes:
            tables.warn(tile, "shape", "unplaced")
    for rune in content.runes.values():
        if rune.id not in named and not content.unenforced:
            tables.warn(rune, "id", "no_rune")
    for monster in tables[Monster].values():
        if not (monster.biome or monster.id in named or content.unenforced):
            tables.warn(monster, "biome", "unmet")


def _idle(
    content: Content, row: Row, column: str, ability: Ability
) -> Iterator[tuple[str, dict[str, str]]]:
    if _is_at_peace(row, column, ability):
        for verb in filter(_needs_a_fight, ability.body.verbs()):
            yield "out_of_a_fight", {"term": verb.term.pattern.split(" {")[0]}
    if isinstance(row, Boss | BossCard) and ability.body.mentions(Tag.DRAWS_FOES):
        yield "no_monster_deck", {}
    if ability.when != "wounding" and any(verb.has(Tag.PREVENTS) for verb in ability.body.verbs()):
        yield "nothing_to_prevent", {}
    is_mortal = content.classes.get(row.id, "") in ("monster", "elite", "hazard")
    is_companion = row.id in content.equipment and content.equipment[row.id].health
    if ability.when == "death" and not (is_mortal or is_companion):
        yield "never_dies", {}
    for each in (ability, *(grant.ability for grant in grants_in(ability.body))):
        n = each.trigger.holes.get("n", 1) if each.trigger else 1
        if (each.when == "round_end" and not 1 <= n <= 3) or (each.when == "round" and n > 4):
            yield "no_such_round", {}


def _is_at_peace(row: Row, column: str, ability: Ability) -> bool:
    if ability.when:
        return ability.when in _AT_PEACE
    if isinstance(row, Tile):
        return not row.effect.mentions(Tag.SETS_UP)
    return isinstance(row, Corridor | Upgrade) or (isinstance(row, Boss) and column == "reward")


def _needs_a_fight(verb: Phrase) -> bool:
    targets = verb.holes.get("targets")
    on_enemies = targets is not None and any(
        sort == "range" for _, sort in plain(targets).term.holes
    )
    return verb.has(Tag.FIGHTS) or on_enemies

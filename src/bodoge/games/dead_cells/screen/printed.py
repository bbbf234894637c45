"""What is printed for a real table: boards, cards by deck, maps and tiles."""

from collections.abc import Iterator

from bodoge.games.dead_cells.cards import CombatCard, Equipment, Foe, MutationBoard
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.screen.glyphs import HUES, ICONS
from bodoge.kit import Faces
from bodoge.kit.printing import HALF_PAGE, LARGE_CARD, TILE, WIDE_PAGE, Back, Piece


def pieces(b: Faces) -> Iterator[Piece]:
    content: Content = b.content
    yield from _the_group(b, content)
    yield from _the_foes(b, content)
    for board in (*content.characters, *content.sides):
        yield Piece(board, shape=LARGE_CARD, macro="board")
    for boss in content.bosses:
        yield Piece(boss, shape=LARGE_CARD, macro="boss", rows=content.forms[boss])
    for row in [row for row in b.pack.rows.values() if isinstance(row, MutationBoard)][-1:]:
        name = b.plain("sheet.mutation_board")
        yield Piece(row.id, name=name, shape=HALF_PAGE, macro="mutation_board")
    for tile in content.tiles.values():
        stack = f"{b.name(tile.biome)} · {b.plain(f'shape.{tile.shape}')}"
        back = Back(stack, ICONS[tile.shape], "purple")
        yield Piece(tile.id, back, tile.copies, TILE, b.name(tile.biome), "tile")
    for biome, spaces in content.maps.items():
        ways = [corridor for space in spaces for corridor in content.corridors[space.id]]
        rows = tuple(row.id for row in (*spaces, *ways))
        yield Piece(biome, shape=WIDE_PAGE, macro="biome", rows=rows)


def _the_group(b: Faces, content: Content) -> Iterator[Piece]:
    """A card has the back of the deck in which it is shuffled. One of an ordered deck (DC-3,
    DC-5) has its number at its foot."""
    say = b.plain
    combat = Back(say("sheet.cards"), "sword", "teal")
    equipment = Back(say("screen.pile.equipment"), ICONS["equipment"], "brown")
    for card in content.cards.values():
        if isinstance(card, CombatCard):
            owner = b.name(card.owner) if card.owner else ""
            yield Piece(card.id, combat, card.copies, note=owner, macro="combat", pile=owner)
    for item in content.equipment.values():
        if isinstance(item, Equipment) and not item.biome:
            yield Piece(item.id, equipment, item.copies)
    for biome in dict.fromkeys(content.home.values()):
        for n, blueprint in enumerate(content.blueprint_decks[biome], 1):
            pile = say("print.blueprints", biome=biome)
            yield Piece(blueprint, equipment, note=f"{pile} {n}", pile=pile)
    for deck, upgrades in content.ordered.items():
        pile = say(f"deck.{deck}")
        own_back = Back(pile, ICONS[deck], HUES[deck])
        for n, upgrade in enumerate(upgrades, 1):
            kind = content.upgrades[upgrade].kind
            back = {"combat": combat, "equipment": equipment}.get(kind, own_back)
            macro = "combat" if kind == "combat" else ""
            yield Piece(upgrade, back, note=f"{pile} {n}", macro=macro, pile=pile)
    yield from (Piece(rune, Back(say("sheet.runes"), "rune", "teal")) for rune in content.runes)


def _the_foes(b: Faces, content: Content) -> Iterator[Piece]:
    def foe(row: Foe, back: Back, home: str) -> Piece:
        enters = [b.plain("print.enters", space=row.place.upper())] if row.place else []
        note, pile = " · ".join([b.name(home), *enters]), f"{back.label} · {b.name(home)}"
        return Piece(row.id, back, row.copies, note=note, pile=pile)

    monsters = Back(b.plain("screen.pile.monsters"), "skull", "grey")
    elites = Back(b.plain("screen.pile.elites"), ICONS["elite"], "red")
    for monster in content.monsters.values():
        yield foe(monster, elites if monster.elite else monsters, monster.biome)
    for card in content.boss_cards.values():
        yield foe(card, Back(b.plain("screen.kind.boss"), "crown", "red"), card.boss)

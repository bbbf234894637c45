"""What is printed for a real table: cards by deck, the dice as tables, and quest sheets."""

from collections.abc import Iterator

from bodoge.games.warhammer_quest.cards import Trait
from bodoge.games.warhammer_quest.content import Content
from bodoge.kit import Faces
from bodoge.kit.printing import HALF_PAGE, Back, Piece


def pieces(b: Faces) -> Iterator[Piece]:
    content: Content = b.content
    say = b.plain
    for hero in content.heroes:
        yield Piece(hero, Back(b.name(hero), "shield", "orange"), note=say("print.healths"))
    for action in content.actions.values():
        hero = b.name(action.hero)
        yield Piece(action.id, Back(hero, "shield", "orange"), note=hero)
    back = Back(say("screen.deck.enemy"), "eye", "grey")
    for enemy in content.enemies.values():
        yield Piece(enemy.id, back, enemy.copies, note=say("print.tier", n=enemy.tier))
    back = Back(say("phase.location"), "torch", "orange")
    for place in content.locations.values():
        note = say("print.quest_only") if place.final else say("print.tier", n=place.tier)
        yield Piece(place.id, back, note=note)
    back = Back(say("screen.deck.dungeon"), "door", "brown")
    for card in content.dungeon.values():
        note = say("print.quest_only") if card.quest_only else ""
        yield Piece(card.id, back, card.copies, note=note)
    back = Back(say("screen.deck.gear"), "loot", "blue")
    for gear in content.gear.values():
        yield Piece(gear.id, back, note=b.name(gear.hero) if gear.hero else "")
    back = Back(say("glossary.twist.name"), "rune", "purple")
    yield from (Piece(twist, back) for twist in content.twists)
    back = Back(say("level.ladder"), "flag", "red")
    yield from (Piece(level, back) for level in content.levels)
    for colour, sides in (("white", content.white), ("black", content.black)):
        name = say(f"print.die.{colour}")
        yield Piece(name=name, macro="die_table", args=(name, sides), rows=sides)
    yield from (Piece(quest, shape=HALF_PAGE, macro="quest") for quest in content.quests)
    yield from (Piece(row.id, copies=0) for row in b.pack.rows.values() if isinstance(row, Trait))

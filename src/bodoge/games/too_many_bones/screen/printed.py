"""What is printed for a real table: chips, mats, cards, and each die as a card to roll on."""

from collections.abc import Iterator

from bodoge.games.too_many_bones.cards import PlainDie
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.kit import Faces
from bodoge.kit.printing import CHIP, HALF_PAGE, PAGE, Back, Piece

POINT_HUES = {5: "brown", 20: "red"}


def pieces(b: Faces) -> Iterator[Piece]:
    content: Content = b.content
    yield from _cards(b, content)
    yield from _chips(b, content)
    for hero in content.heroes:
        rows = (*(skill.id for skill in content.tree[hero]), *content.plans_of[hero])
        yield Piece(hero, shape=HALF_PAGE, macro="gearloc", rows=rows)
    yield Piece(name=b.plain("screen.mat"), shape=PAGE, macro="mats", rows=tuple(content.tracks))


def _cards(b: Faces, content: Content) -> Iterator[Piece]:
    say = b.plain
    back = Back(say("phase.encounter"), "tent", "green")
    for card in content.encounters.values():
        day = [say("print.day", n=card.day)] if card.day else []
        note = " · ".join([*day, *(say(f"print.set.{each}") for each in card.sets)])
        choices = tuple(content.choices_of[card.id])
        yield Piece(card.id, back, note=note, macro="encounter", rows=choices)
    for loot in content.loot.values():
        trove = Back(say("screen.locks", locks=loot.locks), "lock", "purple")
        back = trove if loot.locks else Back(say("screen.loot"), "loot", "brown")
        yield Piece(loot.id, back, loot.copies)
    back = Back(say("screen.persistents"), "hourglass", "pink")
    yield from (Piece(card, back) for card in content.persistents)
    for skill in content.skills.values():
        hero = b.name(skill.gearloc)
        yield Piece(skill.id, Back(hero, "die", "blue"), note=f"{hero} {skill.number}", macro="die")
    for kind in content.types.values():  # A special type has no tyrant die.
        yield Piece(kind.id, copies=0 if kind.special else 1, macro="die")
    for die in b.pack.rows.values():
        if isinstance(die, PlainDie):
            name = say(f"print.use.{die.use}")
            yield Piece(die.id, name=name, note=f"×{die.copies}", macro="plain_die")


def _chips(b: Faces, content: Content) -> Iterator[Piece]:
    look = Looks(b)
    for row in content.baddies.values():
        label = b.plain("screen.points", n=row.points)
        if content.types[row.type].special:
            label = f"{b.name(row.type)} {label}"
        back = Back(label, "fangs", POINT_HUES.get(row.points, "grey"))
        yield Piece(row.id, back, row.copies, CHIP, macro="baddie", hue=look.hue(row.id))
    for hero in content.heroes:
        yield Piece(hero, shape=CHIP, macro="figure", hue="blue")
    yield Piece(content.tyrant_card, shape=CHIP, macro="figure", hue="pink")

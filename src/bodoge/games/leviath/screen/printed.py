"""What is printed for a real table: the cards by deck, the maps, and what stands on them."""

from collections.abc import Iterator

from bodoge.games.leviath.content import DAYS, Content
from bodoge.games.leviath.state import FLOODS, MINES, MOST_ENERGY, SHIPS
from bodoge.kit import Faces
from bodoge.kit.printing import PAGE, TOKEN, Back, Piece

# LV-3: each with its icon, hue and number.
TOKENS = {
    "ship": ("ship", "blue", SHIPS),
    "mine": ("mine", "red", MINES),
    "flood": ("wave", "purple", FLOODS),
    "energy": ("bolt", "orange", MOST_ENERGY),
    "kaiju": ("f-kaiju", "purple", 1),
}


def pieces(b: Faces) -> Iterator[Piece]:
    content: Content = b.content
    say = b.plain
    for day in DAYS:
        back = Back(say("face.day", day=day), "ship", "blue")
        for card in content.actions.values():
            note = say("print.thinned") if card.thinned and day == 1 else ""
            yield Piece(card.id, back, card.copies[day - 1], note=note, macro="action", args=(day,))
    back = Back(say("screen.awakenings"), "f-kaiju", "pink")
    yield from (Piece(card.id, back, card.copies) for card in content.awakenings.values())
    for evolution in content.evolutions.values():  # LV-14: each stage is a pile.
        yield Piece(
            evolution.id, Back(say("print.stage", stage=evolution.stage), "evolve", "purple")
        )

    maps = ("", *content.maps)
    for map in maps:
        rows = (*filter(None, [map]), *(row.id for row in content.cells[map]))
        name = b.name(map) if map else say("screen.map")
        yield Piece(name=name, shape=PAGE, macro="sea", args=(map,), rows=rows)
    letters = sorted({letter for map in maps for letter in content.on(map).chart.letters})
    token = Piece(shape=TOKEN, macro="token")
    for letter in letters:  # LV-11: their letters are hidden.
        name = say("print.levee", land=letter)
        yield token._replace(name=name, back=Back("", "levee", "grey"), args=("levee", letter))
    for kind, (icon, hue, copies) in TOKENS.items():
        yield token._replace(name=say(f"print.token.{kind}"), copies=copies, hue=hue, args=(icon,))

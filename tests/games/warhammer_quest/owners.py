"""An owner's rows among the plain ones, and the Priest at his first activation with them."""

from bodoge.language import LANGUAGES
from bodoge.packs import open_pack
from bodoge.packs.model.columns import effects_of
from tests.games.warhammer_quest.positions import (
    GAME,
    PLAIN,
    PLAIN_HEROES,
    PRIEST,
    foe,
    pack,
    scene,
    stack,
)

_ACTIONS = {
    "attack": "righteous-fury",
    "explore": "light-the-way",
    "rest": "quiet-vigil",
    "aid": "benediction",
}
_PLAIN = {
    "attack": "attack 2",
    "explore": "explore 2 | draw 1 dungeon card",
    "rest": "rest 2",
    "aid": "aid 2",
}
BLANK = ("blank",)
HITS = ("axe", "axe")


def entered(hero="", place="", keywords=(), locations=(), **given):
    """`attack=` and the like are the Priest's cards, and `place` is the text of the room."""
    actions = [
        {"id": card, "effect": given.pop(kind, _PLAIN[kind]), "text": "", "text_ja": ""}
        for kind, card in _ACTIONS.items()
    ]
    cards = pack(
        heroes=[{"id": PRIEST, "effect": hero}, *PLAIN_HEROES[1:]],
        locations=[{"id": "room", "effect": place}, *locations],
        keywords=[
            {"id": name.lower(), "name": name, "effect": effect} for name, effect in keywords
        ],
        actions=actions,
        **given,
    )
    assert not cards.notices
    own = [row for row in cards.rows_unlike(PLAIN) if effects_of(cards.rows[row])]
    assert all(cards.text_of(row, lang) for row in own for lang in LANGUAGES)
    return cards


def folder(path, **files):
    (path / "pack.csv").write_text(f"game,{GAME}\nname,Mine\nextends,starter\n")
    for name, rows in files.items():
        (path / f"{name}.csv").write_text(rows, "utf-8")
    return open_pack(path)


def table(cards, *zones, you=(), friend=(), top=(), hurt=(), **given):
    """`you` and `friend` are fields of the two heroes, `hurt` the wounds on enemies by slot."""
    with scene(*zones, cards=cards, **given) as (match, state):
        for hero, fields in zip(state.heroes, (you, friend), strict=False):
            for name, value in dict(fields).items():
                setattr(hero, name, value)
        for enemy, wounds in zip(state.enemies, hurt, strict=False):
            enemy.wounds = wounds
        stack(state.dungeon_deck, *top)
    return match


def enemies_act(cards, *zones, **given):
    """The match after an Enemy phase and the rest of that round."""
    return table(cards, *zones, phase="enemy", turns=[], **given)


def monster(effect="", bar="inflict", attack=1, health=5, **more):
    return entered(enemies=[foe("own", attack, health, bar, effect=effect)], **more)


def wearing(effect, **more):
    return entered(gear=[{"id": "thing", "effect": effect}], **more)


def found(effect, kind="event", **more):
    return entered(dungeon=[{"id": "thing", "kind": kind, "effect": effect}], **more)


WORN = {"gear": ["thing"]}

"""Effects as the icons printed on cards and boards."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.dead_cells.cards import COLOURS, HOSTILE
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.tags import Tag, action_of, plain
from bodoge.games.dead_cells.verbs.words import ITEMS
from bodoge.games.dead_cells.verbs.worth import ranges_of
from bodoge.kit import (
    UNENFORCED,
    Ability,
    Block,
    Faces,
    If,
    Phrase,
    Sequence,
    Step,
    Text,
    grants_in,
    steps_of,
)

ICONS = {
    **{"survival": "leaf", "tactics": "eye", "brutality": "fist"},
    **{"tooth": "tooth", "cell": "cell", "potion": "potion", "key": "lock"},
    **{"equipment": "axe-shield", "blueprint": "book", "scroll": "scroll"},
    **{"damage": "sword", "block": "shield", "loot": "loot", "skill": "skill", "heal": "heart"},
    **{"poison": "poison", "bleeding": "bleeding", "burning": "burning", "other": "weird"},
    **{"freeze": "frozen", "mark": "marked", "shield": "shield", "golden": "crown"},
    **{"start": "door", "encounter": "sword", "elite": "skill", "treasure": "chest"},
    **{"door": "door", "merchant": "tooth", "teleporter": "sonar", "exit": "arrow"},
    **{"well": "wave", "secret": "hidden"},
}
HUES = {"survival": "green", "tactics": "purple", "brutality": "red", "well": "blue"}
HUES |= {"secret": "pink"}
CHARACTER_HUES = ("blue", "green", "orange", "purple", "pink", "brown")
MONSTER_HUES = ("brown", "grey", "green", "pink")
_ANSWERS = set(HOSTILE) - {"always", "round", "death", "enter", "turn_start"}


class Glyph(NamedTuple):
    icon: str
    number: str
    reach: str = ""
    name: str = ""  # Of the icon, where there is room to spell it.


def _reach(b: Faces, targets: Phrase) -> str:
    spaces = "/".join(
        spaces.replace("-R", "–R").replace("R1–R", "R1–") for spaces in ranges_of(targets)
    )
    short: Text = plain(targets).fact("short", Text("{spaces}"))
    is_narrowed = plain(targets) is not targets or "kind" in targets.holes
    return short(b.lang).format(spaces=spaces.replace("R2–R", "R2–")) + "*" * is_narrowed


def glyph(b: Faces, verb: Phrase) -> Glyph:
    holes = verb.holes
    number = format(holes["n"], "+d" if verb.term.stands else "d") if "n" in holes else ""
    if verb.written != verb.args:
        number = "X"
    number += "!" * verb.has(Tag.PIERCES)
    if verb.has(UNENFORCED):
        return Glyph("book", "", name=b.plain("option.by_hand"))
    if "item" in holes:
        return Glyph(ICONS[ITEMS[holes["item"]]], "−" * verb.has(Tag.COSTS) + number)
    if icon := verb.fact("icon"):
        words = verb.fact("short", Text())(b.lang).format_map(holes)
        return Glyph(icon, number, words) if "space" in holes else Glyph(icon, number, name=words)
    action = action_of(verb)
    reach = _reach(b, holes["targets"]) if "targets" in holes else ""
    name = "" if number or reach else b.plain(f"action.{action}")
    return Glyph(ICONS[action], number, reach, name)


def glyphs_of(b: Faces, abilities: Iterable[Ability], terrain: str | None = None) -> list[Glyph]:
    """A question mark is on whatever may not happen, which a known `terrain` may settle."""
    steps = [step for ability in abilities for step in _settled(ability.body, terrain)]
    found = [_unsure(glyph(b, verb), verb is not step) for step in steps for verb in step.verbs()]
    return found + _lasting(steps)


def prizes_of(step: Step) -> Iterator[str]:
    """The items that its checks give when they are passed."""
    if isinstance(step, Block) and "check" in step.head.name:
        gains = (verb for verb in step.body.verbs() if verb.name == "gain")
        yield from (ITEMS[verb["item"]] for verb in gains if "item" in verb.holes)
    else:
        for part in step.parts():
            yield from prizes_of(part)


def _settled(body: Step, terrain: str | None) -> Iterator[Step]:
    for step in steps_of(body):
        if terrain is None or not (isinstance(step, If) and "terrain" in step.head.holes):
            yield step
        elif branch := step.body if step.head["terrain"] == terrain else step.otherwise:
            yield from steps_of(branch)


def _lasting(steps: Iterable[Step]) -> list[Glyph]:
    return [Glyph("clock", "") for step in steps if any(grants_in(step))][:1]


def _unsure(sign: Glyph, is_unsure: object) -> Glyph:
    return sign._replace(reach=sign.reach + "?") if is_unsure else sign


def line_of(b: Faces, n: int, *cards: str) -> tuple[list[Glyph], str]:
    """The icons of a round's line, and the same in words. Repeated actions share one icon."""
    powers = [power for card in cards if card for power in b.content.scripts[card].printed[n]]
    line = [(power, step) for power in powers for step in steps_of(power.ability.body)]
    found = [
        _unsure(glyph(b, verb), power.span or verb is not step)
        for power, step in line
        for verb in step.verbs()
    ] + _lasting(step for _, step in line)
    glyphs = [
        each._replace(reach=f"{each.reach}×{times}", name="")
        if (times := found.count(each)) > 1 and not each.number
        else each
        for each in found
    ]
    merged = [g for at, g in enumerate(glyphs) if g.number or g not in glyphs[:at]]
    wording = b.pack.wording(b.lang, cards[0] in b.content.foes)
    if any(power.span for power in powers):
        return merged, " ".join(wording.ability(power.ability) for power in powers)
    return merged, wording.step(Sequence(tuple(step for _, step in line))) if line else ""


def footer_of(b: Faces, card: str) -> list[Glyph]:
    """An enemy's standing effects, a sign that it answers something, and its death bonus."""
    kit = b.content.scripts[card].kit
    standing = [_unsure(glyph(b, each.verb), each.conditions) for each in kit.powers if each.verb]
    if not kit.on.keys().isdisjoint(_ANSWERS):
        standing.append(Glyph("bolt", "", name=b.plain("screen.reacts")))
    bonus = (verb for power in kit.on.get("death", ()) for verb in power.ability.body.verbs())
    return standing + [glyph(b, verb) for verb in bonus]


@lru_cache(maxsize=1024)
def step_icon(ability: Ability) -> str:
    """The icon of one step of a scroll track."""
    if ability.when == "skill":
        return "skill"
    for verb in ability.body.verbs():
        return str(verb.fact("icon", "weird")) if verb.term.stands else ICONS[action_of(verb)]
    return "weird"


def hue_of(content: Content, row_id: str) -> str:
    if row_id in content.characters:
        return CHARACTER_HUES[list(content.characters).index(row_id) % len(CHARACTER_HUES)]
    if row_id in content.upgrades:
        return HUES[content.upgrades[row_id].deck]
    if row_id in content.cards:
        symbols = content.cards[row_id].symbols
        return HUES[symbols[0]] if symbols else "grey"
    if row_id in content.foes:
        if content.classes[row_id] == "monster":
            return MONSTER_HUES[list(content.foes).index(row_id) % len(MONSTER_HUES)]
        return "orange" if content.classes[row_id] == "hazard" else "red"
    return "teal" if row_id in content.sides else "blue" if row_id in content.blueprints else "grey"


def tracks_of(content: Content, row_id: str) -> dict[str, tuple[Ability, ...]]:
    if row_id in content.sides:
        return {"track": content.sides[row_id].track.abilities}
    return {colour: getattr(content.characters[row_id], colour).abilities for colour in COLOURS}

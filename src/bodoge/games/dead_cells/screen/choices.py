"""Options whose piece is only an icon or a name, spelt out so that they can be compared."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bodoge.games.dead_cells.screen.atlas import bosses_beyond
from bodoge.games.dead_cells.screen.glyphs import (
    HUES,
    ICONS,
    Glyph,
    glyphs_of,
    hue_of,
    step_icon,
    tracks_of,
)
from bodoge.games.dead_cells.screen.outcomes import Outcome, body_of
from bodoge.kit import BY_HAND, MANUAL_PROMPTS, PASS, Ability, Board, Option

View = dict[str, Any]

# These kinds are cards, spaces or decks that explain themselves.
_PIECES = ("character", "lay", "discard", "move", "buy", "open")


class Choice(NamedTuple):
    """With little room, `glyphs` stand for the `text`, and a tap lifts the choice to be read."""

    option: Option
    icon: str
    hue: str
    title: str
    text: str = ""
    glyphs: Sequence[Glyph] = ()
    note: str = ""  # So short that it always shows.


def choices(b: Board, outcomes: Mapping[str, Outcome]) -> list[Choice]:
    if b.prompt == "merchant" or b.prompt in MANUAL_PROMPTS:
        return []
    options = [
        option
        for option in b.options()
        if option not in (PASS, BY_HAND) and option.kind not in _PIECES
    ]
    return [
        _fighter(b, option, outcomes.get(option.id))
        if option.kind in ("enemy", "hero", "potion") and b.prompt not in ("learn", "first")
        else _spell(b, option)
        for option in options
    ]


def _fighter(b: Board, option: Option, outcome: Outcome | None) -> Choice:
    body = body_of(b, option)
    figure, hue = _looks(b, body["id"])
    title, left = b.name(body["id"]), body["health"] - body["damage"]
    if option.kind == "enemy":
        title = f"{option.arg} {title}"
    elif option.kind == "potion":
        figure, title = "potion", b.plain("screen.potion_for", who=body["id"])
    note = outcome.words if outcome else b.plain("screen.health_left", n=left, of=body["health"])
    return Choice(option, figure, hue, title, note=note)


def _spell(b: Board, option: Option) -> Choice:
    heroes, say = b.view["heroes"], b.plain
    named = {hero["id"]: hero for hero in heroes}
    match option.kind, *option.args:
        case "announce", str(action), int(n):
            return Choice(option, ICONS[action], "teal", say("screen.said", action=action, round=n))
        case "loot", str(item):
            return _loot(b, option, item)
        case "step", str(track), int(number):
            return _skill(b, option, track, number)
        case "symbol", str(colour) if b.prompt == "power":
            power = getattr(b.row(heroes[-1]["id"]), colour)
            return _able(b, option, ICONS[colour], colour, say(f"colour.{colour}"), power.abilities)
        case "symbol", str(colour) if b.prompt == "train":
            return _scroll(b, option, heroes[b.view["fight"]["passer"]], colour)
        case "symbol", str(colour):
            return Choice(option, ICONS[colour], HUES[colour], b.label(option))
        case "scroll", str(who), str(colour):
            return _scroll(b, option, named[who], colour)
        case "equip", str(who):
            return Choice(option, *_looks(b, who), b.name(who), note=say("screen.free_slot"))
        case "drop", str(who), str(card):
            note = say("screen.replace" if b.prompt == "equip" else "screen.discard", card=card)
            return Choice(option, *_looks(b, who), b.name(who), b.text(card), note=note)
        case "companion", str(who), str(card):
            damage = next(item["damage"] for item in named[who]["equipment"] if item["id"] == card)
            note = say("screen.health_left", n=b.row(card).health - damage, of=b.row(card).health)
            return Choice(option, *_looks(b, card), b.name(card), note=note)
        case "hero", str(who) if b.prompt == "first":
            return Choice(option, *_looks(b, who), b.name(who), note=say.name(named[who]["seat"]))
        case "hero" | "deck", str(who):
            note = say("screen.cards", n=len(named[who]["cards"]))
            return Choice(option, *_looks(b, who), b.name(who), note=note)
        case "use", str(card):
            terrain = b.view["fight"] and (b.view["fight"]["terrain"] or "")
            glyphs = glyphs_of(b, b.row(card).effect.abilities, terrain)
            return Choice(option, *_looks(b, card), b.name(card), b.text(card), glyphs)
        case "aside" | "purge", str(card):
            return Choice(option, *_looks(b, card), b.name(card), b.text(card))
        case "transfer" | "recall", *_, str(card):
            return Choice(option, *_looks(b, card), b.label(option), b.text(card))
        case "start", str(biome):
            note = say("screen.ends_at", bosses=bosses_beyond(b.content, biome))
            figure = b.row(biome).icon or "door"
            words = f"{b.row(biome).style(b.lang)} {b.text(biome)}".strip()
            return Choice(option, figure, "purple", b.name(biome), words, note=note)
        case ("equipment",):
            note = say("screen.cards", n=len(b.view["campaign"]["equipment"]))
            return Choice(option, ICONS["equipment"], "grey", b.label(option), note=note)
    return Choice(option, "cross" if option.kind == "no" else "check", "teal", b.label(option))


def _looks(b: Board, row_id: str) -> tuple[str, str]:
    return b.figure(row_id) or "cards", hue_of(b.content, row_id)


def _able(
    b: Board, option: Option, figure: str, track: str, title: str, abilities: Sequence[Ability]
) -> Choice:
    text = " ".join(map(b.pack.wording(b.lang).ability, abilities))
    return Choice(option, figure, HUES.get(track, "teal"), title, text, glyphs_of(b, abilities))


def _loot(b: Board, option: Option, item: str) -> Choice:
    pile = b.view["fight"]["loot"]
    if item not in pile["tokens"]:
        cards = pile["equipment" if item == "equipment" else "blueprints"]
        note = b.plain("screen.names", cards=cards)
        return Choice(option, ICONS[item], "grey", b.plain(f"item.{item}"), note=note)
    title = b.plain("screen.haul", item=item, n=pile["tokens"][item])
    use = item if item in ("tooth", "cell", "potion", "key") else "scroll"
    return Choice(option, ICONS[item], HUES.get(item, "brown"), title, note=b.plain(f"use.{use}"))


def _skill(b: Board, option: Option, track: str, number: int) -> Choice:
    assert b.decision is not None
    hero = b.view["heroes"][-1 if track in ("track", "power") else b.decision.seat]
    printed = {"innate": "effect", "power": hero["power"]}.get(track, track)
    ability = getattr(b.row(hero["id"]), printed).abilities[number - 1]
    if track in HUES:
        return _able(b, option, ICONS[track], track, b.plain(f"track.{track}"), [ability])
    return _able(b, option, _looks(b, hero["id"])[0], track, b.name(hero["id"]), [ability])


def _scroll(b: Board, option: Option, hero: View, colour: str) -> Choice:
    """The step that a scroll would unlock, or that a retreat would lose."""
    who, track = hero["id"], "track" if hero["serenade"] else colour
    steps = tracks_of(b.content, who)[track]
    at = hero["levels"][track] - (b.prompt == "retreat")
    if at == len(steps):
        return Choice(option, "evolve", "teal", b.name(who), b.plain("screen.power_up"))
    choice = _able(b, option, step_icon(steps[at]), track, b.name(who), [steps[at]])
    return choice if hero["serenade"] else choice._replace(note=b.plain(f"colour.{colour}"))

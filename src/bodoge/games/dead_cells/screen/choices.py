"""Options whose piece is only an icon or a name, spelt out so that they can be compared."""

from typing import Any, NamedTuple

from bodoge.games.dead_cells.screen.glyphs import HUES, ICONS, hue_of, step_icon, tracks_of
from bodoge.kit import PASS, Board, Option

View = dict[str, Any]

IN_A_FIGHT = ("skill", "extra", "instead", "power", "train")
_ELSEWHERE = ("scroll", "retreat", "equip", "forfeit", "learn", "aside", "purge_from")


class Choice(NamedTuple):
    option: Option
    icon: str
    hue: str
    title: str
    text: str


def choices(b: Board) -> list[Choice]:
    if b.prompt not in IN_A_FIGHT + _ELSEWHERE:
        return []
    return [Choice(option, *_spell(b, option)) for option in b.options() if option != PASS]


def _spell(b: Board, option: Option) -> tuple[str, str, str, str]:
    heroes, say = b.view["heroes"], b.plain
    named = {hero["id"]: hero for hero in heroes}
    match option.kind, *option.args:
        case "step", str(track), int(number):
            return _skill(b, track, number)
        case "symbol", str(colour) if b.prompt == "power":
            text = b.words(getattr(b.row(heroes[-1]["id"]), colour))
            return ICONS[colour], HUES[colour], say(f"colour.{colour}"), text
        case "symbol", str(colour):
            return _scroll(b, heroes[b.view["fight"]["passer"]], colour)
        case "scroll", str(who), str(colour):
            return _scroll(b, named[who], colour)
        case "equip", str(who):
            return *_looks(b, who), b.name(who), say("screen.free_slot")
        case "drop", str(who), str(card):
            title = say("screen.replace", who=who, card=card) if b.prompt == "equip" else ""
            return *_looks(b, who), title or b.label(option), b.text(card)
        case "hero" | "deck", str(who):
            return *_looks(b, who), b.name(who), say("screen.cards", n=len(named[who]["cards"]))
        case "use", str(card):
            return *_looks(b, card), b.name(card), b.text(card)
        case "aside", str(card):
            return *_looks(b, card), b.label(option), b.text(card)
    equipment = len(b.view["campaign"]["equipment"])
    return ICONS["equipment"], "grey", b.label(option), say("screen.cards", n=equipment)


def _looks(b: Board, row_id: str) -> tuple[str, str]:
    return b.row(row_id).icon or "cards", hue_of(b.content, row_id)


def _skill(b: Board, track: str, number: int) -> tuple[str, str, str, str]:
    assert b.decision is not None
    hero = b.view["heroes"][-1 if track in ("track", "power") else b.decision.seat]
    printed = {"innate": "effect", "power": hero["power"]}.get(track, track)
    ability = getattr(b.row(hero["id"]), printed).abilities[number - 1]
    text = b.pack.wording(b.lang).ability(ability)
    if track in HUES:
        return ICONS[track], HUES[track], b.plain(f"track.{track}"), text
    return *_looks(b, hero["id"]), b.name(hero["id"]), text


def _scroll(b: Board, hero: View, colour: str) -> tuple[str, str, str, str]:
    """The step that a scroll would unlock, or that a retreat would lose."""
    who, track = hero["id"], "track" if hero["serenade"] else colour
    steps = tracks_of(b.content, who)[track]
    at = hero["levels"][track] - (b.prompt == "retreat")
    title = b.name(who)
    if not hero["serenade"]:
        title = b.plain("screen.whose_track", who=who, colour=colour)
    hue = HUES.get(track, "teal")
    if at == len(steps):
        return "evolve", hue, title, b.plain("screen.power_up")
    return step_icon(steps[at]), hue, title, b.pack.wording(b.lang).ability(steps[at])

"""A game's options as the fields of a form, and back again."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bodoge.engine import GameInfo, SaveError, Setting, SetupError
from bodoge.engine.settings import settle
from bodoge.hosting import Room, Service, Visitor
from bodoge.hosting.errors import Invalid, Missing, setting_up
from bodoge.hosting.rooms.dealing import picks_of
from bodoge.hosting.rooms.runs import shared_options
from bodoge.language import LANGUAGES, Language, Text, say, worded
from bodoge.packs import Pack, starter_pack, stored_pack
from bodoge.packs.building.merging import together
from bodoge.packs.model.levels import LEVEL_SETTING
from bodoge.packs.model.limits import MOST_PARENTS
from bodoge.ui.faces import Faces
from bodoge.ui.levels import ladder_of
from bodoge.ui.tools import Tool, tools_of

PACK = "pack"
"""The kind of document that holds a `Pack.data`."""
KEPT = "kept:"
"""In place of a value that a seat has already, and that the form cannot offer."""
_SAVED = "saved:"
_SAMPLE = "sample:"


class Choice(NamedTuple):
    """One field. `values` is (value, label); with none, it is a switch or free text."""

    name: str
    label: str
    values: list[tuple[str, str]]
    chosen: str
    is_switch: bool
    seat: int | None
    tools: list[str]
    """Those that make more values for it."""
    notes: Sequence[tuple[str, str]] | None = None
    """What the chosen value means, as headings and texts, for a field that explains itself."""
    described: Mapping[str, str] | None = None
    """A sentence about each value that has one, shown while it is chosen."""


async def chosen_pack(service: Service, visitor: Visitor, game: GameInfo, pack_id: str) -> Pack:
    """One of the visitor's packs, or the starter for no id."""
    if not pack_id:
        return starter_pack(game)
    document = await service.shelf.get(visitor, PACK, pack_id)
    with setting_up():
        return await asyncio.to_thread(stored_pack, document.data)


async def chosen_packs(
    service: Service, visitor: Visitor, game: GameInfo, fields: Mapping[str, str]
) -> Pack:
    """That of the field ``pack``, together with each whose switch ``also.<id>`` is on."""
    first = fields.get("pack", "")
    ticked = (name for name, value in fields.items() if value == "True" and first)
    others = [name.removeprefix("also.") for name in ticked if name.startswith("also.")]
    ids = list(dict.fromkeys([first, *others]))
    if len(ids) > MOST_PARENTS:
        raise Invalid("bad_choice", cause=worded("new.too_many_packs", most=MOST_PARENTS))
    packs = [await chosen_pack(service, visitor, game, each) for each in ids]
    with setting_up():
        if any(pack.game != game.id for pack in packs[1:]):
            raise Missing("no_document")
        if not ids[1:]:
            return packs[0]
        return await asyncio.to_thread(together, starter_pack(game), packs)


async def choices(
    service: Service,
    visitor: Visitor,
    game: GameInfo,
    pack: Pack,
    lang: Language,
    fields: Mapping[str, str],
    settings: Sequence[Setting],
    current: Mapping[str, object] | None = None,
) -> list[Choice]:
    """The fields for these options, as `fields` has them so far, or else a table's `current`."""
    fields = {**as_fields(current or {}), **fields}
    found = []
    for setting in settings:
        name = f"option.{setting.name}"
        if setting.name == LEVEL_SETTING.name:
            found += _level(game, pack, lang, fields.get(name, "0"))
            continue
        values = [
            (str(value), game.messages.say(lang, f"choice.{setting.name}.{value}"))
            for value in setting.choices
        ]
        if setting.cards is not None:
            values += [(card, pack.name_of(card)(lang)) for card in setting.cards(pack.content)]
            if str(setting.default) not in dict(values):
                key = f"usual.{setting.name}"
                plain = game.messages.say(lang, key if key in game.messages else "new.usual")
                values.insert(0, (str(setting.default), plain))
        meant, tools = {value: value for value, _ in values}, _tools_filling(game, setting)
        fitting = []  # What was made for the form's pack, the best first.
        for tool in tools:
            place = tool.fills.index(setting.name)
            for entry in await service.shelf.mine(visitor, tool.id, game.id):
                values.append((_SAVED + entry.id, entry.name))
                if entry.note and entry.note.decode() == fields.get("pack") and not place:
                    fitting.append(values[-1])
                with suppress(SaveError):  # Choosing it tells why.
                    meant[_SAVED + entry.id] = await _saved(service, visitor, tool, entry.id, pack)
            samples = await _samples(tool, Faces(game, pack, lang))
            offered = [(sample, label) for sample, (label, _) in samples.items()]
            meant |= {sample: value for sample, (_, value) in samples.items()}
            values, fitting = values + offered, fitting + offered[place : place + 1]
        if tools:
            marking = Faces(game, pack, lang), setting, fields, meant, values
            values = await asyncio.to_thread(_marked, *marking)
        label = game.messages.say(lang, f"setting.{setting.name}")
        is_switch = isinstance(setting.default, bool) and not values
        # One that cannot be played has been marked, and so is no longer among the values.
        playable = (value for value, label in fitting if (value, label) in values and not current)
        chosen = fields.get(name, next(playable, str(setting.default)))
        if current and values and chosen not in dict(values):
            chosen = next((value for value in meant if meant[value] == chosen), KEPT)
            if chosen == KEPT:
                values.append((KEPT, game.messages.say(lang, "waiting.kept")))
        ids = [tool.id for tool in tools]
        field = Choice(name, label, values, chosen, is_switch, setting.seat, ids)
        found.append(field._replace(described=_described(game, setting, pack, lang)))
    return found


def _described(game: GameInfo, setting: Setting, pack: Pack, lang: Language) -> dict[str, str]:
    if setting.cards is None or setting.usual is None:
        return {}
    texts = {card: pack.text_of(card, lang) for card in setting.cards(pack.content)}
    if not (usual := setting.usual(pack.content)):
        # The game's own words fit only its own cards.
        key = f"usual.{setting.name}_about"
        if key in game.messages and pack is starter_pack(game):
            texts[str(setting.default)] = game.messages.say(lang, key)
        return texts
    named = say(lang, "new.usual_is", name=pack.name_of(usual)(lang), text=texts[usual])
    return texts | {str(setting.default): named.strip()}


def _level(game: GameInfo, pack: Pack, lang: Language, chosen: str) -> list[Choice]:
    """With the rules in force. A pack with no levels has the field only to leave another's."""
    ladder = ladder_of(pack, lang)
    if not ladder and chosen == "0":
        return []
    values = [(str(rung.level), rung.title) for rung in ladder] or [("0", say(lang, "level.none"))]
    level = next((n for n, (value, _) in enumerate(values) if value == chosen), 0)
    notes = [(rung.title, rung.rule) for rung in ladder[1 : level + 1]]
    label = game.messages.say(lang, "setting.level")
    return [Choice("option.level", label, values, str(level), False, None, [], notes)]


def as_fields(options: Mapping[str, object]) -> dict[str, str]:
    return {f"option.{name}": str(value) for name, value in options.items()}


async def _saved(service: Service, visitor: Visitor, tool: Tool, saved: str, pack: Pack) -> str:
    document = await service.shelf.get(visitor, tool.id, saved)
    return await asyncio.to_thread(tool.option_value, document.data, pack)


async def _samples(tool: Tool, faces: Faces) -> dict[str, tuple[str, str]]:
    samples = await asyncio.to_thread(tool.samples, faces)
    return {f"{_SAMPLE}{n}": sample for n, sample in enumerate(samples)}


def _objections(faces: Faces, setting: Setting, fields: Mapping[str, str], value: str) -> list[str]:
    settings = faces.game.rules.settings
    given = {s.name: fields.get(f"option.{s.name}", s.default) for s in settings}
    try:
        options = settle(settings, given | {setting.name: value})
    except SetupError:  # Making the table names that fault.
        return []
    tools = _tools_filling(faces.game, setting)
    return [line for tool in tools for line in tool.objections(faces, setting.name, options)]


def _marked(
    faces: Faces,
    setting: Setting,
    fields: Mapping[str, str],
    meant: Mapping[str, str],
    values: Sequence[tuple[str, str]],
) -> list[tuple[str, str]]:
    """Says beside each value that cannot be played why not."""
    marked = []
    for value, label in values:
        against = _objections(faces, setting, fields, meant[value]) if value in meant else []
        text = faces.plain("waiting.marked", name=label, mark=against[0]) if against else label
        marked.append((value, text))
    return marked


def _check(
    game: GameInfo, pack: Pack, setting: Setting, fields: Mapping[str, str], value: str
) -> None:
    said = []
    for lang in LANGUAGES:
        faces = Faces(game, pack, lang)
        if not (against := _objections(faces, setting, fields, value)):
            return
        heading = faces.plain("waiting.unplayable", option=faces.plain(f"setting.{setting.name}"))
        said.append("\n".join([heading, *against[1:]]))
    raise Invalid("bad_choice", cause=Text(*said))


async def chosen_picks(
    service: Service, visitor: Visitor, room: Room, seats: Sequence[int], fields: Mapping[str, str]
) -> dict[str, str]:
    """What a form changes of these seats' own options at a table."""
    game, now = room.game, room.record.options or {}
    own = [s for s in picks_of(game, seats) if fields.get(f"option.{s.name}", KEPT) != KEPT]
    given = {name: fields[name] for name in as_fields({s.name: "" for s in own})}
    given |= as_fields(shared_options(game, now))
    options = await chosen_options(service, visitor, game, room.match.pack, given)
    wanted = {setting: options.get(setting.name, str(setting.default)) for setting in own}
    return {
        s.name: value for s, value in wanted.items() if value != str(now.get(s.name, s.default))
    }


async def chosen_options(
    service: Service, visitor: Visitor, game: GameInfo, pack: Pack, fields: Mapping[str, str]
) -> dict[str, str]:
    """The options that a form gives other than their defaults."""
    options = {}
    for setting in game.rules.settings:
        value = fields.get(f"option.{setting.name}", str(setting.default))
        for tool in _tools_filling(game, setting):
            if value.startswith(_SAVED):
                with setting_up():
                    value = await _saved(service, visitor, tool, value.removeprefix(_SAVED), pack)
            elif value.startswith(_SAMPLE):
                _, value = (await _samples(tool, Faces(game, pack, "en"))).get(value, ("", value))
            if f"option.{setting.name}" in fields:
                await asyncio.to_thread(_check, game, pack, setting, fields, value)
        if value != str(setting.default):
            options[setting.name] = value
    return options


def _tools_filling(game: GameInfo, setting: Setting) -> list[Tool]:
    return [tool for tool in tools_of(game) if setting.name in tool.fills]

"""A game's options as the fields of a form, and back again."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bodoge.engine import GameInfo, Setting
from bodoge.hosting import Service, Visitor
from bodoge.hosting.errors import setting_up
from bodoge.language import Language
from bodoge.packs import Pack, starter_pack, stored_pack
from bodoge.ui.tools import Tool, tools_of

PACK = "pack"
"""The kind of document that holds a `Pack.data`."""
_SAVED = "saved:"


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


async def chosen_pack(service: Service, visitor: Visitor, game: GameInfo, pack_id: str) -> Pack:
    """One of the visitor's packs, or the starter for no id."""
    if not pack_id:
        return starter_pack(game)
    document = await service.shelf.get(visitor, PACK, pack_id)
    with setting_up():
        return await asyncio.to_thread(stored_pack, document.data)


async def choices(
    service: Service,
    visitor: Visitor,
    game: GameInfo,
    pack: Pack,
    lang: Language,
    fields: Mapping[str, str],
    settings: Sequence[Setting],
) -> list[Choice]:
    """The fields for these options, as `fields` has them so far."""
    found = []
    for setting in settings:
        name = f"option.{setting.name}"
        values = [
            (str(value), game.messages.say(lang, f"choice.{setting.name}.{value}"))
            for value in setting.choices
        ]
        if setting.cards is not None:
            values += [(card, pack.name_of(card)(lang)) for card in setting.cards(pack.content)]
            if str(setting.default) not in dict(values):
                values.insert(0, (str(setting.default), game.messages.say(lang, "new.usual")))
        tools = [tool.id for tool in _tools_filling(game, setting)]
        for tool in tools:
            saved = await service.shelf.mine(visitor, tool, game.id)
            values += [(_SAVED + entry.id, entry.name) for entry in saved]
        label = game.messages.say(lang, f"setting.{setting.name}")
        is_switch = isinstance(setting.default, bool) and not values
        chosen = fields.get(name, str(setting.default))
        found.append(Choice(name, label, values, chosen, is_switch, setting.seat, tools))
    return found


async def chosen_options(
    service: Service, visitor: Visitor, game: GameInfo, pack: Pack, fields: Mapping[str, str]
) -> dict[str, str]:
    """The options that a form gives other than their defaults."""
    options = {}
    for setting in game.rules.settings:
        value = fields.get(f"option.{setting.name}", str(setting.default))
        for tool in _tools_filling(game, setting):
            if value.startswith(_SAVED):
                document = await service.shelf.get(visitor, tool.id, value.removeprefix(_SAVED))
                with setting_up():
                    value = await asyncio.to_thread(tool.option_value, document.data, pack)
        if value != str(setting.default):
            options[setting.name] = value
    return options


def _tools_filling(game: GameInfo, setting: Setting) -> list[Tool]:
    return [tool for tool in tools_of(game) if setting.name in tool.fills]

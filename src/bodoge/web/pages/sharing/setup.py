"""What a table is played with, in words, for those who are about to sit down or to start."""

from bodoge.engine.parties import PARTY
from bodoge.hosting import Room
from bodoge.hosting.rooms.dealing import picks_of
from bodoge.packs.model.levels import LEVEL_SETTING
from bodoge.ui.levels import ladder_of
from bodoge.ui.speaker import Speaker


def setup_of(room: Room, say: Speaker) -> list[tuple[str, str]]:
    """Labels and values: the pack, the options that are no seat's secret, and the level's rules."""
    pack, options = room.match.pack, room.record.options
    lines = [(say("new.pack"), pack.source.name(say.lang))]
    for setting in room.game.rules.settings if options is not None else ():
        value = setting.read((options or {}).get(setting.name, setting.default))
        if setting.seat is not None or value == "" or (setting.opening and room.record.run > 1):
            continue
        if setting.name == LEVEL_SETTING.name:
            continue
        if setting.name == PARTY:
            named = filter(None, map(str.strip, str(value).split(",")))
            text = " · ".join(pack.name_of(character)(say.lang) for character in named)
        elif setting.choices:
            text = say(f"choice.{setting.name}.{value}")
        elif isinstance(value, bool):
            text = say("new.on" if value else "new.off")
        else:
            text = pack.name_of(str(value))(say.lang) if value in pack.rows else str(value)
        lines.append((say(f"setting.{setting.name}"), text))
    if ladder := ladder_of(pack, say.lang):
        level = room.game.rules.report(room.match.table).level or 0
        lines += [(rung.title, rung.rule) for rung in ladder[1 : level + 1]]
    hints = room.record.settings.preferences.hints
    return [*lines, (say("new.hints"), say("new.on" if hints else "new.off"))]


def brings_own(room: Room) -> dict[int, bool]:
    """For each seat with a deck to pick, whether it is none of the pack's. Which is a secret."""
    options, content, found = room.record.options or {}, room.match.pack.content, {}
    for setting in picks_of(room.game, range(len(room.seats))):
        if setting.cards is not None and setting.seat is not None:
            ready_made = setting.default, *setting.cards(content)
            found[setting.seat] = options.get(setting.name, setting.default) not in ready_made
    return found

"""Progress, travel and the peril track."""

from bodoge.games.warhammer_quest.content import stock_of
from bodoge.games.warhammer_quest.listeners import (
    PARTY,
    around_party,
    bars,
    capped,
    scope_of,
    standing,
)
from bodoge.games.warhammer_quest.rules.decks import unbox
from bodoge.games.warhammer_quest.rules.enemies import can_discard, deal_enemies, discard, lurk
from bodoge.games.warhammer_quest.rules.triggers import end_span, fire
from bodoge.games.warhammer_quest.state import Dungeon


def progress_needed(table: Dungeon) -> int:
    state = table.state
    return max(0, table.content.locations[state.location].exploration - state.progress)


def locations_left(table: Dungeon) -> int:
    """How many lie beyond this one."""
    state = table.state
    return len(table.content.quests[state.quest].locations) - len(state.visited)


def add_progress(table: Dungeon, progress: int, **told: str) -> None:
    """WQ-63"""
    hero = table.state.acting()
    progress = capped(table, hero, "progress", progress)
    if progress and not bars(table, hero, "gain progress"):
        needed = progress_needed(table)
        table.state.progress += progress
        table.log("progress", "WQ-63", n=progress, **told)
        if 0 < needed <= progress:
            table.log("explored", "WQ-63", card=table.state.location)


def may_travel(table: Dungeon) -> bool:
    """WQ-78, WQ-80: from a fully explored location that is not the last."""
    if progress_needed(table) or not locations_left(table):
        return False
    return not any(standing(table, around_party(table, "no_travel")))


async def travel(table: Dungeon) -> None:
    """WQ-79, WQ-80: the shadows are left behind, but for face-up nemeses."""
    state = table.state
    left = [enemy for enemy in state.shadows() if can_discard(table, enemy)]
    for enemy in left:
        discard(table, enemy)
    table.log("travelled", "WQ-79", n=len(left), card=state.location)
    await fire(table, "travel")
    end_span(table, "location")
    state.traces.forget(PARTY, state.location)
    state.visited.append(state.location)
    await arrive(table)


async def arrive(table: Dungeon) -> None:
    """WQ-11, WQ-13: reveals the next location and spawns its enemies."""
    state, content = table.state, table.content
    quest = content.quests[state.quest]
    place = quest.locations[len(state.visited)] if locations_left(table) else quest.final
    if state.location and not state.visited:  # A card's trial chooses where it begins.
        place = state.location
    state.location = place if isinstance(place, str) else unbox(table, stock_of("location", place))
    state.progress = 0
    location = content.locations[state.location]
    table.log("arrived", "WQ-13", card=location.id)
    await deal_enemies(table, location.face_up)
    await lurk(table, location.face_down)
    await fire(table, "arrival")


async def advance_peril(table: Dungeon) -> None:
    """WQ-81. WQ-82: on the last space the marker stays, and triggers it again."""
    state = table.state
    quest = table.content.quests[state.quest]
    state.peril = min(state.peril + 1, len(quest.track) - 1)
    effect = quest.peril(state.peril)
    table.log("peril_struck" if effect else "peril", "WQ-81", space=state.peril + 1)
    if effect:
        await effect.resolve(scope_of(table, quest.id, state.acting()))

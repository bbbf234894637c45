"""Progress, travel and the peril track."""

from bodoge.games.warhammer_quest.content import stock_of
from bodoge.games.warhammer_quest.listeners import around_party, scope_of, standing
from bodoge.games.warhammer_quest.rules.decks import turn_up, unbox
from bodoge.games.warhammer_quest.rules.enemies import deal_enemies, is_nemesis, lurk
from bodoge.games.warhammer_quest.rules.triggers import fire
from bodoge.games.warhammer_quest.state import Dungeon
from bodoge.kit import refresh


def progress_needed(table: Dungeon) -> int:
    state = table.state
    return max(0, table.content.locations[state.location].exploration - state.progress)


def locations_left(table: Dungeon) -> int:
    """How many lie beyond this one."""
    state = table.state
    return len(table.content.quests[state.quest].locations) - len(state.visited)


def add_progress(table: Dungeon, progress: int) -> None:
    """WQ-63"""
    if progress:
        needed = progress_needed(table)
        table.state.progress += progress
        table.log("progress", "WQ-63", n=progress)
        if 0 < needed <= progress:
            table.log("explored", "WQ-63", card=table.state.location)


def may_travel(table: Dungeon) -> bool:
    """WQ-78, WQ-80: from a fully explored location that is not the last."""
    if progress_needed(table) or not locations_left(table):
        return False
    return not standing(table, "no_travel", around_party(table, "no_travel"))


async def travel(table: Dungeon) -> None:
    """WQ-79, WQ-80: the shadows are left behind, but for face-up nemeses."""
    state = table.state
    left = [enemy for enemy in state.shadows() if not is_nemesis(table, enemy)]
    for enemy in left:
        state.enemies.remove(enemy)
        state.enemy_deck.discards.append(turn_up(table, enemy.card))
    table.log("travelled", "WQ-79", n=len(left))
    await fire(table, "travel")
    refresh(state.spent, "location")
    state.visited.append(state.location)
    await arrive(table)


async def arrive(table: Dungeon) -> None:
    """WQ-11, WQ-13: reveals the next location and spawns its enemies."""
    state, content = table.state, table.content
    quest = content.quests[state.quest]
    if locations_left(table):
        state.location = unbox(table, stock_of("location", quest.locations[len(state.visited)]))
    else:
        state.location = quest.final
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

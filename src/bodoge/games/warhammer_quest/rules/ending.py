"""Winning and losing a quest."""

from typing import NoReturn

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.state import Dungeon


def check_ending(table: Dungeon) -> None:
    """WQ-83: the sheet's conditions; if both hold, the party wins. WQ-62: the last hero's fall."""
    state = table.state
    leader = state.heroes[state.leader]
    scope = Scope(table, leader.seat, state.quest, None, leader)
    for line in table.content.endings[state.quest]:
        line.run(scope)  # These lines can only give a verdict, so they never ask.
    if state.verdict:
        finish(table, "won" if state.verdict == "win" else "failed")
    if leader.defeated:  # The lead stays with a fallen hero only when nobody can take it.
        finish(table, "defeated")


def finish(table: Dungeon, reason: str) -> NoReturn:
    """WQ-95, WQ-96: the quest's reward or penalty joins the pool, and the match ends."""
    state = table.state
    quest = table.content.quests[state.quest]
    won = reason == "won"
    table.log("won" if won else "lost", "WQ-83", quest=quest.id)
    if quest.number:
        state.campaign.results.append(won)
        for card in quest.reward if won else quest.penalty:
            add_to_pool(table, card)
    table.end(range(table.players) if won else (), reason)


def add_to_pool(table: Dungeon, card: str) -> None:
    """WQ-102: a delve has no pool."""
    state = table.state
    if table.content.quests[state.quest].number and card not in state.campaign.pool:
        state.campaign.pool.append(card)
        table.log("pooled", "WQ-96", card=card)

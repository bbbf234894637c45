"""For each card, a quest under way in which it is about to matter."""

from typing import Any

from bodoge.games.warhammer_quest import GAME
from bodoge.games.warhammer_quest.cards import (
    KINDS,
    Action,
    DungeonCard,
    EnemyCard,
    Gear,
    HeroCard,
    HouseRule,
    Location,
    Quest,
    Twist,
)
from bodoge.games.warhammer_quest.content import ANY_DUNGEON, Content, stock_of
from bodoge.games.warhammer_quest.options import ACTION, USE
from bodoge.games.warhammer_quest.rules.decks import fetch
from bodoge.games.warhammer_quest.rules.setup import lay_out
from bodoge.games.warhammer_quest.state import Dungeon
from bodoge.games.warhammer_quest.values import health_of
from bodoge.kit import AtHand, Card, Decision, Option, Pack, Row, arrange, new_match

_CARDS = (HeroCard, Action, EnemyCard, Location, DungeonCard, Gear, Quest, Twist, HouseRule)

PLACING = ("tier", "number")


def at_hand(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    row, content = pack.rows[row_id], pack.content
    if not isinstance(row, _CARDS):
        return None
    owner = row.id if isinstance(row, HeroCard) else getattr(row, "hero", "")
    party = list(dict.fromkeys(filter(None, (owner, *content.heroes))))[:2]
    level = content.ladder.index(row_id) + 1 if isinstance(row, HouseRule) else 0
    options = {"quest": _quest_for(content, row).id, "party": ",".join(party), "level": level}
    match = new_match(GAME.id, 1, seed=seed, pack=pack, options=options)
    while match.decision is not None and match.decision.prompt == "muster":
        match.play(match.decision.options[0])
    if not isinstance(row, Quest):
        with arrange(match):
            _lay(match.table, row)
    if match.decision is not None and match.decision.prompt == "leader":
        match.play(match.decision.options[0])
    wanted = ACTION[row_id] if isinstance(row, Action) else USE[row_id]

    def offer(table: Any, decision: Decision) -> Option | None:
        return wanted if decision.prompt == "action" and wanted in decision.options else None

    is_chosen = isinstance(row, Action) or row_id in content.powers["use"]
    return AtHand(match, offer=offer if is_chosen else None)


def _quest_for(content: Content, row: Row) -> Quest:
    """One that names the card, or else the first of its tier."""
    if isinstance(row, Quest):
        return row
    quests = [*content.campaign, *content.delves]
    if isinstance(row, Twist):
        return next((quest for quest in quests if quest.twist), quests[0])
    naming = (q for q in quests if row.id in (q.nemesis, *q.buried, *q.named_locations()))
    alike = (quest for quest in quests if quest.tier == getattr(row, "tier", 0))
    return next(naming, None) or next(alike, quests[0])


def _lay(table: Dungeon, row: Row) -> None:
    """The card tops its deck, or else is in play from the start."""
    state = table.state
    hero = state.heroes[0]
    if isinstance(row, Gear) and row.slot != "fortune":
        hero.gear.append(row.id)
    lay_out(table)
    if isinstance(row, Action):
        hero.actions[KINDS.index(row.kind)] = row.id
    elif isinstance(row, DungeonCard):
        fetch(table, state.dungeon_deck, row.id, ANY_DUNGEON)
        state.dungeon_deck.cards.append(Card(row.id, "dungeon"))
    elif isinstance(row, Gear) and row.slot == "fortune":
        state.gear_deck.cards.append(Card(row.id, "gear"))
    elif isinstance(row, EnemyCard):
        if row.id in state.lair:
            state.lair.remove(row.id)
        else:
            fetch(table, state.enemy_deck, row.id, stock_of(row.rank, row.tier))
        state.enemy_deck.cards.append(Card(row.id, "enemy"))
        places = table.content.locations.values()
        state.location = next((place.id for place in places if place.face_up), "")
    elif isinstance(row, Location):
        state.location = row.id
    elif isinstance(row, Twist):
        state.twist = row.id
    # Something to heal and to spend.
    hero.wounds, hero.tokens = min(4, health_of(table, hero) - 1), [1, 1, 0, 0]

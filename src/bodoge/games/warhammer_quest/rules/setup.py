"""Choosing heroes and laying out the quest."""

from bodoge.games.warhammer_quest.cards import Quest
from bodoge.games.warhammer_quest.content import ANY_DUNGEON, ANY_GEAR, stock_of
from bodoge.games.warhammer_quest.options import HERO
from bodoge.games.warhammer_quest.rules.campaign import enlist, owned_gear
from bodoge.games.warhammer_quest.rules.choices import choose_hero
from bodoge.games.warhammer_quest.rules.decks import in_box, shuffled
from bodoge.games.warhammer_quest.rules.ending import check_ending
from bodoge.games.warhammer_quest.rules.gear import put_on
from bodoge.games.warhammer_quest.rules.locations import arrive
from bodoge.games.warhammer_quest.rules.rounds import start_round
from bodoge.games.warhammer_quest.rules.triggers import fire
from bodoge.games.warhammer_quest.state import Deck, Dungeon
from bodoge.games.warhammer_quest.values import nemesis_of, party_size
from bodoge.kit import free_for


async def muster(table: Dungeon) -> None:
    """WQ-7: each player takes a different hero; a lone player takes two."""
    state = table.state
    _draw_for_the_sheet(table)
    while len(state.heroes) < party_size(table):
        seat = len(state.heroes) % table.players
        taken = [hero.id for hero in state.heroes]
        free = [
            h for h in free_for(len(taken), table.content.heroes, state.named) if h not in taken
        ]
        hero = await table.pick(seat, "muster", HERO, free)
        enlist(table, hero, seat)
        table.log("joined", "WQ-7", seat=seat, card=hero)
    if state.campaign.results:
        table.log("settlement", "WQ-99")
        state.phase, state.turns = "settlement", [hero.number for hero in state.heroes]
    else:
        state.phase = "setup"


def _draw_for_the_sheet(table: Dungeon) -> None:
    """WQ-104: first, so that the players can choose heroes to suit."""
    state, content = table.state, table.content
    quest = content.quests[state.quest]
    if quest.nemesis_tier and not nemesis_of(table):
        state.nemesis = table.chance.pick(content.stocks[stock_of("nemesis", quest.nemesis_tier)])
        table.log("stalked", "WQ-104", card=state.nemesis)
    if quest.twist and not state.twist:
        state.twist = table.chance.pick(list(content.twists))
        table.log("twist", "WQ-104", card=state.twist)


async def set_out(table: Dungeon) -> None:
    """WQ-10 to WQ-13"""
    state = table.state
    leader = await choose_hero(table, state.party_seat(), "leader", state.heroes)
    state.leader = leader.number
    table.log("leader", "WQ-13", hero=leader.id)
    if not state.unboxed:  # A card's trial brings its own decks.
        lay_out(table)
    await arrive(table)
    await fire(table, "start")
    for hero in state.heroes:
        for card in list(hero.gear):
            await put_on(table, hero, card)
    check_ending(table)
    await start_round(table)


def lay_out(table: Dungeon) -> None:
    """The lair and the three decks."""
    state = table.state
    quest = table.content.quests[state.quest]
    state.lair = [nemesis] if (nemesis := nemesis_of(table)) else []
    state.unboxed = [*quest.named_locations(), *owned_gear(state)]
    _build_enemy_deck(table, quest)
    _build_dungeon_deck(table, quest)
    _build_gear_deck(table, quest)


def random_enemies(table: Dungeon, tier: int, standards: int, elites: int) -> list[str]:
    """As many of these as the box still holds."""
    faces = []
    for rank, count in (("standard", standards), ("elite", elites)):
        stock = stock_of(rank, tier)
        faces += [stock] * min(count, len(in_box(table, stock)))
    return faces


def _build_enemy_deck(table: Dungeon, quest: Quest) -> None:
    """WQ-10, WQ-96"""
    state, enemies = table.state, table.content.enemies
    named = [card for card in dict.fromkeys(quest.enemies) for _ in range(enemies[card].copies)]
    named += [card for card in state.campaign.pool if card in enemies and card not in named]
    named = [card for card in named if card not in state.lair]
    state.unboxed += named
    faces = named + random_enemies(table, quest.tier, quest.standards, quest.elites)
    state.enemy_deck = Deck(shuffled(table, faces, "enemy"))


def _build_dungeon_deck(table: Dungeon, quest: Quest) -> None:
    """WQ-12: the pool's cards count toward its size, and so do buried ones."""
    state = table.state
    pooled = [card for card in state.campaign.pool if card in table.content.dungeon]
    state.unboxed += [*pooled, *quest.buried]
    wanted = quest.dungeon - len(pooled) - len(quest.buried)
    faces = pooled + [ANY_DUNGEON] * min(wanted, len(in_box(table, ANY_DUNGEON)))
    cards = shuffled(table, faces, "dungeon")
    if quest.buried:
        deep = max(0, quest.dungeon // 3 - len(quest.buried))
        bottom = [*quest.buried, *(card.face for card in cards[:deep])]
        # Their own back keeps a sample from dealing the buried cards any higher.
        cards[:deep] = shuffled(table, bottom, "buried")
    state.dungeon_deck = Deck(cards)


def _build_gear_deck(table: Dungeon, quest: Quest) -> None:
    """WQ-12, WQ-90"""
    state = table.state
    faces = [card for card in state.campaign.pool if table.content.is_fortune(card)]
    faces += [ANY_GEAR] * min(quest.gear, len(in_box(table, ANY_GEAR)))
    state.gear_deck = Deck(shuffled(table, faces, "gear"))

"""Warhammer Quest as the engine sees it. A match is one quest."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.foresight import intents, ways_to_roll
from bodoge.games.warhammer_quest.odds import coming_rolls
from bodoge.games.warhammer_quest.rules import actions, campaign, ending, rounds, settlement, setup
from bodoge.games.warhammer_quest.rules.decks import is_unpicked
from bodoge.games.warhammer_quest.state import Campaign, Dungeon, State
from bodoge.games.warhammer_quest.view import view_of
from bodoge.kit import (
    BY_HAND_SETTING,
    LEVEL_SETTING,
    Decision,
    Message,
    Party,
    Report,
    Rules,
    Scene,
    Setting,
    Setup,
    cards_in,
    message,
)

_SCENES = {
    "muster": setup.muster,
    "settlement": settlement.visit,
    "trade": settlement.trade,
    "setup": setup.set_out,
    # WQ-14, WQ-15
    "hero": actions.hero_phase,
    "enemy": rounds.enemy_phase,
    "location": rounds.location_phase,
    "peril": rounds.peril_phase,
}


def _suits(content: Content, quest: str, options: Mapping[str, Any]) -> bool:
    return bool(content.quests[quest].number) is not (options["mode"] == "delve")


class WarhammerQuest(Rules[State, Content]):
    state = State
    campaign = Campaign
    daily = MappingProxyType({"mode": "delve"})
    settings = (
        Setting("mode", "campaign", choices=("campaign", "delve"), opening=True),
        Setting(
            "quest", "", cards=lambda content: list(content.quests), opening=True, suits=_suits
        ),
        Setting("party", ""),
        LEVEL_SETTING._replace(opening=True),
        BY_HAND_SETTING,
    )
    party: Party = Party(lambda content: content.heroes, lambda players: max(2, players))

    def start(self, setup: Setup[Content]) -> State:
        state = campaign.first_state(setup)
        state.named = self.party.named(setup.content, setup.players, setup.options)
        state.by_hand = setup.options[BY_HAND_SETTING.name]
        return state

    def scene(self, table: Dungeon) -> Scene:
        return _SCENES[table.state.phase](table)

    def view(self, table: Dungeon, seat: int | None) -> dict[str, Any]:
        foreseen = {"ways": ways_to_roll(table), "intents": intents(table)}
        return view_of(table, coming_rolls(table)) | foreseen

    def reveal(self, table: Dungeon, seat: int | None) -> dict[str, Any]:
        """A random card that nobody turned up was never picked, so it stays face down."""
        for card in cards_in(table.state):
            if not is_unpicked(card):
                table.show(card)
        return self.view(table, seat)

    def concede(self, table: Dungeon, seat: int) -> None:
        """WQ-83: the party gives up together."""
        ending.finish(table, "conceded")

    def recap(self, table: Dungeon) -> Message:
        state = table.state
        return message("round" if state.round else "start", quest=state.quest, round=state.round)

    def carry(self, table: Dungeon) -> Campaign | None:
        return campaign.carried(table)

    def legacy(self, table: Dungeon) -> Campaign | None:
        return campaign.legacy(table)

    def lasts(self, table: Dungeon, decision: Decision) -> bool:
        return table.state.phase in ("settlement", "trade")

    def report(self, table: Dungeon) -> Report:
        state = table.state
        quest = table.content.quests[state.quest]
        won = table.outcome is not None and bool(table.outcome.winners)
        later = table.content.campaign[quest.number :] if quest.number else ()
        return Report(
            roles=tuple(
                "+".join(sorted(hero.id for hero in state.heroes if hero.seat == seat))
                for seat in range(table.players)
            ),
            place=quest.id,
            spot=state.location,
            time=state.round,
            milestone=f"quest-{quest.number}" if won and quest.number else "",
            campaign_over=quest is table.content.campaign[-1],
            party=tuple(hero.id for hero in state.heroes),
            next_place=later[0].id if later else "",
            level=state.campaign.level,
        )


RULES = WarhammerQuest()

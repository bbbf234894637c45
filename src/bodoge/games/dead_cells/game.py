"""Dead Cells as the engine sees it. A match is one run, from characters to spending cells."""

from collections.abc import Callable
from typing import Any

from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.position.fighters import Run
from bodoge.games.dead_cells.rules import (
    ending,
    exploring,
    fights,
    interbiome,
    laying,
    rounds,
    setup,
)
from bodoge.games.dead_cells.rules.setup import fit_to_pack
from bodoge.games.dead_cells.state import Campaign, Phase, State
from bodoge.games.dead_cells.view import view_of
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
    chosen_level,
    message,
)

_SCENES: dict[Phase, Callable[[Run], Scene]] = {
    "gather": setup.gather,
    "prepare": setup.prepare,
    "embark": setup.embark,
    "move": exploring.move,
    "lay": fights.prepare_turn,
    "round": fights.fight_turn,
    "cleanup": rounds.clean_up,
    "market": interbiome.visit_market,
    "ending": ending.end_run,
    "spend": ending.spend,
}
_LASTING = ("spend", "learn", "aside", "purge_from", "purge", "prepare", "collector")


class DeadCells(Rules[State, Content]):
    state = State
    campaign = Campaign
    settings = (
        Setting("talk_timer", 0, choices=(0, 30, 60)),
        Setting("wounded_start", False),
        Setting("party", ""),
        BY_HAND_SETTING,
        LEVEL_SETTING,
    )
    party: Party = Party(lambda content: content.characters, about=lambda row: row.style)

    def start(self, setup: Setup[Content]) -> State:
        campaign = setup.campaign or Campaign()
        fit_to_pack(campaign, setup.content)
        options = setup.options
        campaign.level = chosen_level(setup.content.levels, options)
        named = self.party.named(setup.content, setup.players, options)
        talk, wounded = options["talk_timer"], options["wounded_start"]
        by_hand = options[BY_HAND_SETTING.name] or setup.content.unenforced
        state = State(campaign, talk, wounded, named=named, asks=True, by_hand=by_hand)
        state.intricate = by_hand or setup.content.is_intricate
        return state

    def scene(self, table: Run) -> Scene:
        scene = _SCENES[table.state.phase](table)
        return (
            ending.watch_health(table, scene)
            if table.content.health_wavers or table.state.by_hand
            else scene
        )

    def view(self, table: Run, seat: int | None) -> dict[str, Any]:
        return view_of(table, seat)

    def concede(self, table: Run, seat: int) -> None:
        ending.give_up(table)

    def recap(self, table: Run) -> Message:
        state = table.state
        runs = state.campaign.runs
        if not state.biome:
            return message("given_up" if table.outcome else "preparing", run=runs + 1)
        place = state.boss or state.biome
        if state.phase != "spend":
            return message("running", run=runs, place=place)
        return message("won" if state.won else "lost", run=runs, place=place)

    def redeal(self, table: Run, seat: int) -> None:
        laying.deal_unseen(table, seat)

    def carry(self, table: Run) -> Campaign:
        return table.state.campaign

    def lasts(self, table: Run, decision: Decision) -> bool:
        return decision.prompt in _LASTING

    def report(self, table: Run) -> Report:
        state, bosses = table.state, list(table.content.bosses)
        party = tuple(hero.id for hero in state.heroes[: table.players])
        return Report(
            roles=party,
            party=party,
            place=state.boss or state.biome,
            time=state.biomes_entered,
            milestone=f"boss-{bosses.index(state.boss) + 1}" if state.won else "",
            campaign_over=table.content.final_boss in state.campaign.bosses,
            level=state.campaign.level,
        )

    def may_talk(self, table: Run, seat: int | None) -> bool:
        return laying.may_talk(table)

    def talk_limit(self, table: Run) -> int:
        """DC-48"""
        state = table.state
        return state.talk_seconds if state.phase == "lay" and laying.may_talk(table) else 0


RULES = DeadCells()

"""What passes from one quest to the next."""

from msgspec import structs

from bodoge.games.warhammer_quest import GAME
from bodoge.games.warhammer_quest.cards import KINDS, Quest
from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.rules.gear import MOST_GEAR, fits
from bodoge.games.warhammer_quest.state import Campaign, Dungeon, Hero, State, Veteran
from bodoge.kit import Setup, SetupError, chosen_level, unknown


def first_state(setup: Setup[Content]) -> State:
    content = setup.content
    if len(content.heroes) < setup.players:
        raise SetupError(
            GAME.messages.worded("setup.few", n=len(content.heroes), players=setup.players)
        )
    if setup.campaign is None:
        quest = _first_quest(content, setup.options["mode"], setup.options["quest"])
        level = chosen_level(content.levels, setup.options)  # WQ-105
        return State(quest.id, Campaign(quest.number, level=level))
    if setup.options["mode"] == "delve":
        raise SetupError(GAME.messages.worded("setup.delve_alone"))
    campaign = _for_pack(content, setup.campaign)
    return State(content.campaign[campaign.quest - 1].id, campaign)


def _first_quest(content: Content, mode: str, named: str) -> Quest:
    if named:
        if named not in content.quests:
            raise SetupError(
                unknown(GAME.messages.texts["setup.quest"], named, list(content.quests))
            )
        if mode == "delve" and content.quests[named].number:
            raise SetupError(GAME.messages.worded("setup.not_a_delve", quest=named))
        return content.quests[named]
    if mode == "delve" and not content.delves:
        raise SetupError(GAME.messages.worded("setup.no_delve"))
    return (content.delves if mode == "delve" else content.campaign)[0]


def _for_pack(content: Content, campaign: Campaign) -> Campaign:
    """The campaign without whatever this pack lacks, or no longer allows."""
    veterans = {}
    for hero, veteran in campaign.veterans.items():
        limit = max(1, min(veteran.gear_limit, MOST_GEAR))
        gear: list[str] = []
        for card in veteran.gear:
            known = card in content.gear and content.gear[card].hero in ("", hero)
            if known and not content.is_fortune(card) and fits(content, [*gear, card], limit):
                gear.append(card)
        veterans[hero] = Veteran(veteran.trained, gear, limit)
    number = max(1, min(campaign.quest, len(content.campaign)))
    pool = [card for card in campaign.pool if content.may_pool(card)]
    level = max(0, min(campaign.level, len(content.levels)))
    return Campaign(number, campaign.results, pool, veterans, level)


def enlist(table: Dungeon, hero: str, seat: int) -> None:
    """WQ-9. WQ-99, WQ-100: whole again, with their gear and training and nothing else."""
    state = table.state
    past = state.campaign.veterans.pop(hero, None) or Veteran([], [], 1)
    actions = [
        table.content.action_of[hero, kind, "advanced" if kind in past.trained else "basic"]
        for kind in KINDS
    ]
    number = len(state.heroes)
    state.heroes.append(
        Hero(hero, number, seat, actions, gear=past.gear, gear_limit=past.gear_limit)
    )


def owned_gear(state: State) -> list[str]:
    """The gear of the party, and of the heroes who sit this quest out."""
    owners: list[Hero | Veteran] = [*state.heroes, *state.campaign.veterans.values()]
    return [card for owner in owners for card in owner.gear]


def carried(table: Dungeon) -> Campaign | None:
    """WQ-95: play goes on, won or lost, until the last quest. WQ-98: the pool stays."""
    is_last = table.content.quests[table.state.quest].number == len(table.content.campaign)
    return None if is_last else legacy(table)


def legacy(table: Dungeon) -> Campaign | None:
    state, content = table.state, table.content
    number = content.quests[state.quest].number
    if not number:
        return None
    veterans = dict(state.campaign.veterans)
    for hero in state.heroes:
        cards = [content.actions[card] for card in hero.actions]
        trained: list[str] = [card.kind for card in cards if card.level == "advanced"]
        veterans[hero.id] = Veteran(trained, hero.gear, hero.gear_limit)
    return structs.replace(state.campaign, quest=number + 1, veterans=veterans)

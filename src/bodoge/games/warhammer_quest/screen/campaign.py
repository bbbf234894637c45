"""The campaign's page: the quests, each hero's gear and training, and the pool."""

from collections.abc import Iterator, Sequence

from bodoge.games.warhammer_quest.cards import KINDS
from bodoge.games.warhammer_quest.screen.scene import hue_of
from bodoge.games.warhammer_quest.state import Campaign
from bodoge.kit import Faces, Holding, Holdings, Rack

_ICONS = {"attack": "axe", "explore": "torch", "rest": "tent", "aid": "chalice"}


def holdings(b: Faces, campaign: Campaign, party: Sequence[str]) -> Holdings:
    content, say = b.content, b.plain
    racks = []
    for hero in dict.fromkeys([*party, *campaign.veterans]):
        if hero in content.heroes and (past := campaign.veterans.get(hero)):
            hue = hue_of(content, hero)
            gear = [
                Holding(card, hue="blue", icon="loot") for card in past.gear if card in content.gear
            ]
            trained = [
                Holding(content.action_of[hero, kind, "advanced"], hue=hue, icon=_ICONS[kind])
                for kind in KINDS
                if kind in past.trained
            ]
            racks.append(Rack(say("campaign.gear", hero=hero), gear, past.gear_limit))
            racks.append(Rack(say("campaign.training", hero=hero), trained))
    pool = [
        Holding(card, hue="purple" if content.is_fortune(card) else "red")
        for card in campaign.pool
        if card in b.pack.rows
    ]
    heroes = {h: Holding(h, hue=hue_of(content, h)) for h in party if h in content.heroes}
    quests = Rack(say("campaign.quests"), list(_quests(b, campaign)))
    return Holdings(heroes, quests, [*racks, Rack(say("glossary.pool.name"), pool)])


def _quests(b: Faces, campaign: Campaign) -> Iterator[Holding]:
    first = campaign.quest - len(campaign.results)  # A campaign may begin at any quest.
    for quest in b.content.campaign:
        held = Holding(quest.id, b.plain("campaign.quest", n=quest.number), "orange", icon="flag")
        if quest.number >= campaign.quest:
            yield held._replace(state="next" if quest.number == campaign.quest else "locked")
        elif quest.number >= first:
            yield held._replace(state="won" if campaign.results[quest.number - first] else "lost")

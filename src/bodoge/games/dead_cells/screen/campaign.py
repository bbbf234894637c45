"""The campaign's page: the mutation board, the bosses, and what the decks have gained."""

from collections.abc import Iterable, Sequence

from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.rules.upgrades import area_of
from bodoge.games.dead_cells.screen.glyphs import hue_of
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit import Faces, Holding, Holdings, Rack


def holdings(b: Faces, campaign: Campaign, party: Sequence[str]) -> Holdings:
    content, say = b.content, b.plain

    def held(cards: Iterable[str]) -> list[Holding]:
        return [Holding(card, hue=hue_of(content, card)) for card in cards if card in b.pack.rows]

    def character(who: str) -> Holding:
        size = len(decklists.combat_deck(content, campaign, who))
        return Holding(who, say("campaign.deck", n=size), hue_of(content, who))

    def feat(card: str) -> Holding:
        wanted = content.feats[card].effect.abilities[0].trigger["n"]
        return Holding(card, f"{campaign.progress.get(card, 0)}/{wanted}", hue_of(content, card))

    mutations = [content.upgrades[card] for card in campaign.mutations if card in content.mutations]
    racks = [
        Rack(
            say(f"area.{area}"),
            held(m.id for m in mutations if area_of(m) == area),
            content.room[area],
        )
        for area in ("start", "during", "skill")
    ]
    feats = [feat(card) for card in campaign.feats if card in content.feats]
    runes = [
        Holding(rune, "", "teal", "" if rune in campaign.runes else "locked", "rune")
        for rune in content.runes
    ]
    racks += [
        Rack(say("area.feat"), feats, content.room["feat"]),
        Rack(say("campaign.runes"), runes),
        Rack(say("campaign.equipment"), held(campaign.equipment)),
        Rack(say("campaign.learnt"), held(c for cards in campaign.learnt.values() for c in cards)),
        Rack(say("campaign.aside"), held(campaign.aside)),
    ]
    bosses = [
        Holding(boss, "", "red", "won" if boss in campaign.bosses else "locked", "crown")
        for boss in content.bosses
    ]
    characters = {who: character(who) for who in party if who in content.characters}
    return Holdings(characters, Rack(say("campaign.bosses"), bosses), racks)

"""What cells buy: mutations, combat cards, instructions, feats and purges (DC-141 to DC-148)."""

from bodoge.games.dead_cells.cards import Upgrade
from bodoge.games.dead_cells.options import ASIDE, DECK, EQUIPMENT_DECK, PURGE
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Run, hero_named, leader
from bodoge.games.dead_cells.rules import decks
from bodoge.games.dead_cells.rules.acting import carry_out, fire_printed, pick_hero
from bodoge.games.dead_cells.rules.actions import check_health
from bodoge.kit import EVERYONE, Card, Option


def area_of(card: Upgrade) -> str:
    """Where on the mutation board a card goes."""
    triggers = {ability.when for ability in card.effect.abilities}
    if card.kind == "feat":
        return "feat"
    if "skill" in triggers:
        return "skill"
    return "start" if triggers == {"run_start"} else "during"


def open_card(table: Run, deck: str) -> None:
    """DC-141, DC-142: takes the bottom card of an ordered deck, to be read in its turn."""
    campaign = table.state.campaign
    for card in decklists.unopened(table.content, campaign, deck)[:1]:
        campaign.opened.append(card)
        campaign.unread.append(card)
        table.inform(EVERYONE)
        table.log("opened", "DC-141", deck=deck, card=card)


async def read_cards(table: Run) -> None:
    """DC-143. A card stays unread until it has found its place, so conceding cannot lose it."""
    campaign, upgrades = table.state.campaign, table.content.upgrades
    while card := next((upgrades[each] for each in campaign.unread if each in upgrades), None):
        if card.kind == "combat":
            await learn(table, card.id)
        elif card.kind == "equipment":
            decks.unlock(table, card.id)
        elif card.kind != "instruction":
            await mount(table, card.id)
        campaign.unread.remove(card.id)
        if card.kind == "instruction":
            await carry_out(table, card.id, card.effect)


async def learn(table: Run, card: str) -> None:
    """DC-143, DC-156: a combat card joins the deck of a chosen character, or Serenade's."""
    state = table.state
    hero = await pick_hero(table, "learn", state.heroes, card=card)
    state.campaign.learnt.setdefault(decklists.deck_name(hero), []).append(card)
    if state.biome and state.phase != "spend":
        hero.discards.append(Card(card, str(hero.at)))
    table.log("learnt", "DC-143", who=hero.id, card=card)


async def mount(table: Run, card: str) -> None:
    """DC-144, DC-145: into a full area only in place of another card."""
    state, upgrades = table.state, table.content.upgrades
    campaign, area = state.campaign, area_of(upgrades[card])
    board = campaign.feats if area == "feat" else campaign.mutations
    rivals = [other for other in board if area_of(upgrades[other]) == area]
    aside = None
    if len(rivals) >= table.content.room[area]:
        among = dict.fromkeys([*rivals, card])
        aside = await table.pick(leader(state), "aside", ASIDE, among, card=card, area=area)
    board.append(card)
    if aside != card:
        table.log("mounted", "DC-143", card=card, area=area)
    if aside:
        board.remove(aside)
        campaign.aside.append(aside)
        table.log("set_aside", "DC-145", card=aside)
    if state.phase != "spend":
        for hero in state.heroes:
            check_health(table, hero)


async def collect_rewards(table: Run) -> None:
    """DC-143: each feat whose condition is met gives its reward and leaves the board."""
    campaign = table.state.campaign
    for feat in list(campaign.feats):
        ability = table.content.feats[feat].effect.abilities[0]
        if ability.trigger and campaign.progress.get(feat, 0) >= ability.trigger["n"]:
            campaign.feats.remove(feat)
            campaign.progress.pop(feat, None)
            table.log("feat", "DC-143", card=feat)
            await fire_printed(table, feat, table.content.feats[feat].effect, "feat")
    await read_cards(table)


def purgeable(table: Run, kind: str) -> dict[Option, list[str]]:
    """DC-147, DC-148: by deck, the cards that a purge of that kind may take."""
    content, campaign = table.content, table.state.campaign
    found = {}
    if kind != "equipment":
        for hero in table.state.heroes:
            name = decklists.deck_name(hero)
            cards = decklists.combat_deck(content, campaign, name)
            if len(cards) > decklists.smallest_deck(name):
                found[DECK[hero.id]] = cards
    if kind != "combat card" and (cards := decklists.equipment_deck(content, campaign)):
        found[EQUIPMENT_DECK[()]] = cards
    return found


async def purge(table: Run) -> None:
    """DC-147: carries out the first purge that is owed."""
    campaign, seat = table.state.campaign, leader(table.state)
    if among := purgeable(table, campaign.purges[0]):
        deck = await table.choose(seat, "purge_from", list(among))
        card = await table.pick(seat, "purge", PURGE, dict.fromkeys(among[deck]))
        added = campaign.equipment
        if deck.kind == "deck":
            added = campaign.learnt.get(decklists.deck_name(hero_named(table.state, deck.arg)), [])
        strike_off(table, card, added)
    del campaign.purges[0]


def strike_off(table: Run, card: str, added: list[str]) -> None:
    """Takes a card out of those that the campaign has `added`, or else out of the box's own."""
    if card in added:
        added.remove(card)
    else:
        table.state.campaign.purged.append(card)
    table.log("purged", "DC-147", purged=card)

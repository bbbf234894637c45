"""Before the first move: characters, decks and the starting biome (DC-1 to DC-10)."""

from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.options import CHARACTER, RECALL, START, TRANSFER
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Run, hero_named, leader
from bodoge.games.dead_cells.rules import decks
from bodoge.games.dead_cells.rules.acting import fire_for_all, fire_printed, pick_hero
from bodoge.games.dead_cells.rules.actions import suffer
from bodoge.games.dead_cells.rules.exploring import enter_biome, lay_out
from bodoge.games.dead_cells.rules.items import add
from bodoge.games.dead_cells.rules.upgrades import mount, read_cards
from bodoge.games.dead_cells.state import Campaign, Hero
from bodoge.kit import NOBODY, PASS, Option, free_for, new_cards


def fit_to_pack(campaign: Campaign, content: Content) -> None:
    """Sets aside whatever is on the mutation board but not in this pack."""
    campaign.aside += [card for card in campaign.mutations if card not in content.mutations]
    campaign.aside += [card for card in campaign.feats if card not in content.feats]
    campaign.mutations = [card for card in campaign.mutations if card in content.mutations]
    campaign.feats = [card for card in campaign.feats if card in content.feats]


async def gather(table: Run) -> None:
    """DC-7: each player picks a different character. DC-154: Serenade joins a lone one."""
    state, content = table.state, table.content
    for seat in range(table.players):
        taken = [hero.id for hero in state.heroes]
        free = [
            CHARACTER[c] for c in free_for(seat, content.characters, state.named) if c not in taken
        ]
        character = (await table.choose(seat, "character", free)).arg
        state.heroes.append(Hero(character, seat, seat=seat))
        table.log("joined", "DC-7", seat=seat, who=character)
    if table.players == 1:
        state.heroes.append(Hero(next(iter(content.sides)), 1, seat=0))
    elif state.asks:
        first = await pick_hero(table, "first", state.heroes)
        state.first = first.at
        table.log("first_player", "DC-9", who=first.id)
    state.phase = "prepare"


def _spare(table: Run, name: str) -> list[str]:
    """DC-148: the upgraded cards that a deck could give up."""
    content, campaign = table.content, table.state.campaign
    cards = decklists.learnt(content, campaign, name)
    if cards and name in content.starters:
        size = len(decklists.combat_deck(content, campaign, name))
        return cards if size > decklists.smallest_deck(name) else []
    return cards


async def _hand_over(table: Run, card: str, giver: str) -> None:
    campaign = table.state.campaign
    takers = [hero for hero in table.state.heroes if decklists.deck_name(hero) != giver]
    taker = await pick_hero(table, "learn", takers, card=card)
    campaign.learnt[giver].remove(card)
    campaign.learnt.setdefault(decklists.deck_name(taker), []).append(card)
    table.log("learnt", "DC-146", who=taker.id, card=card)


def _changes(table: Run) -> list[Option]:
    """Each card may be moved or brought back once, so that preparing comes to an end."""
    state, content = table.state, table.content
    options = [
        RECALL[card]
        for card in dict.fromkeys(state.campaign.aside)
        if card in content.mutations or card in content.feats
    ]
    for hero in state.heroes:
        spare = dict.fromkeys(_spare(table, decklists.deck_name(hero)))
        options += [TRANSFER[hero.id, card] for card in spare]
    return [option for option in options if option.args[-1] not in state.rearranged]


async def prepare(table: Run) -> None:
    """One change between runs. DC-146: absent characters first give up what they can."""
    state = table.state
    campaign = state.campaign
    if campaign.unread:
        await read_cards(table)
    present = [decklists.deck_name(hero) for hero in state.heroes]
    for name in campaign.learnt:
        if name not in present and (spare := _spare(table, name)):
            await _hand_over(table, spare[0], name)
            return
    option = await table.choose(leader(state), "prepare", [PASS, *_changes(table)])
    if option is PASS:
        state.rearranged = []
        state.phase = "embark"
        return
    card = option.args[-1]
    state.rearranged.append(card)
    if option.kind == "recall":  # DC-145
        await mount(table, card)
        campaign.aside.remove(card)
    else:
        await _hand_over(table, card, decklists.deck_name(hero_named(state, option.arg)))


def starts(content: Content, campaign: Campaign) -> list[str]:
    """DC-4"""
    return [
        biome.id
        for biome in content.biomes.values()
        if biome.start and (not biome.rune or biome.rune in campaign.runes)
    ]


async def embark(table: Run) -> None:
    """DC-5 to DC-10: lays out the biome, deals the hands and applies the mutations."""
    state, content = table.state, table.content
    campaign = state.campaign
    biome = await table.pick(leader(state), "start", START, starts(content, campaign))
    campaign.runs += 1
    table.log("run", "DC-4", n=campaign.runs)
    add(state.bag, "cell", campaign.cells)
    campaign.cells = 0
    state.equipment = decklists.equipment_deck(content, campaign)
    state.equipment_top = []
    for hero in state.heroes:
        faces = decklists.combat_deck(content, campaign, decklists.deck_name(hero))
        hero.deck = new_cards(faces, str(hero.at), NOBODY)
        table.shuffle(hero.deck)
        decks.refill(table, hero)
    lay_out(table, biome)
    if state.wounded_start and table.players == 4:  # DC-8
        for _ in range(2):
            hero = await pick_hero(table, "wounded", [h for h in state.heroes if not h.damage])
            await suffer(table, hero, 1, "hit", "DC-8")
    await fire_for_all(table, "run_start")
    await fire_printed(table, biome, content.biomes[biome].effect, "run_start")
    await enter_biome(table)

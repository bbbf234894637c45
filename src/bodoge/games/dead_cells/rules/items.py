"""Gaining things: tokens, scrolls, equipment, blueprints and potions (DC-27 to DC-32)."""

from collections.abc import Sequence

from bodoge.games.dead_cells.cards import COLOURS
from bodoge.games.dead_cells.options import DROP, EQUIP, POTION, SCROLL
from bodoge.games.dead_cells.position.fighters import Run, fighters, hero_named, leader
from bodoge.games.dead_cells.position.kits import kit, stands
from bodoge.games.dead_cells.position.stats import slots
from bodoge.games.dead_cells.rules.acting import count_deed, fire
from bodoge.games.dead_cells.rules.actions import after_discarding, check_health, drop, mend
from bodoge.games.dead_cells.rules.decks import draw_blueprint, draw_equipment
from bodoge.games.dead_cells.state import Hero, Stash
from bodoge.kit import EVERYONE, PASS, Option

SCROLLS = (*COLOURS, "scroll")  # The last is of any colour.


def add(stash: Stash, item: str, n: int) -> None:
    left = stash.tokens.get(item, 0) + n
    if left > 0:
        stash.tokens[item] = left
    else:
        stash.tokens.pop(item, None)


def stow(table: Run, stash: Stash, item: str, n: int) -> None:
    """DC-45: puts tokens, or cards from their decks, in the bag or among the loot."""
    if item == "equipment":
        stash.equipment += [card for _ in range(n) if (card := draw_equipment(table))]
    elif item == "blueprint":
        stash.blueprints += [card for _ in range(n) if (card := draw_blueprint(table))]
    else:
        add(stash, item, n)


async def receive(table: Run, item: str, n: int, by: str) -> None:
    """DC-27 to DC-31. DC-107: during a fight, scrolls and equipment wait in the bag."""
    state = table.state
    stow(table, state.bag, item, n)
    table.log("gained", "DC-27", item=item, n=n, by=by)
    if state.fight is None:
        await share_out(table, fighters(state))


async def share_out(table: Run, among: Sequence[Hero]) -> None:
    """DC-110: empties the bag of all that cannot stay in it."""
    state = table.state
    bag = state.bag
    for card in bag.blueprints:
        state.collector.append(card)
        table.log("blueprint", "DC-29", card=card)
    bag.blueprints = []
    for colour in [item for item in bag.tokens if item in SCROLLS]:
        while colour in bag.tokens:
            await award_scroll(table, colour, among)
            add(bag, colour, -1)
    while bag.equipment:
        await equip(table, bag.equipment[0], among, bag.equipment)


# Scrolls


def can_advance(table: Run, hero: Hero, colour: int) -> bool:
    content = table.content
    if hero.is_serenade:
        on_track = hero.levels[0] < len(content.track(hero, 0).abilities)
        return on_track or hero.id != next(reversed(content.sides))
    return hero.levels[colour] < len(content.track(hero, colour).abilities)


async def award_scroll(table: Run, scroll: str, among: Sequence[Hero]) -> None:
    """DC-31, DC-161. DC-12: it is wasted if no track that may take it has room."""
    colours = COLOURS if scroll == "scroll" else (scroll,)
    options = [
        SCROLL[hero.id, colour]
        for hero in among
        for colour in (colours[:1] if hero.is_serenade else colours)
        if can_advance(table, hero, COLOURS.index(colour))
    ]
    if not options:
        table.log("scroll_wasted", "DC-12")
        return
    seat = among[0].seat if len(among) == 1 else leader(table.state)
    name, colour = (await table.choose(seat, "scroll", options, item=scroll)).args
    advance(table, hero_named(table.state, name), colour)


def advance(table: Run, hero: Hero, colour: str) -> None:
    content = table.content
    track = 0 if hero.is_serenade else COLOURS.index(colour)
    if hero.levels[track] < len(content.track(hero, track).abilities):
        hero.levels[track] += 1
        table.log("advanced", "DC-31", who=hero.id, colour=colour)
        return
    # DC-162: past Power Up, Serenade's board turns over.
    sides = list(content.sides)
    hero.id = sides[sides.index(hero.id) + 1]
    hero.levels[0] = hero.damage = 0
    table.log("powered_up", "DC-162", who=hero.id)


def steps_held(hero: Hero) -> list[Option]:
    return [SCROLL[hero.id, c] for c, level in zip(COLOURS, hero.levels, strict=True) if level]


async def retreat(table: Run, hero: Hero) -> None:
    """DC-167: one of a character's scroll markers moves back."""
    if options := steps_held(hero):
        colour = (await table.choose(hero.seat, "retreat", options)).args[1]
        hero.levels[COLOURS.index(colour)] -= 1
        table.log("retreated", "DC-167", who=hero.id, colour=colour)
        check_health(table, hero)


# Equipment


async def equip(
    table: Run, card: str, among: Sequence[Hero], held: list[str] | None = None
) -> None:
    """DC-28, DC-94, DC-95: into a free slot, in place of another card, or onto the discards.

    It stays in the pile that has `held` it for as long as the question is open.
    """
    state = table.state
    options = [EQUIP[hero.id] for hero in among if len(hero.equipment) < slots(table, hero)]
    room = bool(options)
    for hero in among:
        if len(hero.equipment) >= slots(table, hero):
            options += [DROP[hero.id, old] for old in dict.fromkeys(hero.equipment) if old != card]
    seat = among[0].seat if len(among) == 1 else leader(state)
    option = await table.choose(seat, "equip", options if room else [*options, PASS], card=card)
    if held is not None:
        held.remove(card)
    if option is PASS:
        state.equipment_discards.append(card)
        table.log("left_behind", "DC-95", card=card)
        return
    hero = hero_named(state, option.arg)
    hero.equipment.append(card)
    if option.kind == "drop":
        drop(table, hero, option.args[1], "DC-94")
    table.log("equipped", "DC-28", who=hero.id, seat=hero.seat, card=card)
    if option.kind == "drop":
        await after_discarding(table, hero)
    if table.state.intricate:
        powers = kit(table, hero).on.get("equip", ())
        await fire(table, hero, [power for power in powers if power.card == card])


# Potions


def potion_options(table: Run) -> list[Option]:
    """DC-58: only fighters can be healed."""
    state = table.state
    if "potion" not in state.bag.tokens or (state.fight and state.fight.constraint == "no potions"):
        return []
    ailing = [hero for hero in fighters(state) if hero.damage or hero.malaise]
    return [
        POTION[hero.id]
        for hero in ailing
        if not (table.state.intricate and stands(table, hero, "cannot use potions"))
    ]


async def drink(table: Run, hero: Hero) -> None:
    """DC-57, DC-75: all of one character's damage goes. DC-164: so does their malaise."""
    add(table.state.bag, "potion", -1)
    table.log("drank", "DC-57", who=hero.id)
    count_deed(table, "potions")
    mend(table, hero, hero.damage, "DC-57")
    if hero.malaise:
        hero.malaise = False
        malaise = table.content.malaise
        for pile in (hero.hand, hero.deck, hero.discards):
            pile[:] = [card for card in pile if card.face != malaise]
        hero.laid = [laid for laid in hero.laid if laid.card.face != malaise]
        table.inform(EVERYONE)  # Everyone sees where the card was.
        table.log("recovered", "DC-164", who=hero.id)
    if table.state.intricate:
        await fire(table, hero, kit(table, hero).on.get("potion", ()))

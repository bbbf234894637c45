"""Recovery: trading, a try at a lock, and one of resting, searching and scouting."""

from bodoge.games.too_many_bones.options import DONE, LOOT, PICK_LOCK, REST, SCOUT, SEARCH, TRADE
from bodoge.games.too_many_bones.rules import by_hand, lockpicking, loot, stacks
from bodoge.games.too_many_bones.rules.damage import heal
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.state import ATTACK, Game, Gearloc
from bodoge.games.too_many_bones.units import is_ruled, stat
from bodoge.kit import BY_HAND, PASS, Option, take

SEARCH_DICE = 6  # TMB-67

# In `Gearloc.done`, beside ids of rows, which have no spaces.
PICKED, RECOVERED = "a lock", "a recovery"


async def scene(table: Game) -> None:
    """TMB-65: one gearloc's evening."""
    gearloc = table.state.party[table.state.seat]
    while True:
        powers = loot.usable_outside_battle(table, gearloc)
        options = [*_actions(table, gearloc), *powers, DONE, *[BY_HAND] * table.state.by_hand]
        chosen = await table.choose(gearloc.seat, "recover", options)
        if chosen is DONE:
            break
        if chosen is BY_HAND:
            await by_hand.change(table, gearloc)
        elif chosen.kind == "use":
            await loot.use(table, gearloc, powers[chosen])
        else:
            await _act(table, gearloc, chosen)
    await _pass_on(table)


async def _act(table: Game, gearloc: Gearloc, chosen: Option) -> None:
    if chosen is TRADE:
        await _trade(table, gearloc)
    elif chosen.kind == "pick-lock":
        gearloc.done.append(PICKED)
        await _pick_lock(table, gearloc, *chosen.args)
    else:
        gearloc.done.append(RECOVERED)
        if chosen is REST:
            table.log("rests", "TMB-66", seat=gearloc.seat)
            heal(table, gearloc, stat(table, gearloc, "hp"))
        elif chosen is SEARCH:
            await _search(table, gearloc)
        else:
            await stacks.scout(table, gearloc.seat)


def _actions(table: Game, gearloc: Gearloc) -> list[Option]:
    options = []
    if RECOVERED not in gearloc.done:
        if gearloc.hp < stat(table, gearloc, "hp") and not is_ruled(table, gearloc, "cannot rest"):
            options.append(REST)
        options += [SEARCH, SCOUT] if gearloc.loot else [SCOUT]
    if PICKED not in gearloc.done:
        options += [
            PICK_LOCK[owner.seat, place]
            for owner in table.state.party
            for place, item in enumerate(owner.loot)
            if item.locks
        ]
    if gearloc.loot and table.players > 1:
        options.append(TRADE)
    return options


async def _pass_on(table: Game) -> None:
    """Loads are checked once all have traded, so that two full packs can swap."""
    state = table.state
    if state.seat + 1 < table.players:
        state.seat += 1
        return
    for gearloc in state.party:
        await loot.shed_excess(table, gearloc)
    state.stage = "new-day"


async def _trade(table: Game, giver: Gearloc) -> None:
    item = await loot.pick_item(table, giver, "trade")
    others = [gearloc for gearloc in table.state.party if gearloc is not giver]
    taker = await pick_unit(table, giver.seat, "trade-with", others)
    loot.hand_over(table, giver, taker, item)


async def _pick_lock(table: Game, picker: Gearloc, owner: int, place: int) -> None:
    """TMB-71: with all three locks open, the card is revealed."""
    item = table.state.party[owner].loot[place]
    locks = list(item.locks)
    await lockpicking.attempt(table, picker, locks)
    item.locks = locks
    if not locks:
        table.log("trove_opened", "TMB-71", seat=owner, card=table.show(item.card).face)


async def _search(table: Game, gearloc: Gearloc) -> None:
    """TMB-67."""
    state = table.state
    loot.discard(table, gearloc, await loot.pick_item(table, gearloc, "search"))
    die = table.content.dice[ATTACK]
    faces = [table.roll(ATTACK, die, gearloc.seat) for _ in range(SEARCH_DICE)]
    table.log("searches", "TMB-67", seat=gearloc.seat, faces=faces, n=faces.count(0))
    drawn = [loot.draw(table, state.loot) for _ in range(faces.count(0))]
    state.revealed = [card for card in drawn if card is not None]
    options = [LOOT[face] for face in dict.fromkeys(card.face for card in state.revealed)]
    kept = await table.choose(gearloc.seat, "keep", [*options, PASS])
    if kept is not PASS:
        loot.give(table, gearloc, take(state.revealed, kept.arg))
    state.loot.discards += state.revealed
    state.revealed = []

"""A day, phase by phase (TMB-25): New Day, Encounter, Splice, Reward, Recovery."""

from functools import partial

from bodoge.games.too_many_bones.options import CHALLENGE, CHOICE, DONE, TRAVEL
from bodoge.games.too_many_bones.rules import by_hand, lab, loot, spans, training
from bodoge.games.too_many_bones.rules.triggers import carry_out, fire_all
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.splice import LENGTHS
from bodoge.games.too_many_bones.state import Battle, Game
from bodoge.kit import BY_HAND, Card


async def new_day(table: Game) -> None:
    """TMB-1 and TMB-26."""
    state = table.state
    if state.day == state.last_day:
        table.end([], "time")
    state.day += 1
    state.clock += 1
    state.traces.forget("", state.choice)
    state.encounter = state.choice = ""
    state.failed = state.fought = state.skip_recovery = state.turned_back = False
    for gearloc in state.party:
        gearloc.done.clear()
    spans.end(table, "day")
    table.log("day", "TMB-26", n=state.day)
    await fire_all(table, "day start")
    lab.roll_dice(table)
    state.stage = "draft"


async def encounter(table: Game) -> None:
    """TMB-30, TMB-128 and TMB-129: the party draws a card or challenges the tyrant, and chooses."""
    state, content = table.state, table.content
    ready = state.progress >= LENGTHS[state.last_day].progress
    left = state.last_day - state.day
    if ready and await table.ask(state.leader, "path", (CHALLENGE, TRAVEL), n=left) is CHALLENGE:
        state.encounter = content.tyrant_card
        table.log("challenge", "TMB-128")
    else:
        state.encounter = _draw_encounter(table).face
        state.met.append(state.encounter)
        table.log("encounter", "TMB-30", card=state.encounter)
    options = by_hand.beside(table, [CHOICE[each] for each in content.choices_of[state.encounter]])
    asked = partial(table.choose, state.leader, "choice", options, card=state.encounter)
    while (chosen := await asked()) is BY_HAND:
        await by_hand.change(table, state.party[state.leader])
    state.choice = chosen.arg
    table.log("chose", "TMB-30", seat=state.leader, card=state.choice)
    state.stage, state.seat = "prepare", 0


def _draw_encounter(table: Game) -> Card:
    """TMB-31: an empty deck is refilled from the unused cards, or else from those already met."""
    state = table.state
    if not state.deck:
        state.deck = [card for card in state.unused if card.back in ("general", "tyrant")]
        state.unused = [card for card in state.unused if card not in state.deck]
        if not state.deck:
            state.deck, state.met = [Card(card, "again") for card in state.met], []
        table.shuffle(state.deck)
    return table.draw(state.deck)


async def prepare(table: Game) -> None:
    """TMB-70: a last chance to use loot before a battle. Then the choice takes effect."""
    state = table.state
    choice = table.content.choices[state.choice]
    if choice.battle and state.seat < table.players:
        gearloc = state.party[state.seat]
        powers = loot.usable_outside_battle(table, gearloc)
        chosen = await table.choose(gearloc.seat, "prepare", by_hand.beside(table, [*powers, DONE]))
        if chosen is DONE:
            state.seat += 1
        elif chosen is BY_HAND:
            await by_hand.change(table, gearloc)
        else:
            await loot.use(table, gearloc, powers[chosen])
        return
    await carry_out(scope_of(table, choice.id), choice.effect)
    if state.choice != choice.id:  # It has given way to the other.
        state.seat = 0
        return
    if choice.battle:
        state.battle = Battle()
    state.stage = "battle" if choice.battle else "splice"


async def reward(table: Game) -> None:
    """TMB-31 and TMB-58."""
    state, content = table.state, table.content
    if state.failed:
        table.log("failure", "TMB-31")
        await fire_all(table, "failure")
    else:
        table.log("success", "TMB-58")
        await carry_out(scope_of(table, state.choice), content.choices[state.choice].reward)
        card = content.encounters[state.encounter]
        await carry_out(scope_of(table, card.id), card.reward)
        await fire_all(table, "success")
    state.stage = "training"


async def train(table: Game) -> None:
    """TMB-58: training points are spent at once. TMB-12: the mode's come before day 1."""
    state = table.state
    if trainee := next((gearloc for gearloc in state.party if gearloc.points), None):
        await training.spend_point(table, trainee)
    elif not state.encounter:
        state.stage = "encounter"
    elif state.day == state.last_day:
        state.stage = "new-day"  # Nothing is left to recover for.
    elif state.skip_recovery:
        table.log("no_recovery", "TMB-65")
        state.stage = "new-day"
    else:
        await fire_all(table, "recovery")
        state.stage, state.seat = "recovery", 0

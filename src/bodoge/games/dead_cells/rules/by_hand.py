"""Where the rules stop for the manual controls."""

from collections.abc import Callable, Sequence
from typing import Any

from bodoge.games.dead_cells.position.fighters import Act, Run
from bodoge.games.dead_cells.position.kits import kit
from bodoge.games.dead_cells.rules.actions import settle
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import BY_HAND, HAND, UNENFORCED, Option, Refusals


async def ask_or_change(
    table: Run,
    seat: int,
    prompt: str,
    offer: Callable[[], Sequence[Option]],
    refusals: Refusals | None = None,
    **values: Any,
) -> Option | None:
    """Asks with the controls on offer, until it is answered or a change leaves it no answer."""
    while options := offer():
        option = await table.ask(seat, prompt, [*options, BY_HAND], refusals, **values)
        if option is not BY_HAND:
            return option
        await change(table, seat)
    return None


async def change(table: Run, seat: int) -> None:
    await VOCABULARY.controls.change(Act(table, seat, HAND))
    await settle(table)


async def remind(table: Run, body: Hero | Enemy, seat: int) -> None:
    """In each of a fighter's rounds, shows those of their cards whose text always applies."""
    cards = dict.fromkeys(power.card for power in kit(table, body).on.get(UNENFORCED, ()))
    for card in cards:
        if not (body.dead or card in table.content.mutations or card in table.content.runes):
            await VOCABULARY.controls.carry_out(Act(table, seat, card, None, body))

"""Moving ships: LV-28 to LV-30."""

from bodoge.games.leviath.options import DONE, PLAY
from bodoge.games.leviath.rules import lasting
from bodoge.games.leviath.state import KAIJU, Ocean
from bodoge.kit import Message, Option, message


async def sail(
    table: Ocean,
    seat: int,
    steps: int,
    prompt: str,
    one_ship: bool = False,
    among: list[int] | None = None,
) -> None:
    """Up to `steps` single steps, shared among the ships or all by the first to move."""
    state, ship_steps = table.state, table.content.ship_steps
    ships, movers = state.ships, among or state.ships
    if state.traces.granted and seat != KAIJU and lasting.holds(table, "ban", "move ships"):
        table.log("becalmed", "")
        return

    def refusals() -> dict[Option, Message]:
        blocked = message("ship_in_the_way", "LV-29")
        reasons = {step: blocked for cell in movers for _, step in ship_steps[cell]}
        if state.phase == "ships":
            early = message("ships_first", "LV-27")
            reasons |= {PLAY[card.face]: early for card in state.hands[seat]}
        return reasons

    for left in range(steps, 0, -1):
        state.steps_left = left
        options = [step for cell in movers for to, step in ship_steps[cell] if to not in ships]
        options.append(DONE)
        chosen = await table.ask(seat, prompt, options, refusals, steps=left)
        if chosen is DONE:
            break
        start, end = chosen.args
        ships[ships.index(start)] = end
        table.log("sailed", "LV-28", start=start, end=end)
        if one_ship:
            movers = [end]
    state.steps_left = 0

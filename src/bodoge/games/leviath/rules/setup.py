"""Setup: LV-10 to LV-19."""

from bodoge.games.leviath import GAME
from bodoge.games.leviath.content import DAYS, STAGES, Content, hand_size
from bodoge.games.leviath.options import GO, each
from bodoge.games.leviath.state import KAIJU, PORT, SHIPS, THE_KAIJU, Leg, Ocean, State, back
from bodoge.kit import Message, Option, Setup, SetupError, message, new_cards, only, unknown


def first_state(setup: Setup[Content]) -> State:
    """LV-10, LV-11, LV-17: the pieces."""
    map = setup.options["map"]
    if map and map not in setup.content.maps:
        raise SetupError(unknown(GAME.messages.texts["noun.map"], map, setup.content.maps))
    chart = setup.content.on(map).chart
    return State(
        aid=setup.options["aid"],
        ships=chart.moorings + [PORT] * (SHIPS - len(chart.moorings)),
        hands=[[] for _ in range(setup.players)],
        possible=chart.lairs,
        by_hand=setup.options["by_hand"] or setup.content.by_hand,
        map=map,
    )


def deal(table: Ocean) -> None:
    """LV-12 to LV-16, LV-18: the decks and the hands."""
    state, content, humans = table.state, table.content, table.players - 1
    for day in reversed(DAYS):
        if day in STAGES:
            of_stage = (card.id for card in content.evolutions.values() if card.stage == day)
            evolutions = new_cards(of_stage, back("stage", day))
            table.shuffle(evolutions)
            state.deck.append(evolutions.pop())
            state.boxed += evolutions
        actions = new_cards(content.cards_of(day, humans), back("day", day))
        table.shuffle(actions)
        state.deck += actions
    for seat in range(1, table.players):
        state.hands[seat] += [table.draw(state.deck, only(seat)) for _ in range(hand_size(humans))]
    awakenings = (card.id for card in content.awakenings.values() for _ in range(card.copies))
    state.awakenings = new_cards(awakenings, "awakening")
    table.shuffle(state.awakenings)


async def hide(table: Ocean) -> None:
    """LV-19: the kaiju secretly picks where it starts."""
    chart = table.content.chart

    def refusals() -> dict[Option, Message]:
        return dict.fromkeys(each(GO, chart.sea), message("no_lair", "LV-19"))

    lair = await table.ask(KAIJU, "hide", each(GO, chart.lairs), refusals)
    table.state.route.append(Leg(0, "hide", lair.arg))
    table.log("hidden", "LV-19")
    table.tell(THE_KAIJU, "went", "LV-20", cell=lair.arg)

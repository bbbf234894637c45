"""The state, the rules and each seat's view."""

from typing import Any

from bodoge.kit import (
    Context,
    Message,
    OptionKind,
    Pile,
    Record,
    Rules,
    Setting,
    Setup,
    Table,
    faces,
    message,
    new_cards,
    only,
    take,
)
from bodoge_duel.schema import Move

PLAY = OptionKind("play")


class State(Record):
    health: list[int]
    deck: Pile
    hands: list[Pile]
    discards: Pile
    turn: int = 0


Moves = dict[str, Move]
Arena = Table[State, Moves]


def deal(table: Arena) -> None:
    """DU-1: each player draws two cards."""
    table.shuffle(table.state.deck)
    for seat, hand in enumerate(table.state.hands):
        hand += [table.draw(table.state.deck, only(seat)) for _ in range(2)]


async def take_turn(table: Arena, seat: int) -> None:
    """DU-2: play a card, then draw. DU-3: the game ends with a fall or with the deck."""
    state = table.state
    hand = state.hands[seat]
    # `ask`, not `choose`: skipping the question would tell the other that both cards match.
    played = await table.ask(seat, "play", [PLAY[face] for face in sorted({c.face for c in hand})])
    state.discards.append(table.show(take(hand, played.arg)))
    table.log("played", "DU-2", seat=seat, card=played.arg)
    await table.content[played.arg].effect.resolve(Context(table, seat, played.arg))
    if state.health[1 - seat] <= 0:
        table.end([seat], "fall")
    if not state.deck:
        table.end([], "draw")
    hand.append(table.draw(state.deck, only(seat)))


class Duel(Rules[State, Moves]):
    state = State
    settings = (Setting("health", 8, choices=(8, 12)),)

    def start(self, setup: Setup[Moves]) -> State:
        deck = new_cards(move.id for move in setup.content.values() for _ in range(move.copies))
        return State([setup.options["health"]] * 2, deck, [[], []], [])

    async def scene(self, table: Arena) -> None:
        if table.state.turn == 0:
            deal(table)
        else:
            await take_turn(table, (table.state.turn - 1) % 2)
        table.state.turn += 1

    def view(self, table: Arena, seat: int | None) -> dict[str, Any]:
        state = table.state
        return {
            "health": list(state.health),
            "deck": len(state.deck),
            "hands": [faces(hand, seat) for hand in state.hands],
            "discards": faces(state.discards, seat),
        }

    def concede(self, table: Arena, seat: int) -> None:
        table.end([1 - seat], "conceded")

    def recap(self, table: Arena) -> Message:
        return message("turn", turn=table.state.turn)


RULES = Duel()

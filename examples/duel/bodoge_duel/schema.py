"""The pack's one table, and the words that its effects may use."""

from typing import Annotated

from bodoge.kit import Column, Context, Effect, Named, Schema, Tables, Vocabulary

VOCABULARY = Vocabulary()


class Move(Named, frozen=True, kw_only=True):
    copies: Annotated[int, Column("枚数", "Copies in the deck.", "山札に入る枚数。", least=1)]
    effect: Annotated[Effect, Column("効果", "What playing it does.", "使ったときの効果。")]


@VOCABULARY.verb(
    "deal {n:number}", "deal {n} damage", "{n}ダメージを与える", worth=lambda verb: verb["n"]
)
def deal(context: Context, n: int) -> None:
    context.table.state.health[1 - context.seat] -= n
    context.table.log("hit", "DU-2", seat=1 - context.seat, n=n)


@VOCABULARY.verb(
    "heal {n:number}", "heal {n}", "体力を{n}回復する", worth=lambda verb: verb["n"] / 2
)
def heal(context: Context, n: int) -> None:
    context.table.state.health[context.seat] += n
    context.table.log("healed", "DU-2", seat=context.seat, n=n)


@VOCABULARY.condition("roll {n:number} or more", "you roll {n} or more", "出目が{n}以上")
def rolls(context: Context, n: int) -> bool:
    return context.table.roll("d6", range(1, 7), context.seat) >= n


def moves_by_id(tables: Tables) -> dict[str, Move]:
    if sum(move.copies for move in tables[Move].values()) < 6:
        tables.complain(None, "", "few_cards", least=6)
    return tables[Move]


SCHEMA = Schema({"moves": Move}, VOCABULARY, moves_by_id)

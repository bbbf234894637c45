"""Hand checks and deck checks."""

from bodoge.games.dead_cells.options import SYMBOL
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import card_checks
from bodoge.games.dead_cells.rules.acting import count_deed
from bodoge.games.dead_cells.rules.decks import refill
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Block, Step, steps_of


def _can_pass(act: Act, colour: str) -> bool:
    """DC-26: a check that cannot succeed may not be chosen."""
    return bool(card_checks.matching_cards(act.table, colour))


@VOCABULARY.block(
    "hand check {colour:colour}",
    "{colour} hand check",
    "{colour}のハンドチェック",
    _can_pass,
    secret=True,
)
async def hand_check(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    step = body if await card_checks.make_hand_check(act.table, colour) else otherwise
    if step:
        await step.do(act)


async def _deck_check(act: Act, bonuses: dict[str, Step], otherwise: Step | None) -> None:
    """DC-36 to DC-38: one bonus among those that the top card matches."""
    table = act.table
    hero = card_checks.checker(table.state)
    symbols = card_checks.turn_top_card(table, hero, "DC-36")
    refill(table, hero)
    if matched := [colour for colour in bonuses if colour in symbols]:
        count_deed(table, "checks")
        await bonuses[await table.pick(hero.seat, "bonus", SYMBOL, matched, card=act.card)].do(act)
        return
    table.log("deck_check_failed", "DC-36")
    if otherwise:
        await otherwise.do(act)


def _may_turn_up(act: Act, colour: str) -> bool:
    """DC-26. Only its owner knows which cards are in the deck and not in the hand."""
    state, cards = act.table.state, act.table.content.cards
    hero = card_checks.checker(state)
    pile = hero.deck or hero.discards
    if state.fight or act.seat != hero.seat:
        pile = pile + hero.hand
    return any(colour in cards[card.face].symbols for card in pile)


@VOCABULARY.block(
    "deck check {colour:colour}",
    "{colour} deck check",
    "{colour}のデッキチェック",
    _may_turn_up,
    secret=True,
)
async def deck_check(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    await _deck_check(act, {colour: body}, otherwise)


@VOCABULARY.block(
    "deck check", "deck check", "デッキチェック", tags={Tag.PICKS_BONUS}, branches=True, secret=True
)
async def open_deck_check(act: Act, body: Step, otherwise: Step | None) -> None:
    bonuses = {step.head["colour"]: step.body for step in steps_of(body) if isinstance(step, Block)}
    await _deck_check(act, bonuses, otherwise)


@VOCABULARY.block(
    "with {colour:colour}", "with {colour}", "{colour}の場合", _may_turn_up, tags={Tag.BONUS}
)
def with_symbol(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    """One bonus of a ``deck check:``, which reads it."""

"""Verbs that take a card out of a pile, to hold it or to put it into play."""

from collections.abc import Callable

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import CARD, DONE
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import attachments, characters, piles
from bodoge.games.buffy.state import Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import fits
from bodoge.games.buffy.verbs.selectors import anyone, selected
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import EVERYONE, Phrase, new_cards, only

verb = VOCABULARY.verbs("Hands and piles", "手札とデッキ")

RULE = "BV-126"


async def _fetch(play: Play, pile: str, wanted: Callable[[Facts], object]) -> str:
    """Takes a card of the player's choice, or none, out of a pile and shows it."""
    table, play.owner = play.table, play.seat
    player = table.state.players[play.seat]
    hidden = {"hand": player.hand, "deck": player.deck}.get(pile)
    open_pile = player.crypt if pile == "crypt" else player.discard
    there = sorted({*open_pile}) if hidden is None else piles.held(hidden)
    among = (table.content.cards[card] for card in there)
    offer = [CARD[card.id] for card in among if card.pile == "resources" and wanted(card)]
    # What a hidden pile holds is a secret, so its owner is asked even if nothing fits.
    ask = table.choose if hidden is None else table.ask
    answer = await ask(play.seat, "fetch", [*offer, DONE], card=play.card)
    card = "" if answer is DONE else answer.arg
    if card and hidden is None:
        open_pile.remove(card)
    elif card and hidden is not None:
        piles.reveal_from(table, hidden, card)
    if pile == "deck":
        table.shuffle(player.deck)
    return card


def _may_hold(play: Play, cards: Phrase, pile: str) -> bool:
    """Only an open pile is looked through beforehand."""
    player = play.table.state.players[play.seat]
    there = {"discard pile": player.discard, "crypt": player.crypt}.get(pile)
    return there is None or any(fits(play, cards, card, play.seat) for card in there)


@verb(
    "take one {cards:cards} from your {pile:pile}",
    "take one {cards} from your {pile}",
    "{pile}から{cards}を1枚手札に加える",
    can=_may_hold,
    tags=[Tag.FETCHES],
    worth=1.0,
)
async def fetch(play: Play, cards: Phrase, pile: str) -> None:
    if card := await _fetch(play, pile, lambda facts: cards(play, facts)):
        piles.to_hand(play.table, play.seat, card)
        play.table.log("fetched", RULE, seat=play.seat, about=card)


@verb(
    "put one {cards:cards} from your {pile:pile} on top of your deck",
    "put one {cards} from your {pile} on top of your deck",
    "{pile}から{cards}を1枚デッキの上に置く",
    can=_may_hold,
    worth=0.5,
)
async def put_on_top(play: Play, cards: Phrase, pile: str) -> None:
    if card := await _fetch(play, pile, lambda facts: cards(play, facts)):
        play.table.state.players[play.seat].deck += new_cards(
            [card], piles.BACKS[play.seat], EVERYONE
        )
        play.table.log("topped", RULE, seat=play.seat, who=card)


@verb(
    "place one {cards:cards} from your {pile:pile}",
    "place one {cards} from your {pile}",
    "{pile}から{cards}を1体配置する",
    can=_may_hold,
    tags=[Tag.FETCHES, Tag.PLACES],
    worth=1.6,
)
async def place(play: Play, cards: Phrase, pile: str) -> None:
    """BV-126: the rules for placing still apply."""
    table, seat = play.table, play.seat

    def placeable(card: Facts) -> bool:
        fits = card.level == 1 and cards(play, card)
        return fits and characters.why_not_place(table, seat, card) is None

    if card := await _fetch(play, pile, placeable):
        limbo = table.state.players[seat].playing
        limbo.append(card)
        space = await characters.pick_home(table, seat, card)
        limbo.remove(card)
        await characters.enter(table, seat, card, space, RULE)


@verb(
    "attach one {cards:cards} from your {pile:pile} to {who:who}",
    "attach one {cards} from your {pile} to {who}",
    "{pile}から{cards}を1枚{who}に付ける",
    can=lambda play, cards, pile, who: _may_hold(play, cards, pile) and anyone(play, who),
    worth=1.2,
)
async def attach(play: Play, cards: Phrase, pile: str, who: Phrase) -> None:
    for character in await selected(play, who, "attach"):
        if character.last is None:
            await _attach(play, cards, pile, character)


async def _attach(play: Play, cards: Phrase, pile: str, character: Character) -> None:
    def attachable(card: Facts) -> bool:
        fits = bool(card.holder) and cards(play, card)
        return fits and attachments.why_not_take(play.table, character, card) is None

    if card := await _fetch(play, pile, attachable):
        await attachments.attach(play.table, play.seat, card, character)


@verb(
    "take one {cards:cards} from the top {n:count} cards of your deck",
    "take one {cards} from the top {n} cards of your deck, then shuffle it",
    "デッキの上{n}枚から{cards}を1枚手札に加え、デッキを切る",
    worth=0.8,
)
async def fetch_from_top(play: Play, cards: Phrase, n: int) -> None:
    table, seat = play.table, play.seat
    deck = table.state.players[seat].deck
    top = {table.show(card, only(seat)).face for card in deck[max(0, len(deck) - n) :]}
    if card := await _fetch(play, "deck", lambda facts: facts.id in top and cards(play, facts)):
        piles.to_hand(table, seat, card)
        table.log("fetched", RULE, seat=seat, about=card)


@verb(
    "take one {cards:cards} from the top {n:count} cards of your deck and discard the rest",
    "take one {cards} from the top {n} cards of your deck and discard the rest",
    "デッキの上{n}枚から{cards}を1枚手札に加え、残りを捨てる",
    worth=0.8,
)
async def sift(play: Play, cards: Phrase, n: int) -> None:
    table, seat = play.table, play.seat
    player = table.state.players[seat]
    top = [table.show(card, only(seat)) for card in player.deck[max(0, len(player.deck) - n) :]]
    offer = [CARD[card] for card in piles.held(top) if fits(play, cards, card, seat)]
    answer = await table.ask(seat, "fetch", [*offer, DONE], card=play.card)
    rest = [table.show(table.draw(player.deck)).face for _ in top]
    if answer is not DONE:
        rest.remove(answer.arg)
        piles.to_hand(table, seat, answer.arg)
        table.log("fetched", RULE, seat=seat, about=answer.arg)
    for card in rest:
        player.discard.append(card)
        table.log("to_discard", RULE, seat=seat, who=card)


@verb(
    "level up {who:who} from your {pile:pile}",
    "level up {who} with a card from your {pile}",
    "{pile}のカードで{who}をレベルアップする",
    can=lambda play, who, pile: anyone(play, who, lambda each: each.seat == play.seat),
    worth=2.0,
)
async def level_up(play: Play, who: Phrase, pile: str, is_free: bool = False) -> None:
    """BV-126: the rules for levelling up still apply."""
    for character in await selected(play, who, "level", lambda each: each.seat == play.seat):
        await _level_up(play, character, pile, is_free)


@verb(
    "level up {who:who} from your {pile:pile} for free",
    "level up {who} with a card from your {pile}, whatever your DP",
    "{pile}のカードで、運命条件を無視して{who}をレベルアップする",
    can=lambda play, who, pile: anyone(play, who, lambda each: each.seat == play.seat),
    worth=2.5,
)
async def level_up_freely(play: Play, who: Phrase, pile: str) -> None:
    await level_up(play, who, pile, is_free=True)


async def _level_up(play: Play, character: Character, pile: str, is_free: bool) -> None:
    def is_next(card: Facts) -> bool:
        is_same = card.type == "character" and card.person == character.person
        return is_same and characters.why_not_level(play.table, play.seat, card, is_free) is None

    if card := await _fetch(play, pile, is_next):
        await characters.level_up(play.table, play.seat, card)

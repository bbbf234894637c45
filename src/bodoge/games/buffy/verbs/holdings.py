"""Verbs about attached cards."""

from collections.abc import Iterator

from bodoge.games.buffy.cards import ActionCard, AttachedCard, CharacterCard
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import attachments, characters
from bodoge.games.buffy.rules.attachments import Holding
from bodoge.games.buffy.state import Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.characters import this_card
from bodoge.games.buffy.verbs.filters import fits
from bodoge.games.buffy.verbs.selectors import anyone, matching, selected
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables

verb = VOCABULARY.verbs("Attached cards", "付いているカード")

RULE = "BV-126"


def _holdings(play: Play, cards: Phrase, who: Phrase) -> Iterator[Holding]:
    for character in matching(play, who):
        for attachment in character.attached:
            if fits(play, cards, attachment.card, attachment.seat):
                yield character, attachment


def _holds(play: Play, cards: Phrase, who: Phrase) -> bool:
    return any(_holdings(play, cards, who))


async def _unattach(play: Play, cards: Phrase, who: Phrase, to: str) -> None:
    if among := list(_holdings(play, cards, who)):
        holding = await attachments.pick_holding(play.table, play.seat, "strip", among, play.card)
        await attachments.unattach(play.table, *holding, to)


@verb(
    "discard one {cards:cards} from {who:who}",
    "discard one {cards} from {who}",
    "{who}の{cards}を1枚捨て札にする",
    can=_holds,
    worth=-1.2,
)
async def unattach(play: Play, cards: Phrase, who: Phrase) -> None:
    await _unattach(play, cards, who, "discard")


@verb(
    "return one {cards:cards} from {who:who} to hand",
    "return one {cards} from {who} to hand",
    "{who}の{cards}を1枚手札に戻す",
    can=_holds,
    worth=-0.6,
)
async def return_attached(play: Play, cards: Phrase, who: Phrase) -> None:
    await _unattach(play, cards, who, "hand")


def _transferable(play: Play, cards: Phrase, who: Phrase, to: Phrase) -> list[Holding]:
    """BV-74: never a card for one person only."""
    receivers, printed = matching(play, to), play.table.content.cards
    holdings = (each for each in _holdings(play, cards, who) if not printed[each[1].card].only)
    return [held for held in holdings if any(each is not held[0] for each in receivers)]


@verb(
    "transfer one {cards:cards} from {who:who} to {to:who}",
    "transfer one {cards} from {who} to {to}",
    "{who}の{cards}を1枚、{to}に移す",
    can=lambda play, cards, who, to: bool(_transferable(play, cards, who, to)),
)
async def transfer(play: Play, cards: Phrase, who: Phrase, to: Phrase) -> None:
    if among := _transferable(play, cards, who, to):
        giver, held = await attachments.pick_holding(
            play.table, play.seat, "strip", among, play.card
        )
        for receiver in (await selected(play, to, "transfer", lambda each: each is not giver))[:1]:
            attachments.transfer(play.table, giver, held, receiver, RULE)


@verb(
    "discard each {cards:cards} from {who:who}",
    "discard each {cards} from {who}",
    "{who}の{cards}をすべて捨て札にする",
    can=_holds,
    worth=-2.0,
    by_hand=False,
)
async def unattach_all(play: Play, cards: Phrase, who: Phrase) -> None:
    among = list(_holdings(play, cards, who))
    holders = await selected(play, who, "choose", lambda each: any(each is by for by, _ in among))
    for holding in among:
        if holding[0] in holders:
            await attachments.unattach(play.table, *holding, "discard")


@verb(
    "send one {cards:cards} from {who:who} to the crypt",
    "send one {cards} from {who} to the Crypt",
    "{who}の{cards}を1枚埋葬所に送る",
    can=_holds,
    worth=-1.4,
)
async def bury_attached(play: Play, cards: Phrase, who: Phrase) -> None:
    await _unattach(play, cards, who, "crypt")


def _tired_holdings(play: Play, cards: Phrase, who: Phrase, fatigued: bool) -> list[Holding]:
    return [each for each in _holdings(play, cards, who) if each[1].fatigued == fatigued]


async def _turn(play: Play, cards: Phrase, who: Phrase, fatigued: bool) -> None:
    """BV-52"""
    if among := _tired_holdings(play, cards, who, not fatigued):
        _, held = await attachments.pick_holding(play.table, play.seat, "strip", among, play.card)
        held.fatigued = fatigued
        play.table.log("fatigued" if fatigued else "refreshed", RULE, seat=held.seat, who=held.card)


@verb(
    "fatigue one {cards:cards} on {who:who}",
    "fatigue one {cards} on {who}",
    "{who}の{cards}を1枚疲労させる",
    can=lambda play, cards, who: bool(_tired_holdings(play, cards, who, False)),
    worth=-0.3,
)
async def fatigue_attached(play: Play, cards: Phrase, who: Phrase) -> None:
    await _turn(play, cards, who, True)


@verb(
    "refresh one {cards:cards} on {who:who}",
    "refresh one {cards} on {who}",
    "{who}の{cards}を1枚全快にする",
    can=lambda play, cards, who: bool(_tired_holdings(play, cards, who, True)),
    worth=0.4,
)
async def refresh_attached(play: Play, cards: Phrase, who: Phrase) -> None:
    await _turn(play, cards, who, False)


def _is_attachable(tables: Tables, row: Row, phrase: Phrase) -> str:
    return "" if isinstance(row, ActionCard | AttachedCard | CharacterCard) else "unattachable"


@verb(
    "attach this to {who:who}",
    "attach this to {who}",
    "これを{who}に付ける",
    can=lambda play, who: anyone(play, who, lambda each: each.serial != play.host),
    tags=[Tag.ATTACHES],
    check=_is_attachable,
    by_hand=False,
)
async def attach_this(play: Play, who: Phrase) -> None:
    """An action, or a character, which leaves the town, or a card that is attached elsewhere."""
    table, card = play.table, this_card(play)
    player = table.state.players[play.seat]
    if card is None and play.card not in player.playing:
        return
    for to in (await selected(play, who, "attach", lambda each: each.serial != play.host))[:1]:
        if card is None:
            player.playing.remove(play.card)
        elif isinstance(card, Character):
            characters.leave(table, card, "discard")
            table.state.players[card.owner].discard.remove(play.card)
        else:
            if not table.content.cards[card.card].only:  # BV-74
                attachments.transfer(table, table.state.characters[play.host], card, to, RULE)
                play.host = to.serial
            return
        owner = play.seat if card is None else card.owner
        play.serial, play.host = attachments.put_on(table, owner, play.card, to).serial, to.serial

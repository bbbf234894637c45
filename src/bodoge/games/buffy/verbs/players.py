"""Verbs about the players: their Destiny Points, their hands and their piles."""

from bodoge.games.buffy.options import CARD, DONE
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import piles, victory
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import fits, picked_seats
from bodoge.games.buffy.verbs.worth import apiece
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import EVERYONE, Phrase, Step, new_cards

points = VOCABULARY.verbs("Points and the town", "ポイントと町")
verb = VOCABULARY.verbs("Hands and piles", "手札とデッキ")

RULE = "BV-126"


@VOCABULARY.block("have {players:players} do this", "have {players} do this", "{players}は次を行う")
async def in_their_name(play: Play, players: Phrase, body: Step, otherwise: Step | None) -> None:
    own = play.seat
    for seat in await picked_seats(play, players):
        play.seat = seat
        await body.do(play)
    play.seat = own


# Destiny


@points(
    "gain {n:amount} destiny",
    "gain {n} DP",
    "運命ポイントを{n}得る",
    worth=apiece(4.0),
    by_hand=False,
)
def gain(play: Play, n: Phrase) -> None:
    victory.gain_destiny(play.table, [play.seat], n(play), RULE)


def _can_lose(play: Play, n: Phrase) -> bool:
    """BV-5: a cost is paid in full or not at all."""
    return bool(play.table.state.players[play.seat].destiny >= n(play))


@points(
    "lose {n:amount} destiny",
    "lose {n} DP",
    "運命ポイントを{n}失う",
    can=_can_lose,
    worth=apiece(-4.0),
    by_hand=False,
)
def lose(play: Play, n: Phrase) -> None:
    victory.lose_destiny(play.table, play.seat, n(play), RULE)


@points(
    "{players:players} gain(s) {n:amount} destiny",
    "have {players} gain {n} DP",
    "{players}は運命ポイントを{n}得る",
    worth=apiece(4.0),
)
async def players_gain(play: Play, players: Phrase, n: Phrase) -> None:
    victory.gain_destiny(play.table, await picked_seats(play, players), n(play), RULE)


@points(
    "{players:players} lose(s) {n:amount} destiny",
    "have {players} lose {n} DP",
    "{players}は運命ポイントを{n}失う",
    worth=apiece(-4.0),
)
async def players_lose(play: Play, players: Phrase, n: Phrase) -> None:
    for seat in await picked_seats(play, players):
        victory.lose_destiny(play.table, seat, n(play), RULE)


@points(
    "change the park count of {players:players} by {n:signed count}",
    "change the Park count of {players} by {n:+}",
    "{players}のパーク支配数を{n:+}する",
    worth=apiece(1.5),
)
async def change_park(play: Play, players: Phrase, n: int) -> None:
    """BV-4: the count wins only as a turn ends."""
    for seat in await picked_seats(play, players):
        player = play.table.state.players[seat]
        player.park = max(0, min(victory.PARK_TO_WIN - 1, player.park + n))
        play.table.log("park_count", RULE, seat=seat, n=player.park)


# Hands


@verb("draw {n:amount}", "draw {n}", "{n}枚引く", worth=apiece(0.6), by_hand=False)
def draw(play: Play, n: Phrase) -> None:
    piles.draw(play.table, play.seat, n(play), RULE)


@verb(
    "{players:players} draw(s) {n:amount}",
    "have {players} draw {n}",
    "{players}は{n}枚引く",
    worth=apiece(0.6),
)
async def players_draw(play: Play, players: Phrase, n: Phrase) -> None:
    for seat in await picked_seats(play, players):
        piles.draw(play.table, seat, n(play), RULE)


def _can_discard(play: Play, n: int) -> bool:
    """An action does not count itself."""
    table = play.table
    player = table.state.players[play.seat]
    unplayed = table.content.facts(play.card).type == "action" and not (
        play.serial or play.source or play.card in player.playing
    )
    return len(player.hand) - unplayed >= n


@verb(
    "discard {n:count} card(s)",
    "discard {n} {n:card|cards}",
    "手札を{n}枚捨てる",
    can=_can_discard,
    tags=[Tag.DISCARDS],
    worth=apiece(-0.5),
    by_hand=False,
)
async def discard(play: Play, n: int) -> None:
    await _discard(play, play.seat, n)


@verb(
    "{players:players} discard(s) {n:count} card(s)",
    "have {players} discard {n} {n:card|cards}",
    "{players}は手札を{n}枚捨てる",
    worth=apiece(-0.6),
)
async def players_discard(play: Play, players: Phrase, n: int) -> None:
    for seat in await picked_seats(play, players):
        await _discard(play, seat, n)


async def _discard(play: Play, seat: int, n: int) -> None:
    left = max(0, len(play.table.state.players[seat].hand) - n)
    await piles.discard_down(play.table, seat, left, RULE)


@verb(
    "{players:players} discard(s) {n:count} card(s) at random",
    "have {players} discard {n} {n:card|cards} at random",
    "{players}は手札を無作為に{n}枚捨てる",
    worth=apiece(-0.6),
)
async def discard_at_random(play: Play, players: Phrase, n: int) -> None:
    table = play.table
    for seat in await picked_seats(play, players):
        hand = table.state.players[seat].hand
        for _ in range(min(n, len(hand))):
            piles.discard(table, seat, table.chance.pick(hand).face, RULE)


@verb(
    "reveal the hand of {players:players}",
    "reveal the hand of {players}",
    "{players}の手札を公開する",
)
async def reveal(play: Play, players: Phrase) -> None:
    for seat in await picked_seats(play, players):
        await _show_hand(play, seat)


async def _show_hand(play: Play, seat: int) -> bool:
    """No undo takes back a look, so one by hand needs its owner's leave."""
    is_asked = play.table.is_manual and seat != play.seat
    if is_asked and not await play.table.confirm(seat, "show_hand", owner=play.seat):
        play.table.log("hand_kept", RULE, seat=seat)
        return False
    if hand := play.table.state.players[seat].hand:
        shown = sorted(play.table.show(card).face for card in hand)
        play.table.log("hand_revealed", RULE, seat=seat, cards=shown)
    return True


@verb(
    "discard one {cards:cards} from the hand of {players:players}",
    "reveal the hand of {players} and discard one {cards} from it",
    "{players}の手札を公開し、{cards}を1枚選んで捨てさせる",
    worth=-1.0,
)
async def discard_for(play: Play, cards: Phrase, players: Phrase) -> None:
    for seat in await picked_seats(play, players):
        if not await _show_hand(play, seat):
            continue
        hand = piles.held(play.table.state.players[seat].hand)
        if among := [card for card in hand if fits(play, cards, card, seat)]:
            card = await play.table.pick(play.seat, "spoil", CARD, among, card=play.card)
            piles.discard(play.table, seat, card, RULE)


def _holds_in_hand(play: Play, cards: Phrase) -> bool:
    return _can_discard(play, 1)


@VOCABULARY.block(
    "discard one {cards:cards} from your hand",
    "you may discard one {cards} from your hand, and if you do",
    "手札の{cards}を1枚捨ててもよい。そうしたなら",
    can=_holds_in_hand,
)
async def discard_to(play: Play, cards: Phrase, body: Step, otherwise: Step | None) -> None:
    """A cost that only the hand can say is met, so it is asked whatever the hand holds."""
    table, seat = play.table, play.seat
    hand = piles.held(table.state.players[seat].hand)
    offer = [CARD[card] for card in hand if fits(play, cards, card, seat)]
    answer = await table.ask(seat, "pay", [*offer, DONE], card=play.card)
    if answer is not DONE:
        piles.discard(table, seat, answer.arg, RULE)
    if step := otherwise if answer is DONE else body:
        await step.do(play)


# Piles


@verb(
    "{players:players} discard(s) {n:count} card(s) from the deck",
    "have {players} discard the top {n} {n:card|cards} of the deck",
    "{players}はデッキの上から{n}枚捨てる",
    worth=apiece(-0.05),
)
async def mill(play: Play, players: Phrase, n: int) -> None:
    for seat in await picked_seats(play, players):
        player = play.table.state.players[seat]
        for _ in range(min(n, len(player.deck))):
            player.discard.append(card := play.table.draw(player.deck).face)
            play.table.log("to_discard", RULE, seat=seat, who=card)


@verb(
    "shuffle your discard pile into your deck",
    "shuffle your discard pile into your deck",
    "捨て札をデッキに戻して切る",
    worth=0.2,
)
def shuffle_back(play: Play) -> None:
    player = play.table.state.players[play.seat]
    player.deck += new_cards(player.discard, piles.BACKS[play.seat], EVERYONE)
    player.discard = []
    play.table.shuffle(player.deck)
    play.table.log("reshuffled", RULE, seat=play.seat)


@verb(
    "send one {cards:cards} from the discard pile of {players:players} to the crypt",
    "send one {cards} from the discard pile of {players} to the Crypt",
    "{players}の捨て札の{cards}を1枚埋葬所に送る",
    worth=-0.4,
)
async def bury_discarded(play: Play, cards: Phrase, players: Phrase) -> None:
    for seat in await picked_seats(play, players):
        player = play.table.state.players[seat]
        if among := [card for card in sorted({*player.discard}) if fits(play, cards, card, seat)]:
            card = await play.table.pick(play.seat, "spoil", CARD, among, card=play.card)
            player.discard.remove(card)
            player.crypt.append(card)
            play.table.log("to_crypt", RULE, seat=seat, who=card)

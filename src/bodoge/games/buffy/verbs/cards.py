"""Verbs about Destiny Points, hands, piles and the card itself."""

from collections.abc import Callable

from bodoge.games.buffy.cards import EpisodeCard
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import CARD, DONE
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import attachments, challenges, characters, piles, playing, victory
from bodoge.games.buffy.state import Character, Placed
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.selectors import anyone, seats, selected
from bodoge.games.buffy.verbs.worth import apiece
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables

verb = VOCABULARY.verb

RULE = "BV-126"


@verb("do nothing", "do nothing", "何もしない", worth=0.5)
def nothing(play: Play) -> None:
    return


@verb("make it {time:time}", "make it {time}", "{time}にする", tags=[Tag.TIME])
def set_time(play: Play, time: str) -> None:
    play.table.state.night = time == "night"
    play.table.log("time", RULE, time=time)


# Destiny


@verb("gain {n:amount} destiny", "gain {n} DP", "運命ポイントを{n}得る", worth=apiece(4.0))
def gain(play: Play, n: Phrase) -> None:
    victory.gain_destiny(play.table, [play.seat], n(play), RULE)


def _can_lose(play: Play, n: Phrase) -> bool:
    """BV-5: a cost is paid in full or not at all."""
    return bool(play.table.state.players[play.seat].destiny >= n(play))


@verb(
    "lose {n:amount} destiny",
    "lose {n} DP",
    "運命ポイントを{n}失う",
    can=_can_lose,
    worth=apiece(-4.0),
)
def lose(play: Play, n: Phrase) -> None:
    victory.lose_destiny(play.table, play.seat, n(play), RULE)


@verb(
    "{players:players} gain(s) {n:amount} destiny",
    "have {players} gain {n} DP",
    "{players}は運命ポイントを{n}得る",
    worth=apiece(4.0),
)
def players_gain(play: Play, players: Phrase, n: Phrase) -> None:
    victory.gain_destiny(play.table, seats(play, players), n(play), RULE)


@verb(
    "{players:players} lose(s) {n:amount} destiny",
    "have {players} lose {n} DP",
    "{players}は運命ポイントを{n}失う",
    worth=apiece(-4.0),
)
def players_lose(play: Play, players: Phrase, n: Phrase) -> None:
    for seat in seats(play, players):
        victory.lose_destiny(play.table, seat, n(play), RULE)


# Hands


@verb("draw {n:amount}", "draw {n}", "{n}枚引く", worth=apiece(0.6))
def draw(play: Play, n: Phrase) -> None:
    piles.draw(play.table, play.seat, n(play), RULE)


@verb(
    "{players:players} draw(s) {n:amount}",
    "have {players} draw {n}",
    "{players}は{n}枚引く",
    worth=apiece(0.6),
)
def players_draw(play: Play, players: Phrase, n: Phrase) -> None:
    for seat in seats(play, players):
        piles.draw(play.table, seat, n(play), RULE)


def _can_discard(play: Play, n: int) -> bool:
    """An action does not count itself."""
    table = play.table
    player = table.state.players[play.seat]
    unplayed = table.content.cards[play.card].type == "action" and not player.playing
    return len(player.hand) - unplayed >= n


@verb(
    "discard {n:number} card(s)",
    "discard {n} {n:card|cards}",
    "手札を{n}枚捨てる",
    can=_can_discard,
    worth=apiece(-0.5),
)
async def discard(play: Play, n: int) -> None:
    await _discard(play, play.seat, n)


@verb(
    "{players:players} discard(s) {n:number} card(s)",
    "have {players} discard {n} {n:card|cards}",
    "{players}は手札を{n}枚捨てる",
    worth=apiece(-0.6),
)
async def players_discard(play: Play, players: Phrase, n: int) -> None:
    for seat in seats(play, players):
        await _discard(play, seat, n)


async def _discard(play: Play, seat: int, n: int) -> None:
    left = max(0, len(play.table.state.players[seat].hand) - n)
    await piles.discard_down(play.table, seat, left, RULE)


@verb(
    "{players:players} discard(s) {n:number} card(s) at random",
    "have {players} discard {n} {n:card|cards} at random",
    "{players}は手札を無作為に{n}枚捨てる",
    worth=apiece(-0.6),
)
def discard_at_random(play: Play, players: Phrase, n: int) -> None:
    table = play.table
    for seat in seats(play, players):
        hand = table.state.players[seat].hand
        for _ in range(min(n, len(hand))):
            piles.discard(table, seat, table.chance.pick(hand).face, RULE)


@verb(
    "reveal the hand of {players:players}",
    "reveal the hand of {players}",
    "{players}の手札を公開する",
)
def reveal(play: Play, players: Phrase) -> None:
    table = play.table
    for seat in seats(play, players):
        if hand := table.state.players[seat].hand:
            shown = sorted(table.show(card).face for card in hand)
            table.log("hand_revealed", RULE, seat=seat, cards=shown)


# Fetching


async def _fetch(play: Play, pile: str, wanted: Callable[[Facts], object]) -> str:
    """Takes a card of the player's choice, or none, out of a pile and shows it."""
    table = play.table
    player = table.state.players[play.seat]
    hidden = {"hand": player.hand, "deck": player.deck}.get(pile)
    there = sorted({*player.discard}) if hidden is None else piles.held(hidden)
    offer = [CARD[card] for card in there if wanted(table.content.cards[card])]
    # What a hidden pile holds is a secret, so its owner is asked even if nothing fits.
    ask = table.choose if hidden is None else table.ask
    answer = await ask(play.seat, "fetch", [*offer, DONE], card=play.card)
    card = "" if answer is DONE else answer.arg
    if card and hidden is None:
        player.discard.remove(card)
    elif card and hidden is not None:
        piles.reveal_from(table, hidden, card)
    if pile == "deck":
        table.shuffle(player.deck)
    return card


def _may_hold(play: Play, cards: Phrase, pile: str) -> bool:
    """Only the discard pile is open to be looked through beforehand."""
    discards = play.table.state.players[play.seat].discard
    printed = play.table.content.cards
    return pile != "discard pile" or any(cards(play, printed[card]) for card in discards)


@verb(
    "take one {cards:cards} from your {pile:pile}",
    "take one {cards} from your {pile}",
    "{pile}から{cards}を1枚手札に加える",
    can=_may_hold,
    worth=1.0,
)
async def fetch(play: Play, cards: Phrase, pile: str) -> None:
    if card := await _fetch(play, pile, lambda facts: cards(play, facts)):
        piles.to_hand(play.table, play.seat, card)
        play.table.log("fetched", RULE, seat=play.seat, about=card)


@verb(
    "place one {cards:cards} from your {pile:pile}",
    "place one {cards} from your {pile}",
    "{pile}から{cards}を1体配置する",
    can=_may_hold,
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
        if character.serial in play.table.state.characters:
            await _attach(play, cards, pile, character)


async def _attach(play: Play, cards: Phrase, pile: str, character: Character) -> None:
    def attachable(card: Facts) -> bool:
        fits = bool(card.holder) and cards(play, card)
        return fits and attachments.why_not_take(play.table, character, card) is None

    if card := await _fetch(play, pile, attachable):
        await attachments.attach(play.table, play.seat, card, character)


# The card itself. These come before the verbs for characters, whose "this" is the host.


def _in_play(play: Play) -> bool:
    return play.serial in play.table.state.serials_in_play()


@verb("discard this", "discard this", "これを捨て札にする", can=_in_play, worth=-0.5)
def discard_this(play: Play) -> None:
    _remove_this(play, "discard")


@verb("return this to hand", "return this to hand", "これを手札に戻す", can=_in_play)
def return_this(play: Play) -> None:
    _remove_this(play, "hand")


@verb(
    "send this to the crypt",
    "send this to the Crypt",
    "これを埋葬所に送る",
    can=lambda play: not play.serial or _in_play(play),
    worth=-0.3,
)
def bury_this(play: Play) -> None:
    _remove_this(play, "crypt")


def _remove_this(play: Play, to: str) -> None:
    """Episodes, events and challenges can only go to the Crypt; the rest of the table stays."""
    table, state = play.table, play.table.state
    player = state.players[play.seat]
    if play.serial in state.characters:
        characters.dismiss(table, state.characters[play.serial], to, RULE)
    elif episode := _episode(play):
        playing.end_episode(table, episode, "BV-123")
    elif play.card in state.challenges:
        _bury_challenge(play, play.card)
    elif to == "crypt" and play.card in player.playing:
        player.playing.remove(play.card)
        player.crypt.append(play.card)
    for event in [each for each in state.events if each.serial == play.serial]:
        playing.end_event(table, event)
    for host in list(state.characters.values()):
        for held in [each for each in host.attached if each.serial == play.serial]:
            attachments.remove(table, host, held, to, RULE)


def _episode(play: Play) -> Placed | None:
    episodes = play.table.state.players[play.seat].episodes
    return next((each for each in episodes if each.serial == play.serial), None)


def _needs_part_1(tables: Tables, row: Row, phrase: Phrase) -> str:
    return "" if isinstance(row, EpisodeCard) and row.part == 1 else "no_part_1"


@verb("begin part 2", "begin Part 2", "パート2を始める", worth=1.5, check=_needs_part_1)
async def begin_sequel(play: Play) -> None:
    episode = _episode(play)
    if episode and play.table.content.cards[episode.card].part == 1:
        await playing.begin_sequel(play.table, episode)


@verb(
    "send one challenge to the crypt",
    "send one challenge to the Crypt",
    "チャレンジを1枚埋葬所に送る",
    can=lambda play: bool(play.table.state.challenges) and play.table.state.conflict is None,
)
async def bury_challenge(play: Play) -> None:
    table = play.table
    if among := list(table.state.challenges):
        _bury_challenge(play, await table.pick(play.seat, "bury", CARD, among, card=play.card))


def _bury_challenge(play: Play, card: str) -> None:
    play.table.log("to_crypt", RULE, seat=play.table.state.challenges[card].seat, who=card)
    challenges.bury(play.table, card)

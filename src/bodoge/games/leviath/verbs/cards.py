"""The verbs for hands and decks."""

from bodoge.games.leviath.content import DAYS, STAGES
from bodoge.games.leviath.options import DISCARD, MATE, TAKE
from bodoge.games.leviath.rules import ending, human_turn, kaiju_turn
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, THE_KAIJU, back, is_evolution
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.declaring import CARDS, KAIJU_ITSELF, verbs
from bodoge.games.leviath.vocabulary import BEAST, FLEET
from bodoge.kit import EVERYONE, Card, Pile, only, take

either, human, kaiju = verbs(CARDS), verbs(CARDS, FLEET), verbs(KAIJU_ITSELF, BEAST)


@either(
    "awaken the kaiju",
    "the kaiju resolves the top awakening card",
    "怪獣は覚醒能力カードを1枚めくって解決する",
    tags=[Tag.AWAKENS],
)
async def awaken(use: Use) -> None:
    await human_turn.awaken(use.table)


@kaiju("take an action", "take an extra action", "追加の行動を1回行う", facts={"boon": -0.12})
async def extra_action(use: Use) -> None:
    state = use.table.state
    interrupted, state.playing = state.playing, ""
    await kaiju_turn.act(use.table)
    state.playing = interrupted


# The humans' hands


@human("play a card", "use another card", "カードをもう1枚使う", facts={"boon": 0.08})
async def extra_card(use: Use) -> None:
    await human_turn.use_card(use.table, use.human)


@human(
    "draw {n:count} card(s)",
    "draw {n} {n:card|cards}",
    "カードを{n}枚引く",
    facts={"boon": 0.03},
)
async def draw(use: Use, n: int) -> None:
    for _ in range(n):
        await human_turn.draw(use.table, use.human)


def _discard(use: Use, card: Card) -> None:
    use.table.state.discards.append(use.table.show(card))
    use.table.log("lost", "", seat=use.human, discard=card.face)


@human(
    "discard {n:count} card(s)",
    "discard {n} {n:card|cards}",
    "手札を{n}枚捨てる",
    facts={"boon": -0.04},
)
async def discard(use: Use, n: int) -> None:
    hand = use.table.state.hands[use.human]
    for _ in range(min(n, len(hand))):
        options = [DISCARD[face] for face in sorted({card.face for card in hand})]
        _discard(use, take(hand, (await use.table.ask(use.human, "discard", options)).arg))


@human(
    "discard {n:count} card(s) at random",
    "discard {n} {n:card|cards} at random",
    "手札を無作為に{n}枚捨てる",
    facts={"boon": -0.06},
)
def discard_at_random(use: Use, n: int) -> None:
    hand = use.table.state.hands[use.human]
    for _ in range(min(n, len(hand))):
        use.table.inform(EVERYONE)
        _discard(use, hand.pop(use.table.chance.roll(range(len(hand)))))


def _mates(use: Use) -> list[int]:
    hands = use.table.state.hands
    return [seat for seat in range(1, len(hands)) if seat != use.human and hands[seat]]


@human(
    "swap a card with a human",
    "swap a card with another human",
    "ほかの人間側プレイヤーと手札を1枚交換する",
    lambda use: bool(_mates(use)),
)
async def swap(use: Use) -> None:
    table, hands = use.table, use.table.state.hands
    if not (hands[use.human] and _mates(use)):
        return
    seats = use.human, await table.pick(use.human, "mate", MATE, _mates(use))
    given = []
    for seat in seats:
        options = [TAKE[face] for face in sorted({card.face for card in hands[seat]})]
        given.append((await table.ask(seat, "give", options)).arg)
    cards = [take(hands[seat], face) for seat, face in zip(seats, given, strict=True)]
    for seat, card in zip(seats, reversed(cards), strict=True):
        hands[seat].append(table.show(card, only(seat)))
    table.log("swapped", "", seat=seats[0], other=seats[1])


@human("reveal the hand", "show your hand", "手札を公開する", facts={"boon": -0.02})
def reveal_hand(use: Use) -> None:
    _reveal(use, use.human)


def _reveal(use: Use, seat: int) -> None:
    if hand := use.table.state.hands[seat]:
        use.table.log("hand_shown", "", seat=seat, cards=[use.table.show(c).face for c in hand])


# The discards and the deck


def _salvage(use: Use) -> list[str]:
    """Not the card that is at work, which lies there already, nor any that happens when drawn."""
    faces = {card.face for card in use.table.state.discards}
    return sorted(faces - {use.card, *use.table.content.on_draw})


async def _from_discards(use: Use) -> Pile:
    if faces := _salvage(use):
        return [
            take(use.table.state.discards, await use.table.pick(use.human, "take", TAKE, faces))
        ]
    return []


@human(
    "take a card from the discards",
    "take another action card from the discards into your hand",
    "捨て札からほかのアクションカードを1枚手札に加える",
    lambda use: bool(_salvage(use)),
    facts={"boon": 0.12},
)
async def salvage(use: Use) -> None:
    for card in await _from_discards(use):
        _take_back(use, card)


@human(
    "take a {named:@actions} from the discards",
    "take one {named} from the discards into your hand",
    "捨て札から{named}を1枚手札に加える",
    lambda use, named: named in _salvage(use),
    facts={"boon": 0.08},
    by_hand=False,
)
def salvage_named(use: Use, named: str) -> None:
    if named in _salvage(use):
        _take_back(use, take(use.table.state.discards, named))


def _take_back(use: Use, card: Card) -> None:
    use.table.state.hands[use.human].append(card)
    use.table.log("salvaged", "", seat=use.human, taken=card.face)


@human(
    "return {n:count} discard(s) to the deck",
    "put {n} other {n:discard|discards} at the bottom of the deck",
    "ほかの捨て札{n}枚を山札の一番下に置く",
    lambda use, n: bool(_salvage(use)),
    facts={"boon": 0.04},
)
async def bury(use: Use, n: int) -> None:
    for _ in range(n):
        for card in await _from_discards(use):
            card.back = back("day", DAYS[-1])  # Or the day would seem to go back.
            use.table.state.deck.insert(0, card)
            use.table.log("buried", "", taken=card.face)


@either(
    "discard {n:count} card(s) from the deck",
    "discard the top {n} {n:card|cards} of the deck",
    "山札の上から{n}枚を捨て札にする",
    facts={"boon": -0.04},
)
async def mill(use: Use, n: int) -> None:
    table = use.table
    for _ in range(n):
        table.state.discards.append(card := table.draw(table.state.deck))
        table.log("milled", "", discard=card.face)
        ending.check_time(table)
        if is_evolution(table.state.deck[-1]):
            await human_turn.begin_day(table)


@either(
    "look at {n:count} card(s) of the deck",
    "look at the top {n} action {n:card|cards} of the deck",
    "山札の上からアクションカード{n}枚を見る",
    tags=[Tag.PRIES],
    facts={"hue": "teal"},
)
def peek(use: Use, n: int) -> None:
    table, viewer = use.table, only(use.seat)
    top = [card for card in reversed(table.state.deck) if not is_evolution(card)][:n]
    table.tell(viewer, "peeked", "", cards=[table.show(card, viewer).face for card in top])


# Evolution cards


def _holds_any(use: Use) -> bool:
    return bool(use.table.state.hands[KAIJU])


@either(
    "reveal the evolution cards",
    "the kaiju shows the evolution cards that it holds",
    "怪獣は持っている進化能力カードを公開する",
    _holds_any,
    tags=[Tag.PRIES],
    facts={"hue": "teal", "boon": 0.02},
)
def reveal_evolutions(use: Use) -> None:
    _reveal(use, KAIJU)


@either(
    "discard an evolution card",
    "the kaiju discards an evolution card",
    "怪獣は進化能力カードを1枚捨てる",
    _holds_any,
    tags=[Tag.PRIES],
    facts={"boon": 0.1},
)
async def discard_evolution(use: Use) -> None:
    table, hand = use.table, use.table.state.hands[KAIJU]
    if hand:
        chosen = await table.ask(KAIJU, "discard", [DISCARD[card.face] for card in hand])
        table.state.spent.append(table.show(take(hand, chosen.arg)))
        table.log("lost", "", seat=KAIJU, discard=chosen.arg)


def _may_gain(use: Use) -> bool:
    state = use.table.state
    return bool(state.boxed) and len(state.hands[KAIJU]) < len(STAGES)


@either(
    "gain an evolution card",
    "the kaiju takes a random evolution card from the box, if it holds fewer than 3",
    "怪獣は、3枚未満なら、箱から進化能力カードを無作為に1枚獲得する",
    _may_gain,
    facts={"boon": -0.1},
)
def gain_evolution(use: Use) -> None:
    if _may_gain(use):
        boxed = use.table.state.boxed
        card = boxed.pop(use.table.chance.roll(range(len(boxed))))
        human_turn.gain_evolution(use.table, use.table.show(card, THE_KAIJU))

"""Skills and items (BV-62 to BV-74)."""

from collections.abc import Iterable, Iterator

from bodoge.games.buffy import given
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import HELD
from bodoge.games.buffy.position import memo, standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import actions, characters, piles
from bodoge.games.buffy.rules.powers import fire, fire_own, switch_off, switch_on
from bodoge.games.buffy.state import Attachment, Character, Game
from bodoge.kit import Message, message

Holding = tuple[Character, Attachment]


def items_of(table: Game, character: Character) -> list[Attachment]:
    cards = table.content.cards
    return [each for each in character.attached if cards[each.card].type == "item"]


def why_not_take(table: Game, character: Character, card: Facts) -> Message | None:
    """BV-71, BV-72: the receiver meets the requirement as things stand before it attaches."""
    if card.type == "skill":
        if character.fatigued and not standing.may_when_tired(table, character, "take skills"):
            return message("fatigued", "BV-51")
        if character.learned >= standing.allowance(
            table, "allow skills per turn", character, standing.SKILLS
        ):
            return message("learned", "BV-62")
    if not standing.meets(table, character, card):
        return message("requirement", "BV-71")
    if by := standing.forbidding(table, f"forbid take {card.type}s", character):
        return message("forbidden", "BV-126", card=by)
    return None


def candidates(table: Game, seat: int, card: Facts) -> list[Character]:
    if card.holder == "friendly":
        return table.state.team(seat)
    everyone = table.state.characters.values()
    return [each for each in everyone if card.holder == "any" or each.seat != seat]


def why_not_attach(table: Game, seat: int, card: Facts) -> Message | None:
    why: Message | None = None
    for character in candidates(table, seat, card):
        why = why_not_take(table, character, card)
        if why is None:
            return None
    return why or message("nobody", "BV-71")


async def attach_from_hand(table: Game, seat: int, card: str) -> None:
    facts = table.content.cards[card]
    able = [c for c in candidates(table, seat, facts) if why_not_take(table, c, facts) is None]
    character = await characters.pick_character(table, seat, "attach", able, card=card)
    memo.drop(table)
    piles.reveal_from(table, table.state.players[seat].hand, card)
    await attach(table, seat, card, character)


async def attach(table: Game, seat: int, card: str, character: Character) -> None:
    """BV-62 to BV-65: a skill fatigues; an item too many pushes out an older one."""
    attachment = put_on(table, seat, card, character)
    if table.content.cards[card].type == "skill":
        character.learned += 1
        if not standing.is_tireless(table, character, "take skills"):
            characters.fatigue(table, character, "BV-62")
    else:
        await shed(table, character, attachment)
    host = character.serial
    await actions.as_played(Play(table, seat, card, host, attachment.serial, host))


def put_on(table: Game, seat: int, card: str, character: Character) -> Attachment:
    """A card of any type."""
    attachment = Attachment(table.state.new_serial(), card, seat)
    character.attached.append(attachment)
    switch_on(table, card, seat, attachment.serial, character.serial)
    rule = {"skill": "BV-62", "item": "BV-63"}.get(table.content.cards[card].type, "BV-126")
    table.log("attached", rule, seat=seat, card=card, who=character.card)
    fire(table, "takes", character, card=card)
    return attachment


async def shed(table: Game, character: Character, newest: Attachment | None = None) -> None:
    """BV-65, BV-69: discards down to the item limit."""
    while len(items := items_of(table, character)) > standing.item_limit(table, character):
        older = [(character, item) for item in items if item is not newest] or [
            (character, items[0])
        ]
        _, item = await pick_holding(table, character.seat, "shed", older, character.card)
        remove(table, character, item, "discard", "BV-65" if newest else "BV-69")


async def pick_holding(
    table: Game, seat: int, prompt: str, among: Iterable[Holding], card: str
) -> Holding:
    options = {HELD[held.card, by.seat, by.person]: (by, held) for by, held in among}
    return options[await table.choose(seat, prompt, list(options), card=card)]


async def unattach(table: Game, character: Character, attachment: Attachment, to: str) -> None:
    """By an effect, which another may replace."""
    is_kept = await actions.is_spared(table, "instead_unattach", character)
    if not is_kept and character.last is None and attachment in character.attached:
        remove(table, character, attachment, to, "BV-126")


def remove(table: Game, character: Character, attachment: Attachment, to: str, rule: str) -> None:
    fire_own(table, "unattached", attachment.serial)
    character.attached.remove(attachment)
    switch_off(table, attachment.card, attachment.serial)
    if all(each.card != attachment.card for each in character.attached):
        given.forget(table, given.bearer_of(character).key, attachment.card)
    characters.put_away(table, attachment.seat, attachment.card, to)
    table.log(f"to_{to}", rule, seat=attachment.seat, who=attachment.card)


def receivers(table: Game, giver: Character, item: Attachment) -> Iterator[Character]:
    """BV-66 to BV-68: a friend in the same space, with a free slot or an item to give back."""
    for other in table.state.characters.values():
        beside = other.space == giver.space and other.seat == giver.seat and other is not giver
        if (
            beside
            and _may_hand(table, item, other)
            and (has_room(table, other) or _in_exchange(table, other, giver))
        ):
            yield other


def _may_hand(table: Game, item: Attachment, to: Character) -> bool:
    """BV-67, BV-74"""
    card = table.content.cards[item.card]
    if card.type != "item" or item.handed or card.only or item.seat != to.seat:
        return False
    return why_not_take(table, to, card) is None


def _in_exchange(table: Game, holder: Character, to: Character) -> list[Holding]:
    return [(holder, item) for item in holder.attached if _may_hand(table, item, to)]


def has_room(table: Game, character: Character) -> bool:
    return len(items_of(table, character)) < standing.item_limit(table, character)


async def hand_over(table: Game, seat: int, card: str, person: str) -> None:
    giver = table.state.named(seat, person)
    item = next(e for e in giver.attached if e.card == card and not e.handed and e.seat == seat)
    among = receivers(table, giver, item)
    receiver = await characters.pick_character(table, seat, "give", among, card=card)
    if not has_room(table, receiver):
        among_held = _in_exchange(table, receiver, giver)
        _, back = await pick_holding(table, seat, "exchange", among_held, card)
        back.handed = True
        transfer(table, receiver, back, giver, "BV-68")
    item.handed = True
    transfer(table, giver, item, receiver, "BV-66")


def transfer(table: Game, giver: Character, item: Attachment, to: Character, rule: str) -> None:
    giver.attached.remove(item)
    to.attached.append(item)
    for sources in table.state.sources.values():
        for source in sources:
            if source.serial == item.serial:
                source.host = to.serial
    for tally in table.state.traces.tallies:
        if (tally.bearer.key, tally.card) == (given.bearer_of(giver).key, item.card):
            tally.bearer = given.bearer_of(to)
    table.log("handed", rule, seat=giver.seat, who=giver.card, item=item.card, to=to.card)
    fire(table, "takes", to, card=item.card)

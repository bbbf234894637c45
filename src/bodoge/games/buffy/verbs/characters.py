"""Verbs that do something to characters."""

from bodoge.games.buffy import given
from bodoge.games.buffy.options import SPACE
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import actions, characters
from bodoge.games.buffy.state import NO_SEAT, Attachment, Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.verbs.selectors import anyone, matching, needs_host, selected
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase

verb = VOCABULARY.verbs("Characters", "キャラクター")

RULE = "BV-126"


def this_card(play: Play) -> Character | Attachment | None:
    """The character or attached card whose effect this is, if it is still in play."""
    host = play.table.state.characters.get(play.host)
    if host is None or host.serial == play.serial:
        return host
    return next((each for each in host.attached if each.serial == play.serial), None)


def _refreshed(character: Character) -> bool:
    return not character.fatigued


def _fatigued(character: Character) -> bool:
    return character.fatigued


@verb("choose {who:who}", "choose {who}", "{who}を選ぶ", can=anyone, by_hand=False)
async def choose(play: Play, who: Phrase) -> None:
    chosen = await selected(play, who, "choose")
    play.it = chosen[0].serial if chosen else 0
    for each in chosen[:1]:
        play.table.log(
            "chosen", "BV-126", seat=play.seat, card=play.card, who=each.card, owner=each.seat
        )


def _can_fatigue_this(play: Play) -> bool:
    """BV-51: a fatigued card cannot pay a fatigue cost."""
    card = this_card(play)
    return card is not None and not card.fatigued


@verb(
    "fatigue this",
    "fatigue this",
    "これを疲労させる",
    can=_can_fatigue_this,
    tags=[Tag.TIRES],
    worth=-0.2,
    check=needs_host,
    by_hand=False,
)
def fatigue_this(play: Play) -> None:
    card = this_card(play)
    if isinstance(card, Character):
        characters.fatigue(play.table, card, RULE)
    elif card is not None:
        card.fatigued = True
        play.table.log("fatigued", "BV-52", seat=card.seat, who=card.card)


@verb(
    "fatigue {who:who}",
    "fatigue {who}",
    "{who}を疲労させる",
    can=lambda play, who: anyone(play, who, _refreshed),
    tags=[Tag.HARMS, Tag.TIRES],
    facts={"asks": "fatigue"},
    worth=-0.8,
)
async def fatigue(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "fatigue", _refreshed):
        characters.fatigue(play.table, character, RULE)


def _can_refresh(play: Play, who: Phrase) -> bool:
    """What a result sets off resolves only after the attackers have fatigued."""
    conflict = play.table.state.conflict
    tiring = conflict.attackers if conflict and conflict.result and play.player != NO_SEAT else ()
    return anyone(play, who, lambda each: each.fatigued or each.serial in tiring)


@verb(
    "refresh {who:who}",
    "refresh {who}",
    "{who}を全快にする",
    can=_can_refresh,
    tags=[Tag.REFRESHES],
    facts={"asks": "refresh"},
    worth=1.0,
)
async def refresh(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "refresh", _fatigued):
        if characters.refresh(play.table, character):
            play.table.log("refreshed", RULE, seat=character.seat, who=character.card)


def _movable(play: Play, character: Character) -> bool:
    return not standing.forbidding(play.table, "forbid move", character)


@verb(
    "move {who:who} 1 space",
    "move {who} 1 space",
    "{who}を1マス移動させる",
    can=lambda play, who: anyone(play, who, lambda character: _movable(play, character)),
    tags=[Tag.MOVES],
    facts={"asks": "step"},
    by_hand=False,
)
async def step(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "step", lambda each: _movable(play, each)):
        await _move(play, character, list(standing.destinations(play.table, character)))


def _can_move(play: Play, who: Phrase, place: Phrase) -> bool:
    spaces = places(play, place)
    return anyone(play, who, lambda each: {*spaces} - {each.space} and _movable(play, each))


@verb(
    "move {who:who} to {place:place}",
    "move {who} to {place}",
    "{who}を{place}へ移動させる",
    can=_can_move,
    tags=[Tag.MOVES],
    facts={"asks": "move"},
)
async def move(play: Play, who: Phrase, place: Phrase) -> None:
    spaces = places(play, place)

    def elsewhere(character: Character) -> list[str]:
        return [s for s in spaces if s != character.space and _movable(play, character)]

    for character in await selected(play, who, "move", elsewhere):
        await _move(play, character, elsewhere(character))


async def _move(play: Play, character: Character, spaces: list[str]) -> None:
    shut = standing.shut_to(play.table, character)
    if spaces := [space for space in spaces if space not in shut]:
        values = {"card": character.card, "owner": character.seat}
        space = await play.table.pick(play.seat, "send", SPACE, spaces, **values)
        characters.move(play.table, character, space, RULE)


@verb(
    "kill {who:who}",
    "kill {who}",
    "{who}を死亡させる",
    can=anyone,
    tags=[Tag.HARMS],
    facts={"asks": "kill"},
    worth=-3.0,
)
async def kill(play: Play, who: Phrase) -> None:
    await characters.kill(play.table, await selected(play, who, "kill"), "BV-54")


@verb(
    "discard {who:who}",
    "discard {who}",
    "{who}を捨て札にする",
    can=anyone,
    tags=[Tag.HARMS],
    facts={"asks": "discard_character"},
    worth=-2.5,
)
async def discard_character(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "discard_character"):
        if not await actions.is_spared(play.table, "instead_discard", character):
            characters.dismiss(play.table, character, "discard", "BV-54")


@verb(
    "return {who:who} to hand",
    "return {who} to hand",
    "{who}を手札に戻す",
    can=anyone,
    tags=[Tag.HARMS],
    facts={"asks": "return_character"},
    worth=-1.5,
)
async def return_character(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "return_character"):
        characters.dismiss(play.table, character, "hand", "BV-54")


@verb(
    "send {who:who} to the crypt",
    "send {who} to the Crypt",
    "{who}を埋葬所に送る",
    can=anyone,
    tags=[Tag.HARMS],
    facts={"asks": "bury_character"},
    worth=-3.0,
)
async def bury_character(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "bury_character"):
        characters.dismiss(play.table, character, "crypt", "BV-54")


@verb(
    "put {who:who} back into play",
    "put {who} back into play",
    "{who}を場に戻す",
    worth=2.5,
    by_hand=False,
)
async def bring_back(play: Play, who: Phrase) -> None:
    """One that has just been discarded returns at level 1, to a home space."""
    table = play.table
    for gone in [each for each in table.state.departed if who.run(play, each)]:
        seat, card = gone.owner, (*gone.under, gone.card)[0]
        discard = table.state.players[seat].discard
        if card in discard and not characters.why_not_place(table, seat, table.content.cards[card]):
            space = await characters.pick_home(table, seat, card)
            discard.remove(card)
            await characters.enter(table, seat, card, space, RULE)
            if back := table.state.find(seat, gone.person):
                play.it = back.serial


@verb(
    "shuffle {who:who} into the deck",
    "shuffle {who} into its owner's deck",
    "{who}を持ち主のデッキに戻して切る",
    can=anyone,
    tags=[Tag.HARMS],
    worth=-2.5,
)
async def shuffle_character(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "choose"):
        characters.dismiss(play.table, character, "deck", "BV-54")


def _may_swap(play: Play, who: Phrase, other: Phrase) -> bool:
    spaces = {each.space for each in matching(play, other) if _movable(play, each)}
    return anyone(play, who, lambda each: _movable(play, each) and spaces - {each.space})


@verb(
    "swap {who:who} with {other:who}",
    "have {who} trade places with {other}",
    "{who}と{other}の位置を入れ替える",
    can=_may_swap,
    by_hand=False,
)
async def swap(play: Play, who: Phrase, other: Phrase) -> None:
    firsts = await selected(play, who, "choose", lambda each: _movable(play, each))
    there = firsts[0].space if firsts else ""
    seconds = await selected(
        play, other, "choose", lambda c: c.space != there and _movable(play, c)
    )
    if firsts and seconds:
        characters.move(play.table, firsts[0], seconds[0].space, RULE)
        characters.move(play.table, seconds[0], there, RULE)


def _may_go_to(play: Play, character: Character, seat: int) -> bool:
    """BV-44, BV-45: a supporting character, whose person that player does not have."""
    state = play.table.state
    is_new = state.find(seat, character.person) is None
    return is_new and not character.main and character.person != state.players[seat].person


@verb(
    "take control of {who:who}",
    "take control of {who}",
    "{who}のコントロールを得る",
    can=lambda play, who: anyone(play, who, lambda each: _may_go_to(play, each, play.seat)),
    worth=-3.0,
)
async def take_control(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "choose", lambda c: _may_go_to(play, c, play.seat)):
        if _may_go_to(play, character, play.seat):
            characters.change_hands(play.table, character, play.seat)


@verb(
    "give {who:who} back to its owner",
    "give {who} back to its owner",
    "{who}のコントロールを持ち主に返す",
    can=lambda play, who: anyone(play, who, lambda each: _may_go_to(play, each, each.owner)),
)
async def give_back(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "choose", lambda c: _may_go_to(play, c, c.owner)):
        characters.change_hands(play.table, character, character.owner)


def _has_levels(character: Character) -> bool:
    return bool(character.under)


@verb(
    "level down {who:who}",
    "discard the top level of {who}",
    "{who}のレベルを1下げる",
    can=lambda play, who: anyone(play, who, _has_levels),
    tags=[Tag.HARMS],
    worth=-2.0,
)
async def level_down(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "choose", _has_levels):
        characters.level_down(play.table, character)


@verb(
    "end the lasting effects on {who:who}",
    "end the lasting effects on {who}",
    "{who}への継続効果を終わらせる",
    can=anyone,
)
async def end_effects(play: Play, who: Phrase) -> None:
    """Those that were aimed at it by "choose", and its conditions."""
    table, state = play.table, play.table.state
    for character in await selected(play, who, "choose"):
        key = given.bearer_of(character).key
        granted = state.traces.granted
        state.traces.granted = [
            each for each in granted if key not in (each.it.key, each.bearer.key)
        ]
        for held in state.sources.values():
            held[:] = [each for each in held if not (each.until and each.it == character.serial)]
        given.renew(table)
        table.log("cleared", RULE, seat=character.seat, who=character.card)

"""Which characters an effect means. Each selector is a test.

One that can match only the card's host, its space or its player's side says so by the fact `scope`.
"""

from collections.abc import Callable

from bodoge.games.buffy import town
from bodoge.games.buffy.cards import ActionCard, AttachedCard, CharacterCard
from bodoge.games.buffy.content import SIDE_OF
from bodoge.games.buffy.given import bearer_of
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import LIVE, PRINTED_TRAITS, Play
from bodoge.games.buffy.rules.characters import pick_character
from bodoge.games.buffy.state import Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Bearer, Phrase, Row, Tables, extremes

phrase = VOCABULARY.phrase

_UNCHOSEN = "forbid be chosen"


def matching(play: Play, who: Phrase) -> list[Character]:
    characters, test = play.table.state.characters, who.run
    if test is this or test is holder:
        return [characters[play.host]] if play.host in characters else []
    return [each for each in characters.values() if test(play, each)]


def anyone(play: Play, who: Phrase, able: Callable[[Character], object] | None = None) -> bool:
    for each in play.table.state.characters.values():
        if (able is None or able(each)) and who.run(play, each):
            return True
    return False


async def selected(
    play: Play, who: Phrase, asks: str, able: Callable[[Character], object] | None = None
) -> list[Character]:
    """Those that are `able`; for "one …", the one that its player picks, who becomes "it".

    `asks` names the question. The bot answers by the tags of the verb that has it as a fact.
    """
    among = [each for each in matching(play, who) if able is None or able(each)]
    if who.has(Tag.CHOSEN) and _UNCHOSEN in play.table.state.sources:
        among = [each for each in among if each.seat == play.seat or _may_be_chosen(play, each)]
    if not who.has(Tag.CHOSEN) or not among:
        return among
    chosen = await pick_character(play.table, play.seat, "whom", among, card=play.card, verb=asks)
    play.it = chosen.serial
    return [chosen]


def _may_be_chosen(play: Play, character: Character) -> bool:
    return not standing.forbidding(play.table, _UNCHOSEN, character)


async def bearers(play: Play, who: Phrase) -> list[Bearer]:
    return list(map(bearer_of, await selected(play, who, "choose")))


def known(play: Play, who: Phrase) -> list[Character]:
    """With one that has just left play, as it then was, if the selector means that very one."""
    found = matching(play, who)
    if play.table.state.departed and play.layer == LIVE and who.has(Tag.DEFINITE):
        found += [each for each in play.table.state.departed if who.run(play, each)]
    return found


def talents_of(play: Play, character: Character) -> dict[str, int]:
    if character.last:
        return character.last.talents
    if play.layer == LIVE:
        return standing.talents(play.table, character)
    return play.table.content.cards[character.card].talents


def _attribute_of(play: Play, character: Character) -> str:
    if character.last:
        return character.last.attribute
    return standing.attribute(play.table, character, play.layer == PRINTED_TRAITS)


def _in_conflict(play: Play, character: Character) -> bool:
    conflict = play.table.state.conflict
    serial = character.serial
    return conflict is not None and (serial in conflict.attackers or serial in conflict.defenders)


def _fighting(play: Play, character: Character) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and not conflict.challenge and _in_conflict(play, character)


def needs_host(tables: Tables, row: Row, phrase: Phrase) -> str:
    attaches = isinstance(row, ActionCard) and row.effect.mentions(Tag.ATTACHES)
    return "" if attaches or isinstance(row, CharacterCard | AttachedCard) else "no_host"


# Who


@phrase(
    "who",
    "this",
    "this character",
    "このキャラクター",
    tags=[Tag.DEFINITE],
    facts={"scope": "host"},
    check=needs_host,
)
def this(play: Play, character: Character) -> bool:
    return character.serial == play.host


@phrase(
    "who",
    "holder",
    "the holder",
    "所持者",
    tags=[Tag.DEFINITE],
    facts={"scope": "host"},
    check=needs_host,
)
def holder(play: Play, character: Character) -> bool:
    return character.serial == play.host


@phrase("who", "it", "that character", "そのキャラクター", tags=[Tag.IT, Tag.DEFINITE])
def it(play: Play, character: Character) -> bool:
    return bool(character.serial == play.it)


@phrase("who", "them", "them", "そのキャラクター自身")
def them(play: Play, character: Character) -> bool:
    """In a standing effect on several, the one whom it is being worked out for."""
    return character.serial == play.subject


@phrase("who", "your main", "your main character", "自分のメインキャラクター")
def your_main(play: Play, character: Character) -> bool:
    return character.main and character.seat == play.seat


@phrase("who", "your fighter", "your fighter", "戦っている味方", tags=[Tag.DEFINITE])
def your_fighter(play: Play, character: Character) -> bool:
    return character.seat == play.seat and _fighting(play, character)


@phrase(
    "who",
    "your fighting {kind:kind}",
    "your fighting {kind}",
    "戦っている味方の{kind}",
    tags=[Tag.DEFINITE],
)
def your_fighting(play: Play, kind: Phrase, character: Character) -> bool:
    return your_fighter(play, character) and bool(kind.run(play, character))


@phrase(
    "who",
    "the opposing fighter",
    "the opposing fighter",
    "戦っている相手",
    tags=[Tag.HOSTILE, Tag.DEFINITE],
)
def opposing_fighter(play: Play, character: Character) -> bool:
    return character.seat != play.seat and _fighting(play, character)


@phrase("who", "person {card:@characters}", "{card}", "{card}")
def person(play: Play, card: str, character: Character) -> bool:
    return character.person == play.table.content.cards[card].person


@phrase("who", "each {kind:kind}", "each {kind}", "{kind}全員", tags=[Tag.ALL])
def each(play: Play, kind: Phrase, character: Character) -> bool:
    return bool(kind.run(play, character))


@phrase("who", "one {kind:kind}", "one {kind}", "{kind}1体", tags=[Tag.CHOSEN])
def one(play: Play, kind: Phrase, character: Character) -> bool:
    return bool(kind.run(play, character))


@phrase("each", "{kind:kind}", "{kind}", "{kind}")
def every(play: Play, kind: Phrase) -> list[int]:
    return [character.serial for character in matching(play, kind)]


# Kinds of character. Those that narrow a kind come first, as the earlier pattern wins.


@phrase(
    "kind",
    "{kind:kind} here",
    "{kind} here",
    "このマスの{kind}",
    tags=[Tag.PLACED],
    facts={"scope": "here"},
)
def here(play: Play, kind: Phrase, character: Character) -> bool:
    return character.space == play.here and kind.run(play, character)


@phrase(
    "kind",
    "{kind:kind} at {place:place}",
    "{kind} at {place}",
    "{place}の{kind}",
    tags=[Tag.PLACED],
)
def at(play: Play, kind: Phrase, place: Phrase, character: Character) -> bool:
    return bool(place.run(play, character.space) and kind.run(play, character))


@phrase(
    "kind",
    "{kind:kind} with {talent:talent} {n:number} {bound:bound}",
    "{kind} with {talent} {n} {bound}",
    "{talent}{n}{bound}の{kind}",
)
def talented(
    play: Play, kind: Phrase, talent: str, n: int, bound: str, character: Character
) -> bool:
    return kind.run(play, character) and within(talents_of(play, character)[talent], n, bound)


def within(value: int, n: int, bound: str) -> bool:
    return value >= n if bound == "or more" else value <= n


@phrase(
    "kind", "{kind:kind} holding {cards:cards}", "{kind} with any {cards}", "{cards}を持つ{kind}"
)
def holding(play: Play, kind: Phrase, cards: Phrase, character: Character) -> bool:
    for each in character.attached:
        play.owner = each.seat
        if cards(play, play.table.content.cards[each.card]):
            return bool(kind.run(play, character))
    return False


@phrase(
    "kind",
    "{kind:kind} with the {extreme:extreme} {talent:talent}",
    "{kind} with the {extreme} {talent}",
    "{talent}が{extreme}{kind}",
)
def outstanding(play: Play, kind: Phrase, extreme: str, talent: str, character: Character) -> bool:
    among = matching(play, kind)
    return character in extremes(among, lambda c: talents_of(play, c)[talent], extreme == "most")


@phrase(
    "kind",
    "{kind:kind} with {talent:talent} less than {n:amount}",
    "{kind} with {talent} less than {n}",
    "{talent}が{n}より低い{kind}",
)
def weaker(play: Play, kind: Phrase, talent: str, n: Phrase, character: Character) -> bool:
    return bool(kind.run(play, character) and talents_of(play, character)[talent] < n(play))


@phrase("kind", "{kind:kind} with a counter", "{kind} with a counter", "カウンターのある{kind}")
def counted(play: Play, kind: Phrase, character: Character) -> bool:
    key = bearer_of(character).key
    has_any = any((each.bearer.key, each.card) == (key, "") for each in play.traces.tallies)
    return has_any and kind.run(play, character)


@phrase(
    "kind", "friendly {kind:kind}", "friendly {kind}", "味方の{kind}", facts={"scope": "friendly"}
)
def friendly(play: Play, kind: Phrase, character: Character) -> bool:
    return character.seat == play.seat and kind.run(play, character)


@phrase("kind", "opposing {kind:kind}", "opposing {kind}", "相手の{kind}", tags=[Tag.HOSTILE])
def opposing(play: Play, kind: Phrase, character: Character) -> bool:
    return character.seat != play.seat and kind.run(play, character)


@phrase("kind", "other {kind:kind}", "other {kind}", "他の{kind}")
def other(play: Play, kind: Phrase, character: Character) -> bool:
    return character.serial != (play.host or play.it) and kind.run(play, character)


@phrase("kind", "fatigued {kind:kind}", "fatigued {kind}", "疲労した{kind}")
def fatigued(play: Play, kind: Phrase, character: Character) -> bool:
    return character.fatigued and kind.run(play, character)


@phrase("kind", "refreshed {kind:kind}", "refreshed {kind}", "全快の{kind}")
def refreshed(play: Play, kind: Phrase, character: Character) -> bool:
    return not character.fatigued and kind.run(play, character)


@phrase("kind", "adjacent {kind:kind}", "adjacent {kind}", "隣のマスの{kind}")
def next_door(play: Play, kind: Phrase, character: Character) -> bool:
    near = town.neighbours(play.table.players).get(play.here, ())
    return character.space in near and kind.run(play, character)


@phrase("kind", "main {kind:kind}", "main {kind}", "メイン{kind}")
def main(play: Play, kind: Phrase, character: Character) -> bool:
    return character.main and kind.run(play, character)


@phrase("kind", "supporting {kind:kind}", "supporting {kind}", "サポート{kind}")
def supporting(play: Play, kind: Phrase, character: Character) -> bool:
    return not character.main and kind.run(play, character)


@phrase("kind", "level {n:number} {kind:kind}", "level {n} {kind}", "レベル{n}の{kind}")
def of_level(play: Play, n: int, kind: Phrase, character: Character) -> bool:
    return play.table.content.cards[character.card].level == n and kind.run(play, character)


@phrase("kind", "{side:side} {kind:kind}", "{side} {kind}", "{side}の{kind}")
def of_side(play: Play, side: str, kind: Phrase, character: Character) -> bool:
    return SIDE_OF[_attribute_of(play, character)] == side and kind.run(play, character)


@phrase("kind", "non {kind:kind}", "non-{kind}", "{kind}以外のキャラクター", tags=[Tag.NEGATES])
def non(play: Play, kind: Phrase, character: Character) -> bool:
    return not kind.run(play, character)


@phrase("kind", "character", "character", "キャラクター")
def any_character(play: Play, character: Character) -> bool:
    return True


@phrase("kind", "participant", "participant", "参加者")
def participant(play: Play, character: Character) -> bool:
    return _in_conflict(play, character)


@phrase("kind", "attacker", "attacker", "攻撃側の参加者")
def attacker(play: Play, character: Character) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and character.serial in conflict.attackers


@phrase("kind", "defender", "defender", "防御側の参加者")
def defender(play: Play, character: Character) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and character.serial in conflict.defenders


@phrase("kind", "{attribute:attribute}", "{attribute}", "{attribute}")
def of_attribute(play: Play, attribute: str, character: Character) -> bool:
    return _attribute_of(play, character) == attribute


@phrase("kind", "person {card:@characters}", "{card}", "{card}")
def of_person(play: Play, card: str, character: Character) -> bool:
    return character.person == play.table.content.cards[card].person


@phrase("kind", "{trait:@traits}", "{trait}", "{trait}")
def of_trait(play: Play, trait: str, character: Character) -> bool:
    if character.last:
        return trait in character.last.traits
    if play.layer == PRINTED_TRAITS or "make" not in play.table.state.sources:
        return trait in play.table.content.cards[character.card].traits
    return trait in standing.traits(play.table, character)

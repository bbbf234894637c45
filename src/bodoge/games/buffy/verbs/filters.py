"""Which places, players and cards an effect means. Each is a test."""

from bodoge.games.buffy import town
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import SEAT
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules.challenges import is_place
from bodoge.games.buffy.spelling import STAGE_TIMINGS
from bodoge.games.buffy.state import NO_SEAT
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.selectors import known, matching
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, extremes

phrase = VOCABULARY.phrase


def places(play: Play, place: Phrase) -> list[str]:
    return [space for space in town.spaces(play.table.players) if place(play, space)]


def seats(play: Play, players: Phrase) -> list[int]:
    return [seat for seat in play.table.state.turn_order() if players(play, seat)]


async def picked_seats(play: Play, players: Phrase) -> list[int]:
    """For "one …", the one that its player picks, who becomes "that player"."""
    among = seats(play, players)
    if not players.has(Tag.CHOSEN):
        return among
    play.player = await play.table.pick(play.seat, "player", SEAT, among, card=play.card)
    return [play.player]


def fits(play: Play, cards: Phrase, card: str, owner: int) -> bool:
    play.owner = owner
    return bool(cards(play, play.table.content.cards[card]))


# Places


@phrase("place", "the park", "the Park", "パーク", facts={"space": town.PARK})
def the_park(play: Play, space: str) -> bool:
    return space == town.PARK


@phrase("place", "home", "a home space of yours", "自分の担当ロケーション")
def home(play: Play, space: str) -> bool:
    return is_place(play.table, play.seat, space, "home")


@phrase("place", "an opposing home", "an opponent's home space", "相手の担当ロケーション")
def away(play: Play, space: str) -> bool:
    return is_place(play.table, play.seat, space, "away")


@phrase("place", "this space", "this space", "このマス")
def this_space(play: Play, space: str) -> bool:
    return space == play.here


@phrase("place", "any space", "any space", "任意のマス")
def any_space(play: Play, space: str) -> bool:
    return True


@phrase("place", "an adjacent space", "an adjacent space", "隣のマス")
def adjacent(play: Play, space: str) -> bool:
    return space in town.neighbours(play.table.players).get(play.here, ())


@phrase("place", "the space of {who:who}", "the space of {who}", "{who}のいるマス")
def space_of(play: Play, who: Phrase, space: str) -> bool:
    return any(each.space == space for each in known(play, who))


@phrase("place", "a space with no {kind:kind}", "a space with no {kind}", "{kind}のいないマス")
def space_without(play: Play, kind: Phrase, space: str) -> bool:
    return all(each.space != space for each in matching(play, kind))


@phrase(
    "place",
    "a space with {n:number} or more {kind:kind}",
    "a space with {n} or more of {kind}",
    "{kind}が{n}体以上いるマス",
)
def crowded(play: Play, n: int, kind: Phrase, space: str) -> bool:
    return sum(each.space == space for each in matching(play, kind)) >= n


@phrase("place", "a space with a challenge", "a space with a challenge", "チャレンジのあるマス")
def challenged(play: Play, space: str) -> bool:
    return any(each.space == space for each in play.table.state.challenges.values())


@phrase("place", "any {kind:@traits} location", "any {kind} location", "{kind}のロケーション")
def of_location_type(play: Play, kind: str, space: str) -> bool:
    return is_place(play.table, play.seat, space, kind)


@phrase("place", "{card:@locations}", "{card}", "{card}")
def location(play: Play, card: str, space: str) -> bool:
    return is_place(play.table, play.seat, space, card)


# Players


@phrase("players", "you", "you", "自分")
def you(play: Play, seat: int) -> bool:
    return seat == play.seat


@phrase("players", "each opponent", "each opponent", "各対戦相手", tags=[Tag.HOSTILE])
def each_opponent(play: Play, seat: int) -> bool:
    return seat != play.seat


@phrase(
    "players",
    "the opponent",
    "the opponent",
    "対決の相手",
    tags=[Tag.HOSTILE],
    facts={"during": STAGE_TIMINGS},
)
def the_opponent(play: Play, seat: int) -> bool:
    conflict = play.table.state.conflict
    facing = conflict is not None and seat in (conflict.attacker, conflict.defender)
    return facing and seat != play.seat


@phrase("players", "your opponent", "your opponent", "相手", tags=[Tag.HOSTILE])
def your_opponent(play: Play, seat: int) -> bool:
    """In a conflict, the one in it."""
    return the_opponent(play, seat) if play.table.state.conflict else seat != play.seat


@phrase("players", "one opponent", "one opponent", "対戦相手1人", tags=[Tag.HOSTILE, Tag.CHOSEN])
def one_opponent(play: Play, seat: int) -> bool:
    return seat != play.seat


@phrase("players", "one player", "one player", "プレイヤー1人", tags=[Tag.CHOSEN])
def one_player(play: Play, seat: int) -> bool:
    return True


@phrase("players", "that player", "that player", "そのプレイヤー", tags=[Tag.HOSTILE])
def that_player(play: Play, seat: int) -> bool:
    return its_player(play, seat) if play.player == NO_SEAT else seat == play.player


@phrase("players", "the active player", "the active player", "アクティブプレイヤー")
def active_player(play: Play, seat: int) -> bool:
    return seat == play.table.state.active


@phrase(
    "players",
    "the player with the {extreme:extreme} destiny",
    "the player with the {extreme} DP",
    "運命ポイントが{extreme}プレイヤー",
)
def by_destiny(play: Play, extreme: str, seat: int) -> bool:
    state = play.table.state
    return seat in extremes(
        state.seats, lambda each: state.players[each].destiny, extreme == "most"
    )


@phrase(
    "players",
    "the player with the {extreme:extreme} count of {kind:kind}",
    "the player with the {extreme} count of {kind}",
    "{kind}の数が{extreme}プレイヤー",
)
def by_count(play: Play, extreme: str, kind: Phrase, seat: int) -> bool:
    """All who tie; but nobody has the most of none."""
    owners, is_most = [each.seat for each in matching(play, kind)], extreme == "most"
    is_counted = seat in owners or not is_most
    return is_counted and seat in extremes(play.table.state.seats, owners.count, is_most)


@phrase("players", "each player", "each player", "各プレイヤー")
def each_player(play: Play, seat: int) -> bool:
    return True


@phrase(
    "players",
    "its player",
    "that character's player",
    "そのキャラクターのプレイヤー",
    tags=[Tag.IT],
)
def its_player(play: Play, seat: int) -> bool:
    character = play.table.state.known(play.it)
    return character is not None and character.seat == seat


# Cards, wherever they are


@phrase("cards", "friendly {cards:cards}", "{cards} of yours", "自分の{cards}")
def own_card(play: Play, cards: Phrase, card: Facts) -> bool:
    return play.owner in (play.seat, NO_SEAT) and cards(play, card)


@phrase("cards", "opposing {cards:cards}", "opposing {cards}", "相手の{cards}", tags=[Tag.HOSTILE])
def opposing_card(play: Play, cards: Phrase, card: Facts) -> bool:
    return play.owner not in (play.seat, NO_SEAT) and cards(play, card)


@phrase("cards", "such card", "copy of that card", "そのカード")
def such_card(play: Play, card: Facts) -> bool:
    """The one that was played, stacked, attached or discarded."""
    return card.id == play.about


@phrase("cards", "card(s)", "card", "カード")
def any_card(play: Play, card: Facts) -> bool:
    return True


@phrase("cards", "{type:type}", "{type}", "{type}")
def of_type(play: Play, type: str, card: Facts) -> bool:
    return card.type == type


@phrase("cards", "{attribute:attribute}", "{attribute}", "{attribute}")
def printed_attribute(play: Play, attribute: str, card: Facts) -> bool:
    return card.attribute == attribute


@phrase("cards", "{trait:@traits} card", "{trait} card", "{trait}のカード")
def printed_trait(play: Play, trait: str, card: Facts) -> bool:
    return trait in card.traits


@phrase("cards", "card of {person:@characters}", "card of {person}", "{person}のカード")
def printed_person(play: Play, person: str, card: Facts) -> bool:
    return card.person == play.table.content.cards[person].person


@phrase("cards", "copy of {named:@actions|skills|items|events|episodes}", "{named}", "{named}")
def copy_of(play: Play, named: str, card: Facts) -> bool:
    return card.id == named


@phrase("cards", "non {cards:cards}", "non-{cards}", "{cards}以外のカード")
def other_card(play: Play, cards: Phrase, card: Facts) -> bool:
    return not cards(play, card)


@phrase("cards", "level {n:number} {cards:cards}", "level {n} {cards}", "レベル{n}の{cards}")
def printed_level(play: Play, n: int, cards: Phrase, card: Facts) -> bool:
    return card.level == n and cards(play, card)


@phrase("cards", "{side:side} {cards:cards}", "{side} {cards}", "{side}の{cards}")
def printed_side(play: Play, side: str, cards: Phrase, card: Facts) -> bool:
    return card.side == side and cards(play, card)

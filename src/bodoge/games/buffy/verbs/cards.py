"""Verbs about the card itself, the one that it answers, and the town's other cards."""

from functools import partial

from bodoge.games.buffy import given
from bodoge.games.buffy.cards import EpisodeCard
from bodoge.games.buffy.options import CARD, EPISODE, SPACE
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import attachments, challenges, characters, playing
from bodoge.games.buffy.rules.powers import switch_off
from bodoge.games.buffy.spelling import STEP_TIMINGS
from bodoge.games.buffy.state import Placed
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables

verb = partial(VOCABULARY.verb, by_hand=False)
in_town = VOCABULARY.verbs("Points and the town", "ポイントと町")

RULE = "BV-126"


@verb("do nothing", "do nothing", "何もしない", worth=0.5)
def nothing(play: Play) -> None:
    return


@in_town("make it {time:time}", "make it {time}", "{time}にする", tags=[Tag.TIME])
def set_time(play: Play, time: str) -> None:
    play.table.state.night = time == "night"
    play.table.log("time", RULE, time=time)


def _may_cancel(play: Play) -> bool:
    announced = play.table.state.announced
    return bool(announced) and not announced[-1].cancelled


@verb(
    "cancel it",
    "cancel that card",
    "そのカードを打ち消す",
    can=_may_cancel,
    tags=[Tag.CANCELS],
    worth=1.5,
)
def cancel(play: Play) -> None:
    """BV-127: the action or event that is being played has no effect."""
    if _may_cancel(play):
        target = play.table.state.announced[-1]
        target.cancelled = True
        play.table.log("cancelled", "BV-127", seat=play.seat, about=target.card)


# The card itself. These come before the verbs for characters, whose "this" is the host.


def _in_play(play: Play) -> bool:
    return play.serial in play.table.state.serials_in_play()


@verb(
    "discard this",
    "discard this",
    "これを捨て札にする",
    can=_in_play,
    tags=[Tag.SPENDS],
    worth=-0.5,
)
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
    tags=[Tag.SPENDS],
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


@in_town(
    "send one challenge to the crypt",
    "send one challenge to the Crypt",
    "チャレンジを1枚埋葬所に送る",
    can=lambda play: bool(play.table.state.challenges) and play.table.state.conflict is None,
    facts={"during": STEP_TIMINGS},
)
async def bury_challenge(play: Play) -> None:
    table = play.table
    if among := list(table.state.challenges):
        _bury_challenge(play, await table.pick(play.seat, "bury", CARD, among, card=play.card))


def _bury_challenge(play: Play, card: str) -> None:
    play.table.log("to_crypt", RULE, seat=play.table.state.challenges[card].seat, who=card)
    challenges.bury(play.table, card)


@in_town(
    "move one challenge to {place:place}",
    "move one challenge to {place}",
    "チャレンジを1枚{place}へ移す",
    can=lambda play, place: bool(play.table.state.challenges) and not play.table.state.conflict,
    facts={"during": STEP_TIMINGS},
)
async def move_challenge(play: Play, place: Phrase) -> None:
    table, state = play.table, play.table.state
    if not state.challenges or state.conflict:
        return
    card = await table.pick(play.seat, "bury", CARD, state.challenges, card=play.card)
    challenge = state.challenges[card]
    taken = [each.space for each in state.challenges.values() if each.seat == challenge.seat]
    if free := [space for space in places(play, place) if space not in taken]:  # BV-81
        challenge.space = await table.pick(play.seat, "shift", SPACE, free, card=card)
        for source in (each for held in state.sources.values() for each in held):
            if source.serial == challenge.serial:
                source.space = challenge.space
        table.log("challenge_placed", RULE, seat=challenge.seat, card=card, space=challenge.space)


def _episodes(play: Play, parts: tuple[int, ...] = (1, 2)) -> list[Placed]:
    cards, players = play.table.content.cards, play.table.state.players
    return [
        each for player in players for each in player.episodes if cards[each.card].part in parts
    ]


async def _pick_episode(play: Play, among: list[Placed]) -> Placed:
    options = {EPISODE[each.card, each.seat]: each for each in among}
    return options[await play.table.choose(play.seat, "episode", list(options), card=play.card)]


@in_town(
    "send one episode to the crypt",
    "send one episode to the Crypt",
    "エピソードを1枚埋葬所に送る",
    can=lambda play: bool(_episodes(play)),
)
async def bury_episode(play: Play) -> None:
    if among := _episodes(play):
        playing.end_episode(play.table, await _pick_episode(play, among), RULE)


@in_town(
    "begin part 2 of one episode",
    "begin Part 2 of one episode",
    "エピソード1枚のパート2を始める",
    can=lambda play: bool(_episodes(play, (1,))),
    worth=1.5,
)
async def begin_any_sequel(play: Play) -> None:
    if among := _episodes(play, (1,)):
        await playing.begin_sequel(play.table, await _pick_episode(play, among))


@in_town(
    "end one event",
    "end one lasting event",
    "効果中のイベントを1つ終わらせる",
    can=lambda play: bool(play.table.state.events),
)
async def end_event(play: Play) -> None:
    if among := {each.card: each for each in play.table.state.events}:
        card = await play.table.pick(play.seat, "spoil", CARD, among, card=play.card)
        playing.end_event(play.table, among[card])
        play.table.log("ended", RULE, about=card)


@in_town(
    "send one location to the crypt",
    "send one location to the Crypt",
    "ロケーションを1枚埋葬所に送る",
    can=lambda play: bool(play.table.state.locations),
)
async def bury_location(play: Play) -> None:
    table, state = play.table, play.table.state
    if state.locations:
        space = await table.pick(play.seat, "where", SPACE, state.locations, card=play.card)
        location = state.locations.pop(space)
        switch_off(table, location.card, location.serial)
        given.forget(table, f"space-{space}")
        state.players[location.seat].crypt.append(location.card)
        table.log("to_crypt", RULE, seat=location.seat, who=location.card)


def _open_spaces(play: Play) -> list[str]:
    has_any = play.table.state.players[play.seat].challenges
    return challenges.open_spaces(play.table, play.seat) if has_any else []


@in_town(
    "place your next challenge",
    "place your next challenge",
    "次のチャレンジを置く",
    can=lambda play: bool(_open_spaces(play)),
    worth=0.4,
)
async def place_challenge(play: Play) -> None:
    """Besides the one that the Prologue asks for."""
    table, player = play.table, play.table.state.players[play.seat]
    if spaces := _open_spaces(play):
        owes, card = player.owes, player.challenges[-1].face
        await challenges.place(
            table, play.seat, await table.pick(play.seat, "shift", SPACE, spaces, card=card)
        )
        player.owes = owes and (bool(player.challenges) or table.state.step != "prologue")

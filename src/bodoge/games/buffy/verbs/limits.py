"""Standing effects that change a limit, or forbid or allow an act."""

from collections.abc import Callable
from functools import partial

from bodoge.games.buffy.cards import ChallengeCard, CharacterCard
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.position.standing import Cap
from bodoge.games.buffy.state import Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.verbs.standing import unchosen
from bodoge.games.buffy.verbs.worth import apiece
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables

rule = partial(VOCABULARY.verbs("Limits and bans", "上限と禁止"), check=unchosen)

VOCABULARY.words(
    "character-act",
    {
        "move": ("move", "移動できない"),
        "level up": ("level up", "レベルアップできない"),
        "start fights": ("start fights", "攻撃できない"),
        "be attacked": ("be attacked", "攻撃されない"),
        "stunt double": ("be a stunt double", "スタントダブルになれない"),
        "face challenges": ("face challenges", "挑戦できない"),
        "take skills": ("take skills", "スキルを付けられない"),
        "take items": ("take items", "アイテムを付けられない"),
        "refresh": ("be refreshed", "全快しない"),
        "be chosen": ("be chosen by an opponent's effect", "相手の効果に選ばれない"),
        "use abilities": ("use its abilities", "自身の能力を失う"),
    },
)
VOCABULARY.words(
    "tiring-act",
    {
        "move": ("move", "移動"),
        "start fights": ("start fights", "攻撃"),
        "stunt double": ("be a stunt double", "スタントダブル"),
        "face challenges": ("face challenges", "挑戦"),
        "take skills": ("take skills", "スキルの獲得"),
    },
)
VOCABULARY.words(
    "privilege",
    {
        "win ties": ("wins a tied fight", "同点の戦闘に勝つ"),
        "attack next door": ("may attack into an adjacent space", "隣のマスの相手も攻撃できる"),
        "face either side": (
            "may face both good and evil challenges",
            "善悪どちらのチャレンジにも挑戦できる",
        ),
        "ignore requirements": ("meets every card's requirement", "カードの使用条件を無視できる"),
    },
)
VOCABULARY.words(
    "player-deed",
    {
        "draw cards": ("draw cards", "カードを引けない"),
        "gain destiny": ("gain DP", "運命ポイントを得られない"),
        "lose destiny": ("lose DP", "運命ポイントを失わない"),
        "hold the park": ("hold the Park", "パークを支配できない"),
    },
)
VOCABULARY.words("player-act", {"play": ("play", "使え"), "stack": ("stack", "スタックでき")})
VOCABULARY.words(
    "character-limit",
    {
        "moves": ("to moves", "移動回数"),
        "item limit": ("to the item limit", "アイテム上限"),
        "skills per turn": ("to skills per turn", "1ターンに得られるスキル数"),
    },
)
VOCABULARY.words(
    "player-limit",
    {
        "hand limit": ("hand limit", "手札上限"),
        "conflict draw": ("cards drawn in a conflict", "対決でのドロー枚数"),
        "hero limit": ("limit on Heroes or Villains", "ヒーロー／ヴィランの上限"),
    },
)


@rule(
    "give {who:who} {n:signed count} {allowance:character-limit}",
    "{who} gets {n:+} {allowance}",
    "{who}の{allowance}{n:+}",
    stands="allow",
    worth=apiece(0.7),
)
def allow(play: Play, who: Phrase, n: int, allowance: str) -> int:
    return n


@rule(
    "give {players:players} {n:signed count} {allowance:player-limit}",
    "{n:+} {allowance} for {players}",
    "{players}の{allowance}{n:+}",
    stands="grant",
    worth=apiece(0.7),
)
def grant(play: Play, players: Phrase, n: int, allowance: str) -> int:
    return n


@rule(
    "forbid {who:who} to {act:character-act}",
    "{who} cannot {act}",
    "{who}は{act}",
    stands="forbid",
    tags=[Tag.HINDERS],
    worth=-0.6,
)
def forbid(play: Play, who: Phrase, act: str) -> bool:
    return True


@rule(
    "forbid {players:players} to {act:player-act} any {cards:cards}",
    "{players} cannot {act} any {cards}",
    "{players}は{cards}を{act}ない",
    stands="bar",
    worth=-0.6,
)
def bar(play: Play, players: Phrase, act: str, cards: Phrase) -> Callable[[Facts], bool]:
    return partial(cards, play)


@rule(
    "let {who:who} move to {place:place}",
    "{who} may move straight to {place}",
    "{who}は{place}へ直接移動できる",
    stands="link",
    worth=0.4,
)
def link(play: Play, who: Phrase, place: Phrase) -> list[str]:
    return places(play, place)


@rule(
    "count {who:who} as in the park",
    "{who} counts as in the Park",
    "{who}はパークにいるとみなす",
    stands="count_in_park",
    worth=1.0,
)
def count_in_park(play: Play, who: Phrase) -> bool:
    return True


@rule(
    "limit the {allowance:player-limit} of {players:players} to {n:count}",
    "the {allowance} for {players} is at most {n}",
    "{players}の{allowance}は{n}まで",
    stands="grant",
    worth=-1.0,
)
def cap(play: Play, allowance: str, players: Phrase, n: int) -> Cap:
    return Cap(n)


@rule(
    "forbid {players:players} to {act:player-deed}",
    "{players} cannot {act}",
    "{players}は{act}",
    stands="deny",
    worth=-1.0,
)
def deny(play: Play, players: Phrase, act: str) -> bool:
    return True


@rule(
    "forbid {who:who} to enter {place:place}",
    "{who} cannot move into {place}",
    "{who}は{place}へ移動できない",
    stands="shut",
    tags=[Tag.HINDERS],
    worth=-0.5,
)
def shut(play: Play, who: Phrase, place: Phrase) -> list[str]:
    return places(play, place)


@rule(
    "let {who:who} {act:tiring-act} without fatiguing",
    "{who} may {act} without fatiguing",
    "{who}は{act}で疲労しない",
    stands="spare",
    worth=0.6,
)
def spare(play: Play, who: Phrase, act: str) -> bool:
    return True


@rule(
    "let {who:who} {deed:tiring-act} while fatigued",
    "{who} may {deed} while fatigued",
    "{who}は疲労していても{deed}ができる",
    stands="permit",
    worth=0.6,
)
def permit(play: Play, who: Phrase, deed: str) -> str:
    return deed


@rule("let {who:who} {what:privilege}", "{who} {what}", "{who}は{what}", stands="let", worth=0.6)
def let(play: Play, who: Phrase, what: str) -> str:
    return what


@rule(
    "forbid {who:who} to be attacked by {kind:kind}",
    "{who} cannot be attacked by any {kind}",
    "{who}は{kind}に攻撃されない",
    stands="shield",
    worth=0.5,
    by_hand=False,
)
def shield(play: Play, who: Phrase, kind: Phrase) -> Callable[[Character], bool]:
    return partial(kind, play)


def _is_a_challenge(tables: Tables, row: Row, verb: Phrase) -> str:
    return unchosen(tables, row, verb) if isinstance(row, ChallengeCard) else "unfaceable"


@rule(
    "forbid {who:who} to face this",
    "{who} cannot face this",
    "{who}はこれに挑戦できない",
    stands="close",
    check=_is_a_challenge,
    by_hand=False,
)
def close(play: Play, who: Phrase) -> str:
    return play.card


def _is_a_character(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if isinstance(row, CharacterCard) else "unplaceable"


@rule(
    "let this be placed at {place:place}",
    "this may also be placed at {place}",
    "これは{place}にも配置できる",
    stands="arrive",
    check=_is_a_character,
    by_hand=False,
)
def arrive(play: Play, place: Phrase) -> list[str]:
    return places(play, place)

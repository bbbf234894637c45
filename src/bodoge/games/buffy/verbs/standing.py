"""Standing effects. Each returns its value, which is asked for while it is in force.

They go after ``always:`` or after one of the headings here that say how long they last.
"""

from collections.abc import Callable
from functools import partial

from bodoge.games.buffy.cards import ChallengeCard, CharacterCard
from bodoge.games.buffy.content import TALENTS, Facts
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.position.standing import Cap
from bodoge.games.buffy.rules.powers import make_last
from bodoge.games.buffy.spelling import STAGE_TIMINGS
from bodoge.games.buffy.state import Character
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import places
from bodoge.games.buffy.verbs.selectors import matching
from bodoge.games.buffy.verbs.worth import apiece, boost, strength
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Step, Tables


def _unchosen(tables: Tables, row: Row, verb: Phrase) -> str:
    subject = verb.holes.get("who") or verb.holes.get("players")
    return "standing_choice" if subject and subject.has(Tag.CHOSEN) else ""


block = partial(VOCABULARY.block, lasts=True)
phrase = VOCABULARY.phrase
verb = partial(VOCABULARY.verbs("Talents and traits", "才能と特性"), check=_unchosen)
rule = partial(VOCABULARY.verbs("Limits and bans", "上限と禁止"), check=_unchosen)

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


def _in_conflict(play: Play) -> bool:
    return play.table.state.conflict is not None


@block(
    "this conflict",
    "this conflict",
    "この対決の間",
    can=_in_conflict,
    facts={"during": STAGE_TIMINGS},
)
def this_conflict(play: Play, body: Step, otherwise: None) -> None:
    if _in_conflict(play):
        make_last(play, body, "conflict")


def _fighting(play: Play) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and not conflict.challenge


@block(
    "this fight",
    "this fight",
    "この戦闘の間",
    can=_fighting,
    facts={"during": STAGE_TIMINGS, "within": "fight"},
)
def this_fight(play: Play, body: Step, otherwise: None) -> None:
    if _fighting(play):
        make_last(play, body, "conflict")


@block("this turn", "this turn", "このターン")
def this_turn(play: Play, body: Step, otherwise: None) -> None:
    make_last(play, body, "turn")


@block("this game", "for the rest of the game", "以後ゲーム中")
def this_game(play: Play, body: Step, otherwise: None) -> None:
    make_last(play, body, "game")


@block("while this is in play", "while this is in play", "これが場にある間")
def while_in_play(play: Play, body: Step, otherwise: None) -> None:
    if play.serial in play.table.state.serials_in_play():
        make_last(play, body, "")


@phrase("bonus", "{n:signed count} {talent:talent}", "{n:+} {talent}", "{talent}{n:+}")
def to_one(play: Play, n: int, talent: str) -> dict[str, int]:
    return {talent: n}


@phrase("bonus", "{n:signed count} to all talents", "{n:+} to all talents", "全才能{n:+}")
def to_all(play: Play, n: int) -> dict[str, int]:
    return dict.fromkeys(TALENTS, n)


@phrase(
    "bonus",
    "{n:signed} {talent:talent} per {amount:amount}",
    "{n:+} {talent} per {amount}",
    "{amount}1につき{talent}{n:+}",
)
def per_amount(play: Play, n: int, talent: str, amount: Phrase) -> dict[str, int]:
    return {talent: n * amount(play)}


@phrase(
    "bonus",
    "{n:signed} {talent:talent} per {kind:kind}",
    "{n:+} {talent} per {kind}",
    "{kind}1体につき{talent}{n:+}",
)
def per(play: Play, n: int, talent: str, kind: Phrase) -> dict[str, int]:
    return {talent: n * len(matching(play, kind))}


@phrase(
    "bonus",
    "extra {talent:talent} equal to {n:amount}",
    "extra {talent} equal to {n}",
    "{n}と同じだけの{talent}",
)
def equal_to(play: Play, talent: str, n: Phrase) -> dict[str, int]:
    return {talent: n(play)}


@verb(
    "give {who:who} {bonus:bonus}",
    "{who} gets {bonus}",
    "{who}は{bonus}",
    stands="give",
    tags=[Tag.BOOSTS],
    worth=lambda verb: strength(boost(verb)),
)
def give(play: Play, who: Phrase, bonus: Phrase) -> dict[str, int]:
    numbers: dict[str, int] = bonus.run(play)
    return numbers


@verb(
    "set the {talent:talent} of {who:who} to {n:amount}",
    "the {talent} of {who} is set to {n}",
    "{who}の{talent}は{n}になる",
    stands="set_talent",
)
def set_talent(play: Play, talent: str, who: Phrase, n: Phrase) -> dict[str, int]:
    return {talent: n(play)}


@verb(
    "set all talents of {who:who} to {n:count}",
    "all talents of {who} are set to {n}",
    "{who}の全才能は{n}になる",
    stands="set_talent",
)
def set_talents(play: Play, who: Phrase, n: int) -> dict[str, int]:
    return dict.fromkeys(TALENTS, n)


@verb(
    "limit the {talent:talent} of {who:who} to {n:count}",
    "the {talent} of {who} is at most {n}",
    "{who}の{talent}は{n}を超えない",
    stands="cap_talent",
    worth=-0.8,
)
def cap_talent(play: Play, talent: str, who: Phrase, n: int) -> tuple[str, int]:
    return talent, n


@phrase("quality", "a {attribute:attribute}", "is a {attribute}", "{attribute}になる")
def an_attribute(play: Play, attribute: str) -> tuple[str, str]:
    return "attribute", attribute


@phrase(
    "quality",
    "a {trait:@traits}",
    "has the {trait} trait",
    "特性「{trait}」を得る",
    tags=[Tag.GIVES],
)
def a_trait(play: Play, trait: str) -> tuple[str, str]:
    return "gain", trait


@phrase("quality", "no {trait:@traits}", "loses the {trait} trait", "特性「{trait}」を失う")
def no_trait(play: Play, trait: str) -> tuple[str, str]:
    return "lose", trait


@verb(
    "make {who:who} {quality:quality}",
    "{who} {quality}",
    "{who}は{quality}",
    stands="make",
    worth=0.2,
)
def make(play: Play, who: Phrase, quality: Phrase) -> tuple[str, str]:
    change: tuple[str, str] = quality(play)
    return change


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
    return _unchosen(tables, row, verb) if isinstance(row, ChallengeCard) else "unfaceable"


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

"""Standing effects. Each returns its value, which is asked for while it is in force.

They go after ``always:`` or after one of the headings here that say how long they last.
"""

from functools import partial

from bodoge.games.buffy.content import TALENTS
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules.powers import make_last
from bodoge.games.buffy.spelling import STAGE_TIMINGS
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.selectors import matching
from bodoge.games.buffy.verbs.worth import boost, strength
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Step, Tables


def unchosen(tables: Tables, row: Row, verb: Phrase) -> str:
    subject = verb.holes.get("who") or verb.holes.get("players")
    return "standing_choice" if subject and subject.has(Tag.CHOSEN) else ""


block = partial(VOCABULARY.block, lasts=True)
phrase = VOCABULARY.phrase
verb = partial(VOCABULARY.verbs("Talents and traits", "才能と特性"), check=unchosen)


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

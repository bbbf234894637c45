"""What effects can count."""

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import gauge_of, measure_of, shields_of, successes_of
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import Phrase, Text

phrase = VOCABULARY.phrase


def _usual(rolled: Phrase) -> float:
    return 2 if rolled["symbol"] == "success" else 1


_ROLLED = "the {symbol} rolled", "出た{symbol}の数"


@phrase("amount", "{symbol:symbol}", *_ROLLED, tags=[Tag.READS], worth=_usual)
@phrase("amount", "{symbol:symbol} rolled", *_ROLLED, tags=[Tag.READS], worth=_usual)
def rolled(scope: Scope, symbol: str) -> int:
    """Successes and shields count those that cards and tokens add."""
    roll, content = scope.table.state.roll, scope.table.content
    if roll is None or not roll.white:
        return 0
    if symbol in ("claw", "demon"):
        return sum(getattr(content.faces[face], symbol) for face in roll.black)
    if symbol == "spark":
        return sum(content.faces[face].again for chain in roll.white for face in chain)
    return (successes_of if symbol == "success" else shields_of)(content, roll)


@phrase("amount", "wound(s) dealt", "the wounds dealt", "与えた負傷", worth=2)
def dealt(scope: Scope) -> int:
    roll = scope.table.state.roll
    return 0 if roll is None else roll.dealt


@phrase(
    "amount",
    "token(s) spent",
    "the success tokens spent",
    "使った成功トークンの数",
    tags=[Tag.READS],
    worth=1,
)
def spent(scope: Scope) -> int:
    roll = scope.table.state.roll
    return 0 if roll is None else roll.spent


@phrase("amount", "incoming wound(s)", "the incoming wounds", "受けようとしている負傷", worth=2)
def incoming(scope: Scope) -> int:
    return scope.table.state.incoming


_YOURS = "your {measure}", "自分の{measure}の数"
_THE_HEROES = Text("the hero's {measure}", "ヒーローの{measure}の数")


@phrase("amount", "{measure:measure}", *_YOURS, aside=_THE_HEROES)
@phrase("amount", "your {measure:measure}", *_YOURS, aside=_THE_HEROES)
def your(scope: Scope, measure: str) -> int:
    return measure_of(scope.table, scope.you, measure)


@phrase(
    "amount",
    "the {measure:measure} of {who:heroes}",
    "the {measure} of {who}",
    "{who}の{measure}の数",
)
def of_heroes(scope: Scope, measure: str, who: Phrase) -> int:
    """Of all together; or where one is meant, the highest."""
    pick = who(scope)
    values = [measure_of(scope.table, hero, measure) for hero in pick.among]
    return sum(values) if pick.how == "all" else max(values, default=0)


@phrase("amount", "{gauge:gauge} on {whom:enemies}", "the {gauge} of {whom}", "{whom}の{gauge}")
@phrase("amount", "the {gauge:gauge} of {whom:enemies}", "the {gauge} of {whom}", "{whom}の{gauge}")
def of_enemies(scope: Scope, gauge: str, whom: Phrase) -> int:
    pick = whom(scope)
    values = [gauge_of(scope.table, enemy, gauge) for enemy in (*pick.among, *pick.gone)]
    return sum(values) if pick.how == "all" else max(values, default=0)


@phrase("amount", "the round", "the round", "ラウンド数", tags=[Tag.CLOCK], worth=4)
def the_round(scope: Scope) -> int:
    return scope.table.state.round


@phrase("amount", "peril", "the peril space", "危機のマスの番号", tags=[Tag.CLOCK], worth=4)
def peril(scope: Scope) -> int:
    return scope.table.state.peril + 1


@phrase("amount", "progress", "the progress here", "現在の進行", worth=3)
def progress(scope: Scope) -> int:
    return scope.table.state.progress


@phrase("amount", "the counter", "the counter", "カウンターの値", tags=[Tag.COUNTER], worth=1)
def the_counter(scope: Scope) -> int:
    return scope.table.state.counter


@phrase("amount", "the tier", "the quest's tier", "シナリオのティア", worth=1)
def the_tier(scope: Scope) -> int:
    return scope.table.content.quests[scope.table.state.quest].tier

"""Triggers, conditions and amounts. They read only public facts, so they betray nothing."""

from collections.abc import Callable

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.rules.resolving import SIDES, Seat, Use
from bodoge.games.leviath.state import KAIJU, PORT, State, day_of
from bodoge.games.leviath.vocabulary import BEAST, FLEET, VOCABULARY
from bodoge.kit import Bearer, Phrase, Step

trigger, condition = VOCABULARY.trigger, VOCABULARY.condition

trigger("on_draw", "on draw", "when drawn", "引いたとき")
trigger("always", "always", " ", " ", lasts=True)
for name, when, ja in (
    ("human_turn", "at the start of the human turn", "人間側の手番の開始時"),
    ("human_turn_end", "at the end of the human turn", "人間側の手番の終了時"),
    ("kaiju_turn", "at the start of the kaiju turn", "怪獣の手番の開始時"),
    ("kaiju_turn_end", "at the end of the kaiju turn", "怪獣の手番の終了時"),
    ("day", "at the start of the day", "日が変わったとき"),
    ("played", "when a human plays a card", "人間側がカードを使ったとき"),
    ("found", "when a question finds the kaiju", "探知で怪獣が見つかったとき"),
    ("laid", "when a mine is laid", "機雷が置かれたとき"),
    ("hit", "when a mine hits the kaiju", "機雷が怪獣に命中したとき"),
    ("eaten", "when the kaiju eats a ship", "怪獣が船を襲ったとき"),
    ("flooded", "when land floods", "陸地が水没したとき"),
    ("blocked", "when a levee stops a tsunami", "堤防が津波を防いだとき"),
    ("awakened", "when the kaiju awakens", "怪獣が覚醒したとき"),
):
    trigger(name, when, when, ja, facts={"names": name in ("found", "laid", "hit", "eaten")})
for name, (en, ja) in VOCABULARY.lists["action"].items():
    trigger(
        name,
        f"when the kaiju uses {name}",
        f"when the kaiju uses {en}",
        f"怪獣が「{ja}」を行ったとき",
    )

# Who acts


async def _by(use: Use, seat: int, body: Step) -> None:
    outer, use.seat = use.seat, seat
    await body.do(use)
    use.seat = outer


@VOCABULARY.block(BEAST, BEAST, "怪獣", facts={"side": BEAST}, weight=lambda _: 1)
async def by_the_kaiju(use: Use, body: Step, otherwise: Step | None) -> None:
    await _by(use, KAIJU, body)


@VOCABULARY.block(FLEET, FLEET, "人間側", facts={"side": FLEET}, weight=lambda _: 1)
async def by_the_humans(use: Use, body: Step, otherwise: Step | None) -> None:
    await _by(use, use.human, body)


@VOCABULARY.phrase("side", "{who:bearer}", "{who}", "{who}")
def side(use: Use, who: str) -> Bearer:
    return SIDES[who]


async def bearers(use: Use, who: Phrase) -> list[Bearer]:
    return [who(use)]


# Conditions


@condition("day {n:number} or later", "it is day {n} or later", "{n}日目以降")
def is_late(use: Use, n: int) -> bool:
    return day_of(use.table.state) >= n


@condition("energy {n:number} or more", "the kaiju has {n} or more energy", "エネルギーが{n}以上")
def is_charged(use: Use, n: int) -> bool:
    return use.table.state.energy >= n


@condition("energy {n:number} or less", "the kaiju has {n} or less energy", "エネルギーが{n}以下")
def is_weak(use: Use, n: int) -> bool:
    return use.table.state.energy <= n


@condition(
    "{n:number} or more flood(s)", "{n} or more land cells are flooded", "水没した陸地が{n}つ以上"
)
def is_flooded(use: Use, n: int) -> bool:
    return len(use.table.state.floods) >= n


@condition(
    "{n:number} or more humans",
    "there are {n} or more humans",
    "人間側が{n}人以上",
    facts={"crew": True},
)
def is_crewed(use: Use, n: int) -> bool:
    return use.table.players > n


@condition("found", "the kaiju was there", "怪獣がそこにいた", facts={"refers_to": "answer"})
def was_found(use: Use) -> bool:
    """The answer that was announced, and so no secret."""
    return use.found


@condition("there is a {group:each}", "there is a {group}", "{group}がある")
def there_is(use: Use, group: Phrase) -> bool:
    return bool(group(use))


@condition("there is no {group:each}", "there is no {group}", "{group}がない")
def there_is_no(use: Use, group: Phrase) -> bool:
    return not group(use)


# Amounts and groups


@VOCABULARY.phrase("amount", "energy", "the kaiju's energy", "怪獣のエネルギー", worth=3)
def energy(use: Use) -> int:
    return use.table.state.energy


@VOCABULARY.phrase("amount", "the day", "the day's number", "現在の日数", worth=2)
def day(use: Use) -> int:
    return day_of(use.table.state)


def _things(words: str, plural: str, ja: str, count: Callable[[State], int]) -> None:
    """A group that is only counted, since its members have no cell."""

    def things(use: Use) -> list[Cells]:
        return [0] * count(use.table.state)

    VOCABULARY.phrase("each", plural, words, ja)(things)


_things("ship in port", "ship(s) in port", "港の船", lambda state: state.ships.count(PORT))
_things("flood", "flood(s)", "水没した陸地", lambda state: len(state.floods))
_things("built levee", "built levee(s)", "建設済みの堤防", lambda state: len(state.built))
_things("scrapped levee", "scrapped levee(s)", "廃棄された堤防", lambda state: len(state.scrapped))
_things(
    "evolution card", "evolution card(s)", "怪獣の進化能力カード", lambda s: len(s.hands[KAIJU])
)
_things("card in hand", "card(s) in hand", "手札", lambda state: len(state.hands[state.human]))


@VOCABULARY.phrase("each", "human(s)", "human", "人間側のプレイヤー")
def humans(use: Use) -> list[Seat]:
    return list(map(Seat, range(1, use.table.players)))


def _one_by_one(among: Cells) -> list[Cells]:
    return [1 << cell for cell in numbers(among)]


@VOCABULARY.phrase("each", "ship(s)", "ship at sea", "海上の船", facts={"names": True})
def ships(use: Use) -> list[Cells]:
    return _one_by_one(cells(use.table.state.ships))


@VOCABULARY.phrase("each", "mine(s)", "mine on the map", "マップ上の機雷", facts={"names": True})
def mines(use: Use) -> list[Cells]:
    return _one_by_one(use.table.state.mines)


@VOCABULARY.phrase(
    "each", "ship(s) {where:place}", "ship {where}", "{where}の船", facts={"names": True}
)
def ships_at(use: Use, where: Phrase) -> list[Cells]:
    return _one_by_one(cells(use.table.state.ships) & where(use))


@VOCABULARY.phrase(
    "each", "mine(s) {where:place}", "mine {where}", "{where}の機雷", facts={"names": True}
)
def mines_at(use: Use, where: Phrase) -> list[Cells]:
    return _one_by_one(use.table.state.mines & where(use))

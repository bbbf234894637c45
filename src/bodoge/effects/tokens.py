"""The terms for counters, and for conditions that a pack defines as keywords."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from bodoge.effects.context import Context
from bodoge.effects.keywords import with_x
from bodoge.effects.steps import Phrase
from bodoge.effects.traces import Bearer, Granted
from bodoge.effects.vocabulary import Vocabulary
from bodoge.language import Text

HEADING = Text("Counters and conditions", "カウンターと状態")
_NAMED = ("{name:word} ", "{name} ", "{name}")
_UNNAMED = ("", "", "")

Choosing = Callable[[Any, Phrase], Awaitable[Sequence[Bearer]]]


def add_counters(vocabulary: Vocabulary) -> None:
    """Counters on the card itself, with a name or without; and those on ``it``, to be read."""

    def has_enough(context: Context, n: int, name: str = "") -> bool:
        return context.counters(name) >= n

    def put(context: Context, n: int, name: str = "") -> None:
        _change_own(context, name, n)

    def remove(context: Context, n: int, name: str = "") -> None:
        _change_own(context, name, -n)

    def on_this(context: Context, name: str = "") -> int:
        return context.counters(name)

    def on_it(context: Context, name: str = "") -> int:
        return context.traces.counters(context.bearer_of_it(), "", name)

    def on_you(context: Context, name: str = "") -> int:
        return context.traces.counters(context.bearer_of_you(), "", name)

    for name, en, ja in (_UNNAMED, _NAMED):
        what, many = f"{{n:count}} {name}counter(s)", f"{{n}} {en}{{n:counter|counters}}"
        vocabulary.verb(
            f"put {what} on this",
            f"put {many} on this",
            f"このカードに{ja}カウンターを{{n}}個置く",
            worth=lambda verb: verb["n"] / 2,
            by_hand=False,
        )(put)
        vocabulary.verb(
            f"remove {what} from this",
            f"remove {many} from this",
            f"このカードから{ja}カウンターを{{n}}個取り除く",
            has_enough,
            worth=lambda verb: -verb["n"] / 2,
            by_hand=False,
        )(remove)
        for where, there, count in (
            ("this", "このカード", on_this),
            ("it", "それ", on_it),
            ("you", "自分", on_you),
        ):
            words = f"the {en}counters on {where}", f"{there}の{ja}カウンターの数"
            vocabulary.phrase("amount", f"{name}counter(s) on {where}", *words)(count)


def add_tokens(vocabulary: Vocabulary, sort: str, choose: Choosing) -> None:
    """Counters and conditions on those whom a selector of that sort names, once chosen.

    The game's content has the rows of the table ``keywords`` by id, in a field of that name.
    """
    who, condition = f"{{who:{sort}}}", "the {keyword:@keywords} condition"

    async def put_on(context: Context, n: int, who: Phrase, name: str = "") -> None:
        for bearer in await choose(context, who):
            _change(context, bearer, name, n)

    async def remove_from(context: Context, n: int, who: Phrase, name: str = "") -> None:
        await put_on(context, -n, who, name)

    for name, en, ja in (_UNNAMED, _NAMED):
        what, many = f"{{n:count}} {name}counter(s)", f"{{n}} {en}{{n:counter|counters}}"
        for pattern, *words, act in (
            (f"put {what} on {who}", f"put {many} on {{who}}", f"{{who}}に{ja}", put_on),
            (f"remove {what} from {who}", f"remove {many} from {{who}}", f"{{who}}の{ja}", None),
        ):
            japanese = words[1] + ("カウンターを{n}個置く" if act else "カウンターを{n}個取り除く")
            register = vocabulary.verb(
                pattern, words[0], japanese, heading=HEADING, by_hand=not name
            )
            register(act or remove_from)

    @vocabulary.verb(
        f"give {who} {condition}",
        "give {who} {keyword}",
        "{who}を{keyword}にする",
        heading=HEADING,
        check=_is_a_condition,
        facts={"afflicts": 1},
    )
    async def afflict(context: Context, who: Phrase, keyword: str) -> None:
        row = context.table.content.keywords[keyword]
        for bearer in await choose(context, who):
            if not context.traces.has(bearer, keyword):
                source = with_x(row.effect.source, 1)
                context.grant(Granted(bearer, keyword, context.seat, source, row.lasts))
                context.table.log("conditioned", "", who=bearer.row, keyword=keyword)

    @vocabulary.verb(
        f"remove {condition} from {who}",
        "remove {keyword} from {who}",
        "{who}の{keyword}を取り除く",
        heading=HEADING,
        facts={"afflicts": -1},
    )
    async def relieve(context: Context, keyword: str, who: Phrase) -> None:
        for bearer in await choose(context, who):
            _relieve(context, bearer, keyword)

    if not any(term.act is _it_has for term in vocabulary.terms.get("condition", ())):
        vocabulary.condition(f"it has {condition}", "it has {keyword}", "それが{keyword}")(_it_has)
        yours = "you have {keyword}", "自分が{keyword}"
        vocabulary.condition(f"you have {condition}", *yours)(_you_have)
        ending = "end this condition", "この状態を取り除く"
        vocabulary.verb("end this condition", *ending, by_hand=False)(_end_condition)


def _is_a_condition(tables: Any, row: Any, verb: Phrase) -> str:
    abilities = tables.by_id()[verb["keyword"]].effect.abilities
    return "" if all(each.trigger for each in abilities) else "effect.no_condition"


def _it_has(context: Context, keyword: str) -> bool:
    return context.traces.has(context.bearer_of_it(), keyword)


def _you_have(context: Context, keyword: str) -> bool:
    return context.traces.has(context.bearer_of_you(), keyword)


def _end_condition(context: Context) -> None:
    _relieve(context, context.bearer(), context.card)


def _relieve(context: Context, bearer: Bearer, keyword: str) -> None:
    if context.traces.has(bearer, keyword):
        context.traces.take_back(bearer, keyword)
        context.table.log("relieved", "", who=bearer.row, keyword=keyword)


def _change_own(context: Context, name: str, by: int) -> None:
    n = max(0, context.counters(name) + by)
    context.set_counters(name, n)
    context.table.log("tallied", "", who=context.card, name=name, n=n)


def _change(context: Context, bearer: Bearer, name: str, by: int) -> None:
    n = max(0, context.traces.counters(bearer, "", name) + by)
    context.traces.set_counters(bearer, "", name, n)
    context.table.log("tallied", "", who=bearer.row, name=name, n=n)

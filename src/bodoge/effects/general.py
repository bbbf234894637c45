"""The terms that every game has: amounts, picked numbers, limits, durations and counters."""

from collections.abc import Callable, Sequence
from typing import Any

from bodoge.effects.context import Context
from bodoge.effects.counted import usually
from bodoge.effects.steps import Phrase, Step
from bodoge.effects.vocabulary import Vocabulary
from bodoge.engine import OptionKind

NUMBER_PROMPT = "number"
PICKED = OptionKind("number")
MOST_PICKED = 20

_Register = Callable[[Callable[..., int]], Callable[..., int]]


def add_general_terms(vocabulary: Vocabulary, spans: str = "period") -> None:
    """Call it last, so that the game's own patterns win. `spans` is its list of those."""
    _amounts(vocabulary)
    _comparisons(vocabulary)
    _numbers(vocabulary)
    _times(vocabulary, f"{{span:{spans}}}")

    @vocabulary.verb("do nothing", "do nothing", "何もしない", by_hand=False)
    def do_nothing(context: Context) -> None:
        pass


def add_alternatives(vocabulary: Vocabulary, sort: str) -> None:
    """``a or b`` for a sort whose terms say whether something fits, or list those that do."""

    @vocabulary.phrase(sort, f"{{a:{sort}}} or {{b:{sort}}}", "{a} or {b}", "{a}か{b}")
    def one_or_other(context: Context, a: Phrase, b: Phrase, *about: Any) -> Any:
        first, second = a.run(context, *about), b.run(context, *about)
        if not isinstance(first, list):
            return first or second
        return first + [each for each in second if not any(each is seen for seen in first)]


def extremes(among: Sequence[Any], measure: Callable[[Any], int], most: bool) -> list[Any]:
    """All that tie for the most, or the least."""
    best = (max if most else min)(map(measure, among), default=0)
    return [each for each in among if measure(each) == best]


def _amounts(vocabulary: Vocabulary) -> None:
    """The loosest first. An amount's worth is what it usually comes to."""

    def amount(pattern: str, en: str, ja: str, usual: Callable[..., float]) -> _Register:
        def worth(phrase: Phrase) -> float:
            return usual(*(usually(n) if isinstance(n, Phrase) else n for n in phrase.args))

        return vocabulary.phrase("amount", pattern, en, ja, worth=worth)

    @amount("{a:amount} at most {n:number}", "{a} (at most {n})", "{a}（最大{n}）", min)
    def capped(context: Context, a: Phrase, n: int) -> Any:
        return min(a.run(context), n)

    @amount("{a:amount} plus {b:amount}", "{a} plus {b}", "{a}＋{b}", lambda a, b: a + b)
    def plus(context: Context, a: Phrase, b: Phrase) -> Any:
        return a.run(context) + b.run(context)

    @amount("{a:amount} minus {b:amount}", "{a} minus {b}", "{a}－{b}", lambda a, b: max(1, a - b))
    def minus(context: Context, a: Phrase, b: Phrase) -> Any:
        return max(0, a.run(context) - b.run(context))

    @amount("{n:number} per {a:amount}", "{n} × {a}", "{a}×{n}", lambda n, a: n * a)
    def times(context: Context, n: int, a: Phrase) -> Any:
        return n * a.run(context)

    @amount("half {a:amount}", "half of {a}", "{a}の半分", lambda a: max(1, a // 2))
    def half(context: Context, a: Phrase) -> Any:
        return a.run(context) // 2

    @amount("half {a:amount} rounded up", "half of {a}, rounded up,", "{a}の半分（切り上げ）", abs)
    def greater_half(context: Context, a: Phrase) -> Any:
        return -(-a.run(context) // 2)

    def change(pattern: str, en: str, ja: str) -> _Register:
        return vocabulary.phrase("change", pattern, en, ja, worth=lambda each: 2 * each["n"])

    change("{n:signed} per {a:amount}", "{n:+} × {a}", "{a}×{n:+}")(times)
    if "each" not in vocabulary.terms:
        return

    @amount("{n:number} per {group:each}", "{n} per {group}", "{group}の数×{n}", lambda n, _: 2 * n)
    def for_each(context: Context, n: int, group: Phrase) -> int:
        return n * len(group.run(context))

    change("{n:signed} per {group:each}", "{n:+} per {group}", "{group}の数×{n:+}")(for_each)

    @vocabulary.phrase("amount", "the count of {group:each}", "the count of {group}", "{group}の数")
    def count_of(context: Context, group: Phrase) -> int:
        return len(group.run(context))


def _comparisons(vocabulary: Vocabulary) -> None:
    def comparison(words: str, ja: str, holds: Callable[[int, int], bool]) -> None:
        def compare(context: Context, a: Phrase, b: Phrase) -> bool:
            return holds(a.run(context), b.run(context))

        pattern = "{a:amount} is " + words.replace("{b}", "{b:amount}")
        vocabulary.condition(pattern, f"{{a}} is {words}", f"{{a}}が{ja}")(compare)

    comparison("{b} or more", "{b}以上", lambda a, b: a >= b)
    comparison("at least {b}", "{b}以上", lambda a, b: a >= b)
    comparison("{b} or less", "{b}以下", lambda a, b: a <= b)
    comparison("at most {b}", "{b}以下", lambda a, b: a <= b)
    comparison("more than {b}", "{b}より多い", lambda a, b: a > b)
    comparison("less than {b}", "{b}より少ない", lambda a, b: a < b)
    comparison("{b}", "{b}", lambda a, b: a == b)


def _numbers(vocabulary: Vocabulary) -> None:
    @vocabulary.phrase("amount", "x", "X", "X")
    def picked(context: Context) -> int:
        return context.x

    vocabulary.phrase("change", "+x", "+X", "+X")(picked)

    @vocabulary.phrase("change", "-x", "-X", "-X", worth=-2)
    def less_picked(context: Context) -> int:
        return -context.x

    @vocabulary.block(
        "pick a number up to {most:count}", "pick a number X up to {most}", "{most}までの数Xを選ぶ"
    )
    async def pick_number(context: Context, most: int, body: Step, otherwise: Step | None) -> None:
        """Only numbers for which all that follows can be done are offered."""
        outer, offer = context.x, [PICKED[0]]
        for context.x in range(1, min(most, MOST_PICKED) + 1):
            if body.can(context):
                offer.append(PICKED[context.x])
        context.x = (await context.decide(NUMBER_PROMPT, offer, gains=body.worth() >= 0)).arg
        if step := body if context.x else otherwise:
            await step.do(context)
        context.x = outer

    @vocabulary.block("let x be {n:count}", "X is {n}", "Xは{n}")
    async def let(context: Context, n: int, body: Step, otherwise: Step | None) -> None:
        outer, context.x = context.x, n
        if step := body if n or not otherwise else otherwise:
            await step.do(context)
        context.x = outer


def _times(vocabulary: Vocabulary, span: str) -> None:
    twice = {"uses": 2}
    vocabulary.limit("twice", f"twice per {span}", "twice per {span}", "1{span}に2回", facts=twice)
    times = f"{{uses:number}} times per {span}"
    vocabulary.limit("times", times, "{uses} times per {span}", "1{span}に{uses}回")
    vocabulary.duration(f"this {span}", "this {span}", "この{span}の間")
    ending = "until the end of the {span}", "この{span}の終わりまで"
    vocabulary.duration(f"until end of {span}", *ending)

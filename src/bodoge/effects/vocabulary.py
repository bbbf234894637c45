"""The words that a game's effects may use, each with its meaning and both wordings."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar, Unpack

from bodoge.effects.abilities import Power, by_hook
from bodoge.effects.aliases import Aliases, fold
from bodoge.effects.compiler import Compiler
from bodoge.effects.keywords import Glossary
from bodoge.effects.loose import Spellings
from bodoge.effects.reading import Reader
from bodoge.effects.steps import Ability, Effect, Phrase, Step
from bodoge.effects.terms import NUMBER, Declared, Term
from bodoge.effects.traces import Granted, Traces
from bodoge.language import Text, holes

F = TypeVar("F", bound=Callable[..., Any])
P = TypeVar("P", bound=Power)


class Vocabulary:
    """Terms, grouped by sort.

    A pattern is what card authors type: words, ``word(s)`` for an optional plural, and holes
    ``{name:sort}``. A hole's sort is ``number``, ``signed``, ``word`` (one word or "quoted text"),
    ``@table`` (the id of a row), a list given to `words`, ``amount`` (a number, or an amount that
    the game defines), or any sort of `phrase`; the last two arrive as `Phrase` objects to call.
    A ``count`` or a ``signed count`` may be written as an amount, but arrives as a number.

    The function takes the context, then the holes by their names. Whatever else the rules, the
    bots or the board must know of a term, it says by the keywords of `Declared`.

    Wordings are whole clauses without a final stop: English verbs in the imperative, Japanese
    verbs and conditions in the plain form. Where two patterns fit, the earlier one wins.
    """

    def __init__(self) -> None:
        self.terms: dict[str, list[Term]] = {"amount": [NUMBER]}
        self.lists: dict[str, dict[str, Text]] = {}
        self.aliases = Aliases()
        self.controls: Any = None  # Its `Controls`, if the game has them.
        self.effect = lru_cache(maxsize=8192)(self._compile)
        self._powers = lru_cache(maxsize=1024)(self._index)

    def words(self, sort: str, words: dict[str, tuple[str, str]]) -> None:
        """A sort that is one of a few words, each with its English and Japanese name."""
        self.lists[sort] = {word: Text(*names) for word, names in words.items()}

    def phrase(
        self,
        sort: str,
        pattern: str,
        en: str,
        ja: str,
        can: Callable[..., bool] | None = None,
        **declared: Unpack[Declared],
    ) -> Callable[[F], F]:
        """A term of any sort. Those of the sort ``each`` return the list for ``for each``."""

        def register(act: F) -> F:
            self._add(act.__name__, sort, pattern, Text(en, ja), act, can, declared)
            return act

        return register

    def verb(
        self,
        pattern: str,
        en: str,
        ja: str,
        can: Callable[..., bool] | None = None,
        **declared: Unpack[Declared],
    ) -> Callable[[F], F]:
        """Something to do: an ``async def`` if it may ask, else a function that returns None.

        It does as much as it can. `can` takes the same arguments and says if it can do it all.
        """
        return self.phrase("verb", pattern, en, ja, can, **declared)

    def verbs(self, en: str, ja: str) -> Callable[..., Callable[[F], F]]:
        """As `verb`, for those that the manual controls list under one heading."""
        return partial(self.verb, heading=Text(en, ja))

    def condition(
        self, pattern: str, en: str, ja: str, **declared: Unpack[Declared]
    ) -> Callable[[F], F]:
        """Something to put after ``if``. The grammar adds ``not``, ``and`` and ``or``."""
        return self.phrase("condition", pattern, en, ja, **declared)

    def block(
        self,
        pattern: str,
        en: str,
        ja: str,
        can: Callable[..., bool] | None = None,
        **declared: Unpack[Declared],
    ) -> Callable[[F], F]:
        """A heading of the game's own. Its function ends with (body, otherwise): steps to `do`."""
        return self.phrase("block", pattern, en, ja, can, **declared)

    def trigger(
        self, name: str, pattern: str, en: str, ja: str, **declared: Unpack[Declared]
    ) -> None:
        """What an ability may start with: ``on kill``, ``always``, ``instead of {x:event}``."""
        self._add(name, "trigger", pattern, Text(en, ja), None, None, declared)

    def limit(
        self, name: str, pattern: str, en: str, ja: str, **declared: Unpack[Declared]
    ) -> None:
        """What may come next. Its fact or hole ``span`` is the time in which it allows one use."""
        self._add(name, "limit", pattern, Text(en, ja), None, None, declared)

    def duration(self, pattern: str, en: str, ja: str) -> None:
        """How long a given ability lasts: until the end of its hole ``span``."""
        self._add("duration", "duration", pattern, Text(en, ja), None, None, {})

    def spans(self, spans: dict[str, tuple[str, str]]) -> None:
        """The game's stretches of time, as in `words`, and with them ``once per <span>``."""
        self.words("period", spans)
        self.limit("once", "once per {span:period}", "once per {span}", "1{span}に1回")

    def step(self, source: str, draft: bool = False) -> Step:
        """The step that a prompt or an event carries."""
        return (self.effect(source, (), True) if draft else self.effect(source)).abilities[0].body

    def granted(
        self, traces: Traces, hook: str, make: Callable[[str, Iterable[Ability]], Sequence[P]]
    ) -> list[tuple[Granted, P]]:
        """What has been given for a time at that hook. `make` is `Power.of`, or the game's own."""
        return [
            (granted, power)
            for granted in traces.granted
            for power in self._powers(granted.card, granted.source, make).get(hook, ())
        ]

    def compiler(self, draft: bool = False) -> Compiler:
        return Compiler(self.terms, self.lists, draft)

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.terms, self.lists, self.aliases)

    def folded(self, word: str) -> list[str]:
        """Every way to write one of our words in a cell or a heading."""
        names = (name for words in self.lists.values() for name in words.get(word, ()))
        return [*self.aliases.folded(word), *map(fold, names)]

    def _compile(self, source: str, glossary: Glossary = (), draft: bool = False) -> Effect:
        return Reader(self.compiler(draft), lambda: self.spellings, glossary).effect(source)

    def _index(self, card: str, source: str, make: Callable[..., Any]) -> dict[str, Any]:
        return by_hook(make(card, self.effect(source).abilities))

    def _add(
        self,
        name: str,
        sort: str,
        pattern: str,
        wording: Text,
        act: Callable[..., Any] | None,
        can: Callable[..., bool] | None,
        declared: Declared,
    ) -> None:
        sorts = {hole: hole_sort for _, hole, hole_sort in holes(pattern) if hole}
        order = list(sorts)
        if act is not None:
            order = list(inspect.signature(act).parameters)[1 : len(sorts) + 1]
        for template in wording:
            worded = {hole for _, hole, _ in holes(template) if hole}
            if set(order) != set(sorts) or worded != set(sorts) or not template:
                raise TypeError(
                    f"{name}: the pattern, function and wordings must share their holes"
                )
        typed = tuple((hole, sorts[hole]) for hole in order)
        term = Term(name, sort, pattern, wording, typed, act or _arguments, can, **declared)
        self.terms.setdefault(sort, []).append(term)


def _arguments(context: Any, *args: int | str | Phrase) -> tuple[int | str | Phrase, ...]:
    return args

"""From a cell's text to an effect: letter for letter if it fits so, and else as people write."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from bodoge.effects.compiler import Clauses, Compiler
from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import MOST_CHARACTERS, Clause, letters, parse, tokens
from bodoge.effects.keywords import Glossary, Use, use_in
from bodoge.effects.loose import LooseCompiler, Spellings
from bodoge.effects.sentences import punctuated
from bodoge.effects.steps import Ability, Effect


class Reader:
    """The exact reading comes first, so that no alias can change what a stored effect means."""

    def __init__(self, exact: Compiler, spellings: Callable[[], Spellings], glossary: Glossary):
        self._exact, self._spellings, self._glossary = exact, spellings, glossary

    def effect(self, source: str) -> Effect:
        if len(source) > MOST_CHARACTERS:
            raise EffectError("effect.long", most=MOST_CHARACTERS)
        with suppress(EffectError):
            return self._compiled(source, parse(tokens(source)), self._exact)
        loose = LooseCompiler(self._exact, self._spellings())
        return self._compiled(source, self._loosely(source, loose), loose)

    def _loosely(self, source: str, loose: Compiler) -> list[Clauses]:
        def is_step(clause: Clause) -> bool:
            return bool(loose.find("verb", clause.words) or use_in(clause, self._glossary))

        return parse(punctuated(letters(source), loose, lambda words: is_step(Clause(words))))

    def _compiled(self, source: str, abilities: list[Clauses], compiler: Compiler) -> Effect:
        found = (each for clauses in abilities for each in self._abilities(clauses, compiler))
        return Effect(source, tuple(found))

    def _abilities(self, clauses: Clauses, compiler: Compiler) -> Iterator[Ability]:
        """A keyword that stands alone brings abilities of its own, which bear its name."""
        own = []
        for clause in clauses:
            use = use_in(clause, self._glossary) if clause.words else None
            meant = list(map(compiler.ability, self._meaning(use, compiler))) if use else []
            if use and (not clauses[1:] or any(each.trigger for each in meant)):
                yield from (replace(each, keyword=(use.keyword.id, use.n)) for each in meant)
            else:
                own.append(self._expanded(clause, compiler))
        if own:
            yield compiler.ability(tuple(own))

    def _expanded(self, clause: Clause, compiler: Compiler) -> Clause:
        """Among steps, a keyword stands for its own."""
        if not self._glossary:
            return clause
        if clause.words and (use := use_in(clause, self._glossary)):
            return Clause((), tuple(c for each in self._meaning(use, compiler) for c in each))
        body, others = (
            tuple(self._expanded(each, compiler) for each in part) for part in clause[1:]
        )
        # A heading governs what a keyword stands for just as if that were written there.
        return Clause(clause.words, body[0].body if _is_brackets(body) else body, others)

    def _meaning(self, use: Use, compiler: Compiler) -> list[Clauses]:
        if compiler is self._exact:
            return parse(tokens(use.source))
        return self._loosely(use.source, compiler)


def _is_brackets(clauses: Clauses) -> bool:
    return len(clauses) == 1 and not clauses[0].words

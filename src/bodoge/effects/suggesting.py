"""Which manual controls a card's text seems to ask for."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple, TypeVar

from bodoge.effects.aliases import Aliases
from bodoge.effects.grammar import JAPANESE
from bodoge.effects.likeness import likest, words_of
from bodoge.effects.terms import Term

K = TypeVar("K")

MOST_SUGGESTED, MOST_CLAUSES = 3, 8

# How long is asked once a change is chosen, and when or whether says nothing of what to change.
_ASIDES = re.compile(
    r"(?i)(?:until the end of|rest of|for this|in this) (?:the )?\w+"
    r"|\b(?:when|whenever|if|while|each time|at the (?:start|end)|requires|once per)\b[^,.;:]*"
    r"|\bduring (?:\w+ ){1,2}?(?:step|stage|phase|turn|activation|battle|recovery)"
    r"|(?<=dice )(?:just )?rolled|on your turn"
    r"|この\w{1,5}?の間|(?<![^。、])[^。、]*(?:とき|時|たび|なら|場合)に?、"
)
_CLAUSE_END = re.compile(r"[.;:。\n]|,? (?:and|then) |(?<=[せしえ])、")
_DENIAL = re.compile(r"(?i)\b(?:cannot|can't|not|no|never|immune|(?<!, )at most)\b|ない")
_FIRST_WORD = re.compile(r"(?:\{[^}]*\} )?([a-z]+)")
_VAGUE = words_of("give make let set change have put the for")
# What a card may say, and what our verbs call it.
_SAME = {
    r"^(?!.*\b(?:heal|remove|prevent)).*\d (?:\w+ )?(?:damage|wounds?)": "deal",
    r"\b(?:place|put)s?\b": "lay add",
    r"\bresolved (?:with|by)": "decide",
    r"\bbecomes?\b": "make",
    r"\b(?:gains?|gets?)\b": "give add",
    r"\b(?:raise|lower)s?\b": "change",
    r"\b(?:freeze|poison|mark|burn)": "inflict",
}


class Control(NamedTuple):
    term: Term
    label: str
    words: str
    """All that it may be known by."""


def suggested(text: str, controls: Mapping[K, Control], aliases: Aliases) -> list[K]:
    """The best for each clause, then the second best."""
    clauses = filter(str.strip, _CLAUSE_END.split(_ASIDES.sub("", text)))
    ranked = [_fitting(each, controls, aliases) for each in islice(clauses, MOST_CLAUSES)]
    found = (options[rank] for rank in range(2) for options in ranked if options[rank:])
    return list(dict.fromkeys(found))[:MOST_SUGGESTED]


def _fitting(clause: str, controls: Mapping[K, Control], aliases: Aliases) -> list[K]:
    """What forbids is only for a clause that does, and an English one must name the deed."""
    same = (ours for theirs, ours in _SAME.items() if re.search(theirs, clause.lower()))
    clause = " ".join([aliases.with_ours(clause), *same])
    denies, wanted = _DENIAL.search(clause), words_of(clause)

    def fits(control: Control) -> bool:
        if _DENIAL.search(control.label):
            return bool(denies)
        if JAPANESE.search(clause):
            return True
        deeds = _deeds(control.term)
        return bool(deeds & wanted) if deeds else len(wanted & words_of(control.words)) > 1

    said = {key: control.words for key, control in controls.items()}
    return [key for key in likest(clause, said) if fits(controls[key])]


def _deeds(term: Term) -> set[str]:
    """What it does, in a word, unless that is one that could mean anything."""
    openings = (_FIRST_WORD.match(each) for each in (term.pattern, term.wording.en))
    return words_of(" ".join(each[1] for each in openings if each)) - _VAGUE

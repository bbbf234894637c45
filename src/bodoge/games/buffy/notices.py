"""What a pack may hold, though it cannot be what its author meant."""

from collections.abc import Iterator

from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.powers import CardPower
from bodoge.games.buffy.spelling import STAGE_TIMINGS, read_traits
from bodoge.games.buffy.tags import Tag
from bodoge.kit import Phrase, Step, Tables, fold, nearest

_TRAIT_COLUMNS = {"character": "traits", "location": "types"}


def warn(tables: Tables, content: Content) -> None:
    had = _traits_had(content)
    listed = {
        fold(each) for trait, names in content.trait_names.items() for each in (trait, *names)
    }
    for card in content.cards.values():
        _of_traits(tables, content, card, had)
        _of_joined_traits(tables, card, listed)
        for power in (*card.at_once, *card.powers):
            if power.verb is None:
                _of_timing(tables, card, power)


def _traits_had(content: Content) -> set[str]:
    """Those that are printed, and those that an effect gives."""
    had = {trait for card in content.cards.values() for trait in card.traits}
    effects = [card.row.effect for card in content.cards.values()]
    effects += [row.effect for row in content.keywords.values()]
    given = (phrase for effect in effects for phrase in effect.phrases() if phrase.has(Tag.GIVES))
    return had | {phrase["trait"] for phrase in given}


def _of_traits(tables: Tables, content: Content, card: Facts, had: set[str]) -> None:
    row, persons = card.row, content.first_cards if card.type == "challenge" else ()
    named = [("needs", need) for need in card.needs_traits if need not in persons]
    named += [
        ("effect", word)
        for phrase in row.effect.phrases()
        for (_, sort), word in zip(phrase.term.holes, phrase.args, strict=True)
        if sort == "@traits"
    ]
    for column, word in dict.fromkeys(named):
        if word not in had:
            tables.warn(row, column, "nobody_has", word=word, nearest=nearest(word, sorted(had)))


def _of_joined_traits(tables: Tables, card: Facts, listed: set[str]) -> None:
    row = card.row
    column = _TRAIT_COLUMNS.get(card.type, "")
    for written in (part for item in getattr(row, column, ()) for part in read_traits(item)):
        words = written.split()
        if fold(written) not in listed and words[1:] and listed.intersection(map(fold, words)):
            is_split = listed.issuperset(map(fold, words))
            tables.warn(row, column, "two_traits" if is_split else "one_trait", word=written)


def _of_timing(tables: Tables, card: Facts, power: CardPower) -> None:
    """A verb that needs a moment at which its ability is never used."""
    body = power.ability.body
    if body.mentions(Tag.CANCELS) and power.hook != "played":
        tables.warn(card.row, "effect", "nothing_to_cancel")
    if moments := _moments(card, power):
        for phrase in _bound_in(body):
            during, within = phrase.fact("during"), phrase.fact("within")
            if not any(
                timing in during and (not (kind and within) or kind == within)
                for timing, kind in moments
            ):
                tables.warn(
                    card.row, "effect", "never_then", term=phrase.term.pattern, timing=during
                )


def _moments(card: Facts, power: CardPower) -> list[tuple[str, str]]:
    """Each timing at which it is used, with the kind of conflict if just one. Empty if unknown."""
    hook, _, timing = power.hook.partition(" ")
    if not hook:
        return [(each, card.within.get(each, "")) for each in card.timing]
    is_certain = hook == "use" or (hook in ("start", "end") and timing not in STAGE_TIMINGS)
    return [(timing, power.within)] if timing and is_certain else []


def _bound_in(step: Step) -> Iterator[Phrase]:
    """Its phrases that need a moment, but for those of effects that last beyond this one."""
    if isinstance(step, Phrase) and step.fact("during"):
        yield step
    if not (isinstance(step, Phrase) and step.term.stands):
        for part in step.parts():
            yield from _bound_in(part)

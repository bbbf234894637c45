"""Compiling a pack's effects, which may use its keywords and name its rows."""

from collections.abc import Mapping
from functools import lru_cache

from bodoge.effects import Effect, Vocabulary
from bodoge.effects.abilities import misplaced
from bodoge.effects.grammar import tidy
from bodoge.effects.keywords import Definition, Glossary
from bodoge.packs.model.cells import read_id
from bodoge.packs.model.columns import Keyword, Row
from bodoge.packs.model.pack import is_by_hand
from bodoge.packs.model.problems import Place, Problem, nearest
from bodoge.packs.model.schema import Schema, Tables
from bodoge.packs.model.source import Sheet

MOST_NAMED = 5


def glossary_of(schema: Schema, sheets: Mapping[str, Sheet]) -> Glossary:
    return tuple(
        Definition(
            read_id(cells.get("id", "")),
            tuple(cells[header] for header in ("name", "name_ja") if header in cells),
            tidy(cells["effect"]),
        )
        for table, sheet in sheets.items()
        if schema.tables.get(table) is Keyword
        for _, cells in sheet.rows
        if "effect" in cells
    )


def compiled(vocabulary: Vocabulary, glossary: Glossary, kind: type[Row], source: str) -> Effect:
    if kind is Keyword:
        return vocabulary.effect(source, (), True)
    return vocabulary.effect(source, glossary) if glossary else vocabulary.effect(source)


@lru_cache(maxsize=4096)
def references_in(effect: Effect) -> tuple[tuple[str, str], ...]:
    """The (tables, id) of each row that it names."""
    return tuple(
        (sort[1:], str(arg))
        for phrase in effect.phrases()
        for (_, sort), arg in zip(phrase.term.holes, phrase.args, strict=True)
        if sort.startswith("@")
    )


def check_effects(tables: Tables, vocabulary: Vocabulary) -> None:
    """The checks that terms declare."""
    for row, column, effect in tables.effects():
        for key in dict.fromkeys(filter(None, map(misplaced, effect.abilities))):
            tables.complain(row, column, key)
        for phrase in dict.fromkeys(effect.phrases()):
            if phrase.term.check and (key := phrase.term.check(tables, row, phrase)):
                # A problem is sent between processes, which a compiled phrase cannot be.
                plain = {hole: n for hole, n in phrase.holes.items() if isinstance(n, int | str)}
                tables.complain(row, column, key, **{"term": phrase.term.pattern, **plain})
    spans = list(vocabulary.lists.get("period", ()))
    for keyword in tables.rows.get(Keyword, {}).values():
        triggered = (each for each in keyword.effect.abilities if each.trigger)
        for key in dict.fromkeys(filter(None, map(misplaced, triggered))):
            tables.complain(keyword, "effect", key)
        if keyword.lasts not in ("", *spans):
            close = nearest(keyword.lasts, spans, 0.3)
            tables.complain(
                keyword, "lasts", "cell.choice", value=keyword.lasts, all=spans, nearest=close
            )


def note_unenforced(tables: Tables) -> None:
    """One notice a table."""
    for rows in tables.rows.values():
        if found := [row for row in rows.values() if is_by_hand(row)]:
            names = [getattr(row, "name", None) or row.id for row in found[:MOST_NAMED]]
            names += ["…"] * bool(found[MOST_NAMED:])
            place = Place(tables.places[found[0].id].file)
            tables.notices.append(Problem(place, "by_hand", {"n": len(found), "all": names}))

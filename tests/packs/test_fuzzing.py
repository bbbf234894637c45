"""Whatever comes in, out comes a pack or a list of problems: never a crash."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import bodoge
from bodoge.effects import EffectError
from bodoge.effects.grammar import parse, tidy, tokens
from bodoge.kit.testing import pack_with
from bodoge.language import LANGUAGES
from bodoge.packs.building.builder import from_source
from bodoge.packs.model.columns import effects_of, headers_of
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import csv_files, zipped
from tests.packs.sheets import EVOLUTIONS, EXTENSION, GAMES, extension, ods, seeded, starter, xlsx

SHEETS = {
    "pack": [line.split(",") for line in EXTENSION.splitlines()],
    "evolutions": [["id", "cost"], ["current", "2"]],
}
SAMPLES = {
    "evolutions.csv": f'{EVOLUTIONS}fang,"牙, Fang",1,2,gain 1 energy\r\n'.encode(),
    "pack.csv": EXTENSION.encode(),
    "a.zip": zipped(extension()),
    "a.ods": ods(SHEETS),
    "a.xlsx": xlsx(SHEETS),
}
SIGNS = ["|", ";", ":", "(", ")", ",", '"', "if", "else:", "either:", "or:", "may", "pay", "not"]


def attempt(read, *given):
    try:
        return read(*given)
    except bodoge.PackError as error:
        assert all(line for lang in LANGUAGES for line in error.lines(lang))
        return None


@pytest.mark.parametrize("name", SAMPLES)
@seeded(50)
@given(st.data())
def test_damaged_files(name, data):
    sample = SAMPLES[name]
    start = data.draw(st.integers(0, len(sample)))
    patch = data.draw(st.binary(max_size=4) | st.sampled_from([b'"', b"\n", b",", b";", b"\r"]))
    damaged = sample[:start] + patch + sample[start + data.draw(st.sampled_from([0, 1, 9, 9999])) :]
    pack = attempt(open_upload, (extension() if name.endswith(".csv") else {}) | {name: damaged})
    assert pack is None or pack.game == "leviath"


@seeded(60)
@given(st.text(min_size=1) | st.text("'=+-,;\t\n\"“”#`1 aあ", min_size=1))
def test_any_text_that_is_accepted_survives_an_export(text):
    if pack := attempt(lambda: pack_with("leviath", evolutions=[{"id": "current", "text": text}])):
        assert open_upload(csv_files(pack)).source == pack.source


@pytest.mark.parametrize("game", GAMES)
@seeded(12)
@given(st.data())
def test_tables_with_rows_and_cells_out_of_place(game, data):
    pack = starter(game)
    table = data.draw(st.sampled_from([name for name, rows in pack.source.tables.items() if rows]))
    rows = [dict(cells) for cells in pack.source.tables[table]]
    at = data.draw(st.integers(0, len(rows) - 1))
    if data.draw(st.booleans()):
        del rows[at : at + data.draw(st.sampled_from([1, len(rows)]))]
    else:
        column = data.draw(st.sampled_from(headers_of(pack.schema.tables[table])))
        values = sorted({"0", "99", *(cells.get(column, "") for cells in rows)})
        rows[at][column] = data.draw(st.sampled_from(values))
    changed = attempt(from_source, replace(pack.source, tables=pack.source.tables | {table: rows}))
    assert changed is None or len(changed.source.tables[table]) == len(rows)


@seeded(200)
@given(st.text() | st.lists(st.sampled_from([*SIGNS, "a", "b 1"])).map(" ".join))
def test_what_parses_prints_as_text_that_parses_alike(text):
    with suppress(EffectError):
        parse(tokens(text))
    try:
        abilities = parse(tokens(tidy(text)))
    except EffectError:
        return
    printed = " | ".join("; ".join(map(str, clauses)) for clauses in abilities)
    assert parse(tokens(printed)) == abilities


@pytest.mark.parametrize("game", GAMES)
@seeded(60)
@given(st.data())
def test_effects_spliced_from_a_games_own_compile_and_have_words(game, data):
    pack = starter(game)
    cells = (cells.get("effect") for rows in pack.source.tables.values() for cells in rows)
    sources = st.sampled_from([source for source in cells if source])
    one, other = tokens(data.draw(sources)), tokens(data.draw(sources))
    cut, joint = data.draw(st.integers(0, len(one))), data.draw(st.sampled_from(["", *SIGNS]))
    text = " ".join([*one[:cut], joint, *other[data.draw(st.integers(0, len(other))) :]])
    with suppress(EffectError):
        effect = pack.schema.vocabulary.effect(text)
        assert all(pack.words(effect, lang) or not effect for lang in LANGUAGES)


@pytest.mark.parametrize("game", GAMES)
@seeded(40)
@given(st.data())
def test_sentences_spliced_from_cards_texts_give_an_effect_or_a_message(game, data):
    pack, lang = starter(game), data.draw(st.sampled_from(LANGUAGES))
    rows = st.sampled_from([row.id for row in pack.rows.values() if effects_of(row)])
    one, other = (pack.text_of(data.draw(rows), lang) for _ in range(2))
    cut, joint = (
        data.draw(st.integers(0, len(one))),
        data.draw(st.text(",.、。:;(「 x", max_size=2)),
    )
    with suppress(EffectError):
        effect = pack.schema.vocabulary.effect(one[:cut] + joint + other[cut:])
        assert pack.words(effect, lang) or not effect

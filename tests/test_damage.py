"""A sample of what benchmarks/fuzz.py does at length."""

from tests.fuzzing import try_envelope, try_workbook


def test_well_sealed_files_with_damage_inside():
    assert {"bad_file", "taken"} <= set(map(try_envelope, range(12)))


def test_well_zipped_workbooks_with_damage_inside():
    assert {"file", "taken"} <= set(map(try_workbook, range(40)))

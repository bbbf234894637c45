"""Ids made from names, since no box prints any."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from bodoge.packs.model.cells import read_id, read_text
from bodoge.packs.model.problems import Findings, Place
from bodoge.packs.model.source import Cells, Sheet


def ids_for(cells: Cells) -> Iterator[str]:
    """``rat-ogre``, ``rat-ogre-2`` and so on, or none for a row with no name."""
    names = [read_text(cells.get(header, "")) for header in ("name", "name_ja")]
    if stem := "-".join(re.findall(r"\w+", read_id(names[0] or names[1]).replace("'", "")))[:60]:
        yield from (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def give_ids(sheets: Mapping[str, Sheet], parent: Mapping[str, Sheet], findings: Findings) -> None:
    """To the rows of each sheet that has no column of them. None replaces a row of the parent."""
    unnamed = [each for each in sheets.values() if each.rows and "id" not in each.headings]
    every = (*sheets.values(), *parent.values()) if unnamed else ()
    taken = {read_id(cells.get("id", "")) for sheet in every for _, cells in sheet.rows}
    series: dict[str, Iterator[str]] = {}  # So that many rows of one name do not each count from 1.
    for sheet in unnamed:
        for _, cells in sheet.rows:
            ids = series.setdefault(next(ids_for(cells), ""), ids_for(cells))
            if made := next((each for each in ids if each not in taken), ""):
                cells["id"] = made
                taken.add(made)
        if any("id" in cells for _, cells in sheet.rows):
            findings.notice(Place(sheet.file), "id.made")

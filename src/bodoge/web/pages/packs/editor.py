"""Editing or adding one row of a pack, with its card drawn as it is typed, and trying it."""

import asyncio
import secrets
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.engine.staging import AtHand
from bodoge.hosting import ME, Settings
from bodoge.hosting.errors import Missing
from bodoge.language import say
from bodoge.packs import Named, Pack, PackError, Problem, starter_pack, stored_pack
from bodoge.packs.building.editing import EDITED, id_for, with_row
from bodoge.packs.building.merging import merged
from bodoge.packs.model.cells import read_id
from bodoge.packs.model.columns import effects_of
from bodoge.packs.model.problems import Place, quoted, refusal
from bodoge.packs.model.source import Cells
from bodoge.storage.documents import Entry
from bodoge.ui.faces import Faces
from bodoge.ui.portraits.looks import read_look
from bodoge.vetting.confinement import apart
from bodoge.vetting.uploads import Vetted, vet_row
from bodoge.viewing.preferences import Preferences
from bodoge.web.context import language_of, service_of, spend_new_table, visitor_of
from bodoge.web.pages.cards import remember
from bodoge.web.pages.choices import PACK
from bodoge.web.pages.packs.browsing import PAGE_SIZE, listed, own_rows
from bodoge.web.pages.packs.cells import by_column, cell_fields, shown_cells, typed_cells
from bodoge.web.pages.packs.held import Held, ThePack, files_sent, held_pack, keep, turned_down
from bodoge.web.pages.rendering import TheFields, go_to, page

router = APIRouter(prefix="/packs/{pack_id}/tables/{table}")


@dataclass
class _Form:
    """`row` is the id of the row that it changes, and `was` that row as the form first had it.

    It changes the pack `held`. If it was `opened` on the starter, that may be one of `own_packs`:
    the one whose id is `into`.
    """

    opened: Held
    held: Held
    table: str
    row: str
    typed: Cells
    was: Cells = field(default_factory=dict)
    own_packs: list[Entry] = field(default_factory=list)
    into: str = ""


@router.get("")
async def show(
    request: Request, held: ThePack, table: str, row: str = "", like: str = ""
) -> Response:
    """The row `row`; or a new one, which may start as a copy of `like`."""
    cells = _stored(held.pack, table, row or like)
    if (row or like) and not cells:
        raise Missing("not_found")
    own_packs = await _own_packs(request, held)
    form = _Form(held, held, table, row, dict(cells), cells if row else {}, own_packs)
    form.into = own_packs[0].id if own_packs else ""
    if like:
        form.typed["id"] = "" if "name" in cells or "name_ja" in cells else f"{like}-copy"
    return await asyncio.to_thread(_editor, request, form, held.pack, row or like)


@router.post("")
async def change(
    request: Request, held: ThePack, table: str, fields: TheFields, row: str = ""
) -> Response:
    """Draws the row as typed. Only the buttons ``save`` and ``remove`` store anything."""
    opened, own_packs = held, await _own_packs(request, held)
    into = next((each.id for each in own_packs if each.id == fields.get("into")), "")
    if into:
        held = await held_pack(into, service_of(request), await visitor_of(request))
    stored, was = _stored(held.pack, table, row), shown_cells(fields, "was")
    if row and not stored and was is None:
        raise Missing("not_found")
    typed = typed_cells(held.game, table, fields, "cell")
    form = _Form(opened, held, table, row, typed, stored if was is None else was, own_packs, into)
    # A row that another tab took out comes back whole.
    cells, clashes = merged(form.was, stored or form.was, typed)
    if "id" not in cells and (made := row or id_for(held.pack, cells)):
        cells["id"], row = made, made
    row_id = read_id(cells.get("id", ""))
    try:
        if "remove" in fields:
            return await _save(request, form, await _vetted(request, form, row, None), "")
        if "save" in fields and clashes:
            form.was = form.was | {column: stored.get(column, "") for column in clashes}
            raise PackError([_clash(column, stored) for column in clashes])
        pack = await asyncio.to_thread(with_row, held.pack, table, row, cells)
        if "save" in fields:
            return await _save(request, form, await _vetted(request, form, row, cells), row_id)
        if "try" in fields:
            return await _try(request, held, await _vetted(request, form, row, cells), row_id)
        return await asyncio.to_thread(_editor, request, form, pack, row_id)
    except PackError as error:
        return await asyncio.to_thread(_editor, request, form, held.pack, form.row, error)


async def _own_packs(request: Request, held: Held) -> list[Entry]:
    if held.entry:
        return []
    return await service_of(request).shelf.mine(await visitor_of(request), PACK, held.game.id)


def _stored(pack: Pack, table: str, row_id: str) -> Cells:
    if table not in pack.source.tables:
        raise Missing("not_found")
    return next((dict(cells) for cells in pack.source.tables[table] if cells["id"] == row_id), {})


def _clash(column: str, stored: Cells) -> Problem:
    value = quoted(stored.get(column, ""))
    return Problem(EDITED._replace(column=column), "cell.meanwhile", {"value": value})


async def _vetted(request: Request, form: _Form, row: str, cells: Cells | None) -> Vetted:
    data = await asyncio.to_thread(lambda: form.held.pack.data)
    return await apart(vet_row, data, form.table, row, cells, await files_sent(request))


async def _save(request: Request, form: _Form, vetted: Vetted, row_id: str) -> Response:
    pack = await asyncio.to_thread(stored_pack, vetted.data)
    rows = listed(pack, form.table, await asyncio.to_thread(own_rows, pack))
    at = next((n for n, each in enumerate(rows) if each["id"] == row_id), 0)
    query = urlencode({"table": form.table, "from": at - at % PAGE_SIZE, "saved": row_id})
    return await keep(request, vetted, form.held, f"?{query}")


async def _try(request: Request, held: Held, vetted: Vetted, row_id: str) -> Response:
    """A table with the card at hand, as it is typed. The pack is not changed."""
    pack, game = await asyncio.to_thread(stored_pack, vetted.data), held.game
    staged = await asyncio.to_thread(_at_hand, game, pack, row_id, secrets.randbits(31))
    if staged is None:
        raise refusal(Place(), "trial.none")
    spend_new_table(request)
    room = await service_of(request).lobby.create(
        await visitor_of(request),
        staged.match,
        [ME if seat == staged.seat else "quick" for seat in range(staged.match.players)],
        settings=Settings.of(game, Preferences(hints=True), False),
        title=say(language_of(request), "packs.trying", card=pack.name_of(row_id)),
        editor=f"{request.url.path}?{request.url.query}",
    )
    return go_to(f"/tables/{room.id}")


def _at_hand(game: GameInfo, pack: Pack, row_id: str, seed: int) -> AtHand | None:
    return game.part("trials").at_hand(pack, row_id, seed) if game.has("trials") else None


@cache
def _can_be_tried(game: GameInfo, table: str) -> bool:
    starter = starter_pack(game)
    return any(
        _at_hand(game, starter, cells["id"], 0) for cells in starter.source.tables[table][:3]
    )


def _editor(
    request: Request, form: _Form, drawn: Pack, drawn_id: str, error: PackError | None = None
) -> Response:
    held, lang = form.held, language_of(request)
    game, shown = held.game, drawn.rows.get(drawn_id)
    if isinstance(shown, Named) and shown.picture:
        remember(drawn)
    problems = error.problems if error else []
    own = [each for each in problems if _is_edited(each)]
    if problems and "id" not in form.typed and issubclass(drawn.schema.tables[form.table], Named):
        own = [_without_id(each) for each in own]
    faults = by_column(game, form.table, own, game.messages, lang)
    slips = [Problem(EDITED, *fault) for fault in read_look(form.typed.get("look", "")).faults]
    others = [each.say(lang, game.messages) for each in problems if not _is_edited(each)]
    effects = effects_of(shown) if shown and not error else {}
    values: dict[str, Any] = {
        "held": form.opened,
        "own_packs": form.own_packs,
        "into": form.into,
        "table": form.table,
        "row": form.row,
        "was": form.was,
        "digest": remember(held.pack).digest,
        "fields": cell_fields(game, held.pack.source, form.table, form.typed, faults, lang),
        "general": faults.get("", []) + others,
        "count": sum(map(len, faults.values())) + len(others),
        "warnings": [
            n.what(lang, game.messages) for n in [*drawn.notices, *slips] if _is_edited(n)
        ],
        "readings": {column: drawn.words(effect, lang) for column, effect in effects.items()},
        "is_card": issubclass(held.pack.schema.tables[form.table], Named),
        "can_try": _can_be_tried(game, form.table),
        "face": Faces(game, drawn, lang).face(drawn_id) if isinstance(shown, Named) else "",
        "error": error,
    }
    return turned_down(page(request, "editor.html", game, **values), error)


def _is_edited(problem: Problem) -> bool:
    return problem.place._replace(column="") == EDITED


def _without_id(problem: Problem) -> Problem:
    """A card's id is made from its name, so only the name is asked for."""
    if problem.key != "cell.empties":
        return problem
    return problem._replace(values={"all": [c for c in problem.values["all"] if c != "id"]})

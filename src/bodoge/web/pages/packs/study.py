"""Pages about a pack: the reference of its columns and words, and what bots make of it."""

import asyncio
from urllib.parse import urlencode

from fastapi import APIRouter
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from bodoge.hosting.errors import setting_up
from bodoge.packs import PackError
from bodoge.packs.writing import reference
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import Comparing, Totals, plan_comparison
from bodoge.simulation.each_card import MARGIN, EachCard
from bodoge.simulation.labels import Labels
from bodoge.ui.faces import Faces
from bodoge.ui.portraits.addresses import sample
from bodoge.ui.portraits.kit import colours, slots
from bodoge.ui.portraits.looks import slot_name
from bodoge.vetting.icons import icon_names
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.choices import PACK
from bodoge.web.pages.packs.held import ThePack, held_pack, turned_down
from bodoge.web.pages.rendering import TheFields, page, whole_number
from bodoge.web.pages.studies import carried_on

router = APIRouter(prefix="/packs/{pack_id}")

GAMES = 400
SEEDS = 100  # The most for each card,
MOST_SEEDS = 400  # and for a second, longer look.
MOST_SHOWN = 100


@router.get("/reference")  # Not async, so that it is given a thread.
def show_reference(request: Request, held: ThePack, lang: TheLanguage) -> Response:
    pack = held.pack
    return page(
        request,
        "reference.html",
        held.game,
        held=held,
        tables={name: reference.columns(kind, lang) for name, kind in pack.schema.tables.items()},
        grammar=reference.grammar(lang),
        sorts=reference.sorts(pack, lang),
        icons=icon_names(held.game),
        parts={slot_name(slot): {p.name: sample(p) for p in its} for slot, its in slots().items()},
        colours=colours().values(),
        model_row=reference.model_row(pack),
    )


@router.api_route("/comparison", methods=["GET", "POST"])
async def compare(
    request: Request,
    held: ThePack,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    """Quick bots play this pack and another, by default the starter, on the same seeds."""
    game, asked = held.game, {**request.query_params, **fields}
    base = await held_pack(asked.get("with") or game.id, service, visitor)
    players = whole_number(asked.get("players")) or game.players[0]
    games = min(whole_number(asked.get("games")) or GAMES, GAMES)
    comparison = going = error = None
    if request.method == "POST":
        with setting_up():
            batch = await asyncio.to_thread(
                lambda: plan_comparison(base.pack.bare_data, held.pack.bare_data, games, players)
            )
        fresh = Comparing(Totals.empty(batch))
        try:
            study, going = await carried_on(fresh, batch, batch.digest(), fields)
            comparison = await asyncio.to_thread(study.totals.comparison, batch)
        except PackError as caught:
            error = caught
    query = urlencode({"with": asked.get("with", ""), "players": players, "games": games})
    shown = page(
        request,
        "comparison.html",
        game,
        held=held,
        base=base,
        others=await service.shelf.mine(visitor, PACK, game.id),
        players=players,
        here=f"{held.address}/comparison?{query}",
        going=going,
        comparison=comparison,
        say=Labels(held.pack, lang, base.pack),
        error=error,
    )
    return turned_down(shown, error)


@router.api_route("/each-card", methods=["GET", "POST"])
async def each_card(
    request: Request, held: ThePack, fields: TheFields, lang: TheLanguage
) -> Response:
    pack = held.pack
    study = await asyncio.to_thread(EachCard.of, pack)
    seeds = min(whole_number(request.query_params.get("games")) or SEEDS, MOST_SEEDS)
    batch = Batch(pack.game, (held.game.players[0],), seeds, ("quick",), 0, {}, b"")
    going = error = None
    if request.method == "POST" and study.rows:
        batch = replace(batch, pack=await asyncio.to_thread(lambda: pack.bare_data))
        try:
            study, going = await carried_on(study, batch, batch.digest(), fields)
        except PackError as caught:
            error = caught
    say = Labels(pack, lang)
    shown = page(
        request,
        "each_card.html",
        held.game,
        held=held,
        b=Faces(held.game, pack, lang),
        say=say,
        answer=say.which_card(study, batch),
        study=study,
        seeds=seeds,
        most_seeds=MOST_SEEDS,
        margin=MARGIN,
        going=going,
        findings=[each for each in study.findings(batch) if each.id in pack.rows][:MOST_SHOWN],
        unmeasured=[pack.name_of(row) for row in study.unmeasured[:MOST_SHOWN]],
        error=error,
    )
    return turned_down(shown, error)

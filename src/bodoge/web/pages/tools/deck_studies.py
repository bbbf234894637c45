"""What bots make of saved decks: which is best, and which card to swap."""

import asyncio
from hashlib import blake2b
from math import ceil
from typing import Any, NamedTuple

from fastapi import APIRouter
from msgspec import msgpack
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.engine.settings import settle
from bodoge.hosting import Service, Visitor
from bodoge.hosting.errors import Missing, setting_up
from bodoge.language import Language, Text
from bodoge.packs import Pack, PackError, starter_pack
from bodoge.simulation.decks.games import Deck, DeckStudy, Meeting, ready_decks, told_apart
from bodoge.simulation.decks.ranking import Ranking
from bodoge.simulation.decks.swaps import DeckTest
from bodoge.simulation.decks.words import Words
from bodoge.simulation.sparring import sparring_of
from bodoge.storage.documents import Document
from bodoge.ui.faces import Faces
from bodoge.ui.tools import Tool
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.cards import remember
from bodoge.web.pages.choices import chosen_pack
from bodoge.web.pages.rendering import TheFields, TheGame, page, whole_number
from bodoge.web.pages.studies import carried_on
from bodoge.web.pages.tools.documents import TheTool

router = APIRouter(prefix="/games/{game_id}/tools/{tool_id}")

TEST_GAMES = 320
RANKED_GAMES = 240  # For each deck, so that the work grows with the decks and not the pairs.
LONGER = 4  # A second, longer study plays this many times as many.
MOST_RANKED = 12
FIRST_RANKED = 4  # The latest decks, until the visitor chooses.


class _Read(NamedTuple):
    deck: Deck
    options: dict[str, Any]
    problems: list[str]


@router.api_route("/ranking", methods=["GET", "POST"])
async def ranking(
    request: Request,
    game: TheGame,
    tool: TheTool,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    """The query names the decks: a saved one as ``own``, and a ready one as ``ready``."""
    _must_spar(game, tool)
    query, entries = request.query_params, await service.shelf.mine(visitor, tool.id, game.id)
    is_chosen = "chosen" in query
    own = query.getlist("own") if is_chosen else [entry.id for entry in entries[:FIRST_RANKED]]
    picked = [entry for entry in entries if entry.id in own][: MOST_RANKED + 1]
    # Any pack holds the starter's cards, so one of the visitor's own serves most decks.
    pack_id = next((entry.note for entry in picked if entry.note), b"")
    pack = await _pack(service, visitor, game, pack_id)
    documents = [await service.shelf.get(visitor, tool.id, entry.id) for entry in picked]
    read = [await asyncio.to_thread(_read, game, tool, pack, each, lang) for each in documents]
    # In an order that editing one of them leaves alone.
    in_order = [each for _, each in sorted(zip((e.id for e in picked), read, strict=True))]
    decks, field = [each.deck for each in in_order if not each.problems], ready_decks(pack)
    ready = query.getlist("ready")
    if not is_chosen and len(decks) < 2:
        ready = [each.id for each in field[: MOST_RANKED - len(decks)]]
    decks += [each for each in field if each.id in ready]
    shown: dict[str, Any] = {}
    if 2 <= len(decks) <= MOST_RANKED and len(picked) <= MOST_RANKED:
        data = await asyncio.to_thread(lambda: pack.bare_data)
        usual = 2 * ceil(RANKED_GAMES / 2 / (len(decks) - 1))
        job = Meeting(data, told_apart(decks), (), _games(request, usual), {})
        shown = await _studied(request, Ranking(), job, fields, lang, usual)
    return _page(
        request,
        "deck_ranking.html",
        game,
        tool,
        entries=entries,
        own=own,
        field=field,
        ready=ready,
        most=MOST_RANKED,
        left_out=[each.deck.name for each in read if each.problems],
        pack_name=pack.source.name(lang) if pack_id else "",
        **shown,
    )


@router.api_route("/{document_id}/test", methods=["GET", "POST"])
async def deck_test(
    request: Request,
    game: TheGame,
    tool: TheTool,
    document_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    _must_spar(game, tool)
    document = await service.shelf.get(visitor, tool.id, document_id)
    pack = await _pack(service, visitor, game, document.note)
    deck, options, problems = await asyncio.to_thread(_read, game, tool, pack, document, lang)
    shown: dict[str, Any] = {"document": document, "problems": problems}
    if not problems and (field := ready_decks(pack)):
        data = await asyncio.to_thread(lambda: pack.bare_data)
        job = Meeting(data, (deck,), field, _games(request, TEST_GAMES), options)
        shown |= await _studied(request, DeckTest(), job, fields, lang, TEST_GAMES)
    b = Faces(game, remember(pack), lang)
    return _page(request, "deck_test.html", game, tool, b=b, **shown)


def _must_spar(game: GameInfo, tool: Tool) -> None:
    if not tool.fills or not sparring_of(game):
        raise Missing("not_found")


async def _pack(service: Service, visitor: Visitor, game: GameInfo, pack_id: bytes) -> Pack:
    try:
        return await chosen_pack(service, visitor, game, pack_id.decode())
    except Missing:  # As in the builder, a deck outlives its pack.
        return starter_pack(game)


def _read(game: GameInfo, tool: Tool, pack: Pack, document: Document, lang: Language) -> _Read:
    with setting_up():
        options = settle(game.rules.settings, tool.own_options(document.data))
        verdict = game.part("decks").check(
            pack, tool.option_value(document.data, pack), options, lang
        )
    deck = Deck(document.id, Text(document.name), verdict.deck["cards"])
    return _Read(deck, options, [problem.message for problem in verdict.problems])


def _games(request: Request, usual: int) -> int:
    return min(whole_number(request.query_params.get("games")) or usual, LONGER * usual)


async def _studied(
    request: Request,
    study: DeckStudy,
    job: Meeting,
    fields: dict[str, str],
    lang: Language,
    usual: int,
) -> dict[str, Any]:
    going, error = None, ""
    if request.method == "POST":
        lists = [(deck.id, deck.cards) for deck in job.decks]
        mark = blake2b(msgpack.encode((job.pack, lists, job.games, job.options)), digest_size=8)
        try:
            study, going = await carried_on(study, job, mark.hexdigest(), fields)
        except PackError as caught:
            error = "\n".join(caught.lines(lang))
    longer = LONGER * usual
    return {
        "study": study,
        "job": job,
        "going": going,
        "error": error,
        "say": await asyncio.to_thread(Words, job, lang),
        "longer": longer if job.games < longer else 0,
        "longer_query": request.url.include_query_params(games=longer).query,
    }


def _page(request: Request, template: str, game: GameInfo, tool: Tool, **shown: Any) -> Response:
    here = f"{request.url.path}?{request.url.query}".rstrip("?")
    shelf = f"/games/{game.id}/tools/{tool.id}"
    response = page(request, template, game, tool=tool, here=here, shelf=shelf, **shown)
    response.status_code = 422 if shown.get("error") else 200
    return response

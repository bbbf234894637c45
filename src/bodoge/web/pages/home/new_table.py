"""The form for a new table, a campaign's next run, or a new campaign like an old one."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.bots import LEVELS
from bodoge.engine import GameInfo, Setting
from bodoge.engine.parties import PARTY
from bodoge.hosting import ME, OPEN, Campaign, HostingError, Room, Service, Settings, Visitor
from bodoge.hosting.errors import Invalid, Missing
from bodoge.language import Language, say
from bodoge.packs import Pack, starter_pack
from bodoge.ui.faces import Faces
from bodoge.viewing.preferences import SLOWNESS, Preferences
from bodoge.web.context import TheService, TheVisitor, language_of, spend_new_table
from bodoge.web.errors import status_of, wants_page
from bodoge.web.pages.choices import PACK, Choice, choices, chosen_options, chosen_packs
from bodoge.web.pages.home.campaign import go_to_table
from bodoge.web.pages.home.lines import next_of
from bodoge.web.pages.rendering import TheFields, TheGame, page, whole_number
from bodoge.web.pages.sharing.links import known_name, remember_name

router = APIRouter()

BOTS = ("quick", *LEVELS)


@router.get("/games/{game_id}/new")
async def form(
    request: Request, game: TheGame, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    return await _form(request, game, fields, service, visitor)


@router.post("/games/{game_id}/new")
async def create(
    request: Request, game: TheGame, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    try:
        room = await _create(game, fields, service, visitor, wants_page(request))
    except HostingError as error:
        problem = error.message(language_of(request))
        response = await _form(request, game, fields, service, visitor, problem)
        response.status_code = status_of(error)
        return response
    if len(mine := room.seats_of(visitor)) == 1 and room.names[mine[0]]:
        remember_name(request, room.names[mine[0]])
    return go_to_table(room)


async def _form(
    request: Request,
    game: GameInfo,
    fields: dict[str, str],
    service: Service,
    visitor: Visitor,
    problem: str = "",
) -> Response:
    lang = language_of(request)
    campaign = await _campaign(game, fields, service, visitor)
    if campaign and campaign.last.ended:
        fields = fields | {"afresh": "1"}
    goes_on = campaign is not None and "afresh" not in fields
    try:
        pack = await _pack(game, fields, service, visitor)
    except Invalid as error:  # Packs that cannot go together: the form stays, to choose others.
        pack, problem = starter_pack(game), error.message(lang)
    fields = _usual(game, pack, fields, campaign) | fields
    fields.setdefault(f"name{game.first_seat}", known_name(request))
    players = _players(game, fields)
    settings = [
        _narrowed(game, setting, fields)
        for setting in game.rules.settings
        if (setting.seat is None or setting.seat < players)
        and not (goes_on and setting.opening)
        and not (game.rules.party and setting.name == PARTY)
    ]
    return page(
        request,
        "new_table.html",
        game,
        fields=fields,
        players=players,
        problem=problem,
        campaign=campaign,
        goes_on=goes_on,
        under_way=campaign and goes_on and await service.campaigns.is_under_way(campaign),
        comes_next=campaign and next_of(campaign, Faces(game, pack, lang, []).plain),
        packs=await service.shelf.mine(visitor, PACK, game.id),
        choices=_characters(game, pack, lang, fields, players)
        + await choices(service, visitor, game, pack, lang, fields, settings),
        narrows=any(setting.suits for setting in settings),
        bots=BOTS,
        own_bots=service.thinkers.guests,
        speeds=SLOWNESS,
    )


def _narrowed(game: GameInfo, setting: Setting, fields: Mapping[str, str]) -> Setting:
    """With only the cards that suit the form's other options."""
    cards, suits = setting.cards, setting.suits
    if cards is None or suits is None:
        return setting
    given = {s.name: fields.get(f"option.{s.name}", s.default) for s in game.rules.settings}
    return setting._replace(
        cards=lambda content: [card for card in cards(content) if suits(content, card, given)]
    )


def _characters(
    game: GameInfo, pack: Pack, lang: Language, fields: Mapping[str, str], players: int
) -> list[Choice]:
    """The option `party`, as a field beside each seat."""
    if (party := game.rules.party) is None:
        return []
    values = [("", say(lang, "new.at_table"))]
    values += [(card, pack.name_of(card)(lang)) for card in party.cast(pack.content)]
    label = say(lang, "new.character")
    about = party.about and {card: party.about(pack.rows[card])(lang) for card, _ in values[1:]}
    field = Choice("", label, values, "", False, None, [], described=about)
    return [
        field._replace(name=f"party{n}", chosen=fields.get(f"party{n}", ""), seat=n % players)
        for n in range(party.size(players))
    ]


def _party(game: GameInfo, pack: Pack, fields: Mapping[str, str]) -> dict[str, str]:
    if game.rules.party is None or f"option.{PARTY}" in fields:
        return {}
    places = range(game.rules.party.size(_players(game, fields)))
    named = [fields.get(f"party{n}", "") for n in places]
    for card in named:
        if card and named.count(card) > 1:
            raise Invalid("same_character", name=pack.name_of(card))
    return {f"option.{PARTY}": ",".join(named).rstrip(",")}


def _usual(
    game: GameInfo, pack: Pack, fields: Mapping[str, str], campaign: Campaign | None
) -> dict[str, str]:
    """What the form holds before anything is changed."""
    other = OPEN if "friends" in fields else "quick"
    usual = {f"seat{seat}": other for seat in range(game.players[-1])}
    usual[f"seat{game.first_seat}"] = ME
    usual |= {"players": str(max(2, game.players[0])), "speed": "normal", "cover": "True"}
    if campaign is not None:
        last = campaign.last
        options = last.first_options if "afresh" in fields else campaign.options
        usual["title"] = "" if "afresh" in fields else campaign.name
        usual |= {"players": str(len(last.seats)), "speed": last.settings.preferences.speed}
        usual |= {f"option.{name}": str(value) for name, value in options.items()}
        if game.rules.party:
            cast = game.rules.party.cast(pack.content)
            usual.pop(f"option.{PARTY}", None)
            usual |= {f"party{n}": card for n, card in enumerate(last.party) if card in cast}
        usual["cover"] = str(last.settings.preferences.cover)
        hints = last.settings.preferences.hints
        if hints != (sum(seat.bot is None or seat.stood_in for seat in last.seats) == 1):
            usual["hints"] = "on" if hints else "off"
        usual["watch"] = str(last.settings.spectators)
        for number, seat in enumerate(last.seats):
            usual[f"seat{number}"] = str(number) if seat.holders else seat.bot or OPEN
    return usual


def _players(game: GameInfo, fields: Mapping[str, str]) -> int:
    players = whole_number(fields.get("players"))
    return players if players is not None and players in game.players else game.players[0]


async def _campaign(
    game: GameInfo, fields: Mapping[str, str], service: Service, visitor: Visitor
) -> Campaign | None:
    if "campaign" not in fields:
        return None
    campaign = await service.campaigns.owned(visitor, fields["campaign"])
    if campaign.game != game.id:
        raise Missing("no_document")
    return campaign


async def _pack(
    game: GameInfo, fields: Mapping[str, str], service: Service, visitor: Visitor
) -> Pack:
    if "campaign" in fields and not fields.get("pack"):
        return (await service.campaigns.contents(visitor, fields["campaign"]))[0]
    return await chosen_packs(service, visitor, game, fields)


async def _create(
    game: GameInfo, fields: dict[str, str], service: Service, visitor: Visitor, wait: bool
) -> Room:
    campaign = await _campaign(game, fields, service, visitor)
    if campaign is not None and len(fields) == 1:
        return await service.campaigns.next_run(visitor, campaign.id, wait=wait)
    pack = await _pack(game, fields, service, visitor)
    fields = _usual(game, pack, fields, campaign) | fields
    count = min(whole_number(fields["players"]) or 0, game.players[-1] + 1)
    seats = [fields.get(f"seat{seat}", "quick") for seat in range(count)]
    plan = [who if (seat := whole_number(who)) is None else seat for who in seats]
    options = await chosen_options(
        service, visitor, game, pack, fields | _party(game, pack, fields)
    )
    people = sum(who in (ME, OPEN) or isinstance(who, int) for who in plan)
    hints = {"on": True, "off": False}.get(fields.get("hints", ""), people == 1)
    cover, watch = (fields.get(name) == "True" for name in ("cover", "watch"))
    preferences = Preferences.read({"speed": fields["speed"], "hints": hints, "cover": cover})
    given: dict[str, Any] = {
        "names": [fields.get(f"name{seat}", "") for seat in range(count)],
        "options": options,
        "pack": pack,
        "settings": Settings.of(game, preferences, watch),
        "title": fields.get("title", ""),
        "wait": wait,
    }
    if campaign is None or "afresh" in fields:
        earlier = campaign.last.seats if campaign else ()
        return await service.lobby.create(visitor, game.id, plan, earlier=earlier, **given)
    return await service.campaigns.next_run(visitor, campaign.id, seats=plan, **given)

"""A campaign's page and forms, and coming back to it from home."""

import html
import re

import pytest
from msgspec.msgpack import encode
from msgspec.structs import replace

import bodoge
from bodoge.hosting import ME, OPEN, Settings
from bodoge.hosting.rooms import stand_ins
from bodoge.hosting.rooms.runs import CAMPAIGN
from bodoge.kit import SetupError
from bodoge.packs import starter_pack
from bodoge.ui.speaker import Speaker
from bodoge.viewing.preferences import Preferences
from tests.hosting.acting import until
from tests.web.serving import Person

pytestmark = pytest.mark.anyio

CELLS, QUEST = "dead-cells", "warhammer-quest"


def cast(game):
    info = bodoge.new_match(game).game
    return list(info.rules.party.cast(starter_pack(info).content))


class Browser(Person):
    def __init__(self, site):
        super().__init__()
        self.site, self.service = site, site.service
        self.headers["accept"] = "text/html"

    async def get(self, path):
        return await self._follow(await self.site.http.get(path, headers=self.headers))

    async def read(self, path):
        response = await self.get(path)
        assert response.status_code == 200
        return html.unescape(response.text)

    async def post(self, path, files=None, **fields):
        sent = self.site.http.post(path, data=fields, files=files, headers=self.headers)
        return await self._follow(await sent)

    async def _follow(self, response):
        return await self.get(response.headers["location"]) if response.is_redirect else response

    async def table(self, path, **fields):
        """The table to which a form leads."""
        address = (await self.post(path, **fields)).url.path
        assert address.startswith("/tables/")
        return await self.service.lobby.open(address.split("/")[2], self.visitor)

    async def concede(self, room):
        return await self.service.play.concede(room.id, self.visitor)

    async def move(self, room):
        option = room.match.decision.options[0].id
        return await self.service.play.move(room.id, self.visitor, room.record.decision, option)


async def first_game(site, game, **options):
    """Ann and Ben have lost it, as the third and the first character."""
    ann, ben, lobby = Browser(site), Browser(site), site.service.lobby
    options["party"] = f"{cast(game)[2]},{cast(game)[0]}"
    settings = Settings.of(bodoge.new_match(game).game, Preferences("instant"))
    about = {"names": ["Ann"], "options": options, "title": "Fridays", "settings": settings}
    room = await lobby.create(ann.visitor, game, [ME, OPEN], **about)
    await site.service.seats.claim(room.id, ben.visitor, 1, room.record.invite, "Ben")
    room = await ann.concede(room)
    return ann, ben, room, f"/campaigns/{room.record.campaign}"


def party_of(room):
    return list(room.game.rules.report(room.match.table).party)


@pytest.mark.parametrize("game", [CELLS, QUEST])
def test_the_option_party_names_some_characters_and_leaves_the_rest_to_choose(game):
    first, second, third, *_ = cast(game)
    match = bodoge.new_match(game, 3, options={"party": f"{third},,{first}"})
    offered = [option.arg for option in match.decision.options]
    assert (match.decision.seat, offered) == (1, [c for c in cast(game) if c not in (first, third)])
    match.play(match.decision.options[0])
    assert match.game.rules.report(match.table).party == (third, second, first)
    for wrong in ("nobody", f"{first},{first}", f",,{first}"):
        with pytest.raises(SetupError):
            bodoge.new_match(game, 2, options={"party": wrong})


@pytest.mark.parametrize("game", [CELLS, QUEST])
async def test_a_guest_finds_the_page_and_one_button_goes_on_with_the_same_party(site, game):
    ann, ben, first, page = await first_game(site, game)
    assert f'"{page}"' in await ben.read("/")
    shown = await ben.read(page)
    assert all(text in shown for text in ("Fridays", "Ann", f"/tables/{first.id}/replay"))
    assert "/delete" not in shown
    assert (await Browser(site).get(page)).status_code == 404
    assert (await Browser(site).post(f"{page}/next")).status_code == 404
    second = await ben.table(f"{page}/next")
    assert (party_of(second), second.unready_seats) == (party_of(first), [0])
    assert "Ready and waiting for you: Ben" in await ann.read("/")
    names = (first.match.pack.name_of(character).en for character in party_of(first))
    assert " · ".join(names) in await ann.read(f"/tables/{second.id}/seats")
    same = await ann.table(f"/tables/{first.id}/again")
    assert (same.id, same.gathering) == (second.id, False)


async def test_home_says_what_is_asked_and_how_games_ended(site):
    ann, ben, first, page = await first_game(site, QUEST)
    for person in (ann, ben):
        await person.post(f"{page}/next")
    [before] = await site.service.lobby.mine(ann.visitor)
    site.service.keeper.evict((), idle_seconds=0)
    awaited, finished = (await ann.read("/")).split('id="awaited"')[1].split('id="finished"')
    room = await site.service.lobby.open(before.id, ann.visitor)
    assert room.updated == before.updated
    assert Speaker(room.match, "en").prompt(room.match.decision) in awaited
    assert "Defeat" in finished
    assert f"/tables/{first.id}/replay" in finished
    assert "Waiting for Ann" in await ben.read("/")
    await site.service.play.give_up(room.id, ann.visitor)
    asked = Speaker(room.match, "en", room.names)("notice.give_up", seats=[0], n=1)
    assert asked in (await ben.read("/")).split('id="awaited"')[1]


@pytest.mark.parametrize("is_noted", [True, False])
async def test_the_last_quest_ends_the_campaign(site, is_noted):
    quests = [quest.id for quest in bodoge.new_match(QUEST).pack.content.campaign]
    ann, _, first, page = await first_game(site, QUEST, quest=quests[-2])
    assert "Next: " + first.match.pack.name_of(quests[-1]).en in await ann.read("/keep")
    last = await ann.table(f"{page}/next")
    before = await site.service.shelf.find(CAMPAIGN, first.record.campaign)
    assert (await ann.concede(last)).match.campaign is None
    if not is_noted:  # As the first release left it.
        await site.service.shelf.update(
            ann.visitor, CAMPAIGN, before.id, note=before.note, data=before.data
        )
    for address in ("/", "/keep", page):
        shown = await ann.read(address)
        assert "The campaign is lost" in shown
        assert "Next quest" not in shown
    assert shown.count("saga-held orange saga-lost") == 2
    assert (await ann.post(f"{page}/next")).status_code == 409


async def test_a_new_campaign_from_an_old_one_obeys_its_form(site):
    ann, ben, first, page = await first_game(site, QUEST)
    campaign, quest = first.record.campaign, first.match.pack.content.campaign[2].id
    form = f"/games/{QUEST}/new"
    going_on = await ann.read(f"{form}?campaign={campaign}")
    assert not re.search("option.(mode|quest)", going_on)
    assert f'"{quest}"' in await ann.read(f"{form}?campaign={campaign}&afresh=1")
    assert f'"{quest}"' not in await ann.read(f"{form}?option.mode=delve")
    fields = {"players": "3", "seat0": "1", "seat1": "me", "name1": "Annie", "seat2": "easy"}
    fields |= {"title": "Sundays", "option.quest": quest, "party2": cast(QUEST)[1]}
    room = await ann.table(form, campaign=campaign, afresh="1", **fields)
    assert (room.names, room.seats_of(ben.visitor)) == (["Ben", "Annie", ""], [0])
    assert (room.record.title, room.record.campaign, room.seats[2].bot) == ("Sundays", None, "easy")
    assert (room.match.view(None)["quest"], party_of(room)[2]) == (quest, cast(QUEST)[1])
    assert "Fridays" in await ann.read(page)


async def test_the_next_game_can_be_changed_until_its_first_move_and_then_says_so(site):
    ann, ben, first, page = await first_game(site, QUEST)
    form, campaign = f"/games/{QUEST}/new", {"campaign": first.record.campaign}
    laid = await ben.table(f"{page}/next")
    twice = await ann.post(form, **campaign, party1=party_of(first)[0])
    assert (twice.status_code, "is chosen twice" in twice.text) == (422, True)
    change = campaign | {"party1": cast(QUEST)[1], "title": ""}
    changed, again = [await ann.table(form, **change) for _ in range(2)]
    assert (party_of(changed)[1], changed.record.title) == (cast(QUEST)[1], "")
    assert [room.id for room in await site.service.lobby.mine(ben.visitor)] == [again.id]
    assert laid.id != changed.id == again.id
    await ann.move(await ben.table(f"{page}/next"))
    refused = await ann.post(form, **campaign, players="3", title="Lost")
    assert (refused.status_code, 'name="players"' in refused.text) == (409, False)
    assert "Lost" not in (await ann.read(page)).split("<h1>")[1].split("</h1>")[0]


async def test_one_download_holds_the_game_in_progress_and_is_uploaded_once(site):
    ann, ben, _, page = await first_game(site, QUEST)
    await ben.post(f"{page}/next")
    room = await ann.move(await ann.table(f"{page}/next"))
    file, cat = {"file": ("x", (await ann.get(f"{page}/download")).content)}, Browser(site)
    assert "is uploaded" in (await cat.post("/keep/upload", file)).text
    assert "no copy was made" in (await cat.post("/keep/upload", file)).text
    [copy] = await site.service.campaigns.mine(cat.visitor)
    resumed = await cat.table(f"/campaigns/{copy.id}/next")
    assert (resumed.match.view(0), resumed.match.steps) == (room.match.view(0), 1)
    await cat.concede(resumed)
    [copy] = await site.service.campaigns.mine(cat.visitor)
    assert [played.table for played in copy.history] == [None, resumed.id]


async def test_a_download_holds_teammates_hands_and_they_are_told(site):
    ann, ben, _, page = await first_game(site, CELLS)
    await ann.post(f"{page}/next")
    room = await ben.table(f"{page}/next")
    assert "the table is told" in await ann.read(page)
    for who, address in ((ben, page), (ann, f"/tables/{room.id}")):
        assert (await who.get(f"{address}/download")).status_code in (403, 404)
    assert "has downloaded" not in await ben.read(f"/tables/{room.id}")
    copy = await site.service.files.upload(ann.visitor, (await ann.get(f"{page}/download")).content)
    assert (await site.service.keeper.get(copy.playing.id)).match.view(1) == room.match.view(1)
    assert "has downloaded" in await ben.read(f"/tables/{room.id}")


async def test_the_table_of_a_deleted_campaign_offers_a_rematch(site):
    ann, _, first, page = await first_game(site, CELLS)
    await ann.post(f"{page}/delete")
    assert page not in await ann.read(f"/tables/{first.id}")
    assert (await ann.table(f"/tables/{first.id}/again")).record.run == 1


async def test_a_campaign_from_before_histories_has_a_page(site):
    ann, _, first, page = await first_game(site, CELLS)
    last = (await site.service.campaigns.get(ann.visitor, first.record.campaign)).last
    note = encode(replace(last, history=[], party=[]))
    await site.service.shelf.update(ann.visitor, CAMPAIGN, first.record.campaign, note=note)
    assert f"/tables/{first.id}/replay" in await ann.read(page)


def lasting_choice(game):
    """A match in which seat 0 is about to make one."""
    match, quick = bodoge.new_match(game, 3, seed=1), bodoge.bot("quick", seed=1)
    prompt = "spend" if game == CELLS else "settle"
    while (match.decision.seat, match.decision.prompt) != (0, prompt):
        match.play(quick.choose(match))
        if match.outcome:
            match = bodoge.new_match(game, 3, seed=match.steps, campaign=match.campaign)
    return match


@pytest.mark.parametrize("game", [CELLS, QUEST])
async def test_a_bots_lasting_choice_goes_to_a_person_but_not_to_a_program(site, game):
    service, ann, ben, match = site.service, Browser(site), Browser(site), lasting_choice(game)
    seats, settings = ["quick", OPEN, ME], Settings.of(match.game, Preferences("instant"))
    program = await service.lobby.create(ann.visitor, match, seats)
    assert program.record.waiting_for == 0
    room = await service.lobby.create(ann.visitor, match, seats, settings=settings)
    room = await service.seats.claim(room.id, ben.visitor, 1, room.record.invite, "Ben")
    service.keeper.evict((), idle_seconds=0)
    assert "data-option" in await ben.read(f"/tables/{room.id}")
    reopened = await service.lobby.open(room.id, ben.visitor)
    assert (reopened.is_turn_of(ben.visitor), reopened.version) == (True, room.version)
    room = await service.stand_ins.hand_over(room.id, ben.visitor, 1)
    assert room.is_turn_of(ann.visitor)
    room = await ann.move(room)
    match.play(match.decision.options[0])
    assert bodoge.load(room.match.save()).view(None) == match.view(None)
    await service.stand_ins.hand_over(room.id, ann.visitor, 2)
    await until(
        service, room, lambda now: now.finished or now.match.steps > match.steps, ann.visitor
    )
    await service.lobby.delete(room.id, ann.visitor)


async def test_a_waiting_room_awaits_the_unready_and_leads_them_to_its_replacement(site):
    ann, ben, _, page = await first_game(site, QUEST)
    old = await ben.table(f"{page}/next")
    assert old.awaited == [0]
    for title in ("Saturdays", "Sundays"):
        change = {"title": title, "wait": True}
        new = await site.service.campaigns.next_run(ann.visitor, old.record.campaign, **change)
    assert new.awaited == [1]
    for path in (f"/tables/{old.id}", f"/tables/{old.id}/seats"):
        response = await ben.get(path)
        assert response.url.path == f"/tables/{new.id}/seats"
        assert "The host has changed" in response.text
        assert "The Silent Bell" in response.text
        assert (await Browser(site).get(path)).status_code == 404


async def test_a_teammates_question_is_headed_by_their_name(site):
    ann, ben, _, page = await first_game(site, QUEST)
    await ben.table(f"{page}/next")
    room = await ann.table(f"{page}/next")
    heads = [
        re.search(r'class="ask".*?<b>(.*?)<small>', await who.read(f"/tables/{room.id}"), re.S)[1]
        for who in (ann, ben)
    ]
    asked, waiting = (re.sub("<.*?>", "", head).strip() for head in heads)
    assert asked == Speaker(room.match, "en", room.names).prompt(room.match.decision)
    assert waiting == "Waiting for Ann"


async def test_a_friend_with_only_the_first_invite_asks_the_host_for_their_seat(site):
    ann, ben, first, page = await first_game(site, QUEST)
    room = await ann.table(f"{page}/next")
    anew, other, seat = Browser(site), Browser(site), f"/tables/{room.id}/seats/1"

    async def join(who, key=first.record.invite, **fields):
        return await who.post(f"/join/{first.id}", key=key, **fields)

    assert (await join(ben)).url.path == f"/tables/{room.id}/seats"
    shown = (await join(other)).text
    assert "This is me" in shown
    assert (await join(other, key="wrong", mine=1)).status_code == 403
    assert "are being asked" in (await join(other, mine=1)).text
    assert (await join(anew, mine=1)).status_code == 409
    await ann.post(f"{seat}/keep-out")
    assert "not been let in" in (await join(other, asked=1)).text
    await join(anew, mine=1)
    assert (await site.service.keeper.get(room.id)).awaited == [0, 1]
    for path in ("/", f"/tables/{room.id}/seats"):
        assert "asks for Ben's seat" in await ann.read(path)
    await ben.post(f"{page}/next")
    assert "seats/1/let-in" in await ann.read(f"/tables/{room.id}")
    assert (await anew.post(f"{seat}/let-in")).status_code == 403
    await ann.post(f"{seat}/let-in")
    assert (await join(anew, asked=1)).url.path == f"/tables/{room.id}"
    assert "Fridays" in await anew.read(page)
    for who in (ben, other):
        assert (await who.get(f"/tables/{room.id}")).status_code == 403


async def test_between_quests_a_teammate_lets_the_hosts_new_browser_in(site):
    ann, ben, first, page = await first_game(site, QUEST)
    anew, invite = Browser(site), {"key": first.record.invite}
    await anew.post(f"/join/{first.id}", mine=0, **invite)
    assert "asks for Ann's seat" in (await ben.read("/")).split('id="awaited"')[1]
    assert "seats/0/let-in" in await ben.read(f"/tables/{first.id}")
    room = await ben.table(f"{page}/next")  # The question goes along, and is not left behind.
    assert "let-in" not in await ben.read(f"/tables/{first.id}")
    await ben.post(f"/tables/{room.id}/seats/0/let-in")
    room = await anew.table(f"/join/{first.id}", asked=1, **invite)
    assert [room.seats_of(who.visitor) for who in (ann, anew)] == [[0], [0]]
    assert "Ben has let a new browser in" in await ann.read(f"/tables/{room.id}/seats")
    assert "/delete" not in await anew.read(page)


async def test_a_changed_setup_keeps_its_invite_and_whoever_has_come_since(site):
    ann, ben, first, _ = await first_game(site, QUEST)
    form = {"campaign": first.record.campaign, "players": "3", "seat2": "human"}
    old = await ann.table(f"/games/{QUEST}/new", **form)
    shown = await ann.read(f"/tables/{old.id}/seats")
    join, key = re.search(r'(/join/\w+)#([\w-]+)"', shown).groups()
    cat, anew = Browser(site), Browser(site)
    await ann.post(f"/tables/{first.id}/delete")
    assert "Sit here" in (await cat.post(join, key=key)).text
    await cat.post(join, key=key, seat=2, name="Cat")
    await anew.post(join, key=key, mine=1)
    await ann.post(f"/tables/{old.id}/seats/1/let-in")
    new = await ann.table(f"/games/{QUEST}/new", title="Sundays", **form)
    assert new.id != old.id
    assert [new.seats_of(who.visitor) for who in (ben, anew, cat)] == [[], [1], [2]]
    assert (await cat.table(join, key=key)).id == new.id
    assert (await Browser(site).post(join, key="wrong")).status_code == 403


async def test_a_lasting_choice_passes_over_someone_who_is_away(site, monkeypatch):
    service, match = site.service, lasting_choice(QUEST)
    ann, ben, cat = Browser(site), Browser(site), Browser(site)
    settings = Settings.of(match.game, Preferences("instant"))
    room = await service.lobby.create(ann.visitor, match, [ME, OPEN, OPEN], settings=settings)
    for seat, who in enumerate((ben, cat), 1):
        await service.seats.claim(room.id, who.visitor, seat, room.record.invite, f"P{seat}")
    await service.stand_ins.hand_over(room.id, ann.visitor, 0)
    monkeypatch.setattr(stand_ins, "CHOOSER_GRACE", 0)

    async def chooser():
        await service.stand_ins.sweep()
        return (await service.keeper.get(room.id)).record.waiting_for

    watch = service.lobby.watch
    async with watch(room.id, ben.visitor) as bens, watch(room.id, cat.visitor):
        assert await chooser() == 1
        bens.set_idle(True)
        assert await chooser() == 2
    service.keeper.evict((), idle_seconds=0)
    assert "you make it for Player 1" in await cat.read(f"/tables/{room.id}")
    assert (await cat.move(await service.keeper.get(room.id))).match.steps > match.steps


async def test_the_form_says_how_the_chosen_character_is_played(site):
    style = bodoge.new_match(CELLS).pack.rows["bramble"].style.en
    assert f">{style}</small>" in await Browser(site).read(f"/games/{CELLS}/new?party0=bramble")


async def test_the_ladder_shows_each_level_and_leads_to_a_run_at_it(site):
    ann, ben, first, page = await first_game(site, CELLS)
    rule = first.match.pack.text_of("level-boss-cell", "en")
    ladder = (await ann.read(page)).split('id="ladder"')[1].split("</section>")[0]
    now, above = ladder.split("<li")[1:3]
    assert all(text in now for text in ("aria-current", "Level 0", "0 won of 1"))
    assert all(text in above for text in ("Level 1: Boss Cell", rule))
    assert "option.level" not in await ben.read(page)
    link = re.search('href="(.*?)"', above)[1]
    assert rule not in await ann.read(link.replace("level=1", "level=0"))
    form = await ann.read(link)
    assert all(text in form for text in (rule, '<option value="1" selected>Level'))
    fields = {"campaign": first.record.campaign}
    refused = await ann.post(f"/games/{CELLS}/new", **fields, **{"option.level": "9"})
    assert "must be 0 to" in refused.text
    second = await ann.table(f"/games/{CELLS}/new", **fields, **{"option.level": "1"})
    assert rule in await ben.read(f"/tables/{second.id}/seats")
    await ben.post(f"{page}/next")
    await ann.concede(second)
    now = (await ben.read(page)).split('aria-current="step"')[1].split("</li>")[0]
    assert all(text in now for text in ("Level 1", "0 won of 1"))
    assert (await ann.table(f"{page}/next")).match.view(None)["level"] == 1

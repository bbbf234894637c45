"""The pages that carry on a study of a pack, here by one task for each request."""

import re

import pytest

from bodoge.kit.testing import pack_with
from bodoge.web.pages import studies
from tests.games.buffy.test_builder import Owner
from tests.simulation.test_decks import field_on
from tests.web.conftest import anyio_backend, site  # noqa: F401

pytestmark = pytest.mark.anyio

KILLER = {"id": "sonar", "name": "<i>Doom", "effect": "repeat 4: lay up to 4 mines anywhere"}
RENAMED = {"id": "mine", "name": "Pot"}


@pytest.fixture
def owner(site, monkeypatch):  # noqa: F811
    async def one_task(function, study, job, seconds):
        return function(study, job, 0)

    monkeypatch.setattr(studies, "apart", one_task)
    return Owner(site)


async def page_of(owner, *actions):
    return f"/packs/{await owner.pack(pack_with('leviath', actions=list(actions)))}"


async def next_page(owner, page):
    address = re.search('id="study" method="post" action="(.*?)"', page)[1].replace("&amp;", "&")
    return (await owner.post(address, {"state": field_on(page, "state")})).text


async def finished(owner, page):
    while 'data-study="open"' in page:
        page = await next_page(owner, page)
    return page


async def test_the_answer_leads_to_the_editor_or_to_the_printer(owner):
    address = await page_of(owner, KILLER)
    page = await finished(owner, await owner.get(f"{address}/each-card?games=16"))
    assert "“&lt;i&gt;Doom” is too strong" in page
    assert f'id="mend" href="{address}/tables/actions?row=sonar"' in page

    address = await page_of(owner, RENAMED)
    page = await finished(owner, await owner.get(f"{address}/each-card?games=1"))
    assert "No card is clearly too strong" in page
    assert f'id="to-print" href="{address}/print"' in page


async def test_an_unfinished_study_clears_no_card_and_a_change_begins_it_again(owner):
    page = await next_page(owner, await owner.get(f"{await page_of(owner, RENAMED)}/each-card"))
    assert "1 of the 1 needs more games" in page
    assert 'id="renewed"' not in page

    changed = f"{await page_of(owner, RENAMED, KILLER)}/each-card"
    page = (await owner.post(changed, {"state": field_on(page, "state")})).text
    assert "Stopped after 2 games." in page
    assert 'id="renewed"' in await next_page(owner, page)


async def test_a_comparison_goes_on_from_where_it_was(owner):
    address = f"{await page_of(owner, KILLER)}/comparison"
    page = await next_page(owner, await owner.get(f"{address}?games=2&players=3"))
    assert "1 game played, of at most 2." in page
    page = await next_page(owner, page)
    assert "Done, in 2 games" in page
    assert "Wins: Seat 2" in page
    assert "not 9" in (await owner.post(address, {"players": "9"})).text

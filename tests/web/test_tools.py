"""What the frame does for every tool's forms, shown with the deck builder."""

import pytest

from tests.releases.visiting import deck_on
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


async def test_a_form_leads_to_a_page_and_never_overwrites_what_it_did_not_see(site):
    ann = Person()
    deck = (await site.post(ann, "/games/buffy/tools/decks")).headers["location"]
    browser = ann.headers | {"accept": "text/html"}
    saved = await site.http.post(f"{deck}?q=a", data={"name": "Mine", "seen": 1}, headers=browser)
    assert (saved.status_code, saved.headers["location"]) == (303, f"{deck}?q=a")

    late = await site.post(ann, deck, name="Other", seen=1)
    assert late.status_code == 409
    assert "<h1>Mine</h1>" in late.text and 'data-version="2"' in late.text
    assert (await site.post(ann, deck, name="Mine", seen=1)).status_code == 200
    assert deck_on((await site.post(ann, deck, add="mara", seen=1)).text) == {"mara": 1}
    assert "<h1>Other</h1>" in (await site.post(ann, deck, name="Other", seen=3)).text

"""What the pages around the boards answer, where no browser is needed to tell."""

import re

import pytest

from bodoge.storage.backup import back_up, restore
from bodoge.storage.connect import locate
from bodoge.web.pages.table.graph import pin_for
from tests.packs.sheets import EVOLUTIONS, extension, picture
from tests.server import Server, eventually

PAGE = {"accept": "text/html"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as running:
        yield running


@pytest.fixture(scope="module")
def http(server):
    server.http.headers.update(PAGE)
    server.http.follow_redirects = True
    return server.http


@pytest.fixture(scope="module")
def uploaded(http):
    """The page that an upload leads to. The picture's name belies its kind."""
    files = extension(EVOLUTIONS + "fang,Fang,1,2,gain 1 energy") | {"fang.jpg": picture()}
    return http.post("/packs", files=[("files", file) for file in files.items()])


def test_an_uploaded_pack_opens_at_its_own_cards(uploaded):
    assert uploaded.text.partition('id="row-')[2].startswith('fang"')


def test_a_picture_is_served_as_what_it_is(http, uploaded):
    address = "/pictures/" + uploaded.text.partition('"/pictures/')[2].partition('"')[0]
    served = http.get(address)
    assert (served.headers["content-type"], served.content) == ("image/png", picture())
    assert served.headers["x-content-type-options"] == "nosniff"
    assert http.get(address.replace("/fang", "/current")).status_code == 404


def test_the_language_can_be_changed_on_a_page_that_a_form_led_to(http):
    table = http.post("/games/leviath/play").url.path
    packs = ["/packs/leviath/comparison", "/packs/leviath/pictures", "/games/buffy/card-lists"]
    for address in (*packs, "/keep/link", "/keep/upload", f"{table}/link"):
        assert http.get(address, params={"lang": "en"}).status_code == 200, address


def test_a_refused_file_can_be_chosen_again(http):
    refused = http.post("/keep/upload", files={"file": ("deck.txt", b"3 Outwit")})
    assert refused.status_code == 422
    assert "not a bodoge table" in refused.text
    assert 'action="/keep/upload"' in refused.text


def test_a_table_where_friends_wait_for_you_comes_first_and_all_before_the_shelf(http):
    seats = {"players": "2", "seat0": "me", "seat1": "human"}
    at_once = http.post("/games/leviath/new", data=seats, headers={"accept": "*/*"})
    table = at_once.url.path.removesuffix("/seats")
    alone = http.post("/games/leviath/new", data=seats | {"seat1": "quick"}).url.path
    home = http.get("/").text
    assert home.rindex(table) < home.index(alone) < home.index("data-play")


def test_the_deck_builder_is_at_hand_where_a_deck_is_chosen(http):
    assert 'href="/games/buffy/tools/decks"' in http.get("/games/buffy/new").text


def test_the_numbers_on_a_reviews_graph_never_cover_each_other():
    pins = []
    for x in (100, 103, 106):
        pins.append(pin_for(x, 90, pins))
    assert [y for _, y in pins] == [40, 160, 0]


def test_a_campaigns_next_run_keeps_hints_off(http):
    form = {"players": "1", "hints": "off"}
    table = http.post("/games/dead-cells/new", data=form).url.path
    http.post(f"{table}/concede")
    campaign = http.get("/").text.partition("new?campaign=")[2].partition('"')[0]
    following = http.get("/games/dead-cells/new", params={"campaign": campaign})
    assert '<option value="off" selected>' in following.text


def test_a_table_that_ends_again_after_a_restore_is_reviewed_afresh(server, http, tmp_path):
    table, url = http.post("/games/dead-cells/play").url.path, locate(server.data, None)
    back_up(url, tmp_path / "early.db")
    http.post(f"{table}/concede")
    eventually(lambda: 'id="chances"' in http.get(f"{table}/review").text)
    restore(url, tmp_path / "early.db", tmp_path / "late.db")
    eventually(lambda: http.post(f"{table}/concede").status_code == 204)
    assert "<progress" in http.get(f"{table}/review").text


def test_a_refused_pack_is_told_how_it_was_read_in_the_encoding_that_its_form_names(http):
    files = extension("id,cost\ncurrent,Течение".encode("cp1251")).items()
    page = http.post("/packs", data={"encoding": "cp1251"}, files=[("files", f) for f in files])
    assert page.status_code == 422
    assert "evolutions.csv: Not Unicode, so read as Windows-1251, giving “Течение”" in page.text


def test_a_card_list_keeps_the_encoding_that_its_form_names(http):
    file = {"files": ("carddata.txt", "Name\tType\nТечение\tAction\n".encode("cp1251"))}
    page = http.post("/games/buffy/card-lists", data={"encoding": "cp1251"}, files=file).text
    assert "<td>Течение</td>" in page and "read as Windows-1251" in page
    page = http.post("/games/buffy/card-lists", data={"encoding": "utf-8"}, files=file).text
    assert "Line 2 is not UTF-8" in page


def test_the_deck_builder_says_how_it_read_a_file(http):
    deck = http.post("/games/buffy/tools/decks").url
    file = {"file": ("mine.txt", "2 マーラ・ヴォス レベル3\n".encode("euc_jp"))}
    page = http.post(deck, data={"import": "all", "encoding": "euc_jp"}, files=file)
    assert page.status_code == 200
    assert "mine.txt: Not Unicode, so read as EUC-JP" in page.text


def test_a_browser_keeps_scripts_only_at_the_address_that_changes_with_them(http):
    script = re.search(r'src="(/static/v/\w+/page.js)"', http.get("/").text)[1]
    answers = [http.get(path) for path in (script, "/static/v/older/page.js", "/static/page.js")]
    assert len({answer.text for answer in answers}) == 1
    kept = ["immutable" in answer.headers["cache-control"] for answer in answers]
    assert kept == [True, False, False]

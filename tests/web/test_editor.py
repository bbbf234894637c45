"""The pack editor's forms, sent as a browser sends them."""

import json
import re

import pytest

from tests.packs.sheets import EVOLUTIONS, extension, picture
from tests.server import Server

FANG = {"id": "fang", "name": "Fang", "stage": "1", "cost": "2", "effect": "gain 1 energy"}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("editor")) as server:
        server.http.headers["accept"] = "text/html"
        server.http.follow_redirects = True
        yield server.http


def upload(http, rows, address="/packs", name="Mine"):
    files = extension(EVOLUTIONS + rows, pack_csv=f"game,leviath\nname,{name}\nextends,starter")
    return http.post(address, files=[("files", file) for file in files.items()])


def form(cells, prefix="cell", was=FANG, **more):
    fields = {f"{prefix}.{column}": text for column, text in cells.items()}
    return fields | {"was" if prefix == "cell" else f"was.{prefix}": json.dumps(was)} | more


def test_edits_and_a_picture_survive_save_a_second_tab_and_a_new_version(http):
    pack = upload(http, "fang,Fang,1,2,gain 1 energy").url.path
    editor = f"{pack}/tables/evolutions?row=fang"
    chosen = {"files": ("photo.png", picture())}
    assert http.post(editor, data=form(FANG | {"cost": "3"}, save=""), files=chosen).is_success
    assert http.post(editor, data=form(FANG | {"name": "Tusk"}, save="")).is_success
    clash = http.post(editor, data=form(FANG | {"cost": "4"}, save=""))
    assert (clash.status_code, "Another tab has changed this to “3”" in clash.text) == (422, True)
    assert "were kept" in upload(http, "fang,Fang,2,2,gain 1 energy", pack).text
    cells = dict(re.findall(r'name="cell\.(\w+)"[^>]* value="([^"]*)"', http.get(editor).text))
    assert [cells[c] for c in ("name", "stage", "cost", "picture")] == [
        "Tusk",
        "2",
        "3",
        "fang.png",
    ]


def test_an_upload_is_mended_in_place_and_played_beside_another(http):
    refused = upload(http, "claw,Claw,1,2,gian 1 energy\nhorn,Horn,1,99,gain 1 energy", name="Two")
    assert refused.status_code == 422
    address = re.search(r'action="(/packs/unmended/\w+)"', refused.text)[1]
    assert address in http.get("/packs").text
    claw, horn = re.findall(r'name="was\.([\w.]+)"', refused.text)
    fields = form({"effect": "gain 1 energy"}, claw, {"effect": "gian 1 energy"})
    half = http.post(address, data=fields)
    assert re.findall(r'name="was\.([\w.]+)"', half.text) == [horn]
    done = http.post(address, data=form({}, horn, {}, **{f"remove.{horn}": "True"}))
    assert ('id="row-claw"' in done.text, 'id="row-horn"' in done.text) == (True, False)
    assert http.get(address).status_code == 404

    other = upload(http, "fin,Fin,1,2,gain 1 energy", name="Three").url.path
    first, second = (path.rpartition("/")[2] for path in (done.url.path, other))
    table = http.post("/games/leviath/new", data={"pack": first, f"also.{second}": "True"})
    digest = re.search(r'data-pack="(\w+)"', table.text)[1]
    faces = http.get(f"/faces/{digest}", params={"ids": "claw,fin"}).text
    assert ("Claw" in faces, "Fin" in faces) == (True, True)


def test_cards_added_from_the_starter_join_one_pack_unless_a_new_one_is_chosen(http):
    editor = "/packs/warhammer-quest/tables/gear"
    assert f'href="{editor}"' in http.get("/packs").text

    def add(name, **more):
        cells = {"name": name, "slot": "weapon", "effect": "on attack: add 1 die"}
        return http.post(editor, data=form(cells, was={}, save="", **more))

    first = add("Awl")
    into = re.search(r'name="into".*?value="(\w+)" selected', http.get(editor).text)[1]
    second, apart = add("Adze", into=into), add("Rasp", into="")
    assert second.url.path == first.url.path != apart.url.path
    assert re.findall(r'id="row-([\w-]+)"', second.text)[:2] == ["awl", "adze"]


def test_the_words_that_a_column_usually_has_are_offered_first(http):
    page = http.get("/packs/warhammer-quest/tables/enemies").text
    words = re.findall(r'data-words="([^"]*)&amp;column=bar"', page)[0]
    for text in ("", "Advance, "):
        offered = [each["words"] for each in http.get(f"{words}&column=bar&text={text}").json()]
        assert "inflict" in offered[:3]


def test_the_japanese_editor_has_its_own_columns_first_and_names_the_choices(http):
    page = http.get("/packs/warhammer-quest/tables/actions", headers={"accept-language": "ja"}).text
    assert page.index('name="cell.name_ja"') < page.index('name="cell.name"')
    assert '<option value="attack">戦闘（attack）' in page


def test_the_editor_draws_a_look_and_names_its_slip(http):
    editor = upload(http, "fang,Fang,1,2,gain 1 energy", name="Looks").url.path
    typed = form(FANG | {"look": "crab, <crwon>"})
    page = http.post(f"{editor}/tables/evolutions?row=fang", data=typed).text
    assert "“&lt;crwon&gt;” is no part or colour" in page
    drawn = http.get(re.findall(r'class="likeness" alt="" src="(.*?)"', page)[0])
    assert (drawn.headers["content-type"], drawn.text[:4]) == ("image/svg+xml", "<svg")
    assert "immutable" in drawn.headers["cache-control"]
    words = re.findall(r'data-words="([^"]*)&amp;column=look"', page)[0]
    assert http.get(f"{words}&column=look&text=crab, cro").json()[0]["words"] == "crown,"


def test_a_trial_leads_back_to_its_form_and_saving_says_so(http):
    editor = "/packs/leviath/tables/evolutions?row=current"
    cells = FANG | {"id": "current"}
    assert (
        f'href="{editor}">Back to the editor'
        in http.post(editor, data=form(cells, **{"try": ""})).text
    )
    assert "“Current” is saved." in http.post(editor, data=form(cells, save="")).text

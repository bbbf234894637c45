"""The part of a release's fixtures that is made at its pages, as a person would."""

import re

import bodoge
from tests.releases import own_cards
from tests.releases.recording import answers_in_scene, next_run, shortest
from tests.releases.release import BACKUP, DATABASE
from tests.releases.visiting import (
    campaigns_of,
    deck_on,
    get,
    match_at,
    move,
    post,
    tyrant_on,
)
from tests.server import Server, eventually, run_bodoge

NAMES = ("Ann", "はるか")
CHAT = ("Good luck!", "よろしく & <お願いします>")
GUESS = "17"
BOT_SEAT = {"leviath": 0}  # Elsewhere the last.
LESSONS = ("leviath", "warhammer-quest", "too-many-bones")


def record_server(into, scratch):
    with Server(scratch / "data") as server:
        packs = {"leviath": record_pack(into, server, "leviath")}
        record_running(into, server, "leviath", {"pack": packs["leviath"]})
        record_notebook(into, server)
        record_backup(into, server, scratch)
        for game in bodoge.catalog():
            if game not in packs:
                packs[game] = record_pack(into, server, game)
        deck = record_deck(into, server, packs["buffy"])
        record_running(into, server, "buffy", {"pack": packs["buffy"], "option.deck0": deck})
        record_running(into, server, "too-many-bones", {})
        record_running(into, server, "warhammer-quest", {})
        record_running(into, server, "dead-cells", {})
        for game in bodoge.catalog():
            record_finished(into, server, game)
        record_program(into, server)
        for game in LESSONS:
            record_lesson(into, server, game)
    assert not list(server.data.glob("*-wal")), "The server left its last moves beside the file."
    into.write(DATABASE, (server.data / "bodoge.db").read_bytes())


def record_pack(into, server, game):
    files = [("files", file) for file in own_cards.pack_files(game).items()]
    address = post(server, "/packs", files=files)
    # A workbook with pictures comes in a zip.
    workbook = f"packs/{game}-xlsx.zip" if game in own_cards.PICTURED else f"packs/{game}.xlsx"
    exports = {"csv": f"packs/{game}-csv.zip", "xlsx": workbook}
    for form, name in exports.items():
        into.write(name, get(server, f"{address}/export/{form}").content)
    facts = {"game": game, "title": "House cards", "exports": exports}
    facts |= {"table": own_cards.ROWS[game][0], "rows": own_cards.rows(game)}
    into.note("packs", address, facts | {"pictured": own_cards.PICTURED.get(game)})
    return address.rpartition("/")[2]


def record_deck(into, server, pack):
    title = "Night shift 夜勤"
    address = post(server, "/games/buffy/tools/decks", {"name": title, "pack": pack})
    for form in ({"ready": "study-group"}, {"add": "lucky-pen"}, {"remove": "outwit"}):
        post(server, address, form)
    into.note("decks", address, {"title": title, "cards": deck_on(get(server, address).text)})
    return "saved:" + address.rpartition("/")[2]


def record_notebook(into, server):
    title = "Friday's tyrant"
    address = post(server, "/games/too-many-bones/tools/lab", {"name": title})
    for form in own_cards.lab_forms():
        post(server, address, form)
        asked = 'name="question" value="(.*?)".*?name="answer" value="(.*?)"'
        while found := re.search(asked, get(server, address).text, re.S):
            post(server, address, {"do": "answer", "question": found[1], "answer": found[2]})
    facts = {"title": title, "baddies": list(own_cards.BADDIES), "days": form["day"]}
    into.note("notebooks", address, facts | {"tyrant": tyrant_on(get(server, address).text)})


def record_backup(into, server, scratch):
    """Made early, so that it is small and differs from the database."""
    done = run_bodoge("backup", scratch / "backup.db", "--data", server.data)
    assert done.returncode == 0, done.stderr
    into.write(BACKUP, (scratch / "backup.db").read_bytes())
    held = {kind: list(into.shown[kind]) for kind in ("tables", "packs", "notebooks")}
    into.note("backups", BACKUP, held)


def sit_down(server, game, title, seats, fields):
    """A new table, at which the people greet each other. Returns its address and its facts."""
    people = [seat for seat, who in enumerate(seats) if who == "me"]
    form = {"players": len(seats), "title": title, "speed": "instant", "cover": "False"}
    form |= {f"seat{seat}": who for seat, who in enumerate(seats)}
    form |= {f"name{seat}": name for seat, name in zip(people, NAMES, strict=True)}
    table = post(server, f"/games/{game}/new", form | fields)
    for seat, text in zip(people, CHAT, strict=True):
        post(server, f"{table}/say", {"seat": seat, "text": text})
    return table, {"title": title, "names": NAMES, "people": people, "chat": CHAT}


def record_running(into, server, game, fields):
    """Two people and a bot, left in mid-scene with a person to move."""
    seats = ["me"] * 3
    seats[BOT_SEAT.get(game, -1)] = "quick"
    table, facts = sit_down(server, game, f"Running {game}", seats, fields)

    def persons_turn():
        match = match_at(server, table)
        return match.decision.seat in facts["people"] and match

    bot = bodoge.bot("quick", 1)
    while (match := eventually(persons_turn)).steps < 20 or not answers_in_scene(match):
        move(server, table, bot.choose(match).id)
    if game == "leviath":
        post(server, f"{table}/mark", {"seat": 1, "name": "guess", "value": GUESS})
        facts["guess"] = GUESS
        record_download(into, server, table, "downloads/running-table.bodoge", match, None, facts)
    into.note_match("tables", table, match, **facts)


def record_finished(into, server, game):
    """Played out beforehand on a download, which has the same future, to find a short way."""
    table, facts = sit_down(server, game, f"Finished {game}", ["me", "me"], {})
    play = shortest(match_at(server, table))
    for option in play.moves:
        move(server, table, option)
    match = match_at(server, table)
    assert match.view(None) == play.match.view(None)
    into.note_match("tables", table, match, play, **facts)
    if game == "dead-cells":
        record_download(into, server, table, "downloads/finished-table.bodoge", match, play, facts)
    if match.campaign:
        campaign = campaigns_of(server)[0]
        facts = {"game": game, "title": facts["title"], "names": NAMES}
        facts["next_run"] = next_run(game, match.campaign)
        into.note("kept_campaigns", campaign, facts)
        name = f"downloads/{game}-campaign.bodoge"
        into.write(name, get(server, f"/campaigns/{campaign}/download").content)
        into.note("campaigns", name, facts)


def record_download(into, server, table, name, match, play, facts):
    into.write(name, get(server, f"{table}/download").content)
    carried = {key: facts[key] for key in ("title", "names", "people")}
    into.note_match("saves", name, match, play, **carried)


def record_program(into, server):
    """A seat that a program holds by its token."""
    _, player = server.table("leviath", ["quick", "human"])
    for _ in range(8):
        player.move()
    answer = player.my_turn()
    decision = answer["decision"]
    answer["decision"] = {
        "id": decision["id"],
        "options": [{"id": o["id"]} for o in decision["options"]],
    }
    into.note("programs", player.path, {"token": player.token}, answer=answer)


def record_lesson(into, server, game):
    """No view of the lesson's own steps is public, so its positions begin at the table."""
    table = post(server, f"/games/{game}/learn")
    play = shortest(match_at(server, table))
    post(server, f"{table}/delete")
    into.save(f"{game}-lesson", play.match, play)

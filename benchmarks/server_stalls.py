"""The longest that each large request keeps the event loop from other work, beside a move.

python -m benchmarks.server_stalls

A task in the server wakes every millisecond. A hold is the time between two wakings, but no more
than the processor time that the server had in between, so that other programs do not count.
"""

import argparse
import asyncio
import re
import sys
import time
from contextlib import contextmanager
from functools import partial
from statistics import mean
from tempfile import TemporaryDirectory

from starlette.responses import JSONResponse

import bodoge
from benchmarks import server_largest as largest
from benchmarks.server_client import LivePages, LiveTable
from bodoge.cli import main as bodoge_main
from bodoge.packs.writing.files import zipped
from bodoge.web import server as serving
from tests.releases.visiting import campaigns_of, decision_at, get, options_on, post, upload
from tests.server import Server

TIMED = [sys.executable, "-c", "from benchmarks.server_stalls import serve; serve()"]
MOVES, MOST = 60, 10


def serve():
    """bodoge, with one more address: the longest hold since it was last asked."""
    create_app, tasks, holds = serving.create_app, [], [0]

    async def tick():
        while True:
            began, had = time.perf_counter(), time.process_time()
            await asyncio.sleep(0.001)
            holds.append(min(time.perf_counter() - began, time.process_time() - had))

    async def held(request):
        if not tasks and "start" in request.query_params:
            tasks.append(asyncio.create_task(tick()))
        await asyncio.sleep(0.005)
        longest, holds[:] = max(holds), [0]
        return JSONResponse({"longest": longest, "busy": time.thread_time()})

    def timed_app(*args, **more):
        app = create_app(*args, **more)
        app.add_route("/held", held)
        return app

    serving.create_app = timed_app
    bodoge_main()


async def ordinary_move(server, table):
    """The loop's time for a move with the starter pack, and for telling its two players."""
    await table.begin()
    for _ in range(2):  # The first round compiles templates.
        began = server.http.get("/held").json()["busy"]
        for _ in range(MOVES):
            await table.move()
    busy = server.http.get("/held").json()["busy"] - began
    await table.close()
    return busy / MOVES


def send_pack(server, files):
    return post(server, "/packs", files={"files": ("pack.zip", zipped(files))})


def at_a_table(server, timing, game, pack):
    fields = {"pack": pack.rpartition("/")[2], "hints": "on", "speed": "instant"}
    fields |= {"players": "2", "seat0": "me", "seat1": "me", "cover": "False"}
    with timing("the form for a table"):
        get(server, f"/games/{game}/new", **fields)
    with timing("a new table"):
        table = post(server, f"/games/{game}/new", fields)
    with timing("its page"):
        page = get(server, table).text
    move = {"decision": decision_at(server, table), "option": min(options_on(page))}
    with timing("a move"):
        post(server, f"{table}/move", move)
    with timing("a hint"):
        post(server, f"{table}/hint")
    with timing("conceding"):
        post(server, f"{table}/concede")
    with timing("a review"):
        while "progress" in get(server, f"{table}/review").text.partition("<main")[2]:
            time.sleep(0.2)
    with timing("a download"):
        data = get(server, f"{table}/download").content
    with timing("uploading that"):
        upload(server, data)
    with timing("playing again"):
        again = post(server, f"{table}/again")
    with timing("deleting a table"):
        post(server, f"{again}/delete")


def on_the_shelf(server, timing, files, table, row):
    with timing("an upload"):
        pack = send_pack(server, files)
    with timing("browsing"):
        get(server, pack)
    with timing("a search"):
        get(server, pack, q="draw")
    with timing("the reference"):
        get(server, f"{pack}/reference")
    address = f"{pack}/tables/{table}?row={row['id']}"
    cells = {f"cell.{name}": text for name, text in row.items()}
    with timing("the editor"):
        get(server, f"{pack}/tables/{table}", row=row["id"])
        post(server, address, cells)
    with timing("saving a row"):
        post(server, address, cells | {"cell.name": "Edited", "save": "1"})
    with timing("renaming"):
        post(server, f"{pack}/rename", {"name": f"Pack {time.time()}"})
    for form in ("csv", "xlsx"):
        with timing(f"exporting {form}"):
            get(server, f"{pack}/export/{form}")
    return pack


def many_rows(server, timing, name):
    row = {"id": "own-1", "name": "Mine", "timing": "resource", "effect": "draw 1"}
    pack = on_the_shelf(server, timing, largest.many_rows(name), "actions", row)
    fields = {"pack": pack.rpartition("/")[2]}
    misspelt = "\n".join(f"1 {title[:-2]}xx" for title in largest.names(largest.ROWS)[:40])
    with timing("the deck builder"):
        deck = post(server, "/games/buffy/tools/decks", fields)
        get(server, deck, q="draw")
    with timing("40 misspelt names in it"):
        assert server.http.post(deck, data={"import": "1", "list": misspelt}).status_code == 422
    with timing("40 misspelt names for a table"):
        answer = server.http.post("/games/buffy/new", data=fields | {"option.deck0": misspelt})
        assert answer.status_code == 422
    with timing("a card list out and in"):
        lines = get(server, f"{pack}/export/list").content.splitlines(keepends=True)
        listing = b"".join(lines[: largest.ROWS])
        get(server, post(server, "/games/buffy/card-lists", files={"f": ("cards.txt", listing)}))
    at_a_table(server, timing, "buffy", pack)


def many_pictures(server, timing, name):
    row = largest.starter("dead-cells").source.tables["equipment"][0]
    pack = on_the_shelf(server, timing, largest.many_pictures(name, 55), "equipment", row)
    with timing("a picture"):
        get(server, re.search('src="(/pictures/.*?)"', get(server, pack).text)[1])
    at_a_table(server, timing, "dead-cells", pack)
    campaign = campaigns_of(server)[0]
    with timing("a campaign's form"):
        get(server, "/games/dead-cells/new", campaign=campaign)
    with timing("a campaign's download"):
        data = get(server, f"/campaigns/{campaign}/download").content
    with timing("a campaign's upload"):
        upload(server, data)


def long_game(server, timing, name):
    data = largest.long_game()
    with timing("an upload"):
        table = upload(server, data)
    with timing("its page"):
        get(server, table)
    with timing("its whole log"):
        get(server, table, log="all")
    with timing("a replay"):
        get(server, f"{table}/replay", step=1000)
    with timing("a download"):
        get(server, f"{table}/download")


SUBJECTS = {"rows": many_rows, "pictures": many_pictures, "log": long_game}


def main(subjects, rounds):
    holds = {}
    with TemporaryDirectory() as folder, Server(folder, command=TIMED) as server:
        server.http.timeout = 600
        move, bare = (
            mean(
                asyncio.run(ordinary_move(server, table(server.port, g))) for g in bodoge.catalog()
            )
            for table in (LivePages, partial(LiveTable, whole_log=False))
        )
        for subject in subjects or SUBJECTS:

            @contextmanager
            def timing(request, subject=subject):
                server.http.get("/held?start")
                yield
                held = server.http.get("/held").json()["longest"]
                holds.setdefault(f"{subject}: {request}", []).append(held)

            for number in range(rounds):  # Each has new packs, so that none finds them cached.
                SUBJECTS[subject](server, timing, f"{subject} {number}")
    print(f"A move takes {1000 * move:.1f} ms with two pages, {1000 * bare:.1f} with two programs.")
    print(f"Holds against the first, the least and most of {rounds} rounds:")
    for request, times in holds.items():
        least, most = min(times), max(times)
        print(f"{request:45} {1000 * least:6.0f} ms {least / move:6.1f}× {most / move:6.1f}×")
    return any(min(times) > MOST * move for times in holds.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--subject", dest="subjects", action="append", choices=SUBJECTS)
    parser.add_argument("--rounds", type=int, default=3)
    sys.exit(main(**vars(parser.parse_args())))

"""Start-up, the home page and a move, with few stored tables and with many; and idle memory.

python -m benchmarks.server_stored
"""

import argparse
import asyncio
import re
import time
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import bodoge
from bodoge.hosting import ME, Service, Visitor
from bodoge.hosting.people import HOST
from bodoge.hosting.rooms.calls import WAIT
from bodoge.hosting.rooms.keeper import IDLE_SECONDS
from bodoge.storage.connect import locate
from bodoge.storage.database import Database
from tests.server import Server, eventually

FEW = 100


def begun(game, seed):
    match, bot = bodoge.new_match(game, 2, seed=seed), bodoge.bot("random", seed)
    while match.decision is not None and match.steps < 30:
        match.play(bot.choose(match))
    return match


async def store(folder, game, count):
    """Tables some way into their games, all of the one who opens the home page."""
    matches = cycle([begun(game, seed) for seed in range(20)])
    async with Service(Database(locate(folder, None))).running() as service:
        for _ in range(count // FEW):
            making = (
                service.lobby.create(Visitor(HOST, HOST), match, [ME, ME])
                for match in islice(matches, FEW)
            )
            await asyncio.gather(*making)


def timed(action, *arguments, **named):
    began = time.perf_counter()
    action(*arguments, **named)
    return time.perf_counter() - began


def start_up(server, game):
    server.stop()
    return timed(server.start)


def home_page(server, game):
    return timed(lambda: server.http.get("/").raise_for_status())


def move(server, game):
    players = server.table(game, ["human", "human"])
    player = players[players[0].get()["waiting_for"]]
    decision = player.get()["decision"]
    body = {"decision": decision["id"], "option": decision["options"][0]["id"]}
    return timed(lambda: player.post("moves", **body).raise_for_status())


def loaded(server):
    return float(
        re.search(r"^bodoge_tables_loaded (.*)", server.http.get("/metrics").text, re.M)[1]
    )


def main(game, many):
    with ExitStack() as stack:
        servers = []
        for count in (FEW, many):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            asyncio.run(store(folder, game, count))
            servers.append(stack.enter_context(Server(folder)))
        for measure, times in ((start_up, 5), (home_page, 50), (move, 50)):
            pairs = [[measure(server, game) for server in servers] for _ in range(times)]
            small, large = (1000 * median(column) for column in zip(*pairs, strict=True))
            print(
                f"{measure.__name__.replace('_', ' ')}: {small:.1f} ms with {FEW} tables, "
                f"{large:.1f} ms with {many}: {large / small:.2f} times"
            )
        in_memory = eventually(lambda: loaded(servers[1]))
        time.sleep(WAIT + IDLE_SECONDS + 3)  # Calling the player whose turn it is uses a table.
        print(f"in memory: {in_memory:.0f} tables, and {loaded(servers[1]):.0f} once idle")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="leviath")
    parser.add_argument("--many", type=int, default=10_000)
    main(**vars(parser.parse_args()))

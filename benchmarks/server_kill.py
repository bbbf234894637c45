"""Kills the server under load, again and again, and looks for any acknowledged move that is lost.

python -m benchmarks.server_kill
"""

import argparse
import asyncio
import random
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing, suppress
from tempfile import TemporaryDirectory

from benchmarks.server_client import Http, any_move, new_table, read_update
from bodoge.engine import replay
from bodoge.matches import restore
from tests.server import Server


async def play(port, game, desk, tables, acknowledged):
    """Plays at one table after another until the server dies. `desk` holds the current one."""
    with closing(Http(port)) as http, suppress(OSError, asyncio.IncompleteReadError):
        while True:
            if not desk:
                desk += await new_table(http, game)
                tables.append(tuple(desk))
            path, tokens = desk
            seat = 0
            while seat is not None:
                update = read_update(await http.call("GET", path, token=tokens[seat]))
                while update.decision is not None:
                    move = any_move(update.decision)
                    update = read_update(
                        await http.call("POST", f"{path}/moves", move, tokens[seat])
                    )
                    acknowledged[path.rpartition("/")[2]].append(move)
                seat = update.waiting_for
            desk.clear()


async def count_unreadable(port, tables):
    unreadable = 0
    with closing(Http(port)) as http:
        for path, tokens in tables:
            try:
                await http.call("GET", path, token=tokens[0])
            except RuntimeError:
                unreadable += 1
    return unreadable


def count_lost(file, acknowledged):
    """A move is kept if its decision is stored, and the match has that answer at that step."""
    lost = 0
    with closing(sqlite3.connect(file)) as database:
        for table, moves in acknowledged.items():

            def rows(query, table=table):
                return database.execute(query, [table]).fetchall()

            [(head, pack)] = rows("SELECT head, data FROM tables, packs WHERE digest=pack AND id=?")
            scenes = rows("SELECT data FROM scenes WHERE table_id=? ORDER BY number")
            answers = dict(enumerate(replay.answers(restore(head, [s for (s,) in scenes], pack))))
            steps = dict(rows("SELECT decision, step FROM moves WHERE table_id=?"))
            lost += sum(answers.get(steps.get(m["decision"])) != m["option"] for m in moves)
    return lost


async def main(game, rounds, players):
    tables, acknowledged, unreadable = [], defaultdict(list), 0
    desks = [[] for _ in range(players)]
    with TemporaryDirectory() as folder, Server(folder) as server:
        for _ in range(rounds):
            load = asyncio.gather(
                *(play(server.port, game, d, tables, acknowledged) for d in desks)
            )
            before = sum(map(len, acknowledged.values()))
            while sum(map(len, acknowledged.values())) == before and not load.done():
                await asyncio.sleep(0.05)  # However slow the machine, each kill falls amid moves.
            await asyncio.sleep(random.uniform(0.5, 1.5))
            server.kill()
            await load
            server.start()
            unreadable += await count_unreadable(server.port, tables)
        lost = count_lost(server.data / "bodoge.db", acknowledged)
    moves = sum(map(len, acknowledged.values()))
    print(f"{rounds} kills, {len(tables)} tables, {moves} acknowledged moves")
    print(f"{lost} moves lost, {unreadable} tables unreadable")
    return bool(lost or unreadable or not moves)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="leviath")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--players", type=int, default=50, help="tables in play at once")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))

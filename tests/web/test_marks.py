"""Who may put which mark on a table. Only a shared server tells a spectator from the host."""

import re

import httpx

from tests.server import Server


def test_only_a_human_of_leviath_sets_a_mark_and_only_the_guess_on_the_sea(tmp_path):
    """LV-22"""
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1") as server:
        host = server.http
        host.follow_redirects = True
        seats = {"players": "2", "seat0": "me", "seat1": "me", "cover": "False"}
        table = host.post("/games/leviath/new", data=seats).url.path
        unmarked = host.post("/games/warhammer-quest/play").url.path

        def mark(table=table, by=host, **fields):
            return by.post(f"{table}/mark", data={"seat": 1, "name": "guess", "value": 5} | fields)

        def refusal(answer):
            assert answer.status_code == 403
            return answer.json()["error"]["code"]

        assert mark(value=12).status_code == 204
        for wrong in ({"seat": 0}, {"name": "kaiju"}, {"value": "A"}):
            assert refusal(mark(**wrong)) == "cannot_mark", wrong
        assert refusal(mark(unmarked, seat=0)) == "cannot_mark"
        host.post(f"{table}/spectators", data={"allow": "True"})
        with httpx.Client(base_url=server.url, trust_env=False) as spectator:
            assert refusal(mark(by=spectator)) == "not_your_seat"
        page = host.get(table).text
        assert re.search(r'id="piece-guess"[^>]*aria-label="\D*(\d+)', page)[1] == "12"

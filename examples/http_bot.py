"""A bot that plays through the HTTP API: python http_bot.py http://127.0.0.1:8000"""

import json
import random
import sys
import time
from urllib.request import Request, urlopen


def call(url, body=None, token=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(url, body and json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def choose(view, options):
    """A kaiju that eats what it can, and otherwise saves up for tsunamis."""
    liked = [option for option in ("predation", "tsunami", "silence") if option in options]
    return liked[0] if liked else random.choice(options)


def play(server):
    made = call(f"{server}/api/v1/tables", {"game": "leviath", "seats": ["human", "quick"]})
    url = f"{server}/api/v1/tables/{made['id']}"
    token = call(f"{url}/seats/0", {"invite": made["invite"], "name": "Flooder"})["token"]
    while not (table := call(url, token=token))["outcome"]:
        if decision := table["decision"]:
            option = choose(table["view"], [option["id"] for option in decision["options"]])
            call(f"{url}/moves", {"decision": decision["id"], "option": option}, token)
        else:
            time.sleep(0.2)
    return table["outcome"]


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1].rstrip("/"))))

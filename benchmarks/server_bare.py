"""The peer: FastAPI and SQLite with no rules. It commits each move and pushes it to both seats."""

import argparse
import secrets
import sqlite3
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect

app = FastAPI()
sockets = {}


@app.get("/healthz")
async def health():
    return {}


@app.post("/api/v1/tables")
async def create():
    table = secrets.token_hex(8)
    sockets[table] = []
    return {"id": table, "invite": ""}


@app.post("/api/v1/tables/{table}/seats/{seat}")
async def claim(table: str, seat: int):
    return {"token": str(seat)}


def update():
    return {"waiting_for": 0, "decision": {"id": secrets.token_hex(8), "options": [{"id": "go"}]}}


@app.post("/api/v1/tables/{table}/moves")
async def move(table: str, request: Request):
    body = await request.json()
    with app.state.database as database:
        database.execute("INSERT INTO moves VALUES (?, ?)", (table, body["option"]))
    news = update()
    for socket in sockets[table]:
        await socket.send_json(news)
    return news


@app.websocket("/api/v1/tables/{table}/live")
async def live(socket: WebSocket, table: str):
    await socket.accept()
    await socket.receive_text()
    sockets[table].append(socket)
    await socket.send_json(update())
    try:
        await socket.receive_text()
    except WebSocketDisconnect:
        sockets[table].remove(socket)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int)
    parser.add_argument("--data", type=Path)
    arguments, _ = parser.parse_known_args()
    app.state.database = sqlite3.connect(arguments.data / "bare.db")
    app.state.database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (table_id, option)"
    )
    uvicorn.run(app, port=arguments.port, log_level="warning", timeout_keep_alive=75)

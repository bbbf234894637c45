"""Packs whose owner has much to say."""

from bodoge.packs import Named
from tests.packs.sheets import csv_text, picture, starter

NAME = "<b>The</b> [b]Exceedingly[/b] Venerable Keeper of the Ninth Lantern"
NAME_JA = "第九の灯台を守りつづける、たいへん由緒ただしい番人の長老"
SENTENCE = "When the bell rings, everyone beside it draws a card. 鐘が2回鳴ったら、全員が1枚引く。"
LAST = "And that is the end."


def wordy_files(game, sentences=5):
    """The first row of each table of cards gets a long name, a long text and a picture."""
    text = f"{SENTENCE * sentences}{'W' * 60} {LAST}"
    cells = {"name": NAME, "name_ja": NAME_JA, "text": text, "text_ja": text, "picture": "own.png"}
    files = {"pack.csv": f"key,value\ngame,{game}\nname,Wordy\nextends,starter\n"}
    pack = starter(game)
    for table, kind in pack.schema.tables.items():
        for first in pack.source.tables[table][:1] if issubclass(kind, Named) else ():
            files[f"{table}.csv"] = csv_text([["id", *cells], [first["id"], *cells.values()]])
    return {name: text.encode() for name, text in files.items()} | {"own.png": picture()}

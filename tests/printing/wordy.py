"""Packs whose owner has much to say."""

from bodoge.packs import Named
from tests.packs.sheets import csv_text, picture, starter

NAME = "<b>The</b> [b]Exceedingly[/b] Venerable Keeper of the Ninth Lantern"
NAME_JA = "第九の灯台を守りつづける、たいへん由緒ただしい番人の長老"
LAST, LAST_JA = "And that is the end.", "これでおしまい。"


def wordy_files(game, sentences=8):
    """The first row of each table of cards gets a long name, a long text and a picture."""
    text = "When the bell rings twice, everyone beside it draws a card. " * sentences
    text_ja = "鐘が2回鳴ったとき、隣にいる全員はカードを1枚引く。" * sentences
    cells = {"name": NAME, "name_ja": NAME_JA, "picture": "mine.png"}
    cells |= {"text": f"{text}{'W' * 60} {LAST}", "text_ja": text_ja + LAST_JA}
    files = {"pack.csv": f"key,value\ngame,{game}\nname,Wordy\nextends,starter\n"}
    pack = starter(game)
    for table, kind in pack.schema.tables.items():
        for first in pack.source.tables[table][:1] if issubclass(kind, Named) else ():
            files[f"{table}.csv"] = csv_text([["id", *cells], [first["id"], *cells.values()]])
    return {name: text.encode() for name, text in files.items()} | {"mine.png": picture()}

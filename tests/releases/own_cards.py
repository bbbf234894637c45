"""What the recorder enters as a user: a pack for each game, and a lab notebook."""

import csv
import io

from PIL import Image

# For each game a table, with first a starter row that is changed and then rows that are added.
ROWS = {
    "leviath": (
        "evolutions",
        "id,name,name_ja,icon,stage,cost,effect",
        "long-swim,Longer Swim,大遠泳,arrow,2,1,swim up to 7 steps",
        "undertow-fin,Undertow Fin,引き波のひれ,wave,1,2,gain 1 energy; swim up to 2 steps",
    ),
    "dead-cells": (
        "equipment",
        "id,name,name_ja,icon,copies,effect",
        "table-leg,Oak Table Leg,樫の机の脚,stake,1,instead in round 1: deal 3 to R1",
        "whetstone-ring,Whetstone Ring,砥石の指輪,charm,3,always: if it is in R1: +1 damage",
        "tin-apron,Tin Apron,錫の前掛け,shield,2,always: immune to burning | round 0: block",
    ),
    "warhammer-quest": (
        "gear",
        "id,name,name_ja,icon,slot,health,effect",
        "notched-sword,Honed Sword,研いだ剣,sword,weapon,,on attack: add 2 successes",
        "waxed-coat,Waxed Coat,蝋引きの上着,leaf,armour,3,always: cannot become bleeding",
    ),
    "too-many-bones": (
        "loot",
        "id,name,name_ja,icon,copies,uses,effect",
        "moss-salve,Strong Salve,濃い軟膏,potion,4,2,use: heal self by 4",
        "brass-knuckle,Brass Knuckle,真鍮の拳,fist,4,,always: +1 attack",
    ),
    "buffy": (
        "items",
        "id,name,name_ja,icon,effect",
        "tyre-iron,Heavy Tyre Iron,重いタイヤレバー,hammer,always: give holder +2 butt-kicking",
        "lucky-pen,Lucky Pen,幸運のペン,book,always: if night: give holder +1 smarts",
    ),
}
PICTURED = {"leviath": "undertow-fin"}

BADDIES = {
    "Mud Toad": {"type": "Bog", "hp": 3, "attack": 1, "initiative": 2, "skills": "Poison 1"},
    "Cave Bat": {"type": "Beast", "hp": 2, "attack": 2, "initiative": 5, "form": "ranged"},
    "岩トロル": {"type": "Troll", "points": 5, "hp": 6, "defence": 2, "skills": "Thick Skin 1"},
    "Ash Wyrm": {"type": "Scales", "points": 5, "hp": 5, "attack": 3, "target": "strongest"},
}


def rows(game):
    return list(csv.DictReader(ROWS[game][1:]))


def pack_files(game):
    table, *lines = ROWS[game]
    about = f"key,value\ngame,{game}\nname,House cards\nname_ja,うちのカード\nextends,starter\n"
    files = {"pack.csv": about.encode(), f"{table}.csv": "\n".join(lines).encode()}
    if game in PICTURED:
        picture = io.BytesIO()
        Image.new("RGB", (16, 16), "teal").save(picture, "PNG")
        files[f"{PICTURED[game]}.png"] = picture.getvalue()
    return files


def lab_forms():
    """A game's first three days, form by form."""
    founders = {f"foundation{slot}": name for slot, name in enumerate(BADDIES, 1)}
    yield {"do": "setup", "last_day": 10, "opening": "base", "players": 2, "leader": 2} | founders
    for name, chip in BADDIES.items():
        yield {
            "do": "baddie",
            "name": name,
            "points": 1,
            "form": "melee",
            "target": "weakest",
        } | chip
    yield {"do": "day", "day": 1, "progress": 1}
    slots = {f"slot{slot}": name for slot, name in enumerate(BADDIES, 1)}
    for day, symbols in ((2, "hp attack defence initiative"), (3, "skill tyrant-die form hp")):
        dice = {f"die{slot}": symbol for slot, symbol in zip("ABCD", symbols.split(), strict=True)}
        yield {"do": "day", "day": day, "progress": 1} | dice | slots

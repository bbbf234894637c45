"""What the box and its players call things."""

from bodoge.games.leviath.vocabulary import VOCABULARY

VOCABULARY.aliases.add(
    {
        # Effects
        "kaiju": "monster, Leviath, レヴィアス",
        "ship": "boat, vessel",
        "ships": "boats, vessels",
        "mine": "mine tile, 機雷タイル",
        "mines": "mine tiles",
        "levee": "levee tile, dike, seawall, 堤防タイル",
        "levees": "levee tiles, dikes, seawalls",
        "energy": "energy tile, energy tiles, エネルギータイル",
        "zone": "sea area",
        "zones": "sea areas",
        "cell": "sea cell, space, square",
        "cells": "sea cells, spaces, squares",
        "line": "straight line",
        "harbour": "harbor",
        "predation": "predation attack",
        "tsunami": "tsunami attack, tidal wave",
        "flood": "flood tile, flooded land cell",
        "floods": "flood tiles",
        "the discards": "the discard pile",
        "the deck": "the action deck",
        "towards": "toward, closer to",
        "every": "all",
        "when": "whenever",
        "gain": "the kaiju gains, it gains",
        "next to": "beside",
        "the kaiju": "the kaiju's cell",
        "in the zone of the kaiju": "in the kaiju's zone",
        "in line with": "in a straight line from",
        "this game": "from now on, for the rest of the game",
        # Tables and columns
        "actions": "action cards, アクションカード",
        "awakenings": "awakening cards, 覚醒能力, 覚醒能力カード",
        "evolutions": "evolution cards, 進化能力, 進化能力カード",
        "cost": "energy cost, 消費エネルギー",
        "copies": "count, qty, quantity",
        "stage": "tier, level",
    }
)
VOCABULARY.aliases.add_clauses(
    {
        r"move (?:a|one|1) ship up to (\d+) (?:cells?|steps?)": r"drag a ship up to \1 steps",
        r"move up to (\w+) mines (\w+) (?:cell|step)s? each": r"tow up to \1 mines \2 steps",
        r"move up to (\w+) (?:cell|step)s?": r"swim up to \1 steps",
        r"(?:make|cause) a tsunami": "send a tsunami",
        r"(?:pick|name) a (ship|mine|zone|cell|line)(?: at sea)?": r"choose a \1",
        r"(?:pick|name) (\w+) zones": r"choose \1 zones",
        r"(?:learn|ask) whether (the kaiju is .+?)(?: cells?( of .+))?": r"ask if \1\2",
        r"(gain|lose) (\w+) energy (?:for each|per) flooded land": r"\1 \2 per flood energy",
        r"(\w+) costs (\w+) energy (more|less)": r"\1 costs \2 \3",
        r"ships cannot move": "the humans cannot move ships",
        r"take an? (.+) card from the discards": r"take a \1 from the discards",
        r"(.+ up to \d+) cells?": r"\1 steps",
    }
)

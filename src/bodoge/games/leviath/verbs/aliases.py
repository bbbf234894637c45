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
        r"(.+ up to \d+) cells?": r"\1 steps",
    }
)

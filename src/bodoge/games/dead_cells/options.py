"""The kinds of option. A `hero` is the id of a character or of a side of Serenade."""

from bodoge.kit import OptionKind

CHARACTER = OptionKind("character")  # character id
START = OptionKind("start")  # biome id
TRANSFER = OptionKind("transfer")  # hero, combat card id
RECALL = OptionKind("recall")  # mutation or feat id
MOVE = OptionKind("move")  # space id
DISCARD = OptionKind("discard")  # combat card id
SYMBOL = OptionKind("symbol")  # colour
LAY = OptionKind("lay")  # combat card id
ANNOUNCE = OptionKind("announce")  # one of scripts.ACTIONS, round 1-3
HERO = OptionKind("hero")  # hero
COMPANION = OptionKind("companion")  # hero, equipment id
ENEMY = OptionKind("enemy")  # L, R1, R2 or R3
LOOT = OptionKind("loot")  # tooth, cell, potion, key, equipment, blueprint, scroll or a colour
POTION = OptionKind("potion")  # hero
USE = OptionKind("use")  # equipment, mutation or rune id
STEP = OptionKind("step")  # a colour, innate, track or power; its step, from 1
SCROLL = OptionKind("scroll")  # hero, colour
EQUIP = OptionKind("equip")  # hero
DROP = OptionKind("drop")  # hero, equipment id
BUY = OptionKind("buy")  # equipment id
OPEN = OptionKind("open")  # a colour, or well
ASIDE = OptionKind("aside")  # mutation or feat id
DECK = OptionKind("deck")  # hero
EQUIPMENT_DECK = OptionKind("equipment")  # no argument
PURGE = OptionKind("purge")  # combat card or equipment id

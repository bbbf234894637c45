"""Every kind of option, with the range of its arguments."""

from bodoge.kit import OptionKind

# The day.
HERO = OptionKind("hero")  # A gearloc's id.
LAB_DIE = OptionKind("lab-die")  # One of splice.SYMBOLS.
LAB_SLOT = OptionKind("lab-slot")  # "A" to "D".
CHOICE = OptionKind("choice")  # A choice's id.
CHALLENGE = OptionKind("challenge")[()]
TRAVEL = OptionKind("travel")[()]
TYRANT_DIE = OptionKind("tyrant-die")  # A type's id.
CHIP = OptionKind("chip")  # A baddie's id.
TRAIN = OptionKind("train")  # "hp", "dex", "attack" or "defence".
LEARN = OptionKind("learn")  # A skill's id.
DONE = OptionKind("done")[()]

# Loot and recovery.
USE = OptionKind("use")  # The id of loot, of a slotted skill die, or of the gearloc (its innate).
LOOT = OptionKind("loot")  # The id of loot that is face up.
TROVE = OptionKind("trove")  # A locked card's place among its owner's loot, 0 to 15.
REST = OptionKind("rest")[()]
SEARCH = OptionKind("search")[()]
SCOUT = OptionKind("scout")[()]
TRADE = OptionKind("trade")[()]
STACK = OptionKind("stack")  # 1, 5 or 20.
PICK_LOCK = OptionKind("pick-lock")  # The owner's seat, then as TROVE.
OPEN = OptionKind("open")  # The action dice to spend: "1", "2", "3", "12", "13", "23" or "123".
CONVERT = OptionKind("convert")  # An action die, 1 to 3.
SAVE = OptionKind("save")  # An action die, 1 to 3.
REROLL = OptionKind("reroll")  # An action die, 1 to 3.
RETRY = OptionKind("retry")[()]

# Battle.
GEARLOC = OptionKind("gearloc")  # A seat, 0 to 3.
BADDIE = OptionKind("baddie")  # A lane marker, 1 to 4.
CELL = OptionKind("cell")  # One of mat.CELLS.
DIE = OptionKind("die")  # "attack" or "defence".
SKILL = OptionKind("skill")  # A skill's id.
ROLL = OptionKind("roll")[()]
ROLLED = OptionKind("rolled")  # A place among the rolled dice, 1 to 32.
ALL = OptionKind("all")[()]
PLAN = OptionKind("plan")  # A backup plan skill's id.
UPGRADE = OptionKind("upgrade")[()]
ACTIVE = OptionKind("active")  # An Active slot, 1 to 3.
LOCKED = OptionKind("locked")  # A Locked slot, 1 to 3.
END = OptionKind("end")[()]
FIRST = OptionKind("first")  # The id of a row whose ability is due.
FIRST_EFFECT = OptionKind("first-effect")  # "poison", "bleed" or "recover".

UNIT = {f"g{seat}": GEARLOC[seat] for seat in range(4)} | {
    f"b{lane}": BADDIE[lane] for lane in range(1, 5)
}

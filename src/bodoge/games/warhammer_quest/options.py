"""The kinds of option that the rules offer. A slot is below the number of enemy cards in a deck."""

from bodoge.kit import OptionKind

HERO = OptionKind("hero")  # A hero's id.
ACTION = OptionKind("action")  # An action card's id.
ENEMY = OptionKind("enemy")  # A face-up enemy's slot, which alone tells it apart, and its id.
HIDDEN = OptionKind("hidden")  # A face-down enemy's slot.
NEMESIS = OptionKind("nemesis")  # A nemesis's id, wherever it is.
USE = OptionKind("use")  # An item's, a gear card's or a hero's id.
CARD = OptionKind("card")  # A dungeon or gear card's id.
SPEND = OptionKind("spend")  # Success tokens, 0 to 2.
DIE = OptionKind("die")  # A die's place among those of its colour (below 12), and its face's id.
REPLACE = OptionKind("replace")  # The id of the gear to take off.
TRAIN = OptionKind("train")  # The advanced action card's id.

FINISH = OptionKind("finish")[()]
EQUIP = OptionKind("equip")[()]
DISCARD = OptionKind("discard")[()]
SMITH = OptionKind("smith")[()]
MARKET = OptionKind("market")[()]
TRAVEL = OptionKind("travel")[()]
STAY = OptionKind("stay")[()]

"""What a seat can answer. A seat's own character is named by its person."""

from bodoge.kit import OptionKind

# The acts of a watch. Where one needs a space or a character, that is asked next.
PLAY = OptionKind("play")  # card: an action, event, Part 1 or, in setup, a location
PLACE = OptionKind("place")  # card
LEVEL = OptionKind("level")  # card
ATTACH = OptionKind("attach")  # card
RESPAWN = OptionKind("respawn")  # card
GIVE = OptionKind("give")  # item, person
USE = OptionKind("use")  # card, which of its powers, and its holder or space if it has one
MOVE = OptionKind("move")  # person
FIGHT = OptionKind("fight")  # person
FACE = OptionKind("face")  # challenge
DOUBLE = OptionKind("double")  # person
STACK = OptionKind("stack")  # card, talent
CHALLENGE = OptionKind("challenge")  # space
DISCARD = OptionKind("discard")  # card
REFRESH = OptionKind("refresh")[()]
KEEP = OptionKind("keep")[()]

# Ways to pass many watches at once.
UNTIL = OptionKind("until")  # step, change or turn
AUTO = OptionKind("auto")  # on or off

# Answers to a follow-up question.
SPACE = OptionKind("space")  # space
WHO = OptionKind("who")  # seat, person
CARD = OptionKind("card")  # card
HELD = OptionKind("held")  # card, seat, person
STACKED = OptionKind("stacked")  # seat, talent
EPISODE = OptionKind("episode")  # card, seat
SEAT = OptionKind("seat")  # seat
TIME = OptionKind("time")  # day or night
DONE = OptionKind("done")[()]

# Short manual controls, which programs are offered beside those made of the verbs.
CONTROL = OptionKind("control")  # destiny, talent, fatigue, draw, move or discard
DESTINY = OptionKind("destiny")  # seat, change
TALENT = OptionKind("talent")  # talent, change

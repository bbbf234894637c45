"""Picking the locks of trove loot."""

from itertools import combinations

from bodoge.games.too_many_bones.options import CONVERT, DONE, OPEN, REROLL, RETRY, SAVE
from bodoge.games.too_many_bones.rules import loot
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.state import Attempt, Game, Gearloc
from bodoge.games.too_many_bones.units import kit_of, total_needed
from bodoge.kit import Option

KINDS = ("lever", "trip", "force")  # TMB-71
ACTION_DICE = 3


def kind_of(locks: list[int]) -> str:
    """The kind of the first lock that is still shut."""
    return KINDS[len(KINDS) - len(locks)]


async def attempt(table: Game, picker: Gearloc, locks: list[int]) -> None:
    """TMB-72 to TMB-76: removes from `locks` each that is opened."""
    state = table.state
    state.attempt = tried = Attempt(picker.seat, list(locks), ["?"] * ACTION_DICE, "?")
    may_retry = True
    while locks and any(tried.dice):
        _roll(table, tried)
        ending = await _face_lock(table, picker, tried, RETRY if may_retry else DONE)
        if ending is DONE:
            break
        may_retry = False
        if ending is not RETRY:
            table.log("lock_opened", "TMB-72", seat=picker.seat, kind=kind_of(locks), n=locks[0])
            del locks[0], tried.locks[0]
            for die in (int(number) - 1 for number in ending.arg):
                tried.dice[die] = tried.dice[die] if die == tried.saved else ""
            tried.help = 0
        tried.saved = -1
    if locks:
        table.log("lock_holds", "TMB-74", seat=picker.seat, kind=kind_of(locks), n=locks[0])
    state.attempt = None


def _roll(table: Game, tried: Attempt, only: int | None = None) -> None:
    """Rolls what is unspent: all the action dice or one of them, and the intuition die."""
    for die, face in enumerate(tried.dice):
        if face and only in (None, die):
            tried.dice[die] = table.roll("action", table.content.action_dice[die], tried.seat)
    if tried.intuition:
        tried.intuition = table.roll("intuition", table.content.intuition_die, tried.seat)
    faces = [face.upper() for face in tried.dice if face]
    table.log("lock_roll", "TMB-72", faces=faces, intuition=tried.intuition or "spent")


def openings(tried: Attempt, need: int) -> list[str]:
    """Each set of dice that opens the lock with none to spare, as their numbers."""
    letter = kind_of(tried.locks)[0]
    values = {
        str(die + 1): int(face[0]) + (die == tried.saved)
        for die, face in enumerate(tried.dice)
        if face.endswith(letter)
    }
    found: list[str] = []
    for size in range(1, len(values) + 1):
        for dice in combinations(values, size):
            spare = any(set(smaller) <= set(dice) for smaller in found)
            if not spare and sum(values[die] for die in dice) >= need:
                found.append("".join(dice))
    return found


async def _face_lock(table: Game, picker: Gearloc, tried: Attempt, giving_up: Option) -> Option:
    """Returns the dice that open the lock, or `giving_up`."""
    kind = kind_of(tried.locks)
    while True:
        need = total_needed(table, tried)
        scope = scope_of(table, picker.id, picker)
        powers = loot.usable(scope, picker, kit_of(table, picker), ("use on a lock",))
        opens = [OPEN[dice] for dice in openings(tried, need)]
        options = [*opens, *_intuitions(tried, kind[0]), *powers, *([] if opens else [giving_up])]
        chosen = await table.ask(picker.seat, "lock", options, kind=kind, n=need)
        if chosen is giving_up or chosen.kind == "open":
            return chosen
        if chosen in powers:
            await loot.use(table, picker, powers[chosen])
            continue
        die = chosen.arg - 1
        if chosen.kind == "reroll":
            _roll(table, tried, only=die)
            continue
        if chosen.kind == "convert":
            tried.dice[die] = tried.dice[die][0] + kind[0]
        else:
            tried.saved = die
        tried.intuition = ""


def _intuitions(tried: Attempt, letter: str) -> list[Option]:
    """TMB-73."""
    unspent = [(die, face) for die, face in enumerate(tried.dice, 1) if face]
    if tried.intuition == "convert":
        return [CONVERT[die] for die, face in unspent if not face.endswith(letter)]
    if tried.intuition == "save":
        return [SAVE[die] for die, face in unspent if face.endswith(letter)]
    return [REROLL[die] for die, _ in unspent] if tried.intuition else []

"""The verbs that hold for a time: changed numbers, bans, and exceptions to the rules."""

from bodoge.games.leviath.chart import Cells
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.verbs.declaring import LASTING, verbs
from bodoge.kit import Phrase

verb = verbs(LASTING)

# For each of the rules' numbers, what one more is worth to the humans.
_BOONS = {"ship range": 0.03, "move cost": 0.04, "tsunami cost": 0.04, "evolution cost": 0.02}
_BANE = -0.04


def _boon_of(stat: str, n: int) -> float:
    return _BOONS.get(stat, _BANE) * n


@verb(
    "{stat:stat} {n:signed count}",
    "{stat} {n:+}",
    "{stat}を{n:+}する",
    stands="stat",
    facts={"boon": lambda verb: _boon_of(verb["stat"], verb["n"])},
)
def change(use: Use, stat: str, n: int, asked: str, value: int) -> int:
    return value + n * (asked == stat)


@verb(
    "{stat:stat} is {n:count}",
    "{stat} is {n}",
    "{stat}は{n}になる",
    stands="stat",
    by_hand=False,
)
def fix(use: Use, stat: str, n: int, asked: str, value: int) -> int:
    return n if asked == stat else value


@verb(
    "{stat:stat} is at most {n:count}",
    "{stat} is at most {n}",
    "{stat}は最大{n}になる",
    stands="stat",
    facts={"boon": lambda verb: _boon_of(verb["stat"], -1)},
)
def cap(use: Use, stat: str, n: int, asked: str, value: int) -> int:
    return min(value, n) if asked == stat else value


def _costs(word: str, ja: str, sign: int) -> None:
    @verb(
        f"{{action:action}} costs {{n:count}} {word}",
        f"{{action}} costs {{n}} {word}",
        f"「{{action}}」のコストは{{n}}{ja}",
        stands="stat",
        facts={"boon": 0.04 * sign},
        check=lambda tables, row, verb: "costless" * (verb["action"] in ("silence", "predation")),
        by_hand=False,
    )
    def costs(use: Use, action: str, n: int, asked: str, value: int) -> int:
        return change(use, f"{action} cost", sign * n, asked, value)


_costs("more", "増える", 1)
_costs("less", "減る", -1)


def _is(use: Use, word: str, asked: str) -> bool:
    return word == asked


verb(
    "the kaiju cannot use {word:action}",
    "the kaiju cannot use {word}",
    "怪獣は「{word}」を行えない",
    stands="ban",
    facts={"boon": 0.1},
)(_is)
verb(
    "the humans cannot {word:deed}",
    "the humans cannot {word}",
    "人間側は{word}を行えない",
    stands="ban",
    facts={"boon": -0.1},
)(_is)


def _yes(use: Use) -> bool:
    return True


verb(
    "move crosses mines",
    "Move may cross mines",
    "「移動」で機雷を通過できる",
    stands="under",
    facts={"boon": -0.1},
)(_yes)
verb(
    "tsunami ignores levees",
    "Tsunami ignores levees",
    "「津波攻撃」は堤防を無視する",
    stands="over",
    facts={"boon": -0.1},
)(_yes)


@verb(
    "ships {where:place} cannot be eaten",
    "ships {where} cannot be eaten",
    "{where}の船は襲われない",
    stands="safe",
    facts={"boon": 0.06},
)
def shelter(use: Use, where: Phrase) -> Cells:
    safe: Cells = where(use)
    return safe

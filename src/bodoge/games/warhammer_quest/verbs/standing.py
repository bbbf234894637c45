"""Text that holds for as long as its card is in play, or for the time that an effect gives it."""

from bodoge.games.warhammer_quest.content import ANY
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.state import Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.words import VOCABULARY, apiece, yours
from bodoge.kit import Phrase

verb = VOCABULARY.verbs("For a time", "一定期間の効果")
own = yours(verb)

# Of heroes


@own(
    "cannot become {status:status}",
    "you cannot become {status}",
    "{status}状態にならない",
    stands="immunity",
    worth=0.1,
)
def cannot_become(scope: Scope, status: str, asked: str) -> bool:
    return status == asked


@own("cannot {deed:deed}", "you cannot {deed}", "{deed}できない", stands="ban", worth=-0.5)
def cannot(scope: Scope, deed: str, hero: Hero, asked: str) -> bool:
    return deed == asked


@verb(
    "{who:heroes} cannot {deed:deed}",
    "{who} cannot {deed}",
    "{who}は{deed}できない",
    stands=ANY + "ban",
    worth=apiece(-0.5),
    by_hand=False,
)
def they_cannot(scope: Scope, who: Phrase, deed: str, hero: Hero, asked: str) -> bool:
    return deed == asked and hero in who(scope).among


@own(
    "attack at range",
    "your attacks are ranged",
    "遠隔攻撃として攻撃する",
    stands="ranged",
    worth=0.4,
)
def at_range(scope: Scope) -> bool:
    return True


@own(
    "share your rest",
    "each success of your Rest may heal any hero",
    "休息の成功ポイントを任意のヒーローの回復に割り振れる",
    stands="sharing",
    worth=0.4,
)
def shares_rest(scope: Scope) -> bool:
    return True


@verb(
    "cannot travel",
    "the party cannot travel",
    "パーティーは移動できない",
    stands="no_travel",
    tags=[Tag.BLOCKS],
)
def cannot_travel(scope: Scope) -> bool:
    return True


def _cap(what: str, pattern: str, en: str, ja: str, worth: float) -> None:
    @own(pattern, en, ja, stands="cap", worth=worth)
    def cap(scope: Scope, n: int, asked: str) -> int | None:
        return n if asked == what else None


_cap(
    "dice",
    "roll at most {n:count} dice",
    "you roll at most {n} {n:die|dice}",
    "白ダイスを{n}個までしか振れない",
    -0.5,
)
_cap(
    "wounds",
    "take at most {n:count} wound(s)",
    "you take at most {n} {n:wound|wounds} at once",
    "負傷を一度に{n}までしか受けない",
    0.5,
)
_cap(
    "healing",
    "heal at most {n:count}",
    "you heal at most {n} at once",
    "負傷を一度に{n}までしか回復できない",
    -0.2,
)
_cap(
    "progress",
    "add at most {n:count} progress",
    "you add at most {n} progress at once",
    "進行を一度に{n}までしか得られない",
    -0.3,
)
_cap(
    "enemies",
    "engage at most {n:count} enemies",
    "at most {n} {n:enemy|enemies} can engage you",
    "敵{n}体までとしか接敵しない",
    0.2,
)

# Of enemies


@verb(
    "{whom:those} has {n:signed count} {stat:strength}",
    "{whom} has {n:+} {stat}",
    "{whom}は{stat}{n:+}を得る",
    stands="strength",
    worth=apiece(-0.5),
)
def has(scope: Scope, whom: Phrase, n: int, stat: str, enemy: Enemy, asked: str) -> int:
    return n if stat == asked and enemy in whom.run(scope).among else 0


@own(
    "ignore resilience",
    "your attacks ignore resilience",
    "攻撃で耐性を無視する",
    stands="strength",
    worth=0.3,
)
def pierce(scope: Scope, enemy: Enemy, asked: str) -> int:
    roll = scope.table.state.roll
    return -999 if asked == "resilience" and roll and roll.hero == scope.you.number else 0


@verb(
    "{whom:those} cannot {restraint:restraint}",
    "{whom} cannot {restraint}",
    "{whom}は{restraint}",
    stands="restraint",
    worth=lambda verb: 1.5 if verb["restraint"] == "act" else 0.0,
)
def restrain(scope: Scope, whom: Phrase, restraint: str, enemy: Enemy, asked: str) -> bool:
    return restraint == asked and enemy in whom.run(scope).among


@verb(
    "{whom:those} takes at most {n:count} wound(s)",
    "{whom} takes at most {n} {n:wound|wounds} at once",
    "{whom}は負傷を一度に{n}までしか受けない",
    stands="ward",
    worth=-0.5,
)
def ward(scope: Scope, whom: Phrase, n: int, enemy: Enemy) -> int | None:
    return n if enemy in whom.run(scope).among else None


@verb(
    "{whom:those} cannot be wounded",
    "{whom} cannot be wounded",
    "{whom}は負傷を受けない",
    stands="ward",
    worth=-1.5,
)
def invulnerable(scope: Scope, whom: Phrase, enemy: Enemy) -> int | None:
    return ward(scope, whom, 0, enemy)


@verb(
    "cannot be exhausted", "effects cannot exhaust it", "効果ではタップされない", stands="tireless"
)
def tireless(scope: Scope) -> bool:
    return True


@verb(
    "cannot be targeted in the shadows",
    "it cannot be attacked in the shadows",
    "シャドウゾーンでは攻撃されない",
    stands="unseen",
)
def unseen(scope: Scope) -> bool:
    return True

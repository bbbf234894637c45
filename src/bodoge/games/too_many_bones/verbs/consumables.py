"""Verbs that give a gearloc its consumable dice."""

from bodoge.games.too_many_bones.cards import SkillDie
from bodoge.games.too_many_bones.options import SKILL
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.kit import Phrase, Row, Tables

_verb = V.verbs(*headings.DICE)


def _missing(scope: Scope) -> list[str]:
    """The gearloc's consumables that it neither holds nor has in a slot."""
    gearloc = scope.gearloc
    if gearloc is None:
        return []
    placed = [die.id for g in scope.table.state.party for die in g.active + g.locked]
    tree = scope.table.content.tree[gearloc.id]
    return [s.id for s in tree if s.kind == "consumable" and s.id not in gearloc.skills + placed]


@_verb(
    "gain a consumable",
    "gain one of your consumable dice",
    "自分の消耗品ダイス1個を得る",
    lambda scope: bool(_missing(scope)),
    worth=2.5,
    tags=[Tag.OF_GEARLOC],
)
async def gain_any_consumable(scope: Scope) -> None:
    if missing := _missing(scope):
        gain_consumable(scope, await scope.table.pick(scope.seat, "consumable", SKILL, missing))


def _check_consumable(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[SkillDie][verb["die"]].kind == "consumable" else "not_consumable"


@V.verb(
    "gain the {die:@skills} die",
    "gain the {die} die",
    "「{die}」のダイスを得る",
    lambda scope, die: die in _missing(scope),
    worth=2.5,
    check=_check_consumable,
    tags=[Tag.OF_GEARLOC],
    by_hand=False,
)
def gain_consumable(scope: Scope, die: str) -> None:
    if scope.gearloc and die in _missing(scope):
        scope.gearloc.skills.append(die)
        scope.log("consumable", "TMB-64", seat=scope.gearloc.seat, skill=die)

"""Curses, and the tokens of late biomes: lanterns, worms, malaise and bells."""

from bodoge.games.dead_cells.cards import CombatCard
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import actions
from bodoge.games.dead_cells.rules.acting import count_deed
from bodoge.games.dead_cells.rules.upgrades import open_card
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim_at_heroes
from bodoge.games.dead_cells.verbs.words import RUN, TOKENS
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Card, Phrase, Row, Tables, Text

BELLS = 3
LANTERNS = 3

_tokens = VOCABULARY.verbs(*TOKENS)
_run = VOCABULARY.verbs(*RUN)


def _curse(act: Act, curse: str) -> None:
    if curse not in act.table.state.curses:
        act.table.state.curses.append(curse)
        act.table.log("cursed", "DC-19", curse=curse)


@_run(
    "forbid talk", "no talk before fights in this biome", "このバイオームでは戦闘前の相談を禁じる"
)
def forbid_talk(act: Act) -> None:
    _curse(act, "silence")


@_run(
    "seal runes", "runes open no corridor in this biome", "このバイオームではルーンの通路を閉ざす"
)
def seal_runes(act: Act) -> None:
    _curse(act, "sealed")


@_run(
    "light {n:count} lantern(s)",
    "light {n} {n:lantern|lanterns}",
    "ランタンを{n}つ灯す",
    facts={"icon": "torch", "short": Text("Lantern", "灯り")},
    worth=0.8,
)
def light(act: Act, n: int) -> None:
    """DC-166"""
    state = act.table.state
    state.lanterns = min(LANTERNS, (state.lanterns or 0) + n)
    act.table.log("lanterns", "DC-166", n=state.lanterns)


@_run(
    "put out all lanterns",
    "put out all lanterns",
    "ランタンをすべて消す",
    facts={"icon": "moon", "short": Text("Lights out", "消灯")},
)
def put_out(act: Act) -> None:
    if act.table.state.lanterns:
        act.table.state.lanterns = 0
        act.table.log("lanterns", "DC-166", n=0)


@_tokens(
    "infest {targets:targets}",
    "give {targets} a worm",
    "{targets}にワームを1つ与える",
    tags={Tag.HARMS},
    facts={"icon": "weird", "short": Text("Worm", "ワーム")},
    worth=-0.3,
)
async def infest(act: Act, targets: Phrase) -> None:
    """DC-165"""
    for hero in await aim_at_heroes(act, targets, "infest"):
        hero.worms = (hero.worms + 1) % 3
        act.table.log("infested", "DC-165", who=hero.id)
        if not hero.worms:
            await actions.suffer(act.table, hero, 1, "worms", "DC-165")


def _needs_malaise(tables: Tables, row: Row, verb: Phrase) -> str:
    return "no_malaise" if all(card.owner for card in tables[CombatCard].values()) else ""


@_tokens(
    "sicken {targets:targets}",
    "give {targets} malaise",
    "{targets}に病疫を与える",
    tags={Tag.HARMS},
    facts={"icon": "skull", "short": Text("Malaise", "病疫")},
    worth=-1.0,
    check=_needs_malaise,
)
async def sicken(act: Act, targets: Phrase) -> None:
    """DC-164"""
    for hero in await aim_at_heroes(act, targets, "sicken"):
        if not hero.malaise:
            hero.malaise = True
            hero.discards.append(Card(act.table.content.malaise, str(hero.at)))
            act.table.log("sickened", "DC-164", who=hero.id)


def _bells_count(act: Act) -> bool:
    campaign, feats = act.table.state.campaign, act.table.content.feats
    goals = (feats[feat].effect.abilities[0].trigger for feat in campaign.feats)
    return not campaign.bells_rung or any(goal and goal["deed"] == "bells" for goal in goals)


@_run("ring a bell", "ring a bell", "鐘を鳴らす", _bells_count, tags={Tag.RINGS}, worth=1.5)
def ring(act: Act) -> None:
    """DC-167: all three in one run give a secret card, once."""
    state = act.table.state
    state.bells += 1
    act.table.log("bell", "DC-167", n=state.bells)
    count_deed(act.table, "bells")
    if state.bells == BELLS and not state.campaign.bells_rung:
        state.campaign.bells_rung = True
        open_card(act.table, "secret")

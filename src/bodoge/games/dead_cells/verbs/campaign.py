"""What changes the campaign for good."""

from bodoge.games.dead_cells.cards import Upgrade
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import decks, upgrades
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.words import RUN
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Phrase, Row, Tables

_verb = VOCABULARY.verbs(*RUN)


def _lacks(act: Act, rune: str) -> bool:
    return rune not in act.table.state.campaign.runes


@_verb("gain rune {rune:@runes}", "gain the {rune}", "{rune}を得る", _lacks, worth=3.0)
def gain_rune(act: Act, rune: str) -> None:
    """DC-32"""
    if _lacks(act, rune):
        act.table.state.campaign.runes.append(rune)
        act.table.log("rune", "DC-32", card=rune, by=act.card)


@_verb("purge 1 {kind:purgeable}", "purge a {kind}", "{kind}を1枚浄化する", worth=0.8)
def purge(act: Act, kind: str) -> None:
    """DC-147: carried out when the run is over and the decks are whole again."""
    act.table.state.campaign.purges.append(kind)


def _secrets_left(act: Act) -> bool:
    return bool(decklists.unopened(act.table.content, act.table.state.campaign, "secret"))


@_verb("draw a secret", "draw a secret card", "秘密カードを1枚引く", _secrets_left, worth=3.0)
def draw_secret(act: Act) -> None:
    upgrades.open_card(act.table, "secret")


def _only_combat_cards(tables: Tables, row: Row, verb: Phrase) -> str:
    upgrade = tables[Upgrade].get(verb["card"])
    return "not_combat_card" if upgrade and upgrade.kind != "combat" else ""


@_verb(
    "add {card:@cards|upgrades} to a deck",
    "add {card} to a character's deck",
    "{card}をキャラクター1人のデッキに加える",
    worth=1.5,
    check=_only_combat_cards,
)
async def add_card(act: Act, card: str) -> None:
    await upgrades.learn(act.table, card)


@_verb(
    "unlock a blueprint",
    "add a blueprint of this run's last biome to the equipment deck",
    "このランの最後のバイオームの設計図を1枚、装備の山札に加える",
    worth=1.0,
)
def unlock_blueprint(act: Act) -> None:
    if card := decks.draw_blueprint(act.table):
        decks.unlock(act.table, card)


@_verb(
    "activate the boss cell", "activate the Boss Cell", "ボスセルを有効にする", tags={Tag.CROWNS}
)
def activate_boss_cell(act: Act) -> None:
    """DC-152"""
    if not act.table.state.campaign.boss_cell:
        act.table.state.campaign.boss_cell = True
        act.table.log("boss_cell", "DC-152")


def _only_feats(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[Upgrade][verb["feat"]].kind == "feat" else "not_feat"


@_verb(
    "advance {feat:@upgrades} by {n:count}",
    "add {n} to the count on {feat}",
    "{feat}の進行を{n}進める",
    worth=0.3,
    check=_only_feats,
)
def advance_feat(act: Act, feat: str, n: int) -> None:
    progress = act.table.state.campaign.progress
    progress[feat] = progress.get(feat, 0) + n
    act.table.log("progressed", "DC-143", feat=feat, n=progress[feat])

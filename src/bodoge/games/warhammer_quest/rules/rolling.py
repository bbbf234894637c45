"""Throwing the dice, and what the black ones do."""

from operator import itemgetter

from bodoge.games.warhammer_quest.listeners import around_hero, bars, capped, scope_of
from bodoge.games.warhammer_quest.options import NEMESIS, SPEND
from bodoge.games.warhammer_quest.rules.enemies import is_nemesis
from bodoge.games.warhammer_quest.rules.heroes import wound_hero
from bodoge.games.warhammer_quest.rules.triggers import resolve
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero, Roll
from bodoge.games.warhammer_quest.values import (
    attack_changes,
    attack_of,
    claws_of,
    shields_of,
    successes_of,
)


def threats_to(table: Dungeon, hero: Hero) -> list[tuple[str, int]]:
    """WQ-42, WQ-43: the ready engaged enemies and their attack values, the highest first."""
    threats = []
    for enemy in table.state.enemies:
        if enemy.zone == hero.number and enemy.ready:
            threats.append((enemy.card.face, attack_of(table, enemy)))
    if len(threats) > 1:
        threats.sort(key=itemgetter(1), reverse=True)
    roll = table.state.roll
    if roll is not None and roll.spared:  # Fewer dice show fewer claws, so the weakest drop out.
        del threats[max(0, len(threats) - roll.spared) :]
    return threats


def white_dice(table: Dungeon, hero: Hero, roll: Roll) -> int:
    """WQ-35, WQ-94: a fever takes one away, but never the last."""
    dice = capped(table, hero, "dice", roll.dice - ("fevered" in hero.conditions))
    return dice if dice > 1 else 1


def roll_die(table: Dungeon, colour: str, hero: Hero) -> str:
    """The white dice are the hero's own, and the black ones their enemies'."""
    if colour == "white":
        return table.roll(colour, table.content.white, hero.seat)
    return table.roll(colour, table.content.black, None)


def follow_sparks(table: Dungeon, hero: Hero, chain: list[str]) -> None:
    """WQ-41: a die is rolled again, and added, for as long as sparks come."""
    while table.content.faces[chain[-1]].again:
        chain.append(roll_die(table, "white", hero))
        table.log("sparked", "WQ-41", old=chain[-2], face=chain[-1])


def spendable(table: Dungeon, hero: Hero, action: str) -> int:
    """WQ-48: the tokens on that card."""
    held = hero.tokens[table.content.place_of[action]]
    return 0 if held and bars(table, hero, "spend tokens") else held


async def throw(table: Dungeon, hero: Hero, roll: Roll) -> int:
    """Spends tokens, rolls, and returns the successes."""
    if any(hero.tokens) and (held := spendable(table, hero, roll.action)):
        options = [SPEND[count] for count in range(held + 1)]
        spent = (await table.ask(hero.seat, "spend", options, hero=hero.id, card=roll.action)).arg
        if spent:
            hero.tokens[table.content.place_of[roll.action]] -= spent
            roll.bonus += spent
            roll.spent = spent
            table.log("spent", "WQ-48", hero=hero.id, n=spent)
    roll.dice = white_dice(table, hero, roll)
    roll.threats = threats_to(table, hero)
    content, faces = table.content, []
    for _ in range(roll.dice):
        faces.append(face := table.roll("white", content.white, hero.seat))
        roll.white.append([face])
    for _ in roll.threats:  # WQ-36, WQ-37
        roll.black.append(table.roll("black", content.black, None))
    table.log("rolled", "WQ-36", hero=hero.id, faces=faces + roll.black, bonus=roll.bonus)
    for chain in roll.white:
        if content.faces[chain[0]].again:
            follow_sparks(table, hero, chain)
    if sources := around_hero(table, "rolled", hero):
        await resolve(table, sources)
    return successes_of(content, roll)


async def strike_back(table: Dungeon, hero: Hero, roll: Roll) -> None:
    """Claws, then the demon. WQ-44, WQ-45: this roll's shields soften its claws alone."""
    content = table.content
    roll.struck = True
    if not roll.black:
        return
    if claws := claws_of(content, roll):
        enemies, attacks = zip(*claws, strict=True)
        damage, shields = sum(attacks), shields_of(content, roll)
        table.log("clawed", "WQ-42", enemies=list(enemies), damage=damage, shields=shields)
        if damage > shields:
            by = _first(table, hero, enemies[0])
            changes = _claw_changes(table, hero, claws)
            await wound_hero(table, hero, damage - shields, "", "WQ-44", by, changes=changes)
    for face in roll.black:
        if content.faces[face].demon and not hero.defeated:
            await nemesis_effect(table, hero)
            break  # WQ-47


def _claw_changes(table: Dungeon, hero: Hero, claws: list[tuple[str, int]]) -> list[list[object]]:
    """For the log: why those enemies do not claw for their printed attack."""
    unusual = [claw for claw in claws if claw[1] != table.content.enemies[claw[0]].attack]
    changes = []
    for enemy in table.state.engaged(hero) if unusual else ():
        if enemy.ready and (claw := (enemy.card.face, attack_of(table, enemy))) in unusual:
            unusual.remove(claw)
            changes += attack_changes(table, enemy)
    return changes


def _first(table: Dungeon, hero: Hero, face: str) -> Enemy | None:
    """The enemy that a roll's first claw stands for."""
    for enemy in table.state.enemies:
        if enemy.zone == hero.number and enemy.ready and enemy.card.face == face:
            return enemy
    return None


async def nemesis_effect(table: Dungeon, hero: Hero) -> None:
    """WQ-46: the sheet's effect. WQ-76: then that of each face-up nemesis."""
    state, content = table.state, table.content
    table.log("demon", "WQ-46", hero=hero.id)
    await content.quests[state.quest].demon.resolve(scope_of(table, state.quest, hero))
    due: dict[str, Enemy | None] = dict.fromkeys(state.lair)
    due |= {enemy.card.face: enemy for enemy in state.enemies if is_nemesis(table, enemy)}
    due = {face: enemy for face, enemy in due.items() if content.enemies[face].nemesis}
    while due and not hero.defeated:
        face = await table.pick(hero.seat, "nemesis", NEMESIS, due, hero=hero.id)
        await content.enemies[face].nemesis.resolve(scope_of(table, face, hero, due.pop(face)))

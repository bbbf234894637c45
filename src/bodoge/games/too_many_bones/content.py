"""The checked tables of a pack, indexed once for the rules."""

from functools import lru_cache
from typing import NamedTuple

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.cards import (
    BaddieChip,
    BaddieType,
    Choice,
    Encounter,
    Hero,
    Loot,
    Persistent,
    PlainDie,
    Plan,
    SkillDie,
    Track,
)
from bodoge.games.too_many_bones.kits import Kit, Power
from bodoge.games.too_many_bones.splice import Chip, Skill, Tyrant, merged_skills
from bodoge.kit import Effect, Phrase, Tables, steps_of

LOOT_BACK = "loot"  # The back of trove loot is its locks: "3-2-4".

# A row's id, or a skill die's id and face, or a gearloc's id and 1 for its upgraded innate.
Source = str | tuple[str, int]


class Face(NamedTuple):
    """A face of a skill die. `placement` is "", or the verb that puts the die in a slot."""

    effect: Effect
    bones: int
    placement: str


class Content:
    def __init__(self, tables: Tables) -> None:
        self.heroes = tables[Hero]
        self.skills = tables[SkillDie]
        self.plans = tables[Plan]
        self.types = tables[BaddieType]
        self.baddies = tables[BaddieChip]
        self.encounters = tables[Encounter]
        self.choices = tables[Choice]
        self.persistents = tables[Persistent]
        self.loot = tables[Loot]
        self.tracks = {track.id: track.positions for track in tables[Track].values()}
        self._index_dice(list(tables[PlainDie].values()))
        self._index_gearlocs()
        self._index_baddies()
        self.tyrant_card = next(e.id for e in self.encounters.values() if e.kind == "challenge")
        self.choices_of = {
            card: [choice.id for choice in self.choices.values() if choice.encounter == card]
            for card in self.encounters
        }
        self.unit_triggers = {
            ability.when
            for row, _, effect in tables.effects()
            for ability in effect.abilities
            if not isinstance(row, Choice | Persistent)
        }
        # Each card's face and back.
        self.loot_cards = [
            (row.id, "-".join(map(str, row.locks)) or LOOT_BACK)
            for row in self.loot.values()
            for _ in range(row.copies)
        ]
        self.kit = lru_cache(maxsize=4096)(self._kit)
        self.tyrant_kit = lru_cache(maxsize=256)(self._tyrant_kit)

    def tyrant_chip(self, tyrant: Tyrant) -> Chip:
        """TMB-130 and TMB-132: the tyrant as it fights, with no type and no diagonal move."""
        return Chip(
            id=self.tyrant_card,
            type="",
            die="",
            points=20,
            hp=tyrant.stats["hp"],
            attack=tyrant.stats["attack"],
            defence=tyrant.stats["defence"],
            initiative=tyrant.stats["initiative"],
            form=tyrant.setting(self.tracks, "form"),
            target=tyrant.setting(self.tracks, "target"),
            extra=int(tyrant.setting(self.tracks, "extra")),
            skills=merged_skills(self.chips[chip] for chip in tyrant.skill_area),
        )

    def _index_dice(self, dice: list[PlainDie]) -> None:
        def all_for(use: str) -> list[tuple[str, ...]]:
            return [
                tuple(face.lower() for face in die.faces)
                for die in dice
                if die.use == use
                for _ in range(die.copies)
            ]

        # An Atk or Def face is its number, and 0 is bones.
        self.dice = {
            use: tuple(0 if face == "bones" else int(face) for face in all_for(use)[0])
            for use in ("attack", "defence")
        }
        self.action_dice = all_for("action")
        self.intuition_die = all_for("intuition")[0]
        self.lab_dice = all_for("lab")

    def _index_gearlocs(self) -> None:
        by_number = sorted(self.skills.values(), key=lambda skill: skill.number)
        by_cost = sorted(self.plans.values(), key=lambda plan: plan.bones)
        self.tree = {hero: [s for s in by_number if s.gearloc == hero] for hero in self.heroes}
        self.plans_of = {hero: [p.id for p in by_cost if p.gearloc == hero] for hero in self.heroes}
        self.faces = {s.id: tuple(map(_face, s.faces)) for s in self.skills.values()}

    def _index_baddies(self) -> None:
        self.written_skills: dict[str, Power] = {}
        self.chips = {row.id: self._chip(row) for row in self.baddies.values()}
        self.baddie_kits = {
            chip.id: kits.baddie_kit(merged_skills([chip]), self.written_skills)
            for chip in self.chips.values()
        }
        self.box = [row.id for row in self.baddies.values() for _ in range(row.copies)]
        self.stack_of = {
            row.id: row.type if self.types[row.type].special else str(row.points)
            for row in self.baddies.values()
        }

    def _chip(self, row: BaddieChip) -> Chip:
        die = "" if self.types[row.type].special else row.type
        return Chip.read(row, id=row.id, die=die, skills=self._skills(row), diagonal=row.diagonal)

    def _skills(self, row: BaddieChip) -> tuple[Skill, ...]:
        skills = []
        for ability in row.skills.abilities:
            bones = ability.trigger["n"] if ability.trigger and ability.when == "bones" else 0
            steps = steps_of(ability.body)
            keywords = [s for s in steps if isinstance(s, Phrase) and s.name in kits.KEYWORD_VERBS]
            if len(keywords) == len(steps) and (bones or not ability.when):
                skills += [kits.keyword_of(keyword, bones) for keyword in keywords]
            else:
                name = f"{ability.when}:{kits.shape_of(ability.body)}"
                self.written_skills.setdefault(name, Power(row.id, ability))
                skills.append(Skill(name, 1, bones))
        return tuple(skills)

    def _kit(self, *sources: Source) -> Kit:
        kit = Kit()
        for source in sources:
            if isinstance(source, str):
                row = self.loot.get(source) or self.choices.get(source) or self.persistents[source]
                kit.add(source, row.effect)
            elif hero := self.heroes.get(source[0]):
                kit.add(hero.id, (source[1] and hero.innate_plus) or hero.innate)
                kit.plans += self.plans_of[hero.id]
            else:
                kit.add(source[0], self.faces[source[0]][source[1]].effect)
        kit.plans = list(dict.fromkeys(kit.plans))
        return kit

    def _tyrant_kit(self, *skill_area: str) -> Kit:
        skills = merged_skills(self.chips[chip] for chip in skill_area)
        return kits.baddie_kit(skills, self.written_skills)


def _face(effect: Effect) -> Face:
    phrases = list(effect.phrases())
    placement = next((phrase.name for phrase in phrases if phrase.name in kits.PLACEMENTS), "")
    bones = next((p.args[0] if p.args else 1 for p in phrases if p.name in kits.BONES_VERBS), 0)
    return Face(effect, bones, placement)

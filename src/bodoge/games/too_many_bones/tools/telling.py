"""The reckoning in words. The names in it are the owner's own, so no pack is asked for them."""

from typing import NamedTuple

from bodoge.games.too_many_bones import kits, splice
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.games.too_many_bones.tools import lines
from bodoge.games.too_many_bones.tools.library import Library
from bodoge.games.too_many_bones.tools.reckoning import Outcome
from bodoge.games.too_many_bones.tools.skills import Written, skill_text, write_skills

_LIMITS = {"die": splice.MOST_DICE, "chip": splice.MOST_SKILL_CHIPS}


class Explained(NamedTuple):
    """A skill or tyrant die. The owner's `note` on that `subject` replaces the game's `lines`."""

    title: str
    subject: str
    note: str
    lines: list[str]


class Teller:
    def __init__(self, library: Library) -> None:
        self.library, self.words = library, library.words
        self.faces = self.words.faces
        self.say = self.faces.plain
        self.looks = Looks(self.faces)

    def chip(self, name: str) -> str:
        return lines.write_chip(self.library.notebook.baddies[name], self.words)

    def held(self, what: str, name: str) -> str:
        if what in ("die", "type"):
            return self.words.type_name(name)
        return self.words.skill_name(name) if what == "skill" else name

    def types(self, kinds: list[str]) -> str:
        return " · ".join(map(self.words.type_name, kinds))

    def finding(self, die_slot: str, finding: splice.Finding) -> str:
        key, values = splice.explain(finding)
        if finding.symbol == "tyrant-die":
            values["gained"] = self.held("die", finding.gained)
            values["dropped"] = self.held("die", finding.dropped)
        values["slot"] = die_slot
        return self.faces.game.messages.say(self.faces.lang, f"log.splice.{key}", values)

    def verdict(self, finding: splice.Finding) -> str:
        """A finding in a few signs, for the ring."""
        if finding.symbol in splice.CAPS and finding.result != "alone":
            return splice.comparison(finding)
        if finding.result != "grown":
            return self.say(f"finding.{finding.result}")
        if finding.symbol in splice.SETTINGS:
            return self.say("finding.peg")
        return self.held("die" if finding.symbol == "tyrant-die" else "chip", finding.gained)

    def outcome(self, outcome: Outcome) -> str:
        change, after, took_effect = outcome
        what, amount = change.what, change.amount
        if what in splice.RULE_OF and not change.name:
            key = "stat" if what in splice.CAPS else "peg"
            return self.say(f"companion.changed.{key}", what=what, n=amount, after=after)
        is_new_skill = what == "skill" and amount > 0
        name = write_skills(change.name, self.words) if is_new_skill else change.name
        key = "gain" if amount > 0 else "lose"
        text = self.say("companion.changed.named", what=f"{key}.{what}", name=self.held(what, name))
        if not took_effect:
            return self.say("companion.changed.idle", text=text)
        if after > _LIMITS.get(what, after):
            return self.say("companion.changed.over", text=text, most=_LIMITS[what])
        return text

    def skill(self, written: Written) -> Explained:
        skill, title = written.skill, skill_text(written, self.words)
        term, told = f"glossary.{skill.name.replace(' ', '-')}.text", []
        if self.words.is_keyword(skill.name) and self.say.knows(term):
            told = [self.say(term)]
            if skill.name in kits.STRIKES and self.say.knows(f"effect.{skill.name}"):
                told = [self.say("companion.gives", effect=title, text=told[0])]
        if skill.bones:
            title = self.say("screen.on_bones", n=skill.bones, skill=title)
        return self._explained(title, f"skill:{skill.name.casefold()}", told)

    def die(self, kind: str) -> Explained:
        row = self.words.type_of(kind)
        faces = self.looks.face_lines(row) if row in self.faces.content.types else []
        told = [f"×{len(numbers)} {text}" for _, numbers, text in faces]
        title = self.say("companion.die_of", type=self.words.type_name(kind))
        return self._explained(title, f"die:{row.casefold()}", told)

    def _explained(self, title: str, subject: str, told: list[str]) -> Explained:
        return Explained(title, subject, self.library.note(subject), told)

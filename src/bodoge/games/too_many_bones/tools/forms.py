"""What the companion's forms do to its notebook."""

from bodoge.games.too_many_bones.checks import track_is_sound
from bodoge.games.too_many_bones.splice import (
    CAPS,
    DIE_SLOTS,
    LENGTHS,
    OPENING_DAYS,
    SETTINGS,
    SYMBOLS,
)
from bodoge.games.too_many_bones.tools.baddies import BaddieForms
from bodoge.games.too_many_bones.tools.fields import Fields, blaming
from bodoge.games.too_many_bones.tools.library import Library
from bodoge.games.too_many_bones.tools.notebook import FOUNDERS, MORNING, OVER, SPLICED, Change, Day
from bodoge.games.too_many_bones.tools.reckoning import HOLDINGS, Reckoning, is_founded
from bodoge.kit.tools import Visit

TRACK_POSITIONS = 12
MOST_STEP = 12
MOST_CHANGES = 40
MOST_NOTES = 200


class Form:
    """One posted form. Its page is followed by that of day `then`."""

    def __init__(self, visit: Visit, library: Library) -> None:
        self.fields = Fields(visit)
        self.library, self.notebook = library, library.notebook
        self.baddies = BaddieForms(self.fields, library)
        self.then = visit.form.get("day") or visit.query.get("day", "")

    def carry_out(self) -> None:
        actions = {
            "setup": self.set_up,
            "tracks": self.lay_tracks,
            "save": self.save_lab,
            "splice": self.splice,
            "answer": self.answer,
            "choose-again": self.choose_again,
            "reward": self.reward,
            "day": self.enter_whole_day,
            "remove-day": self.remove_day,
            "change": self.change,
            "remove-change": self.remove_change,
            "note": self.note,
            "baddie": self.baddies.enter_by_fields,
            "correct-baddie": self.baddies.correct,
            "delete-baddie": self.baddies.delete,
        }
        actions[self.fields.one_of("do", actions)]()

    def set_up(self) -> None:
        notebook, fields = self.notebook, self.fields
        notebook.last_day = int(fields.one_of("last_day", map(str, LENGTHS)))
        notebook.opening = fields.one_of("opening", OPENING_DAYS)
        notebook.players = fields.number("players", 1, 4)
        notebook.leader = fields.number("leader", 1, notebook.players) - 1
        if len(notebook.days) > notebook.last_day:
            raise fields.error("too_short", "last_day", n=len(notebook.days))
        names = self.baddies.in_slots("foundation", 0, FOUNDERS)
        for slot, (name, points) in enumerate(zip(names, FOUNDERS, strict=True), 1):
            with blaming(f"foundation{slot}"):
                if not name and (any(names) or notebook.days):
                    raise fields.error("four_baddies")
                if name in notebook.baddies:
                    self.baddies.check_points(name, notebook.baddies[name], points)
        notebook.foundation = names if all(names) else []

    def lay_tracks(self) -> None:
        for track in SETTINGS:
            given = (self.fields.text(f"{track}{place}") for place in range(TRACK_POSITIONS))
            positions = tuple(filter(None, given))
            if not track_is_sound(track, positions):
                raise self.fields.error("track", f"{track}0", track=track)
            self.notebook.tracks[track] = list(positions)

    def day(self) -> tuple[int, Day]:
        """The day that the form names, which may be the next one."""
        days = self.notebook.days
        number = self.fields.number("day", 1, min(len(days) + 1, self.notebook.last_day))
        if number > len(days):
            days.append(Day(stage=MORNING))
        return number, days[number - 1]

    def save_lab(self) -> Day:
        """The dice and the baddies so far. It splices nothing."""
        number, day = self.day()
        if number > 1:
            day.dice = [self.fields.one_of(f"die{s}", ("", *SYMBOLS), "die") for s in DIE_SLOTS]
            day.slots = self.baddies.in_slots("slot", number, [None] * len(day.slots))
        return day

    def splice(self) -> None:
        day = self.save_lab()
        if not any(day.dice):
            raise self.fields.error("no_dice")
        if day.stage == MORNING:
            day.stage = SPLICED

    def answer(self) -> None:
        founded = is_founded(self.notebook)
        question = Reckoning(self.notebook, self.library.words).question if founded else None
        asked = question and f"{question.day} {question.die_slot} {question.kind}"
        if question is None or self.fields.given.get("question") != asked:
            raise self.fields.error("stale")
        answers = self.notebook.days[question.day - 1].answers
        answer = self.fields.one_of("answer", question.answers)
        answers[f"{question.die_slot} {question.kind}"] = answer
        self.then = str(question.day)

    def choose_again(self) -> None:
        self.day()[1].answers = {}

    def reward(self) -> None:
        """Ends the day. If it was the latest, the next one begins."""
        number, day = self.day()
        day.progress, day.stage = self.fields.number("progress", -9, 9), OVER
        if number == len(self.notebook.days) < self.notebook.last_day:
            self.notebook.days.append(Day(stage=MORNING))
            self.then = str(number + 1)

    def enter_whole_day(self) -> None:
        """For programs: dice, baddies and progress at once. With dice alone it is still morning."""
        day = self.save_lab()
        day.progress = self.fields.number("progress", -9, 9)
        if any(day.slots) or not any(day.dice):
            day.stage = OVER

    def remove_day(self) -> None:
        """Only the latest, and the form names it, so that sending it twice removes one day."""
        days = self.notebook.days
        if not days or self.fields.given.get("day") != str(len(days)):
            raise self.fields.error("stale")
        days.pop()
        self.then = ""

    def change(self) -> None:
        """`what` is a stat or track, ``gain:KIND`` with a `name`, or ``lose:KIND:NAME``."""
        fields, (_, day) = self.fields, self.day()
        how, kind, name, *_ = *fields.given.get("what", "").split(":", 2), "", ""
        if how in (*CAPS, *SETTINGS):
            change = Change(how, fields.number("amount", -MOST_STEP, MOST_STEP))
        elif how == "gain" and kind in HOLDINGS:
            change = Change(kind, 1, self._gained(kind))
        elif how == "lose" and kind in HOLDINGS and name:
            change = Change(kind, -1, name)
        else:
            raise fields.error("choice", "what", field="what")
        change.before_splice = fields.one_of("when", ("before", "after")) == "before"
        day.changes.append(change)
        if len(day.changes) > MOST_CHANGES:
            raise fields.error("too_many_changes", most=MOST_CHANGES)

    def _gained(self, kind: str) -> str:
        if not (name := self.fields.text(kind)):
            raise self.fields.error("empty", kind)
        if kind == "chip":
            name = self.baddies.named(kind, None)
            if name not in self.notebook.baddies:
                raise self.fields.error("unknown", kind, name=name)
        return self.library.type_as_before(name) if kind in ("die", "type") else name

    def remove_change(self) -> None:
        changes = self.day()[1].changes
        del changes[int(self.fields.one_of("change", map(str, range(len(changes))), "what"))]

    def note(self) -> None:
        self.notebook.notes[self.fields.text("subject")] = self.fields.text("note")
        if len(self.notebook.notes) > MOST_NOTES:
            raise self.fields.error("too_many_notes", most=MOST_NOTES)

"""All that a game's screen is given: what one seat may know, and ways to draw its options."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from bodoge.engine import GameInfo, Option
from bodoge.language import Language
from bodoge.packs import Pack
from bodoge.ui.controls import Button, Lift, control, lifting, listed, refused
from bodoge.ui.faces import Faces
from bodoge.ui.memo import memo_of
from bodoge.ui.sight import Sight
from bodoge.ui.traces import Trace, traces_in


class Board(Faces):
    """Methods that take an option accept an `Option` or its id."""

    def __init__(
        self, game: GameInfo, pack: Pack, lang: Language, sight: Sight, names: Sequence[str] = ()
    ) -> None:
        super().__init__(game, pack, lang, names)
        if chosen := sight.view.get(game.rules.variant):
            self.content = game.rules.varied(pack.content, chosen)
            self._drawings = memo_of(pack.digest, lang, f"drawings of {chosen}")
        self.sight = sight
        self.seat = sight.seat
        self.players = sight.players
        self.view = sight.view
        self.waiting_for = sight.waiting_for
        self.outcome = sight.outcome
        self.decision = decision = sight.decision
        self.prompt = decision.prompt if decision else ""
        self.is_asked = decision is not None and not sight.pointing
        self.marks = sight.marks
        self.bots = sight.bots
        self._offered = {option.id: option for option in decision.options} if decision else {}
        self._refused = {option.id: why for option, why in sight.refusals.items()}
        self._drawn: set[str] = set()
        self._picked: set[str] = set()
        # The frame fills these from the screen before the board is drawn.
        self.notes: Mapping[str, str] = {}
        self.losses: Mapping[str, str] = {}
        self.lifts: dict[str, Lift] = {}

    @cached_property
    def log(self) -> list[dict[str, Any]]:
        """As `Match.log`, with each entry's `number`."""
        return self.entries(0)

    @cached_property
    def fresh(self) -> list[dict[str, Any]]:
        """The entries that are new since this page last changed."""
        return [] if self.sight.known is None else self.entries(self.sight.known)

    @cached_property
    def traces(self) -> list[Trace]:
        return list(traces_in(self, self.view))

    def badges(self, bearer: str, card: str | None = None) -> Markup:
        """The counters and conditions of the bearer with that key, or those on one of its cards."""
        badge = Markup('<span class="trace" data-tip="{0.who}\n{0.text}">{0.brief}</span>')
        borne = (each for each in self.traces if each.key == bearer and card in (None, each.card))
        return Markup().join(map(badge.format, borne))

    def entries(self, start: int) -> list[dict[str, Any]]:
        return list(self.walk(start - 1, 1))

    def walk(self, number: int, step: int, until: Container[str] = ()) -> Iterator[dict[str, Any]]:
        """The entries before (-1) or after (1) that one, nearest first, short of a key `until`."""
        events = self.sight.events
        for place in range(number + step, len(events) if step > 0 else -1, step):
            key, rule, _, values = events[place]
            if key in until:
                return
            yield {"key": key, "rule": rule, "values": values, "number": place}

    def options(self, kind: str | None = None) -> list[Option]:
        """The options on offer to this seat, or those of one kind."""
        return [option for option in self._offered.values() if kind in (None, option.kind)]

    def offered(self, option: Option | str) -> bool:
        return str(option) in self._offered

    def legal(self, option: Option | str) -> str:
        """The class that lights a piece whose option is on offer."""
        return "legal" if str(option) in self._offered else ""

    def label(self, option: Option | str) -> str:
        assert self.decision is not None
        offered = self._offered[str(option)]
        named = self._screen and self._screen.label(self, offered)
        return named or self.plain.label(self.decision, offered)

    @cached_property
    def _screen(self) -> Any:
        return self.game.has("screen") and self.game.part("screen").SCREEN

    def why(self, option: Option | str) -> str:
        """Why the option is not on offer, if the rules say."""
        why = self._refused.get(str(option))
        return self.plain.refusal(why) if why else ""

    def act(self, option: Option | str, shortcut: str = "") -> Markup:
        """Attributes that make any element the option's control, or say why it is none."""
        option_id = str(option)
        if option_id in self._offered:
            self._drawn.add(option_id)
            label = " ".join([self.label(option_id), _plain(self.notes.get(option_id, ""))]).strip()
            if self.sight.pointing:
                pointed = " data-pointed" * (option_id in self.sight.pointed)
                return control("point", option_id, label, shortcut) + pointed
            return control("option", option_id, label, shortcut, self.losses.get(option_id, ""))
        if why := self._refused.get(option_id):
            return refused(self.plain.refusal(why), why.rule)
        return Markup()

    def button(self, option: Option | str, label: str = "", shortcut: str = "") -> Button:
        note = self.notes.get(str(option), "")
        return Button(label or self.label(option), self.act(option, shortcut), note)

    def undrawn(self) -> list[Option]:
        """The options that have no control yet, which the frame makes buttons of."""
        return [option for option in self._offered.values() if option.id not in self._drawn]

    # Reading before playing

    def piece(self, key: str, *options: Option | str, read: str = "", about: str = "") -> Markup:
        """Attributes that make a piece lift when tapped, to be read, with its options as buttons.

        The sheet shows the row `read` and the markup `about`, unless `lift` gives it another. If
        just one of the options is on offer, a mouse or a key plays it at once.
        """
        offered = [option for option in options if self.offered(option)]
        if key not in self.lifts:
            why = "" if offered else next(filter(None, map(self.why, options)), "")
            self.lifts[key] = Lift(self._reading(read, about, why, offered))
        if len(offered) == 1:
            return self.act(offered[0]) + lifting(key)
        return lifting(key, self.name(read) if read else "")

    def lift(self, key: str, over: bool = False, *, caller: Callable[[], str]) -> str:
        """``{% call b.lift(key) %}``: the whole of that piece's sheet. The frame places it."""
        self.lifts[key] = Lift(Markup(caller()), over)
        return ""

    def choice(self, button: Button | Option | str) -> Markup:
        """A gold button that says what it will do."""
        label, attributes, note = button if isinstance(button, Button) else self.button(button)
        small = Markup("<small>{}</small>").format(note) if note else ""
        return Markup('<button class="choice"{}><b>{}</b>{}</button>').format(
            attributes, label, small
        )

    def _reading(self, read: str, about: str, why: str, options: Sequence[Option | str]) -> Markup:
        art, name, text = (self.art(read), self.name(read), self.text(read)) if read else [""] * 3
        return Markup(
            '<div class="reading">{}<div><h2 class="title">{}</h2>{}<p>{}</p></div></div>'
            '<div class="choices">{}</div>'
        ).format(
            art,
            name or self.plain("frame.choose"),
            about,
            text,
            Markup('<p class="why">{}</p>').format(why)
            if why
            else Markup().join(map(self.choice, options)),
        )

    # Several answers as one

    @property
    def is_live(self) -> bool:
        """Whether `plan`, `order`, `pick` and `commit` work: not in a lesson, nor when pointing."""
        return self.is_asked and self.sight.orders is not None

    def plan(self, label: str, *options: Option | str, loss: str = "") -> Markup:
        """Attributes that give these answers in turn, for as long as each is on offer."""
        self._picked.add(str(options[0]))
        return control("plan", listed(options), _plain(label), "", loss)

    def order(self, order_id: str, shortcut: str = "", loss: str = "") -> Button:
        """Lets one of the screen's orders answer, this once, for as long as it has an answer."""
        label = self.plain(f"order.{order_id}")
        return Button(label, control("follow", order_id, label, shortcut, loss))

    def pick(self, label: str, *options: Option | str, on: bool = False) -> Markup:
        """Attributes that select these answers, or deselect them, until `commit` gives them."""
        self._picked.update(map(str, options[:1]))
        pressed = Markup(' aria-pressed="{}"').format(str(on).lower())
        return control("pick", listed(options), _plain(label)) + pressed

    def commit(
        self, label: str, least: int, most: int, *then: Option | str, loss: str = ""
    ) -> Button:
        """Gives the picks, of which there may be so many, in the order picked, and then more."""
        wanted = self.plain("frame.pick_all" if least == most else "frame.pick_first", n=least)
        limits = Markup(' data-least="{}" data-most="{}" data-too-few="{} {}"').format(
            least, most, wanted, self.plain("frame.picked")
        )
        return Button(label, control("commit", listed(then), _plain(label), "", loss) + limits)

    def is_picked(self, option: Option) -> bool:
        """Whether a plan or a pick begins with it, so that its own button can stand aside."""
        return option.id in self._picked


def _plain(text: str) -> str:
    return text.striptags() if isinstance(text, Markup) else text

"""Drawing a pack's cards, with or without a match."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from bodoge.effects import HAND, Effect
from bodoge.engine import GameInfo
from bodoge.language import Language
from bodoge.packs import Named, Pack
from bodoge.ui.marks import with_mark
from bodoge.ui.memo import memo_of
from bodoge.ui.pieces import Picture, emblem
from bodoge.ui.portraits.addresses import portrait
from bodoge.ui.portraits.looks import read_look
from bodoge.ui.speaker import Explainer, Speaker


class Faces:
    """`t` words a message as markup, and `plain` as text for an attribute."""

    def __init__(
        self, game: GameInfo, pack: Pack, lang: Language, names: Sequence[str] = ()
    ) -> None:
        self.game = game
        self.pack = pack
        self.content = pack.content
        self.lang = lang
        self._drawings = memo_of(pack.digest, lang, "drawings")
        self.t = Speaker(self, lang, names, html=True)
        self.plain = Speaker(self, lang, names)
        self.explained = Explainer(self, lang, names)

    def row(self, row_id: str) -> Any:
        return self.pack.rows[row_id]

    def name(self, row_id: str) -> str:
        return with_mark(row_id, self.pack.name_of(row_id)(self.lang))

    def text(self, row_id: str) -> str:
        """A row's rules text."""
        return self.pack.text_of(row_id, self.lang)

    def words(self, effect: Effect) -> str:
        return self.pack.words(effect, self.lang)

    def art(
        self, row_id: str, backdrop: str = "rays", plate: str = "round", default: str = "cards"
    ) -> Markup:
        return emblem(self.figure(row_id) or default, backdrop, plate)

    def figure(self, row_id: str) -> str:
        """For `avatar`, `bust` or `emblem`: the row's picture, look, icon or own face, if any."""
        key = ("figure", row_id)
        known = self._drawings.get(key)
        return self._drawings.keep(key, self._figure(row_id)) if known is None else known

    def _figure(self, row_id: str) -> str:
        row = None if row_id == HAND else self.pack.rows[row_id]
        if not isinstance(row, Named):
            return ""
        if row.picture:
            return Picture(f"/pictures/{self.pack.digest}/{row_id}")
        if not read_look(row.look).entries:
            if row.icon or not row.looks_like:
                return row.icon
            row = self._models[row.portrays]
        return portrait(row.portrays, row.look, row.looks_like)

    @cached_property
    def _models(self) -> dict[str, Named]:
        """Of the rows that portray one person, the one that says most of the face."""
        rows = [row for row in self.pack.rows.values() if isinstance(row, Named) and row.looks_like]
        rows.sort(key=lambda row: (bool(row.look), len(row.looks_like), row.id == row.portrays))
        return {row.portrays: row for row in rows}

    def face(self, row_id: str) -> str:
        """The whole card, as the macro `face` of the game's faces.html draws it."""

        def draw() -> str:
            from bodoge.ui.templating import game_environment  # The kit must not load Jinja.

            macros: Any = game_environment(self.game).get_template("faces.html").module
            return str(macros.face(self, self.pack.rows[row_id]))

        return self.once("face", row_id, caller=draw)

    def once(self, *keys: Hashable, caller: Callable[[], str]) -> str:
        """``{% call b.once("name", …) %}``: markup that only the content, language and keys decide.

        It is shared between tables and seats, so it must hold no option and no seat's name.
        """
        return self._drawings.get(keys) or self._drawings.keep(keys, Markup(caller()))

    def table_of(self, row_id: str) -> str:
        kind = type(self.pack.rows[row_id])
        return next(name for name, row in self.pack.schema.tables.items() if row is kind)

    def tip(self, row_id: str) -> Markup:
        """Attributes that show a row's name and text on hover, focus or long press."""
        return Markup(' data-tip="{}\n{}"').format(self.name(row_id), self.text(row_id))

    def term(self, term: str) -> Markup:
        """Attributes that explain a keyword of the glossary likewise."""
        name, text = (self.plain(f"glossary.{term}.{part}") for part in ("name", "text"))
        return Markup(' data-tip="{}\n{}"').format(name, text)


class Printed(Faces):
    """On paper every card is carried out by hand, so none says so."""

    def __init__(self, game: GameInfo, pack: Pack, lang: Language) -> None:
        super().__init__(game, pack, lang)
        self._drawings = memo_of(pack.digest, lang, "printed")

    def text(self, row_id: str) -> str:
        if row_id in self.pack.by_hand:
            return str(self.row(row_id).text(self.lang))
        return super().text(row_id)

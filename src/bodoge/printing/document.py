"""Pages as one HTML file that needs nothing beside it."""

import re
from base64 import b64encode
from pathlib import Path

from markupsafe import Markup

from bodoge.packs import Pack
from bodoge.packs.building.pictures import media_type
from bodoge.printing.pages import TEMPLATES, Page, Paper, drawn
from bodoge.ui.faces import Faces
from bodoge.ui.portraits.addresses import FOLDER, portrait_at
from bodoge.ui.templating import UI, environment, folder_of


def document(b: Faces, title: str, pages: list[Page], paper: Paper) -> str:
    static = UI / "static"
    own = sorted((folder_of(b.game) / "screen" / "static").glob("*.css"))
    template = environment(TEMPLATES).get_template("document.html")
    return template.render(
        b=b,
        title=title,
        paper=paper,
        has_backs=any(page.is_back for page in pages),
        pages=_with_pictures(b.pack, drawn(b, pages, paper)),
        styles=_joined(static / "base.css", static / "pieces.css", *own, static / "print.css"),
        script=_joined(static / "print.js"),
    )


def _joined(*files: Path) -> Markup:
    return Markup("\n".join(file.read_text(encoding="utf-8") for file in files))


def _with_pictures(pack: Pack, markup: str) -> Markup:
    """Each picture is in the file once, and print.js lends it to the other copies."""
    held: set[str] = set()

    def embed(found: re.Match[str]) -> str:
        is_portrait, address = found[1] is None, found[2]
        name = address if is_portrait else getattr(pack.rows[found[1]], "picture", "")
        attributes = Markup('data-picture="{}"').format(name)
        if name in held:
            return attributes
        held.add(name)
        data = portrait_at(address).encode() if is_portrait else pack.source.pictures[name]
        kind = "image/svg+xml" if is_portrait else media_type(data)
        return f'{attributes} src="data:{kind};base64,{b64encode(data).decode()}"'

    sources = f'src="(?:/pictures/{pack.digest}/([^"]+)|({FOLDER}[^"]+))"'
    return Markup(re.sub(sources, embed, str(markup)))

"""Small drawings that templates call by name."""

from functools import lru_cache

from markupsafe import Markup

_PLATES = {
    "round": '<circle class="plate" cx="34" cy="32" r="26"/>',
    "hexagon": '<path class="plate" d="M19 6h30l15 26-15 26H19L4 32z"/>',
    "diamond": '<path class="plate" d="M34 1l31 31-31 31L3 32z"/>',
}


class Picture(str):
    """The address of a picture, where the name of a symbol could stand."""

    shape = "picture"

    def tag(self) -> Markup:
        return Markup('<img class="{}" alt="" src="{}">').format(self.shape, str(self))


class Portrait(Picture):
    shape = "likeness"


def symbol(name: str) -> str:
    """The id of an icon (``sword``), a figure (``f-wolf``) or a backdrop (``b-rays``)."""
    return name if name[:2] in ("i-", "f-", "b-") else f"i-{name}"


@lru_cache(maxsize=4096)
def icon(name: str, label: str = "", classes: str = "") -> Markup:
    """With a `label` it speaks to screen readers and explains itself on hover."""
    said = Markup('role="img" aria-label="{0}" data-tip="{0}"').format(label)
    return Markup('<svg class="i {}" {}><use href="#{}"/></svg>').format(
        classes, said if label else Markup('aria-hidden="true"'), symbol(name)
    )


@lru_cache(maxsize=4096, typed=True)
def emblem(name: str, backdrop: str = "rays", plate: str = "round") -> Markup:
    """A card's art: a picture, or before a backdrop a figure or an icon on a plate."""
    if isinstance(name, Picture):
        return Markup('<span class="art">{}</span>').format(name.tag())
    if name.startswith("f-"):
        front = Markup('<use href="#{}" x="3" y="5" width="62" height="62"/>').format(name)
    else:
        use = Markup('<use href="#{}" x="17" y="15" width="34" height="34"/>')
        front = Markup(_PLATES[plate]) + use.format(symbol(name))
    return Markup(
        '<span class="art"><svg class="backdrop" aria-hidden="true"><use href="#b-{}"/></svg>'
        '<svg class="emblem" viewBox="0 0 68 68" aria-hidden="true">{}</svg></span>'
    ).format(backdrop, front)


@lru_cache(maxsize=1024, typed=True)
def bust(figure: str) -> Markup:
    """A picture or a symbol, for a frame of the caller's."""
    if isinstance(figure, Picture):
        return figure.tag()
    return Markup('<svg aria-hidden="true"><use href="#{}"/></svg>').format(symbol(figure))


@lru_cache(maxsize=1024, typed=True)
def avatar(figure: str, hue: str = "", name: str = "") -> Markup:
    """A round portrait: the figure, or failing that the name's first letter."""
    drawn = bust(figure) if figure else name[:1]
    return Markup('<span class="avatar {}" aria-hidden="true">{}</span>').format(hue, drawn)


@lru_cache(maxsize=4096, typed=True)
def count(name: str, number: object, label: str = "") -> Markup:
    return Markup('<span class="count">{}{}</span>').format(icon(name, label), number)

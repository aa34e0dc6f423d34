"""The shades that pages and letters take from a club's accent colour. No I/O."""

from typing import NamedTuple

USUAL_ACCENT = "#17634a"
READABLE = 4.5  # WCAG 2's contrast for text, at level AA

_PAPER, _WHITE, _BLACK = "#f7f5f0", "#ffffff", "#000000"


class Palette(NamedTuple):
    accent: str  # links, and what is behind a button's white text
    dark: str
    wash: str


def palette_of(chosen: str) -> Palette:
    """A colour that is too pale to read is darkened just enough, and keeps its hue."""
    wash = _mixed(chosen, _WHITE, 0.88)
    shades = (_mixed(chosen, _BLACK, step / 50) for step in range(51))
    accent = next(e for e in shades if min(contrast(e, wash), contrast(e, _PAPER)) >= READABLE)
    return Palette(accent, _mixed(accent, _BLACK, 0.25), wash)


def stylesheet(chosen: str | None) -> str:
    if not chosen:
        return ""
    accent, dark, wash = palette_of(chosen)
    return f":root {{ --accent: {accent}; --accent-dark: {dark}; --accent-wash: {wash}; }}\n"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()

"""What a column of names can hold besides a plain name, in any kind of file."""

import re

_TOTAL_OR_FOOTER = re.compile(
    r"(?:sub|grand )?totals?\b|(?:sum|count|average|summe|gesamt|totaal)(?::|\s*\d|$)"
    r"|(?:last )?(?:generated|exported|printed|updated|source|notes?|page)"
    r"(?::|\s+(?:on|at|by|from|\d))"
    r"|\d+ (?:players|entries|rows|students)\b|.*(?:https?://|www\.)",
    re.IGNORECASE,
)
_IN_QUOTES = re.compile(r'^["“„]+([^"“”]+)["”“]+$')  # left by a program that quoted it twice
# What a wrong encoding, a web page or a stray quotation mark leaves in a name.
_GARBLED = re.compile(r"\w\?|[£¥³¹¼¾¿¯¦¬÷×]|\ufffd|[Â-ï][¡-¿ŸƒŒœ‚„…†‡ˆ‰‹•˜™›]|&#?\w+;|\n")


def is_total_or_footer(cell: str) -> bool:
    return bool(_TOTAL_OR_FOOTER.match(cell[:300]))


def unquoted(name: str) -> str:
    return _IN_QUOTES.sub(r"\1", name)


def looks_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name))

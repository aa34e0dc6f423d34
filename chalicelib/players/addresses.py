"""People paste the address of their profile where an id or a username is asked for."""

import re

LONGEST_ADDRESS = 300

_PROFILES = {
    "uscf": r"uschess\.org/\S*?(?<![0-9])([0-9]{8})(?![0-9])",
    "fide": r"(?:fide\.com/(?:profile/|\S*?[?&](?:event|id)=)|lichess\.org/fide/)([0-9]+)",
    "lichess": r"(?:lichess\.org/@/|^@)([\w-]+)",
    "chesscom": r"(?:chess\.com/(?:[\w-]+/)*?members?/|^@)([\w-]+)",
}


def id_in(site: str, typed: str) -> str:
    """What was typed, unless it is a profile at this site."""
    found = re.search(_PROFILES[site], typed[:LONGEST_ADDRESS], re.IGNORECASE)
    return found[1] if found else typed

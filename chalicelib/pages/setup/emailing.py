"""The offer to email entrants, on each form that can change when or where they play."""

from chalicelib.core.words import counted
from chalicelib.pages.forms import Consequences
from chalicelib.tournaments.commands import SectionChanges, TournamentChanges


def offering_email(others: Consequences, entrants: int) -> Consequences:
    if not entrants:
        return others
    who = counted(entrants, "entrant")
    return Consequences(
        [*others.sentences, f"This affects {who}. They hear of it only if you email them."],
        others.offers | {"email_entrants": f"Email the {who} what has changed"},
    )


def say_saved(command: TournamentChanges | SectionChanges) -> str:
    return "Saved, and the entrants are being emailed." if command.email_entrants else "Saved."

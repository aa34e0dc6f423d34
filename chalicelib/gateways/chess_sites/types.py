"""What the rating services say, in one shape, and the ways in which asking them fails."""

from datetime import date

from chalicelib.core.models import Value


class NoSuchPlayer(Exception):
    """The service answered, and knows nobody by that id."""


class ServiceUnavailable(Exception):
    """There is no answer, so nothing is known either way."""


class AskedTooOften(ServiceUnavailable):
    pass


class TurnedAway(ServiceUnavailable):
    """It will answer nothing until the operator has given us a key, or another address."""


def user_agent(contact: str) -> str:
    """Chess.com refuses a caller that gives no way to reach it."""
    return f"Clubknight (contact: {contact})"


class Rating(Value):
    value: int
    provisional: bool = False
    games: int | None = None

    def __str__(self) -> str:
        return f"{self.value} (provisional)" if self.provisional else str(self.value)


class RatedPlayer(Value):
    id: str
    given_name: str = ""
    family_name: str  # on a site, the username
    title: str | None = None
    ratings: dict[str, Rating] = {}  # by speed, less those in which the player is unrated
    region: str | None = None  # a state, or a national federation
    birth_year: int | None = None
    gender: str | None = None  # as the service spells it
    fide_id: str | None = None
    is_member: bool | None = None  # False for someone who has never joined, or is barred
    member_until: date | None = None

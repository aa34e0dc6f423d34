"""Who a fee is for. No I/O."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from chalicelib.core.fields import ticked_names
from chalicelib.players.criteria import Criteria
from chalicelib.players.models import Title

Titles = Annotated[
    list[Title],
    BeforeValidator(ticked_names),
    AfterValidator(lambda chosen: [title for title in Title if title in chosen]),
]


class OnlyFor(Criteria):
    """A player must meet all that are given. Each limit is included in its range."""

    titles: Titles = Field([], description="Any one of them.")
    members: bool = Field(False, description="The club's.")
    re_entries: bool = Field(False, description="It is sold on a player's own page.")
    directors: bool = Field(False, description="Only a director can give it.")

    @property
    def is_public(self) -> bool:
        """Whether the entry form offers it."""
        return not (self.re_entries or self.directors)

    @property
    def who(self) -> str:
        """Such as "club members who are aged 17 or below"."""
        kind = "re-entries" if self.re_entries else "club members" if self.members else "players"
        traits = [
            self.re_entries and self.members and "club members",
            self.titles and f"titled {' or '.join(self.titles)}",
            *self.rules().values(),
        ]
        said = " and ".join(str(each) for each in traits if each)
        return "directors to give" if self.directors else f"{kind} who are {said}" if said else kind

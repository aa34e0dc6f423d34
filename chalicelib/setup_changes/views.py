from pydantic import Field

from chalicelib.core.models import View


class ChangePreview(View):
    consequences: list[str] = Field(description="What else would change, and what looks wrong.")
    moves_times: bool = Field(description="Whether keep_times would make a difference.")
    news: list[str] = Field(description="What email_entrants would say.")
    entrants: int = Field(description="The players whom it would reach.")


class WhoHears(View):
    """The players whom an email about one date of a series would reach."""

    entrants: int
    regulars: int

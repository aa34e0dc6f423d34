from html import escape
from typing import Self

from pydantic import Field

from chalicelib.clubs.models import Club
from chalicelib.clubs.page.palette import palette_of
from chalicelib.clubs.views import PageDetailsView, PublicClub
from chalicelib.gateways.context import Context


class ClubPageView(PageDetailsView, PublicClub):
    url: str
    description_html: str | None
    accent_as_shown: str | None = Field(description="Darker than `accent`, if that is too pale.")
    logo_url: str | None
    calendar_url: str
    snippet: str = Field(description="HTML that puts the list of tournaments on another site.")

    @classmethod
    def of(cls, ctx: Context, club: Club) -> Self:
        return cls.showing(
            club,
            url=ctx.url(f"/clubs/{club.id}"),
            accent_as_shown=club.accent and palette_of(club.accent).accent,
            logo_url=club.logo_path and ctx.url(club.logo_path),
            calendar_url=ctx.url(f"/v1/clubs/{club.id}/calendar.ics"),
            snippet=snippet(ctx.url(f"/clubs/{club.id}/embed"), f"Tournaments: {club.name}"),
        )


def snippet(url: str, title: str) -> str:
    size = 'width="100%" height="480" frameborder="0" loading="lazy"'
    return f'<iframe src="{escape(url)}" title="{escape(title)}" {size}></iframe>'

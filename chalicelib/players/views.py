from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.players.models import Gender, Profile
from chalicelib.players.profiles import MemberProfile


class IdentityView(View):
    name: str
    uscf_id: str | None
    fide_id: str | None
    nwsrs_id: str | None
    rating: int | None
    team: str | None
    grade: str | None
    phone: str | None
    chesscom_username: str | None
    lichess_username: str | None
    gender: Gender | None
    birth_date: str | None


class ProfileView(IdentityView):
    """For the account that holds it."""

    id: str
    is_own: bool = Field(description="False for a player whom the account manages.")
    chesskid_username: str | None
    version: int

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return cls.showing(profile, profile.details, name=str(profile.details.name))


class MemberProfileView(View):
    """Enough for a director to pick the right person, and no more."""

    id: str
    name: str
    email: str
    uscf_id: str | None

    @classmethod
    def of(cls, member: MemberProfile) -> Self:
        details = member.profile.details
        return cls.showing(member, member.profile, details, name=str(details.name))

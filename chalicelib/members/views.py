from datetime import date, datetime
from typing import Literal, Self

from pydantic import Field

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import MembershipPlan
from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.members import store
from chalicelib.members.models import Dues, DuesOrder, DuesOrderStatus, Joiner, MembershipTerm
from chalicelib.members.seller import order_path, order_token
from chalicelib.members.standing import ClubMember, members_by_id
from chalicelib.payments.payable import AttemptState


class MembershipPlanView(View):
    id: str
    name: str
    amount: str
    currency: Currency
    months: int | None
    ends_on: date | None = Field(description="After it, the plan is no longer on sale.")
    covers: int

    @classmethod
    def of(cls, plan: MembershipPlan) -> Self:
        return cls.showing(plan, amount=plan.price.decimal, currency=plan.price.currency)


class TermView(View):
    kind: Literal["dues", "import", "correction"]
    on: date
    dues_id: str | None
    plan: str | None
    ends_on: date | None = Field(description="What an import or a correction gave.")
    is_void: bool = Field(description="Refunded in full, charged back or struck out.")
    by: str | None

    @classmethod
    def of(cls, term: MembershipTerm) -> Self:
        kind = "dues" if term.plan else "correction" if term.is_correction else "import"
        return cls.showing(term, kind=kind, plan=term.plan.name if term.plan else None)


class MembershipView(View):
    player_id: str
    name: str
    email: str | None
    plan: str | None = Field(description="The last that they paid for.")
    expires_on: date | None = Field(description="Their last day.")
    status: Literal["current", "lapsed", "none"]
    terms: list[TermView]

    @classmethod
    def of(cls, member: ClubMember) -> Self:
        return cls.showing(
            member,
            player_id=member.player.id,
            name=str(member.player.name),
            plan=member.plan.name if member.plan else None,
            terms=[TermView.of(term) for term in member.terms],
        )


class CoveredPlayer(View):
    name: str
    player_id: str | None = Field(description="Null until it is paid.")
    expires_on: date | None


def covered(ctx: Context, club_id: str, people: list[Joiner]) -> list[CoveredPlayer]:
    ids = [each.player_id for each in people if each.player_id]
    members = members_by_id(ctx, show_club(ctx, club_id), ids) if ids else {}

    def shown(person: Joiner) -> CoveredPlayer:
        if person.details:
            return CoveredPlayer(name=str(person.details.name), player_id=None, expires_on=None)
        member = members[str(person.player_id)]
        return CoveredPlayer.showing(
            member, name=str(member.player.name), player_id=member.player.id
        )

    return list(map(shown, people))


class DuesView(View):
    id: str
    plan: str
    players: list[CoveredPlayer]
    paid_at: datetime
    recorded_by: str | None

    @classmethod
    def of(cls, ctx: Context, dues: Dues, /, **more: object) -> Self:
        players = covered(ctx, dues.club_id, dues.people)
        return cls.showing(dues, plan=dues.plan.name, players=players, **more)


class MembershipOrderView(View):
    """For the payer."""

    id: str
    token: str = Field(description="Send it as the bearer token, or as ?token=, to see the order.")
    url: str = Field(description="The order's page.")
    club_id: str
    email: str
    status: DuesOrderStatus
    plan: str
    total: str
    currency: Currency
    checkout_url: str | None = Field(description="Where to pay, while the order can be paid.")
    players: list[CoveredPlayer]

    @classmethod
    def of(cls, ctx: Context, order: DuesOrder) -> Self:
        attempt = order.attempt_in(AttemptState.OPEN)
        people = [person for line in order.lines for person in line.people]
        if order.status is DuesOrderStatus.PAID:
            paid = store.find_dues(ctx.table, order.club_id, order.shares)
            people = [person for dues in paid for person in dues.people]
        return cls.showing(
            order,
            token=order_token(ctx, order.id),
            url=ctx.url(order_path(ctx, order.id)),
            plan=order.lines[0].plan.name,
            total=order.total.decimal,
            checkout_url=attempt.url if attempt and not order.has_lapsed(ctx.now()) else None,
            players=covered(ctx, order.club_id, people),
        )

"""What a payment, or the lack of one, does to an order of dues."""

from collections.abc import Iterable
from contextlib import suppress

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import Busy
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.enrol import apply_dues, granting
from chalicelib.members.models import ApplyDues, Dues, DuesOrder, DuesOrderStatus, LateDues
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Origin, Payment, PaymentAt, Placement, SyncPayment
from chalicelib.payments.refunds import with_refund
from chalicelib.payments.seller import Seller
from chalicelib.payments.store import payment_at, save_payment


def order_token(ctx: Context, order_id: str) -> str:
    return ctx.sign("membership-order", order_id)


def order_path(ctx: Context, order_id: str) -> str:
    return f"/membership-orders/{order_id}?token={order_token(ctx, order_id)}"


class DuesSeller(Seller[DuesOrder]):
    def find(self, ctx: Context, order_id: str) -> DuesOrder | None:
        return store.find_order(ctx.table, order_id)

    def save(self, order: DuesOrder) -> Action:
        return store.save_order(order)

    def lapsed_ids(self, ctx: Context) -> Iterable[str]:
        return store.due_order_ids(ctx.table, ctx.now())

    def payee(self, ctx: Context, order: DuesOrder) -> str:
        return order.club_id

    def return_url(self, ctx: Context, order: DuesOrder) -> str:
        return ctx.url(order_path(ctx, order.id))

    def fulfil(self, ctx: Context, order: DuesOrder, payment: Payment | None) -> list[Action]:
        today = show_club(ctx, order.club_id).day_at(ctx.now())
        actions = [self.save(_ended(order, DuesOrderStatus.PAID))]
        for line in order.lines:
            dues = Dues(
                id=line.id,
                club_id=order.club_id,
                plan=line.plan,
                people=line.people,
                email=order.email,
                order_id=order.id,
                payment=PaymentAt.about(payment) if payment else None,
                paid_at=ctx.now(),
                paid_on=today,
            )
            actions += granting(ctx, dues)
        return actions

    def follow_up(self, ctx: Context, order: DuesOrder) -> None:
        """So that someone who has just joined can go straight on to a member's fee."""
        with suppress(Busy):
            for line in order.lines:
                apply_dues(ctx, ApplyDues(club_id=order.club_id, dues_id=line.id))

    def release(self, ctx: Context, order: DuesOrder) -> list[Action]:
        return [self.save(order.revised(status=DuesOrderStatus.EXPIRED))]

    def take_stray(self, ctx: Context, order: DuesOrder, payment: Payment) -> list[Action]:
        late = LateDues.about(payment, order_id=order.id)
        return [self.save(order.revised()), post_job(ctx, late)]


DUES = DuesSeller()


def _ended(order: DuesOrder, status: DuesOrderStatus) -> DuesOrder:
    """It names nobody any more, which leaves erasure one place fewer to look."""
    return order.revised(status=status, lines=[line.but(people=[]) for line in order.lines])


@rereading
def grant_or_refund(ctx: Context, job: LateDues) -> None:
    """No seat can have gone, so late money buys what it was for, unless other money may have."""
    order, payment = DUES.get(ctx, job.order_id), payment_at(ctx.table, job)
    if payment.placement is not Placement.UNDECIDED:
        return
    has_expired = order.status is DuesOrderStatus.EXPIRED
    if has_expired and payment.amount == order.total and not (payment.refunds or payment.disputes):
        placed = payment.revised(placement=Placement.PLACED)
        ctx.table.commit(save_payment(placed), *DUES.fulfil(ctx, order, placed))
        return
    if payment.left:
        payment = with_refund(payment, payment.left, Origin.NO_SEAT, ctx.now())
    ctx.table.commit(
        save_payment(payment.revised(placement=Placement.RETURNED)),
        post_job(ctx, SyncPayment.about(payment)),
        DUES.save(_ended(order, DuesOrderStatus.REFUNDED) if has_expired else order.revised()),
    )

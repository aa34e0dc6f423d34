"""Setting the sibling discount and the refund rule."""

from chalicelib.core.clock import to_instant
from chalicelib.core.errors import Invalid
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.fees.commands import FeeRuleChanges
from chalicelib.tournaments.fees.terms import Reduction, RefundRule
from chalicelib.tournaments.fees.views import FeeRulesView
from chalicelib.tournaments.models import Tournament


@rereading
def edit_fee_rules(ctx: Context, tournament_id: str, command: FeeRuleChanges) -> FeeRulesView:
    tournament = directed(ctx, tournament_id)
    tournament.check_version(command.version)
    tournament = tournament.revised(
        sibling_discount=_sibling_discount(tournament, command),
        refund_rule=_refund_rule(tournament, command),
    )
    ctx.table.commit(store.save_tournament(tournament))
    return FeeRulesView.of(tournament)


def _sibling_discount(tournament: Tournament, command: FeeRuleChanges) -> Reduction | None:
    if not command.changed().keys() & {"sibling_percent_off", "sibling_amount_off"}:
        return tournament.sibling_discount
    percent, amount = command.sibling_percent_off, command.sibling_amount_off
    if percent and amount:
        message = "Enter either a percentage or an amount."
        raise Invalid.at("sibling_percent_off", "invalid", message)
    if amount:
        off = Money.typed(amount, tournament.currency, field="sibling_amount_off")
        return Reduction(amount_off=off)
    return Reduction(basis_points=int(percent * 100)) if percent else None


def _refund_rule(tournament: Tournament, command: FeeRuleChanges) -> RefundRule | None:
    changes, rule = command.changed(), tournament.refund_rule
    has_terms = command.refund_fee is not None or command.refunds_until
    if not changes.get("refunds", rule or has_terms):
        return None
    nothing = Money.zero(tournament.currency)
    rule = rule or RefundRule(fee=nothing)
    if "refund_fee" in changes:
        fee = command.refund_fee
        rule = rule.but(
            fee=Money.typed(fee, nothing.currency, field="refund_fee") if fee else nothing
        )
    until = changes.get("refunds_until", rule.until)
    return rule.but(until=to_instant(until, tournament.zone, field="refunds_until", was=rule.until))

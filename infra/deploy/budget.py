"""The monthly spending alarm. It is outside the template, since some regions lack its type."""

from contextlib import suppress

from infra.account import Account
from infra.deploy.vault import Vault

BUDGET = "monthly-budget"  # in the vault: whole US dollars


def set_budget(account: Account, stack_name: str, dollars: int, operator: str) -> None:
    """0 removes it. It counts the whole account's bill, and stops nothing."""
    budgets, vault = account.client("budgets"), Vault(account, stack_name)
    name = f"{stack_name}-monthly"
    vault.delete(BUDGET)
    with suppress(budgets.exceptions.NotFoundException):
        budgets.delete_budget(AccountId=account.id, BudgetName=name)
    if not dollars:
        return
    limit = {"Amount": str(dollars), "Unit": "USD"}
    when = {"NotificationType": "ACTUAL", "ComparisonOperator": "GREATER_THAN", "Threshold": 100}
    to = [{"SubscriptionType": "EMAIL", "Address": operator}]
    budgets.create_budget(
        AccountId=account.id,
        Budget={
            "BudgetName": name,
            "BudgetLimit": limit,
            "TimeUnit": "MONTHLY",
            "BudgetType": "COST",
        },
        NotificationsWithSubscribers=[{"Notification": when, "Subscribers": to}],
    )
    vault.put(BUDGET, str(dollars))

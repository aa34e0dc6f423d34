import pytest


def refuse_real_money(ctx):
    if not ctx.is_in_test_mode:
        pytest.exit("That site has a live Stripe key. Use one that has a test key.", 2)

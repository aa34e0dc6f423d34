import pytest
from pydantic import ValidationError

from chalicelib.core.money import Currency, Money


@pytest.mark.parametrize("wrong", [{"minor": "25"}, {"minor": None}, {"currency": "XYZ"}])
def test_in_tests_a_copy_with_a_value_of_the_wrong_type_fails(wrong):
    with pytest.raises(ValidationError):
        Money.zero(Currency.USD).but(**wrong)

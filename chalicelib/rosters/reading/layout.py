"""How one file is to be read: what its columns hold, and which way round its names and dates go."""

from pydantic import Field

from chalicelib.core.models import Value
from chalicelib.sheets.columns import IGNORE, SheetColumn
from chalicelib.sheets.dates import DateOrder

CUSTOM = "answers."  # a column that holds a custom field names it as a form does: answers.ID


class RosterColumn(SheetColumn):
    suggestion: str | None = Field(None, description="A guess, for a column with no field yet.")
    m_is_female: bool = Field(False, description="Beside H for hombre, M is mujer.")
    g_is_male: bool = Field(False, description="Beside F for fille, G is garçon.")
    has_slashed_dates: bool = False
    day_first_example: str | None = Field(None, description="A value such as 25/03/2015.")
    date_order: DateOrder | None = Field(None, description="The director's answer.")

    @property
    def dates_go(self) -> DateOrder | None:
        """None while the director must be asked."""
        return self.date_order or (None if self.day_first_example else DateOrder.MONTH_FIRST)


class Layout(Value):
    columns: list[RosterColumn] = []
    surname_first: bool = False
    this_year: int = 2000  # when the file was read, which places a two-digit year

    @property
    def placed(self) -> dict[str, RosterColumn]:
        return {each.field: each for each in self.columns if each.field and each.field != IGNORE}

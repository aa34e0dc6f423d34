from pydantic import Field

from chalicelib.core.models import View


class TaskView(View):
    code: str = Field(description="Its kind, such as unpaid or not_completed.")
    message: str
    tournament_id: str | None = Field(description="Null for dues that were paid on their own.")
    tournament: str = Field(description="Its name, or else Club dues.")
    url: str = Field(description="The page on which to deal with it.")


class NextStepView(View):
    code: str = Field(description="Such as open_check_in, pair, results, pay_prizes or nothing.")
    action: str | None
    why: str
    url: str | None = Field(description="The page on which to do it.")

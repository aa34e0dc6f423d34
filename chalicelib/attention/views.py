from pydantic import Field

from chalicelib.core.models import View


class ClubTaskView(View):
    code: str = Field(description="Its kind, such as unpaid or not_completed.")
    message: str
    url: str = Field(description="The page on which to deal with it.")


class TaskView(ClubTaskView):
    tournament_id: str
    tournament: str = Field(description="Its name.")


class NextStepView(View):
    code: str = Field(description="Such as open_check_in, pair, results, pay_prizes or nothing.")
    action: str | None
    why: str
    url: str | None = Field(description="The page on which to do it.")

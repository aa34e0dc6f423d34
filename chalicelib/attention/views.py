from pydantic import Field

from chalicelib.core.models import View


class TaskView(View):
    code: str = Field(description="Its kind, such as unpaid or not_completed.")
    message: str
    tournament_id: str
    tournament: str
    url: str = Field(description="The page on which to deal with it.")

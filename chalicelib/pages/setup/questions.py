"""A director's own questions."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import CustomFieldChanges, NewCustomField
from chalicelib.tournaments.form import custom_fields
from chalicelib.tournaments.models import FieldType
from chalicelib.web.routes import Access

pages = Pages(__name__)

QUESTIONS = "/tournaments/{tournament_id}/questions"
TYPES = {each: each.replace("_", " ").capitalize() for each in FieldType}


@pages.get(QUESTIONS, Access.TD)
def question_list(ctx: Context, tournament_id: str) -> Page:
    return Page("setup/questions.html", tournament=directed(ctx, tournament_id), types=TYPES)


@pages.post(QUESTIONS, Access.TD, shown_by=question_list)
def add_question(
    ctx: Context, tournament_id: str, command: NewCustomField, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        custom_fields.add_field(ctx, tournament_id, command)
    return Redirect(
        f"/tournaments/{tournament_id}/questions", reached.notice("The question is added.")
    )


@pages.get(QUESTIONS + "/{field_id}", Access.TD)
def question_form(ctx: Context, tournament_id: str, field_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    field = custom_fields.custom_field(tournament, field_id)
    form = field.model_dump(mode="json") | {
        "choices": "\n".join(field.choices),
        "version": tournament.version,
    }
    return Page("setup/question.html", form, tournament=tournament, field=field, types=TYPES)


@pages.post(QUESTIONS + "/{field_id}", Access.TD, shown_by=question_form)
def save_question(
    ctx: Context, tournament_id: str, field_id: str, command: CustomFieldChanges, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        custom_fields.edit_field(ctx, tournament_id, field_id, command)
    return Redirect(f"/tournaments/{tournament_id}/questions", reached.notice("Saved."))


@pages.post(QUESTIONS + "/{field_id}/remove", Access.TD, shown_by=question_form)
def remove_question(ctx: Context, tournament_id: str, field_id: str, query: WhichDates) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        custom_fields.remove_field(ctx, tournament_id, field_id)
    return Redirect(
        f"/tournaments/{tournament_id}/questions", reached.notice("The question is removed.")
    )

"""How browsers sign in, ask and are refused."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel

from chalicelib.accounts.credentials import identify
from chalicelib.core.errors import Busy, EditConflict, FieldError, NotFound, NotSignedIn, Problem
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context
from chalicelib.pages import browser
from chalicelib.pages.controls import Control, controls_in
from chalicelib.pages.forms import (
    GUESTS_FORM,
    SIGNED_IN_FORM,
    Consequences,
    Form,
    nested,
    packed,
    read_fields,
    unpacked,
)
from chalicelib.pages.merging import Fields, editable, merge
from chalicelib.pages.rendering import templates
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access, Door, Route
from chalicelib.web.volunteers import as_volunteer

Handler = TypeVar("Handler", bound=Callable[..., Any])
Result = TypeVar("Result")

MOST_MERGES = 5


class Page:
    """A template and its values. `form` is what its fields hold before anything is typed."""

    def __init__(
        self, template: str, /, form: BaseModel | dict[str, Any] | None = None, **values: object
    ) -> None:
        self.template = template
        held = form.model_dump(mode="json") if isinstance(form, BaseModel) else form or {}
        self.form = Form(held, is_edit="version" in held)
        self.values = values
        self.headers: dict[str, str] = {}


@dataclass(frozen=True)
class Redirect:
    url: str
    notice: str | None = None  # shown once, on the next page
    cookies: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PageRoute(Route):
    shown_by: Callable[..., Any] | None  # the page that the form is on
    warns: Callable[..., Consequences] | None = None


class Pages(Door):
    def get(self, path: str, access: Access) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, access, None)

    def post(
        self,
        path: str,
        access: Access,
        *,
        shown_by: Callable[..., Any] | None,
        warns: Callable[..., Consequences] | None = None,
    ) -> Callable[[Handler], Handler]:
        """If the form is refused, `shown_by` draws it again with what was typed and why.
        `warns` takes what a handler takes, and says what must be confirmed before it runs."""
        return self._declare("POST", path, access, shown_by, warns)

    def _declare(
        self, method: str, path: str, access: Access, *of_a_form: Callable[..., Any] | None
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.add(PageRoute(method, path, access, handler, *of_a_form))
            return handler

        return register

    def identify(self, ctx: Context, request: Request, route: PageRoute) -> Actor | None:
        secret = browser.SESSION.read(ctx, request)
        actor = identify(ctx, "SESSION", secret) if secret else None
        held = route.access is Access.SCORER and browser.VOLUNTEER.read(ctx, request)
        return as_volunteer(ctx.acting_as(actor), request, held) if held else actor

    def answer(
        self, ctx: Context, request: Request, route: PageRoute, parameters: dict[str, str]
    ) -> Reply:
        if route.method == "GET":
            return _encode(ctx, request, route.call(ctx, request, parameters))
        browser.check_origin(ctx, request)
        return _Submission(ctx, request, route, parameters).answer()

    def refuse(self, ctx: Context, request: Request, problem: Problem) -> Reply:
        if isinstance(problem, NotSignedIn):
            return _encode(ctx, request, Redirect(browser.sign_in_path(request)))
        page = Page("problem.html", problem=problem, reference=request.id)
        return _render(ctx, request, page, problem.status)


class _Submission:
    """A form that was sent. If someone else saved first, it is merged with what they saved."""

    def __init__(
        self, ctx: Context, request: Request, route: PageRoute, parameters: dict[str, str]
    ) -> None:
        self._ctx, self._request, self._route, self._parameters = ctx, request, route, parameters
        self._size = SIGNED_IN_FORM if route.access.needs_sign_in else GUESTS_FORM
        self._fields = read_fields(request.body(self._size.most_bytes), self._size)
        self._csrf = self._fields.pop("csrf", "")
        self._opened = self._fields.pop("opened", None)
        self._confirmed = self._fields.pop("confirmed", None)

    def answer(self) -> Reply:
        try:
            browser.check_csrf_token(self._ctx, self._request, self._csrf)
            result = self._save()
        except Problem as problem:
            if isinstance(problem, NotFound) or not (page := self._its_page()):
                raise
            page.form = page.form.refused(nested(self._fields), problem)
            return self._show(page, problem.status)
        if isinstance(result, Page):
            return self._show(result, 200)
        return _encode(self._ctx, self._request, result)

    def _save(self) -> Page | Redirect | Reply:
        for _ in range(MOST_MERGES):
            try:
                return self._question() or self._call(self._route.handler)
            except EditConflict:
                if self._opened is None or not (latest := self._latest_form()):
                    raise
                self._merge(unpacked(self._opened, self._size), latest)
        raise Busy

    def _call(self, handler: Callable[..., Result]) -> Result:
        route = replace(self._route, handler=handler)
        result: Result = route.call(
            self._ctx, self._request, self._parameters, nested(self._fields)
        )
        return result

    def _question(self) -> Page | None:
        ahead = self._call(self._route.warns) if self._route.warns else Consequences([])
        if not ahead.sentences or ahead.token == self._confirmed or not (page := self._its_page()):
            return None
        address = f"{self._request.path}?{urlencode(self._request.query)}"
        page.form = page.form.asking(nested(self._fields), replace(ahead, address=address))
        return page

    def _merge(self, opened: Fields, latest: dict[str, Control]) -> None:
        self._fields, clashes = merge(opened, self._fields, latest)
        self._fields["version"] = latest["version"].value
        self._opened = packed(editable(latest))
        if clashes:
            problem = EditConflict()
            advice = "Nothing of yours is saved yet. Choose what to keep, then save again."
            problem.errors = [*clashes, FieldError("", problem.code, advice)]
            raise problem

    def _latest_form(self) -> dict[str, Control] | None:
        """The form as it would be opened now."""
        page = self._its_page()
        forms = controls_in(_html(self._ctx, self._request, page)) if page else []
        edits = [form for form in forms if "opened" in form]
        return max(edits, key=lambda form: len(form.keys() & self._fields.keys()), default=None)

    def _its_page(self) -> Page | None:
        page = self._route.shown_by and self._call(self._route.shown_by)
        return page if isinstance(page, Page) else None

    def _show(self, page: Page, status: int) -> Reply:
        page.form = replace(page.form, opened=self._opened)
        if not self._route.access.needs_sign_in:
            page.headers |= browser.KEPT_FOR_BACK
        return _render(self._ctx, self._request, page, status)


def _encode(ctx: Context, request: Request, result: Page | Redirect | Reply) -> Reply:
    if isinstance(result, Page):
        return _render(ctx, request, result, 200)
    if isinstance(result, Redirect):
        notice = [browser.NOTICE.holding(ctx, result.notice)] if result.notice else []
        return Reply(status=303, headers={"Location": result.url}, cookies=result.cookies + notice)
    return result


def _render(ctx: Context, request: Request, page: Page, status: int) -> Reply:
    # Reading a cookie needs the site's address, and what failed may be reading that.
    notice = browser.NOTICE.read(ctx, request) if status < 500 else None
    html = _html(ctx, request, page, notice)
    cookies = [browser.NOTICE.holding(ctx, None)] if notice else []
    return Reply(html.encode(), "text/html; charset=utf-8", status, page.headers, cookies)


def _html(ctx: Context, request: Request, page: Page, notice: str | None = None) -> str:
    return templates.get_template(page.template).render(
        page.values,
        form=page.form,
        sign_in_path=browser.sign_in_path(request),
        absolute=ctx.url,
        me=ctx.actor,
        now=ctx.now(),
        csrf=browser.csrf_token(ctx, request),
        notice=notice,
    )

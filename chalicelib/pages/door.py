"""How browsers sign in, ask and are refused."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel

from chalicelib.accounts.credentials import identify
from chalicelib.core.errors import NotFound, NotSignedIn, Problem
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context
from chalicelib.pages import browser
from chalicelib.pages.forms import Form, read_form
from chalicelib.pages.rendering import templates
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access, Door, Route

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Page:
    """A template and its values. `form` is what its fields hold before anything is typed."""

    def __init__(
        self, template: str, /, form: BaseModel | dict[str, Any] | None = None, **values: object
    ) -> None:
        self.template = template
        self.form = Form(
            form.model_dump(mode="json") if isinstance(form, BaseModel) else form or {}
        )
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


class Pages(Door):
    def get(self, path: str, access: Access) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, access, None)

    def post(
        self, path: str, access: Access, *, shown_by: Callable[..., Any] | None
    ) -> Callable[[Handler], Handler]:
        """If the form is refused, `shown_by` draws it again with what was typed and why."""
        return self._declare("POST", path, access, shown_by)

    def _declare(
        self, method: str, path: str, access: Access, shown_by: Callable[..., Any] | None
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.add(PageRoute(method, path, access, handler, shown_by))
            return handler

        return register

    def identify(self, ctx: Context, request: Request, route: PageRoute) -> Actor | None:
        secret = browser.SESSION.read(ctx, request)
        return identify(ctx, "SESSION", secret) if secret else None

    def answer(
        self, ctx: Context, request: Request, route: PageRoute, parameters: dict[str, str]
    ) -> Reply:
        if route.method == "GET":
            return _encode(ctx, request, route.call(ctx, request, parameters))
        browser.check_origin(ctx, request)
        typed = read_form(request.body)
        try:
            browser.check_csrf_token(ctx, request, typed.pop("csrf", ""))
            return _encode(ctx, request, route.call(ctx, request, parameters, typed))
        except Problem as problem:
            if not route.shown_by or isinstance(problem, NotFound):
                raise
            page = Route("GET", route.path, route.access, route.shown_by).call(
                ctx, request, parameters, typed
            )
            if not isinstance(page, Page):
                raise
            page.form = page.form.refused(typed, problem)
            return _render(ctx, request, page, problem.status)

    def refuse(self, ctx: Context, request: Request, problem: Problem) -> Reply:
        if isinstance(problem, NotSignedIn):
            back = f"?next={quote(request.path)}" if request.method == "GET" else ""
            return _encode(ctx, request, Redirect(f"/sign-in{back}"))
        page = Page("problem.html", problem=problem, reference=request.id)
        return _render(ctx, request, page, problem.status)


def _encode(ctx: Context, request: Request, result: Page | Redirect | Reply) -> Reply:
    if isinstance(result, Page):
        return _render(ctx, request, result, 200)
    if isinstance(result, Redirect):
        notice = [browser.NOTICE.holding(ctx, result.notice)] if result.notice else []
        return Reply(status=303, headers={"Location": result.url}, cookies=result.cookies + notice)
    return result


def _render(ctx: Context, request: Request, page: Page, status: int) -> Reply:
    notice = browser.NOTICE.read(ctx, request)
    html = templates.get_template(page.template).render(
        page.values,
        form=page.form,
        me=ctx.actor,
        now=ctx.now(),
        csrf=browser.csrf_token(ctx, request),
        notice=notice,
    )
    cookies = [browser.NOTICE.holding(ctx, None)] if notice else []
    return Reply(html.encode(), "text/html; charset=utf-8", status, page.headers, cookies)

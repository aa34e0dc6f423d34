from contextlib import contextmanager
from functools import partial
from unittest import mock

from chalicelib.web.site import Site
from infra.sandbox import lambda_host, triggers


@contextmanager
def around_functions(wrap):
    """Each run of a function becomes `wrap(its name, run)`."""
    site, invoke = Site.__call__, lambda_host.invoke

    def wrapped_site(*arguments):
        return wrap("api", partial(site, *arguments))

    def wrapped_invoke(name, event):
        return wrap(name, partial(invoke, name, event))

    with (
        mock.patch.object(Site, "__call__", wrapped_site),
        mock.patch.object(lambda_host, "invoke", wrapped_invoke),
        mock.patch.object(triggers, "invoke", wrapped_invoke),
    ):
        yield

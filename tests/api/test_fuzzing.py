"""schemathesis against the API's own description. `make fuzz` tries every route, for longer."""

import os
from urllib.parse import parse_qsl

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from infra.sandbox import lambda_host
from tests.api import contract
from tests.support.routes import ROUTES, Stage

pytestmark = pytest.mark.thorough

IS_LONG = "FUZZ_EXAMPLES" in os.environ
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
API = [route for route in ROUTES if route.path.startswith("/v1/")]
MODULES = sorted({route.handler.__module__.rpartition(".")[2] for route in API})


@pytest.fixture(scope="module")
def schema():
    described = schemathesis.openapi.from_dict(contract.current())
    described.app = lambda_host.site
    return described


def fuzz(stage, operation, route):
    """With the stage's real ids, since a made-up one would stop at the 404."""
    real = {each.name: stage.parameters[each.name] for each in operation.path_parameters}
    modes = [GenerationMode.POSITIVE] + [GenerationMode.NEGATIVE] * ("command" in route.types)
    headers = {"Authorization": f"Bearer {stage.club.owner.token}", "Accept-Encoding": "identity"}
    statuses = []

    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(st.one_of(operation.as_strategy(mode) for mode in modes), st.booleans())
    def attempt(case, from_the_sample):
        case.path_parameters = real
        case.query = (case.query or {}) | dict(parse_qsl(stage.token_for(route)[1:]))
        if from_the_sample and isinstance(case.body, dict):
            case.body |= stage.body(route)  # which gets it past the ids that a body must know
        reply = case.call(headers=headers)
        case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])
        statuses.append(reply.status_code)

    attempt()
    return statuses


@pytest.mark.parametrize("module", MODULES if IS_LONG else ["orders"])
def test_no_request_is_a_server_error_and_every_reply_is_as_described(world, schema, module):
    stage = Stage(world)
    routes = [route for route in API if route.handler.__module__.endswith(f".{module}")]
    routes.sort(key=lambda route: route.method == "DELETE")
    statuses = [fuzz(stage, schema[route.path][route.method], route) for route in routes]
    assert all(statuses)
    assert IS_LONG or min(map(min, statuses)) < 300

"""The functions write the metrics that the template's alarms watch."""

import json

from infra.template import load_template
from tests.support.faults import intercepting


def is_ringing(name, capsys):
    alarm = load_template()["Resources"][name]["Properties"]
    lines = capsys.readouterr().out.splitlines()
    written = [json.loads(line) for line in lines if alarm["MetricName"] in line]
    [dimension] = alarm["Dimensions"]
    return any(
        max(each[alarm["MetricName"]]) >= alarm["Threshold"]
        for each in written
        if each[dimension["Name"]] == dimension["Value"]
    )


def test_mail_that_has_been_refused_for_fifteen_minutes_rings(world, guest, capsys):
    guest.post("/sign-in-links", {"email": "ada@example.com"})
    rang = []
    with intercepting(world.ctx, "sesv2", "SendEmail", lambda _: {"Error": {"Code": "Paused"}}):
        for minutes in (0, 10, 6):
            world.wait(minutes=minutes)
            world.triggers.run_minutely()
            rang.append(is_ringing("UnsentMailAlarm", capsys))
    assert rang == [False, False, True]


def test_a_hold_that_cannot_be_settled_for_fifteen_minutes_rings(world, paid_event, capsys):
    paid_event.enter()
    rang = []
    with world.stripe_down():
        for minutes in (40, 6):
            world.wait(minutes=minutes)
            world.triggers.run_minutely()
            rang.append(is_ringing("OverdueHoldsAlarm", capsys))
    assert rang == [False, True]

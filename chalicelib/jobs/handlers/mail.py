from chalicelib.jobs.function import Handlers
from chalicelib.outbox.models import MailRefused
from chalicelib.outbox.stopped_addresses import stop_mail

HANDLERS: Handlers = {MailRefused: [stop_mail]}

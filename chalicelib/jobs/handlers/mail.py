from chalicelib.jobs.function import Handlers
from chalicelib.outbox.models import MailRefused
from chalicelib.outbox.stopping import stop_mail

HANDLERS: Handlers = {MailRefused: [stop_mail]}

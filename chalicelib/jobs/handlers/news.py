from chalicelib.jobs.function import Handlers
from chalicelib.notifications.news.models import SendNewsletter
from chalicelib.notifications.news.send import send_newsletter

HANDLERS: Handlers = {SendNewsletter: [send_newsletter]}

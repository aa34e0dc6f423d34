from chalicelib.downloads.models import PrepareDownload
from chalicelib.downloads.prepare import prepare_download
from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {PrepareDownload: [prepare_download]}

from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {}

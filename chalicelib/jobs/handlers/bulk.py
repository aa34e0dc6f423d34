from chalicelib.bulk.carry_out import carry_out
from chalicelib.bulk.models import CarryOutBulkChange
from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {CarryOutBulkChange: [carry_out]}

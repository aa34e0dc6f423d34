from chalicelib import api, jobs, pages
from chalicelib.web.site import Site

app = Site("clubknight", [*pages.blueprints, *api.blueprints, *jobs.blueprints])

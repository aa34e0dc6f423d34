from chalicelib.web.site import Site

app = Site(
    "clubknight",
    {"chalicelib.pages": "pages", "chalicelib.api": "api", "chalicelib.jobs": "functions"},
)

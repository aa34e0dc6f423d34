"""Everything that is deployed. docs/architecture.md maps the packages."""

"""A tournament, as calendars, search engines and other sites are told of it."""

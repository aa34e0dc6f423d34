"""Whether the site and what it relies on are well: for the status page, and for `doctor`."""

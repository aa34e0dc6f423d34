"""The verbs that apply the site's own rules to a file."""

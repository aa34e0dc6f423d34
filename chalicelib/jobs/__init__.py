"""Every function but the site's. Their triggers are in infra/resources.yaml."""

from chalicelib.jobs import holds, outbox, roster_upload, stripe_webhook, work

blueprints = [each.functions for each in (stripe_webhook, roster_upload, holds, outbox, work)]

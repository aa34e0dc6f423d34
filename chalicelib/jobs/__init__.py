"""Every function but the site's. Their triggers are in infra/resources.yaml."""

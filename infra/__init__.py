"""Building, deploying and running Clubknight locally. None of this is deployed."""

"""US Chess: three dBase files in format 2C."""

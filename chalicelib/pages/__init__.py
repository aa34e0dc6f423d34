"""Server-rendered pages. Each route decodes, calls one use case and renders."""

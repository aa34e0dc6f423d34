"""What pages and the API share: finding the route, reading the request, answering safely."""

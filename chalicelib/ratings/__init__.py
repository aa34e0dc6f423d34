"""Official names and ratings, from the federations and the online sites."""

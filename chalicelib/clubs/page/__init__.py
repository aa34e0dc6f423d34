"""How a club shows itself: its logo, colour, description, contact details and terms."""

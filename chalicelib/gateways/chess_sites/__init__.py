"""US Chess, Lichess and Chess.com: ratings and sign-in."""

"""What a computer player makes of a position. No rule depends on anything here."""

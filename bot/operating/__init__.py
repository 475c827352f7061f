"""What whoever hosts the bot needs: backups, checks and housekeeping."""

"""Loading a table, changing it in one transaction, and what that owes the outbox."""

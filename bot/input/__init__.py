"""Reading what people type: moves, dates, times and time zones."""

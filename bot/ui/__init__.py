"""What people see: messages built from views, and the controls on them."""

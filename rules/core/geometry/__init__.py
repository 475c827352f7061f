"""Square grids and routes across them."""

"""The tables of docs/balance.md: computer players' results against their targets."""

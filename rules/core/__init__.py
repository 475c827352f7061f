"""What every game shares. `rules.core.game.Game` is the contract."""

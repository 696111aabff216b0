"""Hold a result that a user already has to its bound, at any size."""

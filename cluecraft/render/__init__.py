"""Results as rows and columns, for terminals and notebooks."""

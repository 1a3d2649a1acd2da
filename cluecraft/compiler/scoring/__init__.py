"""What a draft is scored by."""

"""From keyword sets to drafts: forms and fluency."""

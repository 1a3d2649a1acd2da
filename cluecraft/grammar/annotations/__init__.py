"""Reading a setter's annotation, in the notation that we print or as bloggers write it."""

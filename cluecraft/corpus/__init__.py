"""The bundled tables and the user's corpora, opened for queries."""

"""The bundled words, with the setter's own laid over them."""

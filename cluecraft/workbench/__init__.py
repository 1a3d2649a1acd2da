"""The workbench: a page in the browser, and the server that calls the library for it."""

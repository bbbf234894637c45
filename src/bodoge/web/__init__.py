"""The web server: pages, the HTTP interface and their sockets."""

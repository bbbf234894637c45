"""A relay on loopback that can drop bytes in silence, as the network of a sleeping phone does."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port, self._links = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.refuses_sockets = False
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for end in [self._listener, *(end for link in self._links for end in link["ends"])]:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def silence_sockets(self):
        """Each open WebSocket carries nothing more, and neither end is told."""
        for link in self._links:
            link["silent"] = link["is_socket"]

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                link = {"ends": (near, far), "silent": False, "is_socket": False}
                self._links.append(link)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=(link, *ends), daemon=True).start()

    def _carry(self, link, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"upgrade: websocket" in data.lower():
                    link["is_socket"], link["silent"] = True, self.refuses_sockets
                if not link["silent"]:
                    sink.sendall(data)
            if not link["silent"]:
                sink.shutdown(socket.SHUT_WR)

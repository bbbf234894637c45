"""Hosting: rooms, and what people keep. It knows nothing of HTTP; start at `Service`."""

from bodoge.hosting.errors import HostingError
from bodoge.hosting.library.campaigns import Campaign
from bodoge.hosting.limits import Limits
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.record import ME, OPEN, Line, Seat, Settings
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.service import Service
from bodoge.storage.documents import Document, Entry

__all__ = [
    "ME",
    "OPEN",
    "Campaign",
    "Document",
    "Entry",
    "HostingError",
    "Limits",
    "Line",
    "Room",
    "Seat",
    "Service",
    "Settings",
    "Summary",
    "Visitor",
]

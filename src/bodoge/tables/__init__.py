"""Tables: seats, turns and what people keep. It knows nothing of HTTP; start at `Service`."""

from bodoge.storage.documents import Document, Entry
from bodoge.tables.campaigns import Campaign
from bodoge.tables.errors import TableError
from bodoge.tables.limits import Limits
from bodoge.tables.people import Visitor
from bodoge.tables.record import ME, OPEN, Line, Seat, Settings
from bodoge.tables.service import Service
from bodoge.tables.table import Summary, Table

__all__ = [
    "ME",
    "OPEN",
    "Campaign",
    "Document",
    "Entry",
    "Limits",
    "Line",
    "Seat",
    "Service",
    "Settings",
    "Summary",
    "Table",
    "TableError",
    "Visitor",
]

"""`bodoge backup` and `bodoge restore`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bodoge.cli.serve import DatabaseUrl, DataFolder, data_folder, fail


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy every table, campaign, deck and pack to one file. The server may be running."""
    from bodoge.storage.backup import back_up
    from bodoge.storage.connect import locate
    from bodoge.storage.trouble import StorageError

    try:
        count = back_up(locate(data_folder(data), database), file)
    except StorageError as error:
        fail(error)
    typer.echo(f"Wrote {file}. Tables: {count}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `bodoge backup`.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Replace everything with a backup, after setting aside what is there, damaged or not."""
    from bodoge.cli.serve import HOST_LINK, honour_host_link
    from bodoge.storage import backup as backups
    from bodoge.storage.connect import locate
    from bodoge.storage.trouble import StorageError

    folder = data_folder(data)
    keep = folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.db"
    try:
        url = locate(folder, database)
        count = backups.restore(url, file, keep)
        if (folder / HOST_LINK).exists():  # Another server's backup has that server's key.
            honour_host_link(url, folder / HOST_LINK)
    except StorageError as error:
        fail(error)
    typer.echo(f"Restored {file}. Tables: {count}. What was there before is in {keep}")

"""The options that several commands take."""

from pathlib import Path

import click

folder_option = click.option(
    "--dossier", "folder", type=click.Path(file_okay=False, path_type=Path), default="~/Passe-mot",
    callback=lambda _context, _option, path: path.expanduser().resolve(), metavar="DOSSIER",
    help="Dossier de travail (par défaut, Passe-mot dans votre dossier personnel).",
)  # fmt: skip
port_option = click.option(
    "--port", type=click.IntRange(1, 65535), metavar="N", help="Port du serveur."
)
browser_option = click.option(
    "--sans-navigateur", "no_browser", is_flag=True, help="N’ouvre pas le navigateur."
)

import json
import shutil
from pathlib import Path

import click

from upcard_api.web import shell
from upcard_api.web.guards import CONTENT_POLICY

_MARK = "<html data-site"
"""Tells the app that there is no server behind it."""


def _page(served: str) -> str:
    """Its addresses are from its own folder, and it holds the policy that a server would send."""
    # Browsers take `frame-ancestors` only from a header.
    policy = "; ".join(each for each in CONTENT_POLICY.split("; ") if "frame-anc" not in each)
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />'
    page = served.replace("<html", _MARK, 1).replace("<title>", f"{meta}\n    <title>", 1)
    return page.replace('="/', '="./')


def _manifest(served: str) -> str:
    """With no `id` an app goes by its start, so two folders of one host are two apps."""
    manifest = json.loads(served.replace('"/', '"./'))
    del manifest["id"]
    return json.dumps(manifest)


def _is_ours(folder: Path) -> bool:
    """Empty, hidden files aside, or written by this command before."""
    page = folder / "index.html"
    if page.is_file():
        return _MARK.encode() in page.read_bytes()
    return all(each.name.startswith(".") for each in folder.iterdir())


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the app as static files that run a night with no server."""
    if not (shell.STATIC / "index.html").is_file():
        raise click.ClickException("The app is not built. Use scripts/run site DIR.")
    edits = {"index.html": _page, "manifest.webmanifest": _manifest}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not _is_ours(folder):
            raise click.ClickException(f"{folder} has other files in it. Name a new folder.")
        for name, edit in edits.items():
            served = (shell.STATIC / name).read_text(encoding="utf-8")
            (folder / name).write_text(edit(served), encoding="utf-8")
        for file in shell.STATIC.rglob("*"):
            if file.is_file() and (path := file.relative_to(shell.STATIC)).name not in edits:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, folder / path)
    except OSError as error:
        raise click.ClickException(f"{error.filename or folder}: {error.strerror}.") from None
    click.echo(f"Wrote the app to {folder}. Put that folder on any https host.")

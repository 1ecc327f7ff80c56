"""`farstar serve`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where campaigns are kept.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the same network join.")] = False,
    public_url: Annotated[
        str,
        typer.Option(metavar="URL", help="The HTTPS address of your proxy or tunnel, for remote players."),
    ] = "",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    new_link: Annotated[bool, typer.Option("--new-link", help="Replace the referee's link.")] = False,
    restore: Annotated[
        bool, typer.Option("--restore", help="If the database is damaged, use the newest good backup.")
    ] = False,
) -> None:
    """Start the web app, and print the referee's link."""
    from farstar.web.server.startup import run

    run(port, data, lan, browser=not no_browser, new_link=new_link, restore=restore, public_url=public_url)

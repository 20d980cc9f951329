"""The command lines of the live page and the recorder, from the options of `run`, `demo` and launch."""

from kitchen_core.errors import KitchenError


def tool_arguments(*, page: str | None, record: str | None = None, pictures: bool = False) -> dict[str, list[str]]:
    tools = {}
    if page:
        host, _, port = page.rpartition(":")
        if not port.isdecimal() or int(port) > 65535:
            raise KitchenError(f"page must be PORT or HOST:PORT, not {page!r}")
        tools["dashboard"] = ["--port", port, *(["--host", host] if host else [])]
    if record:
        tools["recorder"] = [record, *(["--pictures"] if pictures else [])]
    elif pictures:
        raise KitchenError("recording pictures needs a bag to record into")
    return tools

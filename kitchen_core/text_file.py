"""Reading the text files that users hand over."""

from pathlib import Path

from kitchen_core.errors import KitchenError


def read_text(path: Path, *, limit_mb: int) -> str:
    """The file's UTF-8 text, without a byte-order mark and with plain newlines."""
    limit = limit_mb * 1_000_000
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise KitchenError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise KitchenError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    if len(text) > limit:
        raise KitchenError(f"{path}: larger than the limit of {limit_mb} MB")
    return text

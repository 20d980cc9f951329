"""The one error that users are shown."""


class KitchenError(Exception):
    """A fault that the user can fix. Its message is one line that names the cause."""


def one_line(error: BaseException) -> str:
    """Describe any error in one line."""
    text = " ".join(str(error).split())
    return text if isinstance(error, KitchenError | OSError) else f"{type(error).__name__}: {text}"

from tests.support.chromium import browser_type_launch_args, open_page, server  # noqa: F401
from tests.support.firefox import firefox  # noqa: F401

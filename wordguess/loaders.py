import re

from django.template import Origin
from django.template.loaders import filesystem


class UnindentingLoader(filesystem.Loader):
    """Indentation is for those who read the templates, and would go out with every guess."""

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return re.sub(r"(?m)^ +", "", source) if origin.name.endswith(".html") else source

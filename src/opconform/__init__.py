"""Does this op give the right answer in this dtype, on this framework and device?"""

import os

from opconform.api import assert_conforms
from opconform.harness.errors import LeftOutWarning, UsageError
from opconform.matches import assert_matches

__all__ = ["LeftOutWarning", "UsageError", "__version__", "assert_conforms", "assert_matches"]
__version__ = "0.1.0"

# onnxruntime uploads telemetry from the moment it is imported, and a live kernel imports it here.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

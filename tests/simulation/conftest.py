import pytest
from twisted.logger import globalLogPublisher


@pytest.fixture(autouse=True, scope="module")
def _quiet_log():
    """Twisted would word a traceback for each of thousands of faults. A run reads the log itself."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(globalLogPublisher, "_observers", [])
        yield

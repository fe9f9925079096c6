from datetime import timedelta

import pytest


@pytest.fixture
def start_time(start_time):
    """Ids follow the clock, so the stored server's is still free, however many the start takes."""
    return start_time - timedelta(minutes=1)

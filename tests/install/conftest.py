import pytest


@pytest.fixture
def empty(empty):
    """A project with every installed pytest plugin, as a user's has."""
    del empty.env["PYTEST_ADDOPTS"]
    return empty

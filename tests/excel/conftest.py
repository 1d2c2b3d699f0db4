import pytest

from tests.support.wine import Wine, why_no_wine


@pytest.fixture(scope="package")
def windows(tmp_path_factory):
    if reason := why_no_wine():
        pytest.skip(reason)
    with Wine(tmp_path_factory.mktemp("wine")) as wine:
        wine.install_wheel()
        yield wine


@pytest.fixture
def wine(windows):
    """Windows with the add-in installed."""
    if not windows.addin.exists() or windows.addin.read_bytes() != windows.healthy_addin:
        installed = windows.command("install")
        assert installed.returncode == 0, installed.stderr
        windows.healthy_addin = windows.addin.read_bytes()
    return windows

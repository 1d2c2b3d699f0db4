import pytest
from hypothesis import settings

from tests.support.board import built, one_short_sheet, opened
from tests.support.calc import Calc, User, why_no_calc
from tests.support.window import Window, screen, why_no_window

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_itemcollected(item):
    """A test that uses a host is marked with it. One process runs a file, or all that use Wine."""
    for fixture, mark in (("new_user", "calc"), ("windows", "wine")):
        if fixture in item.fixturenames:
            item.add_marker(mark)
    group = "wine" if "windows" in item.fixturenames else item.path.stem
    item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_modifyitems(items):
    """Wine's tests take longest, so they start first."""
    items.sort(key=lambda item: "windows" not in item.fixturenames)


@pytest.fixture(scope="session")
def new_user(tmp_path_factory):
    """Makes a user with an empty LibreOffice profile, in a home with an awkward name."""
    if reason := why_no_calc():
        pytest.skip(reason)
    return lambda **options: User(tmp_path_factory.mktemp("home") / "Café's R&D 100%", **options)


@pytest.fixture(scope="session")
def calc(new_user):
    """A running Calc, in which the user has installed the extension."""
    user = new_user()
    installed = user.run("install")
    assert installed.returncode == 0, installed.stderr
    with Calc(user) as running:
        yield running


@pytest.fixture(scope="module")
def window(new_user):
    """The same in a real window, on a screen of its own."""
    if reason := why_no_window():
        pytest.skip(reason)
    user = new_user()
    user.run("install").check_returncode()
    with screen() as display, Window(user, display) as running:
        yield running


@pytest.fixture
def new_workbook(tmp_path):
    """Writes a workbook with a game sheet for each design, and gives its path."""

    def write(edition, designs):
        path = tmp_path / f"{edition} {len(list(tmp_path.iterdir()))}.xlsx"
        path.write_bytes(built(designs, edition))
        return path

    return write


@pytest.fixture
def new_game(new_workbook):
    """Opens one short game sheet in an engine. By default it is Digits, from game 1."""

    def start(engine, edition, **options):
        designs = one_short_sheet(**options)
        return opened(engine, new_workbook(edition, designs), designs)

    return start

from django.core.management import get_commands

from wordguess import __version__


def test_the_version_needs_no_data_folder(site):
    assert site.run("--version").stdout == f"{__version__}\n"
    assert not site.folder.exists()


def test_help_leads_with_all_of_our_commands(site):
    ours, _, djangos = site.run("help").stdout.partition("Django's own")
    own = {
        name
        for name, app in get_commands().items()
        if app.startswith(("wordguess", "game", "solver"))
    }
    assert own <= set(ours.split())
    assert "dumpdata" in djangos.split()

from game.files.checking import check_files
from game.text.catalogue import LANGUAGES, Catalogue


def problems_in(path):
    """Each is also put into words, since a test that looks only at keys would miss a bad text."""
    problems = list(check_files([path])[0].problems)
    assert all(Catalogue(language).problem(it) for it in problems for language in LANGUAGES)
    return problems

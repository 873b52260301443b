"""No file of the client imports itself, however far round."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imported(source):
    """Wherever they stand: in functions, and for typing, too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "Imports are absolute."
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


def check_order(sources):
    TopologicalSorter({name: {*imported(source)} for name, source in sources.items()}).prepare()


def test_the_client_has_no_import_circle():
    sources = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "game" / "ui").rglob("*.py")
    }
    assert "game.ui.router" in sources
    check_order({name: path.read_text(encoding="utf-8") for name, path in sources.items()})


@pytest.mark.parametrize(
    "source", ["def f():\n    from ui import a", "if TYPE_CHECKING:\n    from ui.a import A"]
)
def test_a_hidden_circle_is_found(source):
    with pytest.raises(CycleError):
        check_order({"ui.a": "import ui.b", "ui.b": source})

"""Builds the zip for Windows in its own environment: `py tools/windows/build.py [FOLDER]`."""

import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]


def build(folder: Path) -> str:
    python = folder / "environment" / "Scripts" / "python.exe"
    if not python.exists():
        venv.create(folder / "environment", with_pip=True)

    def run(*arguments: str | Path) -> None:
        subprocess.run([python, "-m", *arguments], check=True, cwd=folder)

    run("pip", "install", "--quiet", "--no-compile", f"{CHECKOUT}[windows]")
    run("PyInstaller", "--noconfirm", "--log-level=WARN", "--distpath=.", HERE / "GearFront.spec")
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    name = f"GearFront-{project['version']}-windows"
    return shutil.make_archive(str(folder / name), "zip", folder, "GearFront")


if __name__ == "__main__":
    if sys.platform != "win32":
        sys.exit("This builds only on Windows. tools/wine.sh runs it under Wine.")
    print(build(Path(sys.argv[1]).resolve() if sys.argv[1:] else CHECKOUT / "dist"))

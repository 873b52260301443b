#!/usr/bin/env bash
# Tries the game under Wine, as on Japanese Windows (code page 932). See docs/windows.md.
#
#   tools/wine.sh FOLDER                  the tests, the build, and a battle with what was built
#   tools/wine.sh FOLDER test [ARGUMENT…] only pytest
#   tools/wine.sh FOLDER build | battle   only that
#   tools/wine.sh FOLDER wine PROGRAM…    any program; Python is FOLDER/python/python.exe
#
# FOLDER keeps Wine, Python and the packages, so that the next run is quick.
set -euo pipefail

checkout=$(dirname "$(dirname "$(realpath "$0")")")
folder=$(realpath -m "${1:?Name a folder in which to keep Wine and Python.}")
shift
mkdir -p "$folder"

export WINEPREFIX=$folder/prefix WINEDEBUG=-all SDL_AUDIODRIVER=dummy
# Python's `platform` asks WMI, at which Wine 8 aborts, and its debugger then waits for ever.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe,wbemprox="
python=$folder/python/python.exe

windows_path() { echo "Z:${1//\//\\}"; }
WINEPATH=$(windows_path "$folder/python")\;$(windows_path "$folder/python/Library/bin")
export WINEPATH

# Python dies if its standard streams are Unix files, so it gets pipes.
in_wine() {
    true | LOCPATH=$folder/locales LC_ALL=ja_JP.UTF-8 wine "$@" 2>&1 | python3 -uc '
import sys
for line in sys.stdin.buffer:
    print(line.decode("cp932", "replace").rstrip())'
}

make_python() {
    micromamba create -qy -p "$folder/python" --platform win-64 \
        -c conda-forge --override-channels python=3.12 pip
    rm -rf "$folder/python/lib" "$folder/python/bin"  # Wine would take lib for Lib.
    # Wine 8 lacks CopyFile2.
    sed -i 's/hasattr(_winapi, "CopyFile2")/False/' "$folder/python/Lib/shutil.py"
}

make_prefix() {
    mkdir -p "$folder/locales"
    localedef -i ja_JP -f UTF-8 "$folder/locales/ja_JP.UTF-8"
    LOCPATH=$folder/locales LC_ALL=ja_JP.UTF-8 wine winecfg -v win10
    # pydantic's core needs this library, which Wine 8 lacks.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' \
        > "$folder/random.def"
    x86_64-w64-mingw32-as -o "$folder/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 "$folder/empty.o" "$folder/random.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
}

requirements() {
    python3 -c '
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    pyproject = tomllib.load(file)
project = pyproject["project"]
extras = project["optional-dependencies"]
print(*project["dependencies"], *extras["test"], *extras["windows"], sep="\n")
print(*pyproject["build-system"]["requires"], sep="\n")' "$checkout/pyproject.toml"
}

install_packages() {
    local for_windows=(--python-platform x86_64-pc-windows-msvc --python-version 3.12)
    # pip alone would choose the dependencies of Linux, so uv chooses them.
    requirements | uv pip compile -q "${for_windows[@]}" - -o "$folder/pinned.txt" --upgrade
    python3 -m pip download -q --no-deps --only-binary :all: --platform win_amd64 \
        --python-version 3.12 -r "$folder/pinned.txt" -d "$folder/wheels"
    uv pip install -q "${for_windows[@]}" --no-index --find-links "$folder/wheels" \
        --link-mode copy --target "$folder/python/Lib/site-packages" -r "$folder/pinned.txt"
    requirements > "$folder/installed.txt"
}

set_up() {
    [ -e "$python" ] || make_python
    [ -e "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" ] || make_prefix
    [ "$(requirements)" = "$(cat "$folder/installed.txt" 2> /dev/null)" ] || install_packages
}

run_test() {
    (cd "$checkout" && in_wine "$python" -m pytest -o faulthandler_timeout=300 "$@")
}

run_build() {
    PIP_NO_INDEX=1 PIP_FIND_LINKS=$(windows_path "$folder/wheels") in_wine "$python" \
        "$(windows_path "$checkout/tools/windows/build.py")" "$(windows_path "$folder/build")"
}

# Presses I, which hands one decision to the AI, in the game's window until this command succeeds.
play_until() {
    local window give_up=$((SECONDS + 1800))
    window=$(timeout 300 xdotool search --sync --onlyvisible --name '^ギアフロント$')
    until "$@" > /dev/null; do
        ((SECONDS < give_up))
        xdotool windowfocus "$window" key i sleep 0.2
    done
    kill "$(xdotool getwindowpid "$window")"
    wait
}

# Begins a battle, drops its save on the program, and plays it to the end.
run_battle() {
    local place="$folder/試遊 ソフト"  # In code page 932, ソ ends with the byte of a backslash.
    local program=$place/GearFront home=$place/セーブ
    rm -rf "$place" && mkdir -p "$home" && cd "$place"
    python3 -m zipfile -e "$folder"/build/*.zip .
    echo '{"format": "gearfront-settings", "version": 1, "speed": "instant"}' > "$home/settings.json"
    unset WINEPATH  # What was built must do without Python.
    GEARFRONT_HOME=$(windows_path "$home") && export GEARFRONT_HOME

    in_wine "$program/GearFront.exe" play --defender ace --seed 7 &
    play_until compgen -G "$home/saves/*.json"
    local saves=("$home"/saves/*.json)
    in_wine "$program/GearFront.exe" "$(windows_path "${saves[0]}")" &
    play_until compgen -G "$home/replays/*.json"

    in_wine "$program/gearfront-cli.exe" replay 'セーブ\replays\*.json' --text | tail -n 5
    in_wine "$program/gearfront-cli.exe" simulate --games 2 --defender ace | sed -n 1,8p
    [ ! -e "$home/logs" ]
}

if [ -z "${DISPLAY:-}" ]; then
    exec xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$folder" "$@"
fi
set_up
case "${1:-all}" in
    all) run_test -q; run_build; run_battle ;;
    test | build | battle) "run_$1" "${@:2}" ;;
    wine) in_wine "${@:2}" ;;
    *) echo "No such step: $1" >&2 && exit 2 ;;
esac

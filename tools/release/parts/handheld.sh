#!/bin/bash
# Starts Poker Cabinet on PortMaster's Pyxel, or else on the handheld's own.

game="$(cd "$(dirname "$0")" && pwd)/pokercabinet"
runtime=pyxel_2.9.5_python_3.11
pyxel=pyxel

for controlfolder in /opt/{system/Tools,tools}/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster ""; do
    [ -f "$controlfolder/control.txt" ] && break
done

if [ -n "$controlfolder" ]; then
    source "$controlfolder/control.txt"
    firmware="$controlfolder/mod_$CFW_NAME.txt"
    [ ! -f "$firmware" ] || source "$firmware"
    get_controls
    # Some systems keep a port's script apart from its folder.
    [ -d "$game" ] || game="/$directory/ports/pokercabinet"
fi
exec >"$game/log.txt" 2>&1

if [ -n "$controlfolder" ]; then
    if [ "${DISPLAY_WIDTH:-640}" -lt 640 ] || [ "${DISPLAY_HEIGHT:-480}" -lt 480 ]; then
        pm_message "Poker Cabinet needs a screen of 640x480. This one is ${DISPLAY_WIDTH}x$DISPLAY_HEIGHT, so the picture will be cut off."
        sleep 5
    fi
    image="$controlfolder/libs/$runtime.squashfs"
    mounted="$HOME/$runtime"
    [ -f "$image" ] ||
        $ESUDO "$controlfolder/harbourmaster" --quiet --no-check runtime_check "$runtime.squashfs"
    mkdir -p "$mounted"
    [ -x "$mounted/bin/pyxel" ] || $ESUDO mount "$image" "$mounted"
    if [ ! -x "$mounted/bin/pyxel" ]; then
        pm_message "Poker Cabinet needs $runtime. Get it from PortMaster's runtime manager."
        sleep 5
        exit 1
    fi
    pyxel="$mounted/bin/pyxel"
    # This watches for the handheld's own way to quit.
    $GPTOKEYB pyxel &
    pm_platform_helper "$pyxel"
    export PATH="$mounted/bin:$PATH" PYTHONHOME="$mounted" PYTHONPYCACHEPREFIX=/tmp/pokercabinet/cache
    # Python's ctypes needs the runtime's libffi, which some systems lack.
    export LD_LIBRARY_PATH="$mounted/libs.$DEVICE_ARCH${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
fi

# Older Pyxels crash on what this one leaves in a shared temporary folder.
mkdir -p /tmp/pokercabinet
TMPDIR=/tmp/pokercabinet CABINET_HOME="$game/data" "$pyxel" play "$game/poker-cabinet.pyxapp"
status=$?

if [ -n "$controlfolder" ]; then
    unset PYTHONHOME
    pm_finish
fi
exit $status

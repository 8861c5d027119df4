"""The `pyxel` command, answering as probed_cabinet.py does, for the cabinet inside a .pyxapp."""

import pyxel
import pyxel.cli


def run_and_answer(update, draw, run=pyxel.run):
    # Only now is the packed cabinet the one that an import finds.
    from tests.platforms import probe, probed_cabinet

    probe.pads = probed_cabinet.VirtualPads()
    probed_cabinet.answering(run)(update, draw)


if __name__ == "__main__":
    pyxel.run = run_and_answer
    pyxel.cli.cli()

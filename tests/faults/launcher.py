"""`tests.bot.stand_in` on the harness's clock, with the faults that the variable PLANTED names."""

if __name__ == "__main__":  # Workers import this module too, and should start as fast as ever.
    import os
    import runpy
    from pathlib import Path

    from tests.faults.machine_clock import MachineClock
    from tests.faults.planted import PLANTS

    MachineClock(Path.cwd()).install()
    for name in os.environ["PLANTED"].split():
        PLANTS[name]()
    runpy.run_module("tests.bot.stand_in", run_name="__main__")

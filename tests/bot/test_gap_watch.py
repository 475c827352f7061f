"""The watch on the machine's clock."""

import threading

from bot.table.transaction import gaps


def test_the_watch_reports_a_gap_by_itself_and_ignores_ordinary_delays(monkeypatch):
    monkeypatch.setattr(gaps, "LOOK_EVERY", 0.001)
    readings, noticed = iter([0, 1, 4, 8, 83]), threading.Event()
    watch = gaps.GapWatch(lambda: next(readings, 83))

    watch.start(noticed.set)

    assert noticed.wait(60)
    watch.stop()
    assert watch.owed() == 75
    watch.repaid(75)
    assert watch.owed() == 0


def test_a_gap_just_before_the_time_is_read_is_owed_with_it(monkeypatch):
    monkeypatch.setattr(gaps, "LOOK_EVERY", 3600)
    wall = [0]
    watch = gaps.GapWatch(lambda: wall[0])
    watch.start(lambda: None)

    def stopped_then_read():
        wall[0] = 500
        return wall[0]

    assert watch.read(stopped_then_read) == (500, 500)
    watch.stop()

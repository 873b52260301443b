import io
import multiprocessing
import random
from multiprocessing import reduction

from game.sim.background import Simulation, start_trial
from game.sim.battles import BattleMatchup
from game.sim.games import Schedule, play
from game.sim.pool import Pool
from tests.ai import kit

MATCHUP = BattleMatchup(kit.skirmish())


def finish(simulation):
    while not simulation.poll(0.05):
        pass
    return simulation.report


def test_a_trial_is_polled_to_its_end_and_leaves_no_process():
    before = set(multiprocessing.active_children())
    simulation = start_trial(kit.skirmish(), games=4)
    assert simulation.progress == (0, 4)
    report = finish(simulation)
    assert simulation.progress == (4, 4)
    assert report.finished == 4
    assert report.fights
    assert set(multiprocessing.active_children()) <= before


def test_polling_does_not_wait_and_cancelling_ends_even_a_stuck_game():
    before = set(multiprocessing.active_children())
    simulation = Simulation(MATCHUP, Schedule("rookie", "tests.sim.players:Stuck", 50, 1), 2)
    assert not simulation.poll()
    assert set(multiprocessing.active_children()) - before
    simulation.cancel()
    assert set(multiprocessing.active_children()) <= before
    assert simulation.poll()
    assert simulation.report.interrupted


def test_a_game_that_kills_its_process_is_the_only_one_lost():
    fragile = Schedule("tests.sim.players:Fragile", "rookie", 3, 3)
    doomed = [each.seed for each in fragile if play(MATCHUP, None, each).error]
    assert 0 < len(doomed) < 3
    report = finish(Simulation(MATCHUP, Schedule("tests.sim.players:Fatal", "rookie", 3, 3), 2))
    assert report.games == 3
    assert [scheduled.seed for scheduled, _ in report.crashes] == doomed


def test_starting_a_worker_fits_the_4_kb_pipe_of_windows(monkeypatch):
    sizes, dump = [], reduction.dump

    def measured(sent, file):
        dump(sent, packed := io.BytesIO())
        sizes.append(file.write(packed.getvalue()))

    monkeypatch.setattr(reduction, "dump", measured)
    large = random.Random(1).randbytes(100_000)
    pool = Pool(large.count, [b"a"], 1, len)
    assert pool.collect(60) == [large.count(b"a")]
    pool.close()
    assert 0 < sum(sizes) < 4096

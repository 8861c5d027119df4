from tests.tiers import sized_names

MODULE = """
def test_by_fixture(games): ...
def test_plain(rig): return other()
def other(): ...

@fixture
def games(): return played()

def played(): return range(COUNT)

COUNT = size(1, 9)

@parametrize("seed", size([1], [2]))
def test_by_cases(seed): ...
"""


def test_a_test_is_run_again_in_full_if_anything_that_it_uses_has_a_size():
    tests = {name for name in sized_names(MODULE) if name.startswith("test")}
    assert tests == {"test_by_fixture", "test_by_cases"}

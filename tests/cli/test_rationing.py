from passemot_edu.cli.rationing import MOST_LOADS, Rationing


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_frantic_reloading_waits_a_little_and_only_that_browser():
    rationing = Rationing(10, clock := Clock())
    assert not any(rationing.is_too_eager("a") for _ in range(MOST_LOADS))
    assert rationing.is_too_eager("a")
    assert not rationing.is_too_eager("b")
    clock.now = 21
    assert not rationing.is_too_eager("a")


def test_a_browser_gives_up_its_closed_page_before_its_oldest():
    rationing = Rationing(10, clock := Clock())
    for clock.now, kernel in enumerate(["old", "closed", "new"]):
        rationing.give(kernel, "a")
    live = {"old": 1, "closed": 0, "new": 1}
    assert rationing.take_back("b", live) == []
    assert rationing.take_back("a", live) == ["closed"]


def test_a_full_class_takes_back_only_what_is_abandoned():
    rationing = Rationing(2, clock := Clock())
    rationing.give("playing", "a")
    rationing.give("loading", "b")
    live = {"playing": 1, "loading": 0}
    assert rationing.take_back("c", live) == []
    assert rationing.is_full
    clock.now = 61
    assert rationing.take_back("c", live) == ["loading"]
    assert not rationing.is_full


def test_a_kernel_that_has_stopped_frees_its_place():
    rationing = Rationing(1)
    rationing.give("culled", "a")
    assert rationing.take_back("b", {}) == []
    assert not rationing.is_full
